//! A board written out by coordinates, and the checks that let one in.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::features::Features;
use super::grid::{Grid, find};
use super::terrain::is_chit;
use super::{
    Bags, Board, Chart, EdgeAt, EdgeSet, Extras, Face, Id, IntersectionAt, Island, IslandSet, Port, QueuedPort, Supply,
    Terrain, TileAt, TileId, TileSet,
};
use crate::{MAX_SEATS, Resource};

/// The limit on a hex's coordinates, either side of the origin, which keeps them far from overflow.
pub(super) const MAX_COORDINATE: u16 = 100;
/// The most characters in a title or a name.
const MAX_NAME: usize = 40;
pub(crate) const MAX_QUEUED_PORTS: usize = 24;

/// A board in plain form. It may hold nonsense; [`Board::from_layout`] refuses that.
///
/// What is left out is as on the classic island.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Layout {
    pub title: String,
    /// The fewest and the most seats.
    pub seats: [u8; 2],
    pub supply: Supply,
    pub ships: bool,
    pub island_bonus: u8,
    pub trade_routes: bool,
    /// Every hex, the rim of sea included.
    pub tiles: Vec<TileLayout>,
    /// The islands. With none listed, all the land is one island that games start on.
    pub islands: Vec<IslandLayout>,
    pub ports: Vec<PortLayout>,
    pub robber: Option<TileAt>,
    pub pirate: Option<TileAt>,
    pub bags: Bags,
    #[serde(skip_serializing_if = "Extras::is_empty")]
    pub extras: Extras,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            title: "Classic".to_owned(),
            seats: [2, 4],
            supply: Supply::Standard,
            ships: false,
            island_bonus: 0,
            trade_routes: false,
            tiles: Vec::new(),
            islands: Vec::new(),
            ports: Vec::new(),
            robber: None,
            pirate: None,
            bags: Bags::default(),
            extras: Extras::default(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct IslandLayout {
    pub name: String,
    pub start: bool,
    pub tiles: Vec<TileAt>,
    /// The ports that the players place on it, in the order that they are placed; `None` for a 3:1 port.
    pub ports_to_place: Vec<Option<Resource>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct TileLayout {
    pub at: TileAt,
    pub terrain: Terrain,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chit: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct PortLayout {
    pub at: EdgeAt,
    /// The resource that it takes at 2:1, or `None` for a 3:1 port.
    pub resource: Option<Resource>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadLayout {
    #[error(
        "the board is too large: the limit is {} hexes with {} edges, the sea included",
        TileSet::CAPACITY,
        EdgeSet::CAPACITY
    )]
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
    #[error("the pirate at ({}, {}) is not on a sea with ships", .0.0, .0.1)]
    PirateOffSea(TileAt),
    #[error("the seats must run from the fewest to the most, within 2 to {MAX_SEATS}")]
    Seats,
    #[error("the island bonus is at most {}", Extras::MOST_BONUS)]
    IslandBonus,
    #[error("a title or a name must be one line of 1 to {MAX_NAME} letters")]
    Name,
    #[error("there are too many islands: the limit is {}", IslandSet::CAPACITY)]
    TooManyIslands,
    #[error("there are too many ports to place: the limit is {MAX_QUEUED_PORTS}")]
    TooManyPorts,
    #[error("each hex of land or fog must be on exactly one island, and the sea on none")]
    Islands,
    #[error("the hex at ({}, {}) touches another island", .0.0, .0.1)]
    IslandsTouch(TileAt),
    #[error("fog may hide sea, so a board with fog needs ships")]
    FogWithoutShips,
    #[error("too few fog tiles: {hexes} hexes of fog have only {terrains} terrains to draw from")]
    TooFewFogTiles { hexes: usize, terrains: usize },
    #[error("a bag holds at most {} things, and neither fog nor a number that no hex can have", TileSet::CAPACITY)]
    BadBag,
    #[error("a player has from {} up to {}", Extras::FEWEST_PIECES, Extras::MOST_PIECES)]
    Pieces,
    #[error("the bank holds {} to {} of each good", Extras::BANKS.start(), Extras::BANKS.end())]
    Bank,
    #[error("the deck holds at most {} cards", Extras::MOST_DEVCARDS)]
    Deck,
    #[error("the board has no corner at ({}, {}) {:?}", .0.0, .0.1, .0.2)]
    BadCorner(IntersectionAt),
    #[error("only an island that nobody starts on can be closed")]
    ClosedStart(usize),
    #[error("the hex at ({}, {}) is barren, but is not land without a number", .0.0, .0.1)]
    BadBarren(TileAt),
    #[error(
        "there are at most {} regions, each with some land and a bonus of 1 to {}",
        Extras::MOST_REGIONS,
        Extras::MOST_BONUS
    )]
    Regions,
    #[error("the hex at ({}, {}) is in a region, but is not land", .0.0, .0.1)]
    RegionOffLand(TileAt),
    #[error("there are too many gifts: the limit is {}", Extras::MOST_GIFTS)]
    TooManyGifts,
    #[error("the gift at ({}, {}) {:?} is not alone on an edge where ships go", .0.0, .0.1, .0.2)]
    BadGift(EdgeAt),
}

