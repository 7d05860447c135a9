//! The board: what lies where when a game begins.

mod chart;
mod extras;
mod features;
mod grid;
mod ids;
mod layout;
mod map;
mod place;
mod terrain;

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use self::chart::Chart;
pub(crate) use self::extras::MAX_GIFTS;
pub use self::extras::{Extras, Gift, Region};
use self::features::Features;
pub use self::features::{Bags, Island, Supply};
use self::grid::{Grid, find};
use self::ids::sealed::FromIndex;
pub use self::ids::{
    EdgeId, EdgeSet, Id, IdSet, IntersectionId, IntersectionSet, IslandId, IslandSet, TileId, TileSet,
};
pub(crate) use self::layout::MAX_QUEUED_PORTS;
pub use self::layout::{BadLayout, IslandLayout, Layout, PortLayout, TileLayout};
pub use self::map::{BadMap, Map, MapFault, MapWarning, draft};
pub use self::place::{EdgeAt, IntersectionAt, Side, TileAt, Tip};
pub use self::terrain::{Face, Terrain, pips};
use crate::{Cards, DevCounts, Resource};

/// A harbour, which serves both ends of its edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Port<Edge = EdgeId> {
    pub edge: Edge,
    /// What it takes at 2:1, or `None` if it takes anything at 3:1.
    pub resource: Option<Resource>,
}

/// A harbour that the players will place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct QueuedPort<Isle = IslandId> {
    pub island: Isle,
    /// What it will take at 2:1, or `None` for anything at 3:1, as in [`Port`].
    pub resource: Option<Resource>,
}

/// A dealt board. Methods that take an id expect one of this board's.
///
/// Terrains, numbers and ports are as dealt; [`Public`](crate::Public) has them as they are now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    grid: Arc<Grid>,
    features: Arc<Features>,
    chart: Chart,
    ports: Vec<Port>,
    port_queue: Vec<QueuedPort>,
    robber: Option<TileId>,
    pirate: Option<TileId>,
}

impl Board {
    /// Returns the title of the map that it was dealt from.
    pub fn title(&self) -> &str {
        &self.features.title
    }

    /// Returns how many can play on it.
    pub fn seats(&self) -> RangeInclusive<usize> {
        self.features.seats.clone()
    }

    /// Returns all the resource cards in the game.
    pub fn bank(&self) -> Cards {
        self.extras().bank.map_or(self.features.supply.bank(), Cards::each)
    }

    /// Returns all the development cards in the game.
    pub fn deck(&self) -> DevCounts {
        self.extras().deck.unwrap_or(self.features.supply.deck())
    }

    /// Says whether ships are in use.
    pub fn has_ships(&self) -> bool {
        self.features.ships
    }

    /// Returns the points for each island, other than their own, that a player has built on.
    pub fn island_bonus(&self) -> u8 {
        self.features.island_bonus
    }

    pub fn scores_trade_routes(&self) -> bool {
        self.features.trade_routes
    }

    pub(crate) fn bags(&self) -> &Bags {
        &self.features.bags
    }

    pub fn islands(&self) -> impl Iterator<Item = IslandId> + Clone + use<> {
        (0..self.features.islands.len()).map(IslandId::from_index)
    }

    pub fn island(&self, island: IslandId) -> &Island {
        &self.features.islands[island.index()]
    }

    /// Returns the island that `corner` touches, or `None` in open water.
    pub fn island_at(&self, corner: IntersectionId) -> Option<IslandId> {
        self.islands()
            .find(|&island| self.tiles_at(corner).iter().any(|&tile| self.island(island).tiles.contains(tile)))
    }

    pub(crate) fn chart(&self) -> &Chart {
        &self.chart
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
        self.chart.land
    }

    pub fn terrain(&self, tile: TileId) -> Terrain {
        self.chart.face(tile).terrain
    }

    /// Returns the tile's number, if it has one.
    pub fn chit(&self, tile: TileId) -> Option<u8> {
        self.chart.face(tile).chit
    }

    pub fn ports(&self) -> &[Port] {
        &self.ports
    }

    pub fn port_at(&self, corner: IntersectionId) -> Option<Port> {
        self.ports.iter().copied().find(|port| self.ends(port.edge).contains(&corner))
    }

    /// Returns every port that the players place, in the order that they do.
    pub fn port_queue(&self) -> &[QueuedPort] {
        &self.port_queue
    }

    /// Returns where the pirate lies before anyone has moved it.
    pub fn pirate_start(&self) -> Option<TileId> {
        self.pirate
    }

    /// Returns where the robber stands before anyone has moved it.
    pub fn robber_start(&self) -> Option<TileId> {
        self.robber
    }

    /// Returns the corners of `tile`, clockwise from the top. Land and fog have all six; the sea may lack some.
    pub fn corners(&self, tile: TileId) -> &[IntersectionId] {
        &self.grid.corners_of_tile[tile.index()]
    }

    pub(crate) fn corners_of(&self, tiles: TileSet) -> IntersectionSet {
        tiles.iter().flat_map(|tile| self.corners(tile)).copied().collect()
    }

    pub fn sides(&self, tile: TileId) -> &[EdgeId] {
        &self.grid.sides_of_tile[tile.index()]
    }

    pub fn tiles_beside(&self, edge: EdgeId) -> [TileId; 2] {
        self.grid.tiles_beside_edge[edge.index()]
    }

    pub(crate) fn neighbours(&self, tile: TileId) -> impl Iterator<Item = TileId> {
        self.sides(tile).iter().flat_map(|&side| self.tiles_beside(side)).filter(move |&other| other != tile)
    }

    pub(crate) fn edges_from(&self, corners: IntersectionSet) -> EdgeSet {
        corners.iter().flat_map(|corner| self.ways(corner)).map(|&(edge, _)| edge).collect()
    }

    pub(crate) fn ends_of(&self, edges: EdgeSet) -> IntersectionSet {
        edges.iter().flat_map(|edge| self.ends(edge)).collect()
    }

    pub fn tiles_at(&self, corner: IntersectionId) -> &[TileId] {
        &self.grid.tiles_at_corner[corner.index()]
    }

    /// Returns each edge that leaves `corner`, with the corner that it leads to.
    pub fn ways(&self, corner: IntersectionId) -> &[(EdgeId, IntersectionId)] {
        &self.grid.ways_from_corner[corner.index()]
    }

    /// Returns [`Self::ways`] as [`EdgeSet::low_bits`] for every corner, on a board that is small enough.
    pub(crate) fn edge_bits(&self) -> Option<&[u128]> {
        Some(&self.grid.edge_bits_at_corner[..]).filter(|bits| !bits.is_empty())
    }

    /// Returns the end of `edge` that is not `near`. The edge is named by its bit in [`Self::edge_bits`].
    pub(crate) fn far_end(&self, edge: u32, near: IntersectionId) -> IntersectionId {
        let [one, other] = self.grid.ends_of_edge[edge as usize];
        IntersectionId::from_index(one.index() ^ other.index() ^ near.index())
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
