//! The `play` command.

use std::io::Write;
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Instant;

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};
use quayholm_ai::Level;
use quayholm_rules::Preset;
use strum::VariantNames;

use crate::maps;
use crate::report::Report;
use crate::series::Series;

#[derive(clap::Args)]
pub struct Arguments {
    /// The bots, one for each seat; they move round one seat with every game
    #[arg(long, required = true, value_delimiter = ',', value_parser = one_of::<Level>(), ignore_case = true)]
    bots: Vec<Level>,
    /// How many games to play
    #[arg(long, default_value = "1000")]
    games: NonZeroU64,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// A built-in map, or a map's file
    #[arg(long, default_value = "classic", value_name = "NAME|FILE")]
    map: PathBuf,
    /// The rules to play by
    #[arg(long, default_value_t, value_parser = one_of::<Preset>(), ignore_case = true)]
    preset: Preset,
    /// Forbid trades between players
    #[arg(long)]
    no_trades: bool,
    /// Threads to play on, which changes no result [default: one for each core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
    /// Write each game's record into this folder
    #[arg(long, value_name = "DIR")]
    save_dir: Option<PathBuf>,
    /// Print one JSON object in place of the table
    #[arg(long)]
    json: bool,
}

/// Parses a name, and lists the choices in the help and in its error.
fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse())
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let map = maps::find(&arguments.map)?;
    let mut options = map.options(arguments.preset);
    options.player_trades = !arguments.no_trades;
    let mut series = Series::new(&map, options, &arguments.bots, arguments.seed).context("--bots")?;
    if let Some(folder) = &arguments.save_dir {
        std::fs::create_dir_all(folder).with_context(|| format!("--save-dir {}", folder.display()))?;
        series.save_dir = Some(folder);
    }

    let games = arguments.games.get();
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
    let progress = if arguments.json { ProgressBar::hidden() } else { ProgressBar::new(games).with_style(style) };
    let threads =
        rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.map_or(0, NonZeroUsize::get)).build()?;

    let started = Instant::now();
    let tally = threads.install(|| series.play(games, || progress.inc(1)));
    progress.finish_and_clear();

    let report = Report::new(&arguments.bots, &tally?, started.elapsed());
    let text = if arguments.json { serde_json::to_string(&report)? } else { report.to_string() };
    Ok(writeln!(std::io::stdout(), "{text}")?)
}
