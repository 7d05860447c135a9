//! The result of a series, as JSON for programs and as a table for people.

use std::fmt;
use std::time::Duration;

use quayholm_env::{TURN_LIMIT, wilson_interval};
use serde::Serialize;

use crate::contestant::{Contestant, name_width};
use crate::progress::ProgressPlayed;
use crate::tally::{Score, Tally};

#[derive(Serialize)]
pub struct Report<'a> {
    bots: &'a [Contestant],
    games: u64,
    unfinished: u64,
    wins: Vec<u64>,
    forfeits: Vec<u64>,
    turns: u64,
    actions: u64,
    games_per_second: f64,
    #[serde(skip_serializing_if = "untimed")]
    timing: Vec<Option<Timing>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    progress_played: Option<ProgressPlayed>,
}

#[derive(Serialize)]
struct Timing {
    decisions: u64,
    mean_ms: f64,
    worst_ms: f64,
}

fn untimed(timing: &[Option<Timing>]) -> bool {
    timing.iter().all(Option::is_none)
}

impl<'a> Report<'a> {
    pub fn new(bots: &'a [Contestant], tally: &Tally, took: Duration, progress_played: Option<ProgressPlayed>) -> Self {
        let scores = || tally.by_bot[..bots.len()].iter();
        let timing = |score: &Score| {
            let [total_ms, worst_ms] = [score.thought, score.longest_thought].map(|time| time.as_secs_f64() * 1e3);
            let decisions = score.decisions;
            (decisions > 0).then(|| Timing { decisions, mean_ms: total_ms / decisions as f64, worst_ms })
        };
        Self {
            bots,
            games: tally.games,
            unfinished: tally.games - scores().map(|score| score.wins).sum::<u64>(),
            wins: scores().map(|score| score.wins).collect(),
            forfeits: scores().map(|score| score.forfeits).collect(),
            turns: tally.turns,
            actions: tally.actions,
            games_per_second: tally.games as f64 / took.as_secs_f64(),
            timing: scores().map(timing).collect(),
            progress_played,
        }
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let per_game = |total: u64| total as f64 / self.games as f64;
        let width = name_width(self.bots);
        writeln!(f, "{:<width$}{:>9}{:>9}   95% interval", "bot", "wins", "share")?;
        for (place, bot) in self.bots.iter().enumerate() {
            write!(f, "{bot:<width$}{:>9}{}", self.wins[place], share_with_interval(self.wins[place], self.games))?;
            if self.forfeits[place] > 0 {
                write!(f, ", {} forfeited", self.forfeits[place])?;
            }
            if let Some(Timing { mean_ms, worst_ms, .. }) = self.timing[place] {
                write!(f, ", {mean_ms:.2} ms a decision and {worst_ms:.0} at worst")?;
            }
            writeln!(f)?;
        }
        self.progress_played.iter().try_for_each(|played| writeln!(f, "\n{played}"))?;
        writeln!(f, "\n{} games, {} unfinished after {TURN_LIMIT} turns", self.games, self.unfinished)?;
        let (turns, actions) = (per_game(self.turns), per_game(self.actions));
        write!(f, "{turns:.0} turns and {actions:.0} actions a game, {:.0} games a second", self.games_per_second)
    }
}

/// Formats the share of wins and its 95% interval, which are the last two columns of a table.
pub fn share_with_interval(wins: u64, games: u64) -> String {
    let (low, high) = wilson_interval(wins, games);
    let [share, low, high] = [wins as f64 / games as f64, low, high].map(|part| part * 100.0);
    format!("{share:>8.1}%   {low:.1}% to {high:.1}%")
}
