//! How the person at this device has fared against each level of bot.

use std::collections::BTreeMap;

use quayholm_ai::Level;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// The tally against each level. It goes by the level's name, so that one from a later release is kept too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Results(BTreeMap<String, Tally>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub won: u32,
    pub played: u32,
}

impl Results {
    pub(super) fn add_game(&mut self, level: Level, won: bool) {
        let tally = self.0.entry(level.to_string()).or_default();
        (tally.played, tally.won) = (tally.played.saturating_add(1), tally.won.saturating_add(won.into()));
    }

    /// Counts the games that `later` has and `earlier` had not.
    pub(super) fn add_between(&mut self, earlier: &Self, later: &Self) {
        for (level, later) in &later.0 {
            let (own, earlier) =
                (self.0.entry(level.clone()).or_default(), earlier.0.get(level).copied().unwrap_or_default());
            own.won = own.won.saturating_add(later.won.saturating_sub(earlier.won));
            own.played = own.played.saturating_add(later.played.saturating_sub(earlier.played));
        }
    }

    /// Returns the levels that have been met, with their tallies, weakest first.
    pub fn iter(&self) -> impl Iterator<Item = (Level, Tally)> {
        Level::VARIANTS.iter().filter_map(|&level| Some((level, *self.0.get(&level.to_string())?)))
    }
}
