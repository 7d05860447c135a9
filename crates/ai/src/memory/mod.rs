//! What a bot remembers of a game, and the guesses at hidden cards that it draws from that.
//!
//! Memory follows from events alone, so it is the same whether they came one by one or all at once.
//! Only a guess consults the view, and the view has the last word: history may be missing.

mod dealings;
mod devcards;
mod hands;
mod progress;

use quayholm_rules::{Hand, Position, View};
use rand::Rng;

pub(crate) use self::dealings::Dealings;
use self::devcards::DevcardAges;
pub(crate) use self::devcards::unseen_devcards;
use self::hands::Hands;
use self::progress::ProgressSeen;
use crate::Event;

#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Memory {
    hands: Hands,
    devcards: DevcardAges,
    progress: ProgressSeen,
    pub dealings: Dealings,
}

impl Memory {
    pub fn note(&mut self, event: Event) {
        self.hands.note(event);
        self.devcards.note(event);
        self.progress.note(event);
        self.dealings.note(event);
    }

    /// Notes `event` as one who does not count cards would, who knows only those that the open offer has shown.
    pub fn note_without_counting(&mut self, event: Event) {
        if !matches!(event, Event::Answered { .. }) {
            self.hands = Hands::default();
        }
        if matches!(event, Event::Offered { .. } | Event::Answered { .. }) {
            self.hands.note(event);
        }
        self.dealings.note(event);
    }

    /// Draws one of the positions that would look like `view`, the likelier ones more often.
    pub fn guess(&self, view: View, rng: &mut impl Rng) -> Position {
        let (cards, devcards) = (self.hands.guess(view, rng), self.devcards.guess(view, rng));
        let progress = if view.public.has_knights() { self.progress.guess(view, rng) } else { Default::default() };
        Position::imagine(view.board, view.public, |seat| {
            let mut hand = Hand::guessed(cards[seat], devcards[seat]);
            hand.progress = progress[seat];
            if seat == view.seat { *view.hand } else { hand }
        })
    }
}

#[cfg(test)]
mod tests;
