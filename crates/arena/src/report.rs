//! The result of a series, as JSON for programs and as a table for people.

use std::fmt;
use std::time::Duration;

use quayholm_ai::Level;
use serde::Serialize;

use crate::series::{TURN_LIMIT, Tally};

#[derive(Serialize)]
pub struct Report<'a> {
    bots: &'a [Level],
    games: u64,
    unfinished: u64,
    wins: Vec<u64>,
    turns: u64,
    actions: u64,
    games_per_second: f64,
}

impl<'a> Report<'a> {
    pub fn new(bots: &'a [Level], tally: &Tally, took: Duration) -> Self {
        Self {
            bots,
            games: tally.games,
            unfinished: tally.games - tally.wins.iter().sum::<u64>(),
            wins: tally.wins[..bots.len()].to_vec(),
            turns: tally.turns,
            actions: tally.actions,
            games_per_second: tally.games as f64 / took.as_secs_f64(),
        }
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let per_game = |total: u64| total as f64 / self.games as f64;
        writeln!(f, "{:<10}{:>9}{:>9}   95% interval", "bot", "wins", "share")?;
        for (bot, &wins) in self.bots.iter().zip(&self.wins) {
            let (low, high) = wilson_interval(wins, self.games);
            let [share, low, high] = [per_game(wins), low, high].map(|part| part * 100.0);
            writeln!(f, "{bot:<10}{wins:>9}{share:>8.1}%   {low:.1}% to {high:.1}%")?;
        }
        writeln!(f, "\n{} games, {} unfinished after {TURN_LIMIT} turns", self.games, self.unfinished)?;
        let (turns, actions) = (per_game(self.turns), per_game(self.actions));
        write!(f, "{turns:.0} turns and {actions:.0} actions a game, {:.0} games a second", self.games_per_second)
    }
}

/// The 95% Wilson score interval, which unlike the normal one stays honest near 0% and 100%.
fn wilson_interval(wins: u64, games: u64) -> (f64, f64) {
    const Z: f64 = 1.959_964;
    let (wins, games) = (wins as f64, games as f64);
    let centre = wins + Z * Z / 2.0;
    let margin = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    let scale = games + Z * Z;
    (((centre - margin) / scale).max(0.0), ((centre + margin) / scale).min(1.0))
}

#[cfg(test)]
mod tests {
    use super::wilson_interval;

    #[test]
    fn intervals_match_the_textbook() {
        for (wins, games, low, high) in [(50, 100, 0.4038, 0.5962), (0, 10, 0.0, 0.2775), (10, 10, 0.7225, 1.0)] {
            let (found_low, found_high) = wilson_interval(wins, games);
            assert!((found_low - low).abs() < 1e-4 && (found_high - high).abs() < 1e-4, "{wins} of {games}");
        }
    }
}
