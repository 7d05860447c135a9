//! The gifts on a board's edges: which still wait, and what the taken ones bring.

use super::Public;
use crate::{Board, EdgeId, Gift, Seat};

impl Public {
    /// Lists the gifts that nobody has taken.
    pub fn gifts(&self, board: &Board) -> impl Iterator<Item = (EdgeId, Gift)> {
        board.gifts().iter().zip(&self.gift_takers).filter(|(_, taker)| taker.is_none()).map(|(&gift, _)| gift)
    }

    /// Lists the gifts that `seat` has taken.
    pub fn gifts_of(&self, board: &Board, seat: Seat) -> impl Iterator<Item = Gift> {
        let taken = board.gifts().iter().zip(&self.gift_takers).filter(move |&(_, &taker)| taker == Some(seat));
        taken.map(|(&(_, gift), _)| gift)
    }

    /// Gives a gift that a ship lies on to that ship's owner, and returns who took what where.
    pub(crate) fn take_reached_gift(&mut self, board: &Board) -> Option<(Seat, EdgeId, Gift)> {
        let waiting = (0..board.gifts().len()).filter(|&place| self.gift_takers[place].is_none());
        let (place, seat) =
            waiting.filter_map(|place| Some((place, self.ship_owner(board.gifts()[place].0)?))).next()?;
        self.gift_takers[place] = Some(seat);
        self.tabulate_gifts(board);
        Some((seat, board.gifts()[place].0, board.gifts()[place].1))
    }

    pub(super) fn tabulate_gifts(&mut self, board: &Board) {
        Seat::all().for_each(|seat| self.players[seat].gift_points = 0);
        for (&(_, gift), &taker) in board.gifts().iter().zip(&self.gift_takers) {
            match (gift, taker) {
                (Gift::Point, Some(seat)) => self.players[seat].gift_points += 1,
                (Gift::Harbour(resource), Some(seat)) => self.players[seat].use_harbour(resource),
                (Gift::Card, _) | (_, None) => {}
            }
        }
    }
}
