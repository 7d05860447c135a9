//! A map in the making. It may be nonsense; [`Draft::to_map`] writes it out and reads it as any file is read.
//!
//! ```
//! use quayholm_rules::TileAt;
//! use quayholm_rules::draft::Draft;
//!
//! let mut draft = Draft::default();
//! for at in (0..4).flat_map(|q| (0..4).map(move |r| TileAt(q, r))) {
//!     draft.paint_land(at, None);
//! }
//! draft.spread_harbours();
//! assert_eq!(draft.to_map("mine")?.preview().land().len(), 16);
//! # Ok::<(), quayholm_rules::BadMap>(())
//! ```

mod coast;
mod filling;
mod marking;
mod painting;
mod surprise;
mod writing;

use hexx::Hex;
use serde::{Deserialize, Serialize};

use super::drawing::Drawing;
pub use super::islands::Number;
use super::{BadMap, Map, MapFault, parsing};
use crate::board::layout::MAX_COORDINATE;
use crate::board::place::BoardOrder;
use crate::{
    Bags, Board, DevCounts, EdgeAt, Gift, IntersectionAt, Region, Resource, Stock, Supply, Terrain, TileAt, TileId,
    TileSet,
};

/// The most hexes that can be drawn: enough past a board's limit to be told of that.
const MOST_HEXES: usize = 2 * TileSet::CAPACITY;

/// A map in the making. Its places are changed by its methods, which keep islands, harbours and marks in step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Draft {
    pub title: String,
    pub blurb: String,
    pub seats: [u8; 2],
    pub target: u8,
    pub supply: Supply,
    pub pieces: Stock,
    /// The bank's cards of each resource, if not the supply's.
    pub bank: Option<u8>,
    /// The development cards, if not the supply's.
    pub deck: Option<DevCounts>,
    pub ships: bool,
    pub no_pirate: bool,
    pub island_bonus: u8,
    pub trade_routes: bool,
    islands: Vec<Isle>,
    /// The water that is drawn. The rim round the land need not be.
    sea: Vec<TileAt>,
    harbours: Vec<(EdgeAt, Harbour)>,
    robber: Robber,
    pirate: Option<TileAt>,
    no_setup: Vec<IntersectionAt>,
    regions: Vec<Region>,
    gifts: Vec<(EdgeAt, Gift)>,
    /// What its file shuffled. These and an island's own stand for as long as they fit.
    port_kinds: Vec<Option<Resource>>,
    bags: Bags,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Isle {
    name: String,
    role: Role,
    hexes: Vec<(TileAt, Land)>,
    terrains: Vec<Terrain>,
    numbers: Vec<u8>,
    spiral: bool,
    ports_to_place: Vec<Option<Resource>>,
}

/// What an island is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Role {
    Start,
    /// To be sailed to and settled.
    #[default]
    Open,
    Closed,
}

