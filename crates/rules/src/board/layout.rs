//! A board written out by coordinates, and the checks that let one in.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::{Board, EdgeAt, Id, IntersectionSet, Port, Terrain, TileAt, TileSet};
use crate::Resource;

/// No hex lies further than this from the origin, which keeps coordinates far from overflow.
const MAX_COORDINATE: u16 = 100;

/// A board in plain form. It may hold nonsense; [`Board::from_layout`] refuses that.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Layout {
    /// Every hex, the rim of sea included.
    pub tiles: Vec<TileLayout>,
    pub ports: Vec<PortLayout>,
    pub robber: Option<TileAt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TileLayout {
    pub at: TileAt,
    pub terrain: Terrain,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chit: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PortLayout {
    pub at: EdgeAt,
    /// `None` for a 3:1 port.
    pub resource: Option<Resource>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadLayout {
    #[error("the board is too large: the limit is {} hexes, within {MAX_COORDINATE} of the origin", TileSet::CAPACITY)]
    TooLarge,
    #[error("the board has too little land for every starting settlement")]
    TooSmall,
    #[error("a hex is listed twice")]
    RepeatedTile,
    #[error("the land at ({}, {}) has no rim of sea", .0.0, .0.1)]
    NoRim(TileAt),
    #[error("the hex at ({}, {}) cannot have the number {}", .0.0, .0.1, .1)]
    BadChit(TileAt, u8),
    #[error("the port at ({}, {}) {:?} is not on a free stretch of coast", .0.0, .0.1, .0.2)]
    BadPort(EdgeAt),
    #[error("the robber at ({}, {}) is not on land", .0.0, .0.1)]
    RobberOffLand(TileAt),
}

impl Board {
    pub fn from_layout(layout: &Layout) -> Result<Self, BadLayout> {
        let far = |tile: &TileLayout| tile.at.0.unsigned_abs().max(tile.at.1.unsigned_abs()) > MAX_COORDINATE;
        if layout.tiles.len() > TileSet::CAPACITY || layout.tiles.iter().any(far) {
            return Err(BadLayout::TooLarge);
        }
        let hexes: Vec<_> = layout.tiles.iter().map(|tile| (tile.at, tile.terrain.is_land())).collect();
        let mut board = Self {
            grid: Arc::new(Grid::new(&hexes)?),
            terrains: vec![Terrain::Sea; hexes.len()],
            chits: vec![None; hexes.len()],
            ports: Vec::new(),
            robber: None,
        };
        // Each building rules out at most four corners, and the last one still needs its own.
        if board.intersections().count() < 8 * board.seats().end() - 3 {
            return Err(BadLayout::TooSmall);
        }
        for tile in &layout.tiles {
            let fits = |chit: &u8| matches!(chit, 2..=6 | 8..=12) && tile.terrain.resource().is_some();
            if let Some(chit) = tile.chit.filter(|chit| !fits(chit)) {
                return Err(BadLayout::BadChit(tile.at, chit));
            }
            let index = board.find_tile(tile.at).expect("the grid was made from these tiles").index();
            board.terrains[index] = tile.terrain;
            board.chits[index] = tile.chit;
        }
        let mut served = IntersectionSet::EMPTY;
        for port in &layout.ports {
            let free_coast = |&edge: &_| {
                let land_sides = port.at.hexes().into_iter().filter(|&hex| board.find_land(TileAt::of(hex)).is_some());
                land_sides.count() == 1 && !board.ends(edge).into_iter().any(|end| served.contains(end))
            };
            let edge = board.find_edge(port.at).filter(free_coast).ok_or(BadLayout::BadPort(port.at))?;
            served = served | board.ends(edge).into_iter().collect();
            board.ports.push(Port { edge, resource: port.resource });
        }
        board.robber = layout.robber.map(|at| board.find_land(at).ok_or(BadLayout::RobberOffLand(at))).transpose()?;
        Ok(board)
    }

    pub fn layout(&self) -> Layout {
        Layout {
            tiles: (self.tiles())
                .map(|tile| TileLayout { at: self.tile_at(tile), terrain: self.terrain(tile), chit: self.chit(tile) })
                .collect(),
            ports: (self.ports.iter())
                .map(|port| PortLayout { at: self.edge_at(port.edge), resource: port.resource })
                .collect(),
            robber: self.robber.map(|tile| self.tile_at(tile)),
        }
    }

    pub(crate) fn find_land(&self, at: TileAt) -> Option<super::TileId> {
        self.find_tile(at).filter(|&tile| self.land().contains(tile))
    }
}
