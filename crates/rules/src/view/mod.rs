//! One seat's view of a game, and the questions that can be answered from it.

mod check;
mod legal;
mod plain;
mod sailing;
mod tally;
mod timing;

use std::sync::Arc;

pub(crate) use self::legal::Picked;
pub(crate) use self::plain::PlainMoves;
pub(crate) use self::timing::Ruleset;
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

    /// For a rare call that is not inlined. Lending it this view would keep the view in memory on the common path too.
    #[inline(always)]
    fn copied(&self) -> Self {
        Self::new(self.board, self.public, self.seat, self.hand)
    }

    #[inline(always)]
    pub fn prompt(&self) -> Option<Prompt> {
        self.public.prompt(self.seat)
    }

    /// This seat's points, hidden ones included.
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

/// `Ok` if `holds`, or else the refusal.
fn require(holds: bool, otherwise: crate::Illegal) -> Result<(), crate::Illegal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
