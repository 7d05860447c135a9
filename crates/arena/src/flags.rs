//! The flags that several commands share.

use std::borrow::Cow;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use quayholm_rules::{Expansion, Map, Options, Preset};
use strum::VariantNames;

use crate::house_rules::HouseRules;
use crate::maps;
use crate::progress::ProgressPlayed;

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
