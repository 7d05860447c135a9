//! Naming every missing tool before the long build, and not after it.

use std::path::Path;

use anyhow::ensure;
use xshell::{Shell, cmd};

use super::Arguments;

pub(super) fn require(shell: &Shell, arguments: &Arguments) -> anyhow::Result<()> {
    let target = arguments.abi.target();
    let rust_for_android = format!(
        "rustup target add {target}
    or, without rustup: micromamba create -p ~/android-rust -c conda-forge 'rust>=1.93' rust-std-{target}
    and then put ~/android-rust/bin first on PATH"
    );
    let runs = |tool: &str| cmd!(shell, "{tool}").quiet().ignore_status().output().is_ok();
    let standard_library = cmd!(shell, "rustc --print target-libdir --target {target}").read()?;
    let needs = [
        (Path::new(&standard_library).is_dir(), "Rust for Android", &*rust_for_android),
        (runs("aapt"), "aapt", "sudo apt install aapt"),
        (runs("zipalign"), "zipalign", "sudo apt install zipalign"),
        (runs("apksigner"), "apksigner", "sudo apt install apksigner"),
        (runs("keytool"), "keytool", "sudo apt install default-jre-headless"),
        (arguments.framework.is_file(), "Android's resources", "sudo apt install android-framework-res"),
    ];
    let missing: Vec<_> =
        needs.iter().filter(|need| !need.0).map(|(_, tool, how)| format!("  {tool}: {how}")).collect();
    ensure!(missing.is_empty(), "install what is missing:\n{}", missing.join("\n"));
    if let Some(keystore) = &arguments.keystore {
        ensure!(keystore.is_file(), "--keystore: there is no file {}", keystore.display());
    }
    Ok(())
}
