//! `cargo xtask compat`: cargo-semver-checks, against the last release.

use std::path::Path;

use anyhow::{Context, ensure};
use xshell::{Shell, cmd};

/// The commit of the last release.
const RELEASE: &str = "5d61acc";
const LIBRARIES: [&str; 6] =
    ["quayholm-rules", "quayholm-ai", "quayholm-net", "quayholm-game", "quayholm-server", "quayholm"];

pub(crate) fn run(shell: &Shell) -> anyhow::Result<()> {
    ensure!(
        cmd!(shell, "cargo semver-checks --version").quiet().read().is_ok(),
        "install what is missing:\n  cargo install --locked cargo-semver-checks"
    );
    let work = &shell.create_dir("target/compat")?;
    let sources = &work.join("released-sources");
    shell.remove_path(sources)?;
    let archive = cmd!(shell, "git archive {RELEASE}").output().context("this clone lacks the released commit")?;
    tar::Archive::new(&archive.stdout[..]).unpack(sources)?;
    // Ours applies there too, and cargo would add the two together.
    shell.remove_path(sources.join(".cargo"))?;

    let (released, current) = (&work.join("released"), &work.join("current"));
    describe(shell, sources, work, released)?;
    describe(shell, &shell.current_dir(), work, current)?;
    let is_broken = |library: &&str| {
        let file = format!("{}.json", library.replace('-', "_"));
        let (before, after) = (released.join(&file), current.join(&file));
        cmd!(shell, "cargo semver-checks --release-type minor --baseline-rustdoc {before} --current-rustdoc {after}")
            .run()
            .is_err()
    };
    let broken: Vec<_> = LIBRARIES.into_iter().filter(is_broken).collect();
    ensure!(broken.is_empty(), "programs written against {RELEASE} may break with {}", broken.join(", "));
    Ok(())
}

/// Writes rustdoc's JSON for each library of the workspace at `root` into `out`.
///
/// The tool could do this itself, but it would ignore the lock files and check Bevy anew for each library and side.
fn describe(shell: &Shell, root: &Path, work: &Path, out: &Path) -> anyhow::Result<()> {
    let (_in_root, build) = (shell.push_dir(root), &work.join("build"));
    let packages = &LIBRARIES.map(|library| format!("--package={library}"));
    // Cargo cannot tell the two workspaces' packages apart, and would take one's build for the other's.
    cmd!(shell, "cargo clean --quiet --target-dir {build} {packages...}").run()?;
    shell.remove_path(out)?;
    cmd!(shell, "cargo doc --locked --no-deps --lib --target-dir {build} {packages...}")
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTDOCFLAGS", "-Zunstable-options --output-format=json --document-private-items --document-hidden-items --cap-lints=allow")
        .run()?;
    Ok(std::fs::rename(build.join("doc"), out)?)
}