pub(super) fn require(holds: bool, otherwise: BadLayout) -> Result<(), BadLayout> {
    if holds { Ok(()) } else { Err(otherwise) }
}

pub(super) fn check_name(name: &str) -> Result<(), BadLayout> {
    require((1..=MAX_NAME).contains(&name.chars().count()) && !name.contains(char::is_control), BadLayout::Name)
}

/// Returns how many corners the setup needs for `seats` players.
/// Each building rules out at most four corners, and the last one still needs its own.
pub(super) const fn setup_corners_needed(seats: usize) -> usize {
    8 * seats - 3
}

impl TileLayout {
    pub(crate) const fn face(self) -> Face {
        Face { terrain: self.terrain, chit: self.chit }
    }
}

impl Layout {
    fn check_limits(&self) -> Result<(), BadLayout> {
        let near = |tile: &TileLayout| tile.at.0.unsigned_abs().max(tile.at.1.unsigned_abs()) <= MAX_COORDINATE;
        require(self.tiles.len() <= TileSet::CAPACITY && self.tiles.iter().all(near), BadLayout::TooLarge)?;
        require([2, self.seats[0], self.seats[1], MAX_SEATS as u8].is_sorted(), BadLayout::Seats)?;
        require(self.island_bonus <= Extras::MOST_BONUS, BadLayout::IslandBonus)?;
        require(self.islands.len() <= IslandSet::CAPACITY, BadLayout::TooManyIslands)?;
        let queued: usize = self.islands.iter().map(|island| island.ports_to_place.len()).sum();
        require(queued <= MAX_QUEUED_PORTS, BadLayout::TooManyPorts)?;
        self.extras.check_limits()?;
        self.islands.iter().map(|island| &island.name).chain([&self.title]).try_for_each(|name| check_name(name))
    }

    fn check_bags(&self, fog_hexes: usize) -> Result<(), BadLayout> {
        let Bags { fog_terrains, fog_chits, reserve_chits } = &self.bags;
        let fullest = fog_terrains.len().max(fog_chits.len()).max(reserve_chits.len());
        let numbers_exist = fog_chits.iter().chain(reserve_chits).copied().all(is_chit);
        let sound = fullest <= TileSet::CAPACITY && numbers_exist && !fog_terrains.contains(&Terrain::Fog);
        require(sound, BadLayout::BadBag)?;
        require(self.ships || fog_hexes == 0, BadLayout::FogWithoutShips)?;
        let terrains = fog_terrains.len();
        require(terrains >= fog_hexes, BadLayout::TooFewFogTiles { hexes: fog_hexes, terrains })
    }

    fn chart(&self, grid: &Grid) -> Result<Chart, BadLayout> {
        let mut chart = Chart::BLANK;
        for tile in &self.tiles {
            require(tile.face().is_sound(), BadLayout::BadChit(tile.at, tile.chit.unwrap_or_default()))?;
            chart.draw(grid, find(&grid.tiles, tile.at).expect("the grid was made from these tiles"), tile.face());
        }
        Ok(chart)
    }

    /// Parts `ground`, which is all the land and fog, into islands.
    fn islands(&self, grid: &Grid, ground: TileSet) -> Result<Vec<Island>, BadLayout> {
        if self.islands.is_empty() {
            return Ok(vec![Island { name: "the island".to_owned(), start: true, tiles: ground }]);
        }
        let mut unclaimed = ground;
        let mut islands = Vec::new();
        for island in &self.islands {
            let claim = |&at| find(&grid.tiles, at).filter(|&tile| unclaimed.contains(tile));
            let tiles: TileSet = island.tiles.iter().map(claim).collect::<Option<_>>().ok_or(BadLayout::Islands)?;
            unclaimed = unclaimed - tiles;
            islands.push(Island { name: island.name.clone(), start: island.start, tiles });
        }
        require(unclaimed.is_empty(), BadLayout::Islands)?;
        let island_of = |tile| islands.iter().position(|island| island.tiles.contains(tile));
        let parts_two = |tiles: &&[TileId; 2]| matches!(tiles.map(island_of), [Some(one), Some(other)] if one != other);
        match grid.tiles_beside_edge.iter().find(parts_two) {
            Some([tile, _]) => Err(BadLayout::IslandsTouch(grid.tiles[tile.index()])),
            None => Ok(islands),
        }
    }

