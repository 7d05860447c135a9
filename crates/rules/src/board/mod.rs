//! The board: what lies where, fixed for a whole game.

mod grid;
mod ids;
mod layout;
mod map;
mod place;

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::grid::{Grid, find};
use self::ids::sealed::FromIndex;
pub use self::ids::{EdgeId, EdgeSet, Id, IdSet, IntersectionId, IntersectionSet, TileId, TileSet};
pub use self::layout::{BadLayout, Layout, PortLayout, TileLayout};
pub use self::map::Map;
pub use self::place::{EdgeAt, IntersectionAt, Side, TileAt, Tip};
use crate::{Cards, DevCounts, Resource};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Terrain {
    Hills,
    Fields,
    Forest,
    Mountains,
    Pasture,
    Desert,
    Sea,
}

impl Terrain {
    pub const fn resource(self) -> Option<Resource> {
        match self {
            Self::Hills => Some(Resource::Brick),
            Self::Fields => Some(Resource::Grain),
            Self::Forest => Some(Resource::Lumber),
            Self::Mountains => Some(Resource::Ore),
            Self::Pasture => Some(Resource::Wool),
            Self::Desert | Self::Sea => None,
        }
    }

    pub const fn is_land(self) -> bool {
        !matches!(self, Self::Sea)
    }
}

/// A harbour, which serves both ends of its edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Port {
    pub edge: EdgeId,
    /// What it takes at 2:1, or `None` if it takes anything at 3:1.
    pub resource: Option<Resource>,
}

/// In how many of 36 rolls `number` comes up.
pub const fn pips(number: u8) -> u8 {
    6u8.saturating_sub(number.abs_diff(7))
}

/// A dealt board. Methods that take an id expect one of this board's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    grid: Arc<Grid>,
    terrains: Vec<Terrain>,
    chits: Vec<Option<u8>>,
    ports: Vec<Port>,
    robber: Option<TileId>,
}

impl Board {
    /// How many can play on it.
    pub fn seats(&self) -> RangeInclusive<usize> {
        2..=4
    }

    /// All the resource cards in the game.
    pub fn bank(&self) -> Cards {
        Cards::each(19)
    }

    /// All the development cards in the game.
    pub fn deck(&self) -> DevCounts {
        DevCounts([14, 2, 2, 2, 5])
    }

    pub fn tiles(&self) -> impl Iterator<Item = TileId> + Clone + use<> {
        (0..self.grid.tiles.len()).map(TileId::from_index)
    }

    pub fn intersections(&self) -> impl Iterator<Item = IntersectionId> + Clone + use<> {
        (0..self.grid.intersections.len()).map(IntersectionId::from_index)
    }

    pub fn edges(&self) -> impl Iterator<Item = EdgeId> + Clone + use<> {
        (0..self.grid.edges.len()).map(EdgeId::from_index)
    }

    pub fn land(&self) -> TileSet {
        self.grid.land
    }

    pub fn terrain(&self, tile: TileId) -> Terrain {
        self.terrains[tile.index()]
    }

    /// The tile's number, if it has one.
    pub fn chit(&self, tile: TileId) -> Option<u8> {
        self.chits[tile.index()]
    }

    pub fn ports(&self) -> &[Port] {
        &self.ports
    }

    pub fn port_at(&self, corner: IntersectionId) -> Option<Port> {
        self.ports.iter().copied().find(|port| self.ends(port.edge).contains(&corner))
    }

    /// Where the robber stands before anyone has moved it.
    pub fn robber_start(&self) -> Option<TileId> {
        self.robber
    }

    pub fn corners(&self, tile: TileId) -> &[IntersectionId] {
        &self.grid.corners_of_tile[tile.index()]
    }

    pub fn tiles_at(&self, corner: IntersectionId) -> &[TileId] {
        &self.grid.tiles_at_corner[corner.index()]
    }

    /// Each edge that leaves `corner`, with the corner that it leads to.
    pub fn ways(&self, corner: IntersectionId) -> &[(EdgeId, IntersectionId)] {
        &self.grid.ways_from_corner[corner.index()]
    }

    pub fn ends(&self, edge: EdgeId) -> [IntersectionId; 2] {
        self.grid.ends_of_edge[edge.index()]
    }

    pub fn tile_at(&self, tile: TileId) -> TileAt {
        self.grid.tiles[tile.index()]
    }

    pub fn intersection_at(&self, corner: IntersectionId) -> IntersectionAt {
        self.grid.intersections[corner.index()]
    }

    pub fn edge_at(&self, edge: EdgeId) -> EdgeAt {
        self.grid.edges[edge.index()]
    }

    pub fn find_tile(&self, at: TileAt) -> Option<TileId> {
        find(&self.grid.tiles, at)
    }

    pub fn find_intersection(&self, at: IntersectionAt) -> Option<IntersectionId> {
        find(&self.grid.intersections, at)
    }

    pub fn find_edge(&self, at: EdgeAt) -> Option<EdgeId> {
        find(&self.grid.edges, at)
    }
}
