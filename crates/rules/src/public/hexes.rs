//! The hexes as they are now: what they show, what is left to discover, and what is waiting on them.

use super::Public;
use crate::bag::Bag;
use crate::{Board, Face, IntersectionId, Seat, Terrain, TileId, TileSet};

/// What is left in a board's bags. Anyone can count it from what has been drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Undrawn {
    pub fog_terrains: Bag,
    pub fog_chits: Bag,
    pub reserve_chits: Bag,
}

impl Undrawn {
    pub fn all(board: &Board) -> Self {
        let bags = board.bags();
        Self {
            fog_terrains: bags.fog_terrains.iter().map(|&terrain| terrain as u8).collect(),
            fog_chits: bags.fog_chits.iter().copied().collect(),
            reserve_chits: bags.reserve_chits.iter().copied().collect(),
        }
    }

    pub fn could_hide(&self, face: Face) -> bool {
        let numbered = face.terrain.produces() && !self.fog_chits.is_empty();
        self.fog_terrains.holds(face.terrain as u8)
            && face.chit.map_or(!numbered, |chit| numbered && self.fog_chits.holds(chit))
    }
}

impl Public {
    pub fn face(&self, tile: TileId) -> Face {
        self.chart.face(tile)
    }

    pub fn terrain(&self, tile: TileId) -> Terrain {
        self.face(tile).terrain
    }

    pub fn chit(&self, tile: TileId) -> Option<u8> {
        self.face(tile).chit
    }

    pub fn land(&self) -> TileSet {
        self.chart.land
    }

    /// Returns the hexes that will never have a number: those that gave theirs away, and barren ones.
    pub fn spent_donors(&self) -> TileSet {
        self.spent_donors
    }

    /// Returns the hex that is about to get a number.
    pub fn awaiting_chit(&self) -> Option<TileId> {
        self.unnumbered.first()
    }

    /// Returns the volcano that the next die is rolled for.
    pub fn erupting(&self) -> Option<TileId> {
        self.eruptions.first()
    }

    /// Returns the hexes whose number `seat` could move to the one that is [waiting](Self::awaiting_chit).
    pub fn donors(&self, board: &Board, seat: Seat) -> TileSet {
        let Some(receiver) = self.awaiting_chit() else { return TileSet::EMPTY };
        let start_islands = board.islands().map(|island| board.island(island)).filter(|island| island.start);
        let numbered: TileSet =
            start_islands.flat_map(|island| island.tiles.iter()).filter(|&tile| self.chit(tile).is_some()).collect();

        let beside_red = self.chart.has_red_neighbour(board, receiver);
        let reds_apart = numbered.filter(|donor| !(beside_red && self.face(donor).is_red()));
        let stranding_nobody = reds_apart.filter(|donor| {
            let keeps_a_number = |&corner: &IntersectionId| {
                board
                    .tiles_at(corner)
                    .iter()
                    .any(|&tile| tile == receiver || tile != donor && self.chit(tile).is_some())
            };
            board.corners(donor).iter().filter(|&&corner| self.built.contains(corner)).all(keeps_a_number)
        });
        let own = stranding_nobody.filter(|donor| self.yield_of(board, donor, seat) > 0);
        [own, stranding_nobody, reds_apart].into_iter().find(|donors| !donors.is_empty()).unwrap_or(numbered)
    }
}
