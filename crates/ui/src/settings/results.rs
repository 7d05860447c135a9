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
    /// The latest wins in a row, or below zero the latest losses.
    #[serde(default)]
    run: i32,
}

/// A level to try next, and the run of results that calls for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Suggestion {
    pub level: Level,
    pub run: i32,
}

/// The levels that are suggested, weakest first.
const LADDER: [Level; 5] = [Level::Beginner, Level::Casual, Level::Skilled, Level::Expert, Level::Master];
/// The runs after which another level is suggested. An equal of three bots loses three games in four.
const WINS_IN_A_ROW: i32 = 3;
const LOSSES_IN_A_ROW: i32 = 5;

impl Results {
    pub(super) fn add_game(&mut self, level: Level, won: bool) {
        let tally = self.0.entry(level.to_string()).or_default();
        (tally.played, tally.won) = (tally.played.saturating_add(1), tally.won.saturating_add(won.into()));
        tally.run = if won { tally.run.max(0).saturating_add(1) } else { tally.run.min(0).saturating_sub(1) };
    }

    /// Returns the level to try after a game against `levels`, if the results against the strongest call for another.
    pub fn suggestion(&self, levels: &[Level]) -> Option<Suggestion> {
        let strongest = Level::VARIANTS.iter().rfind(|level| levels.contains(level))?;
        let (run, rung) = (self.0.get(&strongest.to_string())?.run, LADDER.iter().position(|level| level == strongest));
        let next = match rung {
            _ if run >= WINS_IN_A_ROW => rung.map_or(0, |rung| rung + 1),
            Some(rung) if run <= -LOSSES_IN_A_ROW => rung.checked_sub(1)?,
            _ => return None,
        };
        Some(Suggestion { level: *LADDER.get(next)?, run })
    }

    /// Counts the games that `later` has and `earlier` had not.
    pub(super) fn add_between(&mut self, earlier: &Self, later: &Self) {
        for (level, later) in &later.0 {
            let (own, earlier) =
                (self.0.entry(level.clone()).or_default(), earlier.0.get(level).copied().unwrap_or_default());
            own.won = own.won.saturating_add(later.won.saturating_sub(earlier.won));
            own.played = own.played.saturating_add(later.played.saturating_sub(earlier.played));
            if later.played > earlier.played {
                own.run = later.run;
            }
        }
    }

    /// Returns the levels that have been met, with their tallies, weakest first.
    pub fn iter(&self) -> impl Iterator<Item = (Level, Tally)> {
        Level::VARIANTS.iter().filter_map(|&level| Some((level, *self.0.get(&level.to_string())?)))
    }
}

#[cfg(test)]
mod tests {
    use super::Level::{self, *};
    use super::Results;

    fn after(level: Level, games: &str) -> Option<Level> {
        let mut results = Results::default();
        games.chars().for_each(|game| results.add_game(level, game == 'W'));
        results.suggestion(&[Dumb, level]).map(|suggestion| suggestion.level)
    }

    #[test]
    fn only_an_unbroken_run_suggests_the_next_level_up_or_down() {
        assert_eq!(
            [after(Casual, "LWWW"), after(Smart, "WWW"), after(Casual, "WLLLLL")],
            [Skilled, Beginner, Beginner].map(Some)
        );
        assert_eq!(
            [after(Casual, "WWLWW"), after(Casual, "LLLL"), after(Master, "WWW"), after(Beginner, "LLLLL")],
            [None; 4]
        );
    }
}
