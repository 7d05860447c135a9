//! Building the Android package.

mod abi;
mod check;
mod library;
mod package;
mod tools;

use std::path::PathBuf;

use xshell::Shell;

use self::abi::Abi;

/// The oldest API level that the package runs on, which is Android 8.
const API_LEVEL: u32 = 26;

#[derive(clap::Args)]
pub struct Arguments {
    /// The kind of processor to build for
    #[arg(long, default_value = "arm64-v8a")]
    abi: Abi,
    /// Sign with the key in this store; apksigner asks for its password [default: a key made for this user]
    #[arg(long, value_name = "FILE")]
    keystore: Option<PathBuf>,
    /// The key to use, if the store has several
    #[arg(long, value_name = "NAME", requires = "keystore")]
    key_alias: Option<String>,
    /// Android's own resources: an SDK's android.jar will do
    #[arg(long, value_name = "FILE", default_value = "/usr/share/android-framework-res/framework-res.apk")]
    framework: PathBuf,
}

pub fn run(shell: &Shell, mut arguments: Arguments) -> anyhow::Result<()> {
    arguments.keystore = arguments.keystore.map(std::path::absolute).transpose()?;
    arguments.framework = std::path::absolute(arguments.framework)?;
    tools::require(shell, &arguments)?;

    shell.remove_path("target/android/apk")?;
    let work = &shell.create_dir("target/android/apk")?;
    let library = library::build(shell, work, arguments.abi)?;
    let apk = package::assemble(shell, work, &library.path, &arguments)?;
    let summary = check::check(shell, &apk, &library, arguments.abi)?;

    shell.create_dir("dist")?;
    let output = arguments.abi.output();
    shell.copy_file(apk, output)?;
    println!("{output}: {summary}");
    Ok(())
}
