//! The shape of a board, as lists.

use quayholm_rules::{Board, EdgeAt, Id, IntersectionAt, TileAt};
use serde::Serialize;

/// Every place of a board in the layouts' order, and which touch which, by their places in those lists.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Geometry {
    pub hexes: Vec<TileAt>,
    pub corners: Vec<IntersectionAt>,
    pub edges: Vec<EdgeAt>,
    /// The three hexes round each corner.
    pub corner_hexes: Vec<Vec<usize>>,
    /// The corners at the ends of each edge.
    pub edge_corners: Vec<[usize; 2]>,
    pub edge_hexes: Vec<[usize; 2]>,
}

impl Geometry {
    pub fn of(board: &Board) -> Self {
        let hexes_at = |corner| board.tiles_at(corner).iter().map(|tile| tile.index()).collect();
        Self {
            hexes: board.tiles().map(|tile| board.tile_at(tile)).collect(),
            corners: board.intersections().map(|corner| board.intersection_at(corner)).collect(),
            edges: board.edges().map(|edge| board.edge_at(edge)).collect(),
            corner_hexes: board.intersections().map(hexes_at).collect(),
            edge_corners: board.edges().map(|edge| board.ends(edge).map(Id::index)).collect(),
            edge_hexes: board.edges().map(|edge| board.tiles_beside(edge).map(Id::index)).collect(),
        }
    }
}