/// A hex of land or fog.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Land {
    /// Its terrain, or `None` if that is shuffled.
    pub terrain: Option<Terrain>,
    pub number: Number,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Harbour {
    Shuffled,
    /// 2:1 for a resource, or with `None` 3:1.
    Fixed(Option<Resource>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Robber {
    InDesert,
    OffBoard,
    At(TileAt),
}

impl Land {
    fn takes_number(self) -> bool {
        self.terrain.is_none_or(Terrain::produces)
    }

    fn is_fog(self) -> bool {
        self.terrain == Some(Terrain::Fog)
    }
}

impl Default for Draft {
    /// Returns open water, under the classic island's rules.
    fn default() -> Self {
        Self {
            title: "My map".to_owned(),
            blurb: String::new(),
            seats: [2, 4],
            target: 10,
            supply: Supply::Standard,
            pieces: Stock::default(),
            bank: None,
            deck: None,
            ships: false,
            no_pirate: false,
            island_bonus: 0,
            trade_routes: false,
            islands: Vec::new(),
            sea: Vec::new(),
            harbours: Vec::new(),
            robber: Robber::InDesert,
            pirate: None,
            no_setup: Vec::new(),
            regions: Vec::new(),
            gifts: Vec::new(),
            port_kinds: Vec::new(),
            bags: Bags::default(),
        }
    }
}

impl From<&Map> for Draft {
    fn from(map: &Map) -> Self {
        let (recipe, board) = (&map.recipe, &map.recipe.sample);
        let layout = board.layout();
        let isle = |(index, (island, pool)): (usize, (crate::IslandLayout, &super::deal::Pool))| {
            let land = |tile: TileId| Land {
                terrain: Some(board.terrain(tile)).filter(|_| !pool.blank.contains(&tile)),
                number: match board.chit(tile) {
                    _ if pool.numbered.contains(&tile) || !board.terrain(tile).produces() => Number::Shuffled,
                    Some(chit) => Number::Fixed(chit),
                    None if board.barren().contains(tile) => Number::Barren,
                    None => Number::Numberless,
                },
            };
            let closed = layout.extras.closed_islands.contains(&index);
            Isle {
                name: island.name,
                role: if island.start {
                    Role::Start
                } else if closed {
                    Role::Closed
                } else {
                    Role::Open
                },
                hexes: island.tiles.iter().filter_map(|&at| Some((at, land(board.find_tile(at)?)))).collect(),
                terrains: pool.terrains.clone(),
                numbers: pool.chits.clone(),
                spiral: !pool.spirals.is_empty(),
                ports_to_place: island.ports_to_place,
            }
        };
        let harbour = |(index, port): (usize, &crate::PortLayout)| {
            (
                port.at,
                if recipe.blank_ports.contains(&index) { Harbour::Shuffled } else { Harbour::Fixed(port.resource) },
            )
        };
        let is_open_water = |tile| board.neighbours(tile).all(|other| board.chart.sea.contains(other));
        Self {
            title: layout.title.clone(),
            blurb: map.blurb.clone(),
            seats: layout.seats,
            target: map.target,
            supply: layout.supply,
            pieces: board.pieces(),
            bank: layout.extras.bank,
            deck: layout.extras.deck,
            ships: layout.ships,
            no_pirate: layout.extras.no_pirate,
            island_bonus: layout.island_bonus,
            trade_routes: layout.trade_routes,
            islands: layout.islands.iter().cloned().zip(&recipe.pools).enumerate().map(isle).collect(),
            sea: board.chart.sea.filter(is_open_water).iter().map(|tile| board.tile_at(tile)).collect(),
            harbours: layout.ports.iter().enumerate().map(harbour).collect(),
            robber: match layout.robber {
                _ if recipe.robber_in_desert => Robber::InDesert,
                Some(at) => Robber::At(at),
                None => Robber::OffBoard,
            },
            pirate: layout.pirate,
            no_setup: layout.extras.no_setup.clone(),
            regions: layout.extras.regions.clone(),
            gifts: layout.extras.gifts.clone(),
            port_kinds: recipe.port_kinds.clone(),
            bags: layout.bags.clone(),
        }
    }
}

impl Draft {
    /// Returns the map that it describes, if that is sound and can be won. A fault's hexes are the draft's own.
    pub fn to_map(&self, name: &str) -> Result<Map, BadMap> {
        if self.land().next().is_none() {
            return Err(BadMap::of(MapFault::NoLand));
        }
        let text = self.to_toml();
        let map = Map::read(name, text.as_bytes()).map_err(|fault| {
            let hexes =
                first_ground(&text).map(|first| fault.hexes.iter().map(|&at| self.shifted(first, at)).collect());
            BadMap { line: None, hexes: hexes.unwrap_or_default(), ..fault }
        })?;
        map.check_winnable().map(|()| map)
    }

    /// Returns where a hex of `board`, which was dealt from this draft's map, lies in the draft.
    pub fn place_of(&self, board: &Board, at: TileAt) -> TileAt {
        (board.land() | board.chart.fog).first().map_or(at, |first| self.shifted(board.tile_at(first), at))
    }

    /// Moves `at` as it takes to bring `first` onto the draft's first hex of land or fog.
    fn shifted(&self, first: TileAt, at: TileAt) -> TileAt {
        let own = self.land().map(|(at, ..)| at).min_by_key(|at| at.rank()).unwrap_or(first);
        TileAt::of(at.hex() - first.hex() + own.hex())
    }

    /// Says whether it keeps within the bounds that its methods keep. One that was read from a file may not.
    pub fn is_within_bounds(&self) -> bool {
        let edges = self.harbours.iter().map(|&(edge, _)| edge).chain(self.gifts.iter().map(|&(edge, _)| edge));
        let places: Vec<_> = (self.land().map(|(at, ..)| at).chain(self.sea.iter().copied()))
            .chain(edges.map(|edge| TileAt(edge.0, edge.1)))
            .chain(self.no_setup.iter().map(|corner| TileAt(corner.0, corner.1)))
            .chain(self.regions.iter().flat_map(|region| region.tiles.iter().copied()))
            .chain(self.pirate.into_iter().chain(self.robber()))
            .collect();
        places.len() <= 16 * MOST_HEXES && places.iter().all(|&at| is_near(at, 2))
    }

    /// Lists each hex of land or fog, with what its island is for.
    pub fn land(&self) -> impl Iterator<Item = (TileAt, Land, Role)> + Clone {
        self.islands.iter().flat_map(|isle| isle.hexes.iter().map(|&(at, land)| (at, land, isle.role)))
    }

    /// Lists the first hex of each island that games start on.
    pub fn start_islands(&self) -> impl Iterator<Item = TileAt> {
        self.islands.iter().filter(|isle| isle.role == Role::Start).filter_map(|isle| Some(isle.hexes.first()?.0))
    }

    pub fn land_at(&self, at: TileAt) -> Option<Land> {
        self.land().find(|&(other, ..)| other == at).map(|(_, land, _)| land)
    }

    /// Lists the water in board order: what is drawn, and the rim round the land.
    pub fn sea(&self) -> Vec<TileAt> {
        let ground: std::collections::HashSet<_> = self.land().map(|(at, ..)| at).collect();
        let mut sea: Vec<_> = ground.iter().flat_map(|&at| neighbours(at)).chain(self.sea.iter().copied()).collect();
        sea.retain(|at| !ground.contains(at));
        sea.sort_by_key(|at| at.rank());
        sea.dedup();
        sea
    }

    pub fn harbours(&self) -> &[(EdgeAt, Harbour)] {
        &self.harbours
    }

    pub fn gifts(&self) -> &[(EdgeAt, Gift)] {
        &self.gifts
    }

    pub fn regions(&self) -> &[Region] {
        &self.regions
    }

    /// Returns the corners that are marked as barred from the setup.
    pub fn no_setup(&self) -> &[IntersectionAt] {
        &self.no_setup
    }

    /// Returns the hex that the robber has been put on, if it has.
    pub fn robber(&self) -> Option<TileAt> {
        if let Robber::At(at) = self.robber { Some(at) } else { None }
    }

    pub fn pirate(&self) -> Option<TileAt> {
        self.pirate.filter(|_| self.ships && !self.no_pirate)
    }

    fn island_of(&self, at: TileAt) -> Option<usize> {
        self.islands.iter().position(|isle| isle.hexes.iter().any(|&(other, _)| other == at))
    }

    fn is_land(&self, at: TileAt) -> bool {
        self.land_at(at).is_some_and(|land| !land.is_fog())
    }
}

fn neighbours(at: TileAt) -> [TileAt; 6] {
    at.hex().all_neighbors().map(TileAt::of)
}

/// Says whether `at` is within a board's coordinates, with `slack` to spare.
fn is_near(at: TileAt, slack: u16) -> bool {
    at.0.unsigned_abs().max(at.1.unsigned_abs()) <= MAX_COORDINATE + slack
}

/// Returns where the reader puts the first hex of land or fog in `text`.
fn first_ground(text: &str) -> Option<TileAt> {
    let file = parsing::parse(text).ok()?;
    let drawing = Drawing::read(&file.grid).ok()?;
    drawing.0.iter().find(|cell| cell.is_ground()).map(|cell| cell.at)
}

fn distance(one: TileAt, other: TileAt) -> u32 {
    Hex::unsigned_distance_to(one.hex(), other.hex())
}
