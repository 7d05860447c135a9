//! The rarer things that a map may settle: counts of pieces and cards, barred places, regions and gifts.

use serde::{Deserialize, Serialize};

use super::layout::{check_name, require};
use super::{BadLayout, Board, EdgeAt, EdgeId, IntersectionAt, IntersectionId, IntersectionSet, TileAt, TileSet};
use crate::devcards::MAX_DECK;
use crate::{DevCounts, Resource, Stock};

pub(crate) const MAX_GIFTS: usize = 24;

/// The rarer things that a board may have. The first release knows none of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Extras {
    /// Each player's pieces, if they are not the usual ones.
    pub pieces: Option<Stock>,
    /// The bank's cards of each resource, in place of the supply's.
    pub bank: Option<u8>,
    /// The development cards, in place of the supply's.
    pub deck: Option<DevCounts>,
    pub no_pirate: bool,
    /// The corners on which no starting building may stand.
    pub no_setup: Vec<IntersectionAt>,
    /// The islands, counted from 0, on which nobody may build.
    pub closed_islands: Vec<usize>,
    /// The land that never gets a number.
    pub barren: Vec<TileAt>,
    pub regions: Vec<Region>,
    pub gifts: Vec<(EdgeAt, Gift)>,
}

/// Some land that is worth points to each player with a building beside it. Nobody starts there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Region {
    pub name: String,
    pub bonus: u8,
    pub tiles: Vec<TileAt>,
}

impl Region {
    pub fn new(name: impl Into<String>, bonus: u8, tiles: Vec<TileAt>) -> Self {
        Self { name: name.into(), bonus, tiles }
    }
}

/// What waits on an edge for the first ship there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Gift {
    Point,
    /// A development card or, if the deck has none, a pick of gold.
    Card,
    /// The rate of a harbour, for good: 2:1 for a resource, or with `None` 3:1 for anything.
    Harbour(Option<Resource>),
}

/// Where a board's [`Extras`] lie, by its ids.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct ExtraPlaces {
    pub no_setup: IntersectionSet,
    pub closed: IntersectionSet,
    pub barren: TileSet,
    pub regions: Vec<IntersectionSet>,
    pub gifts: Vec<(EdgeId, Gift)>,
}

impl Extras {
    pub const FEWEST_PIECES: Stock = Stock { roads: 3, ships: 1, towns: 2, cities: 1 };
    pub const MOST_PIECES: Stock = Stock { roads: 30, ships: 30, towns: 12, cities: 12 };
    /// The sizes that the bank may have. With the largest, a hand of all its cards can still be counted in a byte.
    pub const BANKS: std::ops::RangeInclusive<u8> = 5..=40;
    pub const MOST_DEVCARDS: usize = MAX_DECK;
    pub const MOST_GIFTS: usize = MAX_GIFTS;
    pub const MOST_REGIONS: usize = 8;
    /// The largest bonus for an island or a region, which keeps every score inside a byte.
    pub const MOST_BONUS: u8 = 5;

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn check_limits(&self) -> Result<(), BadLayout> {
        let counts = [Self::FEWEST_PIECES, self.pieces.unwrap_or_default(), Self::MOST_PIECES].map(Stock::counts);
        require((0..4).all(|kind| counts.map(|counts| counts[kind]).is_sorted()), BadLayout::Pieces)?;
        require(self.bank.is_none_or(|bank| Self::BANKS.contains(&bank)), BadLayout::Bank)?;
        require(self.deck.is_none_or(|deck| deck.total() <= MAX_DECK), BadLayout::Deck)?;
        require(self.gifts.len() <= MAX_GIFTS, BadLayout::TooManyGifts)?;
        let is_modest = |region: &Region| (1..=Self::MOST_BONUS).contains(&region.bonus) && !region.tiles.is_empty();
        require(self.regions.len() <= Self::MOST_REGIONS && self.regions.iter().all(is_modest), BadLayout::Regions)?;
        self.regions.iter().try_for_each(|region| check_name(&region.name))
    }

    /// Finds their places on `board`, which is finished but for them.
    pub(super) fn places(&self, board: &Board) -> Result<ExtraPlaces, BadLayout> {
        let (chart, mut places) = (&board.chart, ExtraPlaces::default());
        let tile_among = |allowed: TileSet, at| board.find_tile(at).filter(|&tile| allowed.contains(tile));
        for &at in &self.no_setup {
            places.no_setup.insert(board.find_intersection(at).ok_or(BadLayout::BadCorner(at))?);
        }
        for &index in &self.closed_islands {
            let island = board.features.islands.get(index).filter(|island| !island.start);
            places.closed = places.closed | board.corners_of(island.ok_or(BadLayout::ClosedStart(index))?.tiles);
        }
        for &at in &self.barren {
            places.barren.insert(tile_among(chart.numberless, at).ok_or(BadLayout::BadBarren(at))?);
        }
        for region in &self.regions {
            let tiles = region.tiles.iter().map(|&at| tile_among(chart.land, at).ok_or(BadLayout::RegionOffLand(at)));
            let corners = board.corners_of(tiles.collect::<Result<_, _>>()?);
            places.no_setup = places.no_setup | corners;
            places.regions.push(corners);
        }
        for &(at, gift) in &self.gifts {
            let is_free = |&edge: &EdgeId| places.gifts.iter().all(|&(taken, _)| taken != edge);
            let edge = board.find_edge(at).filter(|&edge| board.has_ships() && chart.by_sea.contains(edge));
            places.gifts.push((edge.filter(is_free).ok_or(BadLayout::BadGift(at))?, gift));
        }
        Ok(places)
    }
}

impl Board {
    pub fn extras(&self) -> &Extras {
        &self.features.extras
    }

    /// Returns all the pieces of one player.
    pub fn pieces(&self) -> Stock {
        self.extras().pieces.unwrap_or_default()
    }

    pub fn has_pirate(&self) -> bool {
        self.has_ships() && !self.extras().no_pirate
    }

    /// Returns the corners that the map bars from the setup: those that it lists, and those of its regions.
    pub fn barred_from_setup(&self) -> IntersectionSet {
        self.features.places.no_setup
    }

    /// Returns the corners of the islands on which nobody may build.
    pub fn closed_corners(&self) -> IntersectionSet {
        self.features.places.closed
    }

    pub(crate) fn barren(&self) -> TileSet {
        self.features.places.barren
    }

    /// Lists each region with the corners that touch it.
    pub fn regions(&self) -> impl Iterator<Item = (&Region, IntersectionSet)> {
        self.extras().regions.iter().zip(self.features.places.regions.iter().copied())
    }

    /// Returns the points that a building on `corner` would earn for regions, to a player who has `buildings`.
    pub fn region_bonus_at(&self, corner: IntersectionId, buildings: IntersectionSet) -> u8 {
        let new = self.regions().filter(|&(_, corners)| corners.contains(corner) && (corners & buildings).is_empty());
        new.map(|(region, _)| region.bonus).sum()
    }

    /// Says whether a building can earn points for where it stands: on a new island, or in a region.
    pub fn has_bonuses(&self) -> bool {
        self.island_bonus() > 0 || !self.extras().regions.is_empty()
    }

    /// Returns every gift, taken or not.
    pub fn gifts(&self) -> &[(EdgeId, Gift)] {
        &self.features.places.gifts
    }
}
