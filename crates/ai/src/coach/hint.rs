//! What the expert would do in a person's place, and why.

use std::sync::atomic::AtomicBool;

use quayholm_rules::{Fact, GameAction, Seat, View};
use rand::SeedableRng;
use rand_xoshiro::SplitMix64;

use super::wording::{deed, motive};
use crate::{Bot, Level, Proposal};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    pub action: GameAction,
    /// Whom to rob, if the move sends the robber or the pirate to somebody.
    pub victim: Option<Seat>,
    /// The move and its reason, in one sentence.
    pub words: String,
}

impl Hint {
    /// `None` if the game is not waiting for this seat.
    pub fn new(view: View, history: &[Fact]) -> Option<Self> {
        let mut expert = Bot::new(Level::Expert, 0);
        expert.observe(view, history);
        let proposals = expert.rate_all(view, &AtomicBool::new(false)).into_iter().map(|(_, proposal)| proposal);
        let Proposal { action, reason, .. } = proposals.max_by(|one, other| one.utility.total_cmp(&other.utility))?;
        let deed = deed(view, action);
        let words = format!("{}{}: {}.", deed[..1].to_uppercase(), &deed[1..], motive(view, action, reason));
        Some(Self { action, victim: victim(&expert, view, action), words })
    }
}

fn victim(expert: &Bot, view: View, action: GameAction) -> Option<Seat> {
    let robs = match action {
        GameAction::PlaceRobberPirate(_) => {
            let mut sent = expert.memory.clone().unwrap_or_default().guess(view, &mut SplitMix64::seed_from_u64(0));
            sent.play(view.board, view.seat, action, &mut ()).ok()?;
            expert.decide(sent.view(view.board, view.seat))?
        }
        _ => action,
    };
    if let GameAction::RobPlayer(victim) = robs { Some(victim) } else { None }
}
