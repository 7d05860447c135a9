//! `cargo xtask`: the packaging that cargo cannot do by itself.

mod apk;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Build, sign and check dist/quayholm.apk
    Apk(apk::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Apk(arguments) => apk::run(arguments),
    };
    outcome.inspect_err(|error| eprintln!("error: {error:#}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
