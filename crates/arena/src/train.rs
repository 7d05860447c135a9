//! The `train` command.

use std::num::NonZeroU64;
use std::path::PathBuf;

use anyhow::Context;
use clap::builder::ArgPredicate;
use quayholm_ai::training::Trainer;
use quayholm_rules::Expansion;
use rayon::prelude::*;

use crate::flags::Threads;
use crate::series::progress_bar;

/// The defaults make the weights that are shipped.
#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write the weights
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// How many games to learn from. The default is 12000 with knights, and 120000 for the master
    #[arg(long, default_value = "24000")]
    #[arg(default_value_if("expansion", ArgPredicate::IsPresent, "12000"))]
    #[arg(default_value_if("master", "true", "120000"))]
    games: NonZeroU64,
    /// The same seed gives the same weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Fit the weights for games with this expansion: knights
    #[arg(long)]
    expansion: Option<Expansion>,
    /// Fit the master's own weights for the base game
    #[arg(long, conflicts_with = "expansion")]
    master: bool,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let cannot_write = || format!("--out {}", arguments.out.display());
    // A bad path should fail now, not after the training; and an old file should last until then.
    std::fs::File::options().create(true).append(true).open(&arguments.out).with_context(cannot_write)?;
    let (games, threads) = (arguments.games.get(), arguments.threads.pool()?);
    let progress = progress_bar(games, true)?;
    let mut trainer = if arguments.master {
        Trainer::for_master(arguments.seed)
    } else {
        Trainer::with_expansion(arguments.seed, arguments.expansion)
    };
    for first in (0..games).step_by(Trainer::ROUND as usize) {
        let round = first..games.min(first + Trainer::ROUND);
        progress.set_position(first);
        let lessons = threads.install(|| round.into_par_iter().map(|number| trainer.play(number)).collect());
        trainer.learn(lessons, first as f32 / games as f32);
    }
    progress.finish_and_clear();
    std::fs::write(&arguments.out, trainer.weights()).with_context(cannot_write)
}
