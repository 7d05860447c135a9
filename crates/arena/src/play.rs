//! The `play` command.

use std::io::Write;
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Context;

use crate::contestant::Contestant;
use crate::flags::Conditions;
use crate::report::Report;
use crate::series::{Series, progress_bar};

#[derive(clap::Args)]
pub struct Arguments {
    /// The bots, one for each seat: dumb, random, smart, beginner, casual, skilled, expert, master, master-1 or
    /// exec:COMMAND. They move round one seat with every game
    #[arg(long, required = true, value_delimiter = ',')]
    bots: Vec<Contestant>,
    /// How many games to play
    #[arg(long, default_value = "1000")]
    games: NonZeroU64,
    /// Write each game's record into this folder
    #[arg(long, value_name = "DIR")]
    save_dir: Option<PathBuf>,
    /// Measure the processor time of the built-in bots' decisions
    #[arg(long)]
    timing: bool,
    // Last, since its headings in the help take in whatever follows.
    #[command(flatten)]
    conditions: Conditions,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let conditions = &arguments.conditions;
    let map = conditions.map()?;
    let mut series = Series::new(&map, conditions, &arguments.bots).context("--bots")?;
    series.timed = arguments.timing;
    if let Some(folder) = &arguments.save_dir {
        std::fs::create_dir_all(folder).with_context(|| format!("--save-dir {}", folder.display()))?;
        series.save_dir = Some(folder);
    }

    let games = arguments.games.get();
    let (progress, threads) = (progress_bar(games, !conditions.json)?, conditions.threads.pool()?);
    let started = Instant::now();
    let tally = threads.install(|| series.play(games, &progress));
    progress.finish_and_clear();

    let tally = tally?;
    let report = Report::new(&arguments.bots, &tally, started.elapsed(), conditions.progress_to_report(tally.progress));
    let text = if conditions.json { serde_json::to_string(&report)? } else { report.to_string() };
    Ok(writeln!(std::io::stdout(), "{text}")?)
}
