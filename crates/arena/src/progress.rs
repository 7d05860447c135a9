//! How often each progress card is played, in games with knights.

use std::fmt;

use quayholm_rules::{GameAction, KnightsMove, Progress, Public};

/// A count for each kind of card. A Landmark counts when it is drawn, since that plays it.
#[derive(Clone, Copy, Default)]
pub struct ProgressPlayed([u64; Progress::ALL.len()]);

impl ProgressPlayed {
    pub fn note(&mut self, action: GameAction) {
        if let GameAction::Knights(KnightsMove::PlayProgress(play)) = action {
            self.0[play.card() as usize] += 1;
        }
    }

    /// Adds the Landmarks that a game has ended with.
    pub fn note_landmarks(&mut self, public: &Public) {
        for card in public.seats().iter().flat_map(|seat| public.knights.landmarks(seat).singly()) {
            self.0[card as usize] += 1;
        }
    }

    pub fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind] + other.0[kind]))
    }

    fn counts(&self) -> impl Iterator<Item = (Progress, u64)> {
        Progress::ALL.iter().map(|&card| (card, self.0[card as usize]))
    }
}

impl serde::Serialize for ProgressPlayed {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.counts())
    }
}

impl fmt::Display for ProgressPlayed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:<18}{:>9}", "progress card", "played")?;
        self.counts().try_for_each(|(card, count)| write!(f, "\n{card:<18}{count:>9}"))
    }
}
