//! What every hex shows at one moment, and the sets of places that follow from that.

use super::grid::Grid;
use super::{Board, EdgeId, EdgeSet, Face, Id, IntersectionSet, Terrain, TileId, TileSet};

/// What every hex shows, with the sets of places that follow from that.
/// A board has the chart that it was dealt. A game has its own, since fog lifts and numbers move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chart {
    faces: [Face; TileSet::CAPACITY],
    pub land: TileSet,
    pub sea: TileSet,
    pub fog: TileSet,
    /// The hexes of gold and the volcanoes.
    pub golden: TileSet,
    /// The land that would produce if it had a number.
    pub numberless: TileSet,
    /// The corners that touch land.
    pub ashore: IntersectionSet,
    /// The edges with land on a side.
    pub by_land: EdgeSet,
    /// The edges with sea on a side.
    pub by_sea: EdgeSet,
}

impl Chart {
    pub(super) const BLANK: Self = Self {
        faces: [Face { terrain: Terrain::Fog, chit: None }; TileSet::CAPACITY],
        land: TileSet::EMPTY,
        sea: TileSet::EMPTY,
        fog: TileSet::EMPTY,
        golden: TileSet::EMPTY,
        numberless: TileSet::EMPTY,
        ashore: IntersectionSet::EMPTY,
        by_land: EdgeSet::EMPTY,
        by_sea: EdgeSet::EMPTY,
    };

    pub fn face(&self, tile: TileId) -> Face {
        self.faces[tile.index()]
    }

    pub fn set_chit(&mut self, tile: TileId, chit: Option<u8>) {
        self.faces[tile.index()].chit = chit;
        self.numberless.set(tile, self.face(tile).is_numberless());
    }

    pub fn swap_chits(&mut self, [one, other]: [TileId; 2]) {
        let chits = [other, one].map(|tile| self.face(tile).chit);
        self.set_chit(one, chits[0]);
        self.set_chit(other, chits[1]);
    }

    /// Changes what `tile` shows. Fog may become anything, and land other land.
    pub fn set_face(&mut self, board: &Board, tile: TileId, face: Face) {
        self.draw(&board.grid, tile, face);
    }

    pub(super) fn draw(&mut self, grid: &Grid, tile: TileId, face: Face) {
        self.faces[tile.index()] = face;
        self.fog.set(tile, face.terrain == Terrain::Fog);
        self.golden.set(tile, face.terrain.yields_gold());
        self.numberless.set(tile, face.is_numberless());
        let sides = grid.sides_of_tile[tile.index()].iter().copied();
        if face.terrain == Terrain::Sea {
            self.sea.insert(tile);
            self.by_sea.extend(sides);
        } else if face.terrain.is_land() && !self.land.contains(tile) {
            self.land.insert(tile);
            self.by_land.extend(sides);
            self.ashore.extend(grid.corners_of_tile[tile.index()].iter().copied());
        }
    }

    pub fn volcanoes(&self) -> TileSet {
        self.golden.filter(|tile| self.face(tile).terrain == Terrain::Volcano)
    }

    /// Returns the corners where starting buildings may stand on an empty board.
    pub fn setup_corners(&self, board: &Board) -> IntersectionSet {
        (self.ashore & board.features.start_corners)
            - board.corners_of(self.fog | self.volcanoes())
            - board.barred_from_setup()
    }

    /// Returns the coast that could take one more port: clear of fog, and sharing no corner or sea hex
    /// with those `taken`.
    pub fn free_coast(&self, board: &Board, taken: impl Iterator<Item = EdgeId> + Clone) -> EdgeSet {
        let corners = board.corners_of(self.fog) | taken.clone().flat_map(|edge| board.ends(edge)).collect();
        let waters = self.sea & taken.flat_map(|edge| board.tiles_beside(edge)).collect();
        (self.by_land & self.by_sea).filter(|edge| {
            !board.ends(edge).into_iter().any(|end| corners.contains(end))
                && !board.tiles_beside(edge).into_iter().any(|tile| waters.contains(tile))
        })
    }

    pub fn has_red_neighbour(&self, board: &Board, tile: TileId) -> bool {
        board.neighbours(tile).any(|neighbour| self.face(neighbour).is_red())
    }
}
