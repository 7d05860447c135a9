//! Sums over games, so the order in which they finish cannot matter.

use std::time::Duration;

use quayholm_rules::MAX_SEATS;

use crate::progress::ProgressPlayed;

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub games: u64,
    /// The scores, in the order of the bots and not by seat.
    pub by_bot: [Score; MAX_SEATS],
    pub turns: u64,
    pub actions: u64,
    pub progress: ProgressPlayed,
}

#[derive(Clone, Copy, Default)]
pub struct Score {
    pub wins: u64,
    pub forfeits: u64,
    /// The number of decisions that were timed. The next two fields are their total and their longest time.
    pub decisions: u64,
    pub thought: Duration,
    pub longest_thought: Duration,
}

impl Tally {
    pub fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            by_bot: std::array::from_fn(|bot| self.by_bot[bot].plus(other.by_bot[bot])),
            turns: self.turns + other.turns,
            actions: self.actions + other.actions,
            progress: self.progress.plus(other.progress),
        }
    }
}

impl Score {
    pub fn note_decision(&mut self, took: Duration) {
        *self = self.plus(Self { decisions: 1, thought: took, longest_thought: took, ..Self::default() });
    }

    fn plus(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            forfeits: self.forfeits + other.forfeits,
            decisions: self.decisions + other.decisions,
            thought: self.thought + other.thought,
            longest_thought: self.longest_thought.max(other.longest_thought),
        }
    }
}
