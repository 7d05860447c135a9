//! What the expert would do in a person's place, and why.

use std::sync::atomic::AtomicBool;

use quayholm_rules::{Fact, GameAction, View};

use super::wording::{deed, motive};
use crate::{Bot, Level};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    pub action: GameAction,
    /// The move and its reason, in one sentence.
    pub words: String,
}

impl Hint {
    /// `None` if the game is not waiting for this seat.
    pub fn new(view: View, history: &[Fact]) -> Option<Self> {
        let mut expert = Bot::new(Level::Expert, 0);
        expert.observe(view, history);
        let proposals = expert.rate_all(view, &AtomicBool::new(false)).into_iter().map(|(_, proposal)| proposal);
        let best = proposals.max_by(|one, other| one.utility.total_cmp(&other.utility))?;
        let deed = deed(view, best.action);
        let words = format!("{}{}: {}.", deed[..1].to_uppercase(), &deed[1..], motive(view, best.action, best.reason));
        Some(Self { action: best.action, words })
    }
}
