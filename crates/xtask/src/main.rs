//! `cargo xtask`: the packaging and checking that cargo cannot do by itself.

mod apk;
mod compat;
mod dist;
mod licences;

use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Build, sign and check the Android package, in dist/
    Apk(apk::Arguments),
    /// Check that no public item of the last release has gone or changed
    Compat,
    /// Build the three programs, and pack them with their licences in dist/
    Dist,
}

fn run(task: Task) -> anyhow::Result<()> {
    let shell = &Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    match task {
        Task::Apk(arguments) => apk::run(shell, arguments),
        Task::Compat => compat::run(shell),
        Task::Dist => dist::run(shell),
    }
}

fn metadata(shell: &Shell) -> anyhow::Result<serde_json::Value> {
    Ok(serde_json::from_str(&cmd!(shell, "cargo metadata --locked --format-version 1").read()?)?)
}

fn main() -> ExitCode {
    run(Task::parse())
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
