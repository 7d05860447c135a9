//! What the expert would do in a person's place, and why.

use quayholm_rules::narration::capitalised;
use quayholm_rules::{Cards, Fact, GameAction, KnightsMove, Prompt, Seat, View};

use super::discard::suggest_discard;
use super::motive::Adviser;
use super::{Deed, Motive};
use crate::{Bot, Level, Reason};

/// A move to make, and this position's reason for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    pub action: GameAction,
    /// Whom to rob, if the move sends the robber or the pirate to somebody.
    pub victim: Option<Seat>,
    /// The move and its reason, in one sentence.
    pub words: String,
    /// The two halves of that sentence, for another language.
    pub deed: Deed,
    pub motive: Motive,
}

impl Hint {
    /// Returns the expert's advice to the view's seat, or `None` if the game is not waiting for it.
    pub fn new(view: View, history: &[Fact]) -> Option<Self> {
        Self::by(&expert(view, history), view, history)
    }

    /// Returns the advice for what follows `first`, a move such as a knight that the person has
    /// chosen and not yet made.
    pub fn after(view: View, history: &[Fact], first: GameAction) -> Option<Self> {
        let expert = expert(view, history);
        let supposed = Adviser { view, history, expert: &expert }.suppose(first)?;
        Self::by(&expert, supposed.view(view.board, view.seat), history)
    }

    fn by(expert: &Bot, view: View, history: &[Fact]) -> Option<Self> {
        let adviser = Adviser { view, history, expert };
        let (action, reason) = if matches!(view.prompt()?, Prompt::Discard { .. }) {
            let discard = GameAction::LooseCards(suggest_discard(view, history, Cards::NONE)?);
            (discard, Reason::Plain(discard))
        } else {
            let proposal = expert.weigh(view)?;
            (proposal.action, proposal.reason)
        };
        let victim = match action {
            GameAction::RobPlayer(victim) => Some(victim),
            GameAction::PlaceRobberPirate(_) | GameAction::Knights(KnightsMove::Chase { .. }) => {
                let sent = adviser.suppose(action)?;
                let robs = sent.public().prompt(view.seat) == Some(Prompt::Rob);
                robs.then(|| Self::by(expert, sent.view(view.board, view.seat), history)?.victim).flatten()
            }
            _ => None,
        };
        let (deed, motive) = (Deed::new(view, action), adviser.motive(action, reason, victim));
        let words = format!("{}: {motive}.", capitalised(&deed.to_string()));
        Some(Self { action, victim, words, deed, motive })
    }
}

fn expert(view: View, history: &[Fact]) -> Bot {
    let mut expert = Bot::new(Level::Expert, 0);
    expert.observe(view, history);
    expert
}
