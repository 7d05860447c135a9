//! What the expert would do in a person's place, and why.

use quayholm_rules::narration::capitalised;
use quayholm_rules::{Fact, GameAction, Position, Seat, View};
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
    /// Returns the expert's advice to the view's seat, or `None` if the game is not waiting for it.
    pub fn new(view: View, history: &[Fact]) -> Option<Self> {
        Self::by(&expert(view, history), view)
    }

    /// Returns the advice for what follows `first`, a move such as a knight that the person has
    /// chosen and not yet made.
    pub fn after(view: View, history: &[Fact], first: GameAction) -> Option<Self> {
        let expert = expert(view, history);
        Self::by(&expert, suppose(&expert, view, first)?.view(view.board, view.seat))
    }

    fn by(expert: &Bot, view: View) -> Option<Self> {
        let Proposal { action, reason, .. } = expert.weigh(view)?;
        let victim = match action {
            GameAction::RobPlayer(victim) => Some(victim),
            GameAction::PlaceRobberPirate(_) => {
                Self::by(expert, suppose(expert, view, action)?.view(view.board, view.seat))
                    .and_then(|next| next.victim)
            }
            _ => None,
        };
        let words = format!("{}: {}.", capitalised(&deed(view, action)), motive(view, action, reason));
        Some(Self { action, victim, words })
    }
}

fn expert(view: View, history: &[Fact]) -> Bot {
    let mut expert = Bot::new(Level::Expert, 0);
    expert.observe(view, history);
    expert
}

/// Returns the position after `action`, with the hands that cannot be seen guessed.
fn suppose(expert: &Bot, view: View, action: GameAction) -> Option<Position> {
    let mut position = expert.memory.clone().unwrap_or_default().guess(view, &mut SplitMix64::seed_from_u64(0));
    position.play(view.board, view.seat, action, &mut ()).ok().map(|()| position)
}
