//! Putting the library, the manifest, the icon and the licences into a signed archive.

use std::path::{Path, PathBuf};

use anyhow::Context;
use directories::ProjectDirs;
use xshell::{Shell, cmd};

use super::{API_LEVEL, Arguments};

const TARGET_API_LEVEL: &str = "34";
/// The password of the local key. That key only ties one build to the next, so its password is no secret.
const LOCAL_PASSWORD: &str = "quayholm";

pub(super) fn assemble(shell: &Shell, work: &Path, library: &Path, arguments: &Arguments) -> anyhow::Result<PathBuf> {
    let (contents, drawn, raw, apk) =
        (work.join("contents"), work.join("res"), work.join("raw.apk"), work.join("signed.apk"));
    shell.write_file(contents.join(arguments.abi.library()), shell.read_binary_file(library)?)?;
    shell.write_file(
        drawn.join("mipmap-xxxhdpi/island.png"),
        // A launcher shows the middle two thirds of an icon, in a shape of its choosing.
        crate::icon::draw(shell, 432, 2.0 / 3.0)?,
    )?;
    let selection = ["--package", "quayholm-mobile", "--target", arguments.abi.target()];
    crate::licences::write(shell, &selection, &contents.join("assets"))?;

    let (framework, level, version) = (&arguments.framework, API_LEVEL.to_string(), env!("CARGO_PKG_VERSION"));
    let code =
        version.split('.').try_fold(0, |code, part| part.parse().map(|part: u32| code * 1000 + part))?.to_string();
    cmd!(
        shell,
        "aapt package -M mobile/AndroidManifest.xml -I {framework} -S mobile/res -S {drawn} --auto-add-overlay -0 arsc
         --min-sdk-version {level} --target-sdk-version {TARGET_API_LEVEL} --version-name {version} --version-code {code}
         -F {raw} {contents}"
    )
    .quiet()
    .run()?;
    cmd!(shell, "zipalign -p 4 {raw} {apk}").quiet().run()?;
    sign(shell, &apk, arguments)?;
    Ok(apk)
}

/// Draws `svg` in the middle of a square, as a PNG.
fn sign(shell: &Shell, apk: &Path, arguments: &Arguments) -> anyhow::Result<()> {
    let Some(keystore) = &arguments.keystore else {
        let keystore = local_key(shell)?;
        return Ok(cmd!(shell, "apksigner sign --ks {keystore} --ks-pass pass:{LOCAL_PASSWORD} {apk}")
            .quiet()
            .run()?);
    };
    let alias = arguments.key_alias.iter().flat_map(|alias| ["--ks-key-alias", alias]);
    // As a plain command it keeps our standard input, on which it asks for the password.
    let signed =
        std::process::Command::from(cmd!(shell, "apksigner sign --ks {keystore} {alias...} {apk}")).status()?;
    signed.success().then_some(()).with_context(|| format!("cannot sign with {}", keystore.display()))
}

/// Returns the store of this user's signing key, and makes one if there is none.
/// It is kept outside the checkout: Android updates an app, and keeps its saves, only under the same key.
fn local_key(shell: &Shell) -> anyhow::Result<PathBuf> {
    let folders =
        ProjectDirs::from("", "", "Quayholm").context("there is no home folder for a key; pass --keystore")?;
    let keystore = shell.create_dir(folders.config_dir())?.join("apk.keystore");
    if !keystore.exists() {
        cmd!(
            shell,
            "keytool -genkeypair -keystore {keystore} -storepass {LOCAL_PASSWORD} -alias quayholm -dname CN=Quayholm
             -keyalg RSA -keysize 3072 -validity 10000"
        )
        .quiet()
        .run()?;
        eprintln!("Made the signing key {}. Keep it: updates need the same one.", keystore.display());
    }
    Ok(keystore)
}
