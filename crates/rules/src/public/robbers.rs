//! Where the robber and the pirate may go, and whom they rob.

use super::Public;
use crate::{Board, Seat, SeatSet, TileId, TileSet};

/// The most points that a player can show and still be spared by a friendly robber.
const SPARED_POINTS: u8 = 2;

impl Public {
    /// Returns where `thief` could send the robber, which is land, or the pirate, which is sea.
    pub fn robber_sites(&self, board: &Board, thief: Seat) -> TileSet {
        self.thief_sites(
            board,
            thief,
            if board.has_pirate() { self.chart.land | self.chart.sea } else { self.chart.land },
        )
    }

    /// Returns those of `ground` where `thief` could send the robber or the pirate.
    pub(crate) fn thief_sites(&self, board: &Board, thief: Seat, ground: TileSet) -> TileSet {
        let away_from = |sites: TileSet, thief: Option<TileId>| thief.map_or(sites, |tile| sites.without(tile));
        let sites = away_from(away_from(ground, self.robber), self.pirate);
        let spared = self.spared().without(thief);
        if spared.is_empty() { sites } else { self.sparing(board, sites, spared) }
    }

    fn sparing(&self, board: &Board, sites: TileSet, spared: SeatSet) -> TileSet {
        let harmless = sites.filter(|tile| (self.exposed(board, tile) & spared).is_empty());
        if harmless.is_empty() { sites } else { harmless }
    }

    /// Returns whom `thief` could rob with the robber, or at sea the pirate, on `tile`.
    pub fn victims(&self, board: &Board, tile: TileId, thief: Seat) -> SeatSet {
        let holding = SeatSet::from_fn(|seat| self.players[seat].hand_size > 0);
        ((self.exposed(board, tile) & holding) - self.spared()).without(thief)
    }

    /// Says whether a seven would make `seat` discard.
    pub fn over_discard_limit(&self, seat: Seat) -> bool {
        self.players[seat].hand_size > self.discard_limit(seat)
    }

    fn spared(&self) -> SeatSet {
        if self.options.friendly_robber { self.trailing() } else { SeatSet::EMPTY }
    }

    fn trailing(&self) -> SeatSet {
        self.seats().filter(|seat| self.score(seat).total() <= SPARED_POINTS)
    }

    fn exposed(&self, board: &Board, tile: TileId) -> SeatSet {
        if self.chart.sea.contains(tile) {
            self.sailing_by(board, tile)
        } else {
            SeatSet::from_fn(|seat| self.yield_of(board, tile, seat) > 0)
        }
    }

    fn sailing_by(&self, board: &Board, tile: TileId) -> SeatSet {
        board.sides(tile).iter().filter_map(|&side| self.ship_owner(side)).collect()
    }
}
