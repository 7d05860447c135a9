//! Where the robber and the pirate may go, and whom they rob.

use super::Public;
use crate::{Board, Seat, SeatSet, TileId, TileSet};

/// A friendly robber spares players who show this many points or fewer.
const SPARED_POINTS: u8 = 2;

impl Public {
    /// Where `thief` could send the robber, which is land, or the pirate, which is sea.
    pub fn robber_sites(&self, board: &Board, thief: Seat) -> TileSet {
        let sea = if board.has_ships() { self.chart.sea } else { TileSet::EMPTY };
        let sites = (self.chart.land | sea) - self.robber.into_iter().chain(self.pirate).collect();
        let spared = self.seats().without(thief).filter(|seat| self.is_spared(seat));
        if spared.is_empty() {
            return sites;
        }
        let harmless = sites.filter(|tile| !spared.iter().any(|seat| self.is_exposed(board, tile, seat)));
        if harmless.is_empty() { sites } else { harmless }
    }

    /// Whom `thief` could rob with the robber, or at sea the pirate, on `tile`.
    pub fn victims(&self, board: &Board, tile: TileId, thief: Seat) -> SeatSet {
        (self.seats().without(thief)).filter(|seat| {
            self.players[seat].hand_size > 0 && self.is_exposed(board, tile, seat) && !self.is_spared(seat)
        })
    }

    /// Whether a seven would make `seat` discard.
    pub fn over_discard_limit(&self, seat: Seat) -> bool {
        self.players[seat].hand_size > self.options.discard_limit
    }

    fn is_spared(&self, seat: Seat) -> bool {
        self.options.friendly_robber && self.score(seat).total() <= SPARED_POINTS
    }

    fn is_exposed(&self, board: &Board, tile: TileId, seat: Seat) -> bool {
        if self.chart.sea.contains(tile) {
            board.sides(tile).iter().any(|&side| self.players[seat].ships.contains(side))
        } else {
            self.yield_of(board, tile, seat) > 0
        }
    }
}