    fn features(&self, grid: &Grid, chart: &Chart) -> Result<Features, BadLayout> {
        self.check_bags(chart.fog.len())?;
        let islands = self.islands(grid, chart.land | chart.fog)?;
        let start_tiles = islands.iter().filter(|island| island.start).flat_map(|island| island.tiles.iter());
        Ok(Features {
            title: self.title.clone(),
            seats: self.seats[0].into()..=self.seats[1].into(),
            supply: self.supply,
            ships: self.ships,
            island_bonus: self.island_bonus,
            trade_routes: self.trade_routes,
            start_corners: start_tiles.flat_map(|tile| &grid.corners_of_tile[tile.index()]).copied().collect(),
            islands,
            bags: self.bags.clone(),
            extras: self.extras.clone(),
            places: Default::default(),
        })
    }
}

impl Board {
    pub fn from_layout(layout: &Layout) -> Result<Self, BadLayout> {
        let board = Self::of_any_room(layout)?;
        let room = board.chart.setup_corners(&board).len();
        require(room >= setup_corners_needed(*board.seats().end()), BadLayout::TooSmall)?;
        Ok(board)
    }

    /// Builds a board as [`Board::from_layout`] does, without asking whether the starting buildings will fit.
    pub(super) fn of_any_room(layout: &Layout) -> Result<Self, BadLayout> {
        layout.check_limits()?;
        let hexes: Vec<_> = layout.tiles.iter().map(|tile| (tile.at, tile.terrain != Terrain::Sea)).collect();
        let grid = Grid::new(&hexes, layout.ships)?;
        let chart = layout.chart(&grid)?;
        let find_in = |tiles: TileSet, at| find(&grid.tiles, at).filter(|&tile: &TileId| tiles.contains(tile));
        let robber = |at| find_in(chart.land, at).ok_or(BadLayout::RobberOffLand(at));
        let pirate = |at| {
            find_in(chart.sea, at)
                .filter(|_| layout.ships && !layout.extras.no_pirate)
                .ok_or(BadLayout::PirateOffSea(at))
        };
        let mut board = Self {
            features: Arc::new(layout.features(&grid, &chart)?),
            robber: layout.robber.map(robber).transpose()?,
            pirate: layout.pirate.map(pirate).transpose()?,
            ports: Vec::new(),
            port_queue: Vec::new(),
            grid: Arc::new(grid),
            chart,
        };
        let places = layout.extras.places(&board)?;
        Arc::get_mut(&mut board.features).expect("the board is not shared yet").places = places;
        for port in &layout.ports {
            let free = chart.free_coast(&board, board.ports.iter().map(|port| port.edge));
            let edge = board.find_edge(port.at).filter(|&edge| free.contains(edge));
            board.ports.push(Port { edge: edge.ok_or(BadLayout::BadPort(port.at))?, resource: port.resource });
        }
        for (island, listed) in board.islands().zip(&layout.islands) {
            board.port_queue.extend(listed.ports_to_place.iter().map(|&resource| QueuedPort { island, resource }));
        }
        Ok(board)
    }

    pub fn layout(&self) -> Layout {
        let features = &*self.features;
        let island = |id| {
            let Island { name, start, tiles } = self.island(id).clone();
            let queued = self.port_queue.iter().filter(|port| port.island == id);
            let tiles = tiles.iter().map(|tile| self.tile_at(tile)).collect();
            IslandLayout { name, start, tiles, ports_to_place: queued.map(|port| port.resource).collect() }
        };
        Layout {
            title: features.title.clone(),
            seats: [*features.seats.start() as u8, *features.seats.end() as u8],
            supply: features.supply,
            ships: features.ships,
            island_bonus: features.island_bonus,
            trade_routes: features.trade_routes,
            tiles: self.tiles().map(|tile| self.tile_layout(tile, self.chart.face(tile))).collect(),
            islands: self.islands().map(island).collect(),
            ports: (self.ports.iter())
                .map(|port| PortLayout { at: self.edge_at(port.edge), resource: port.resource })
                .collect(),
            robber: self.robber.map(|tile| self.tile_at(tile)),
            pirate: self.pirate.map(|tile| self.tile_at(tile)),
            bags: features.bags.clone(),
            extras: features.extras.clone(),
        }
    }

    pub(crate) fn tile_layout(&self, tile: TileId, Face { terrain, chit }: Face) -> TileLayout {
        TileLayout { at: self.tile_at(tile), terrain, chit }
    }
}
