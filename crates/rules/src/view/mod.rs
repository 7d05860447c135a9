//! One seat's view of a game, and the questions that can be answered from it.

mod check;
mod knights;
mod legal;
mod sailing;
mod tasks;
mod timing;

use std::sync::Arc;

use crate::{Board, DevCard, Hand, Phase, Prompt, Public, Score, Seat, Victory};

/// What one seat may see. Legality is judged from this alone, so a refusal can reveal no other hand.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct View<'a> {
    pub board: &'a Board,
    pub public: &'a Public,
    pub seat: Seat,
    pub hand: &'a Hand,
}

impl<'a> View<'a> {
    pub(crate) fn new(board: &'a Board, public: &'a Public, seat: Seat, hand: &'a Hand) -> Self {
        Self { board, public, seat, hand }
    }

    pub fn prompt(&self) -> Option<Prompt> {
        self.public.prompt(self.seat)
    }

    /// Returns this seat's points, hidden ones included.
    #[inline(always)]
    pub fn score(&self) -> Score {
        let mut score = self.public.score(self.seat);
        if self.public.options.victory == Victory::Automatic && self.public.flow.phase != Phase::Ended {
            score.cards += self.hand.devcards.held()[DevCard::VictoryPoint];
        }
        score
    }
}

/// A [`View`] that outlives the position it was taken from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnedView {
    pub(crate) board: Arc<Board>,
    pub(crate) public: Public,
    pub(crate) seat: Seat,
    pub(crate) hand: Hand,
}

impl OwnedView {
    pub fn view(&self) -> View<'_> {
        View::new(&self.board, &self.public, self.seat, &self.hand)
    }
}

/// Returns `Ok` if `holds`, or else the refusal.
fn require(holds: bool, otherwise: crate::Illegal) -> Result<(), crate::Illegal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
