//! `cargo xtask`: the packaging and checking that cargo cannot do by itself.

mod apk;
mod compat;
mod dist;
mod icon;
mod licences;
mod page_words;
mod web;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Build, sign and check the Android package, in dist/
    Apk(apk::Arguments),
    /// Check that no public item of the last release has gone or changed
    Compat,
    /// Build the three programs and the page, and pack them with their licences in dist/
    Dist,
    /// Build the game for browsers, in dist/web
    Web(web::Arguments),
}

fn run(task: Task) -> anyhow::Result<()> {
    let shell = &Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    match task {
        Task::Apk(arguments) => apk::run(shell, arguments),
        Task::Compat => compat::run(shell),
        Task::Dist => dist::run(shell),
        Task::Web(arguments) => web::run(shell, &arguments),
    }
}

fn metadata(shell: &Shell) -> anyhow::Result<serde_json::Value> {
    Ok(serde_json::from_str(&cmd!(shell, "cargo metadata --locked --format-version 1").read()?)?)
}

fn target_folder(shell: &Shell) -> anyhow::Result<PathBuf> {
    Ok(metadata(shell)?["target_directory"].as_str().context("cargo names no target folder")?.into())
}

fn main() -> ExitCode {
    run(Task::parse())
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
