//! The `play` command, and the flags that other commands share with it.

use std::borrow::Cow;
use std::io::Write;
use std::num::{NonZeroU32, NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::{Duration, Instant};

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};
use quayholm_rules::{Expansion, Map, Options, Preset};
use strum::VariantNames;

use crate::contestant::Contestant;
use crate::house_rules::HouseRules;
use crate::maps;
use crate::progress::ProgressPlayed;
use crate::report::Report;
use crate::series::Series;

#[derive(clap::Args)]
pub struct Arguments {
    /// The bots, one for each seat: dumb, random, smart, beginner, casual, skilled, expert, master, master-1 or
    /// exec:COMMAND. They move round one seat with every game
    #[arg(long, required = true, value_delimiter = ',')]
    bots: Vec<Contestant>,
    /// How many games to play
    #[arg(long, default_value = "1000")]
    games: NonZeroU64,
    #[command(flatten)]
    conditions: Conditions,
    /// Write each game's record into this folder
    #[arg(long, value_name = "DIR")]
    save_dir: Option<PathBuf>,
    /// Measure the processor time of the built-in bots' decisions
    #[arg(long)]
    timing: bool,
}

#[derive(clap::Args)]
pub struct Conditions {
    /// The same seed gives the same games
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// A built-in map, or a map's file
    #[arg(long, default_value = "classic", value_name = "NAME|FILE")]
    map: PathBuf,
    /// The rules to play by
    #[arg(long, default_value_t, value_parser = one_of::<Preset>(), ignore_case = true)]
    preset: Preset,
    /// Further rules, which also raise the points to win
    #[arg(long, value_parser = one_of::<Expansion>(), ignore_case = true)]
    expansion: Option<Expansion>,
    /// How long an outside bot may take over one move
    #[arg(long, default_value = "5000", value_name = "MS")]
    move_time: NonZeroU32,
    #[command(flatten)]
    pub threads: Threads,
    /// Print one JSON object in place of the table
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    house_rules: HouseRules,
}

impl Conditions {
    pub fn map(&self) -> anyhow::Result<Cow<'static, Map>> {
        maps::find(&self.map)
    }

    pub fn options(&self, map: &Map) -> Options {
        self.house_rules.applied_to(map.options_with(self.preset, self.expansion))
    }

    /// Returns `played` if these games have progress cards.
    pub fn progress_to_report(&self, played: ProgressPlayed) -> Option<ProgressPlayed> {
        (self.expansion == Some(Expansion::Knights)).then_some(played)
    }

    pub fn patience(&self) -> Duration {
        Duration::from_millis(self.move_time.get().into())
    }
}

#[derive(clap::Args)]
pub struct Threads {
    /// Threads to play on, which changes no result [default: one for each core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    pub fn pool(&self) -> anyhow::Result<rayon::ThreadPool> {
        Ok(rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, NonZeroUsize::get)).build()?)
    }
}

/// Parses a name, and lists the choices in the help and in its error.
pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse())
}

pub fn progress_bar(games: u64, shown: bool) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
    Ok(if shown { ProgressBar::new(games).with_style(style) } else { ProgressBar::hidden() })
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
