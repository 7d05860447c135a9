//! `quayholm-arena`: plays bots against each other, with no window.
// Those macros panic when the device is full or the pipe is closed.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod contestant;
mod flags;
mod house_rules;
mod maps;
mod play;
mod player;
mod progress;
mod ratings;
mod replay;
mod report;
mod round_robin;
mod series;
mod serve;
mod tally;
mod train;

use std::io::{Write, stderr};
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play a series of games and report who won
    Play(play::Arguments),
    /// Play every pair of bots against each other, and rate them
    RoundRobin(round_robin::Arguments),
    /// Answer for one bot in another program's games, over JSON lines
    Serve(serve::Arguments),
    /// Fit the weights of the expert and the master by self-play
    Train(train::Arguments),
    /// Check a record against the rules, and tell its game
    Replay(replay::Arguments),
    /// List the built-in maps, print one, or make one up
    Maps(maps::ListArguments),
    /// Check a map's file, and that it can be won
    CheckMap(maps::CheckArguments),
}

fn main() -> ExitCode {
    let outcome = match Arguments::try_parse().unwrap_or_else(|error| exit_with_choices(&error)).command {
        Command::Play(arguments) => play::run(&arguments),
        Command::RoundRobin(arguments) => round_robin::run(&arguments),
        Command::Serve(arguments) => serve::run(&arguments),
        Command::Train(arguments) => train::run(&arguments),
        Command::Replay(arguments) => replay::run(&arguments),
        Command::Maps(arguments) => maps::list(&arguments),
        Command::CheckMap(arguments) => maps::check(&arguments),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, `head` perhaps, has seen enough.
        Err(error) if error.downcast_ref().map(std::io::Error::kind) == Some(std::io::ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            _ = writeln!(stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Prints `error` and exits, adding the help for a bad flag or command.
/// clap lists the choices for a bad value, but not for those.
fn exit_with_choices(error: &clap::Error) -> ! {
    if !matches!(error.kind(), ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand) {
        error.exit();
    }
    let help = Arguments::command().flatten_help(true).disable_help_subcommand(true).render_help();
    _ = writeln!(stderr(), "{error}\n{help}");
    std::process::exit(error.exit_code())
}
