//! What a map settles besides its hexes: seats, supply, islands, bags and ways of scoring.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::extras::ExtraPlaces;
use super::{Extras, IntersectionSet, Terrain, TileSet};
use crate::{Cards, DevCounts};

/// What a map settles besides its hexes. Every board dealt from one map shares it.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Features {
    pub title: String,
    pub seats: RangeInclusive<usize>,
    pub supply: Supply,
    pub ships: bool,
    pub island_bonus: u8,
    pub trade_routes: bool,
    pub islands: Vec<Island>,
    /// The corners of the islands that games start on.
    pub start_corners: IntersectionSet,
    pub bags: Bags,
    pub extras: Extras,
    pub places: ExtraPlaces,
}

/// A named group of land and fog that touches no other.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Island {
    pub name: String,
    /// Whether starting buildings may go on it.
    pub start: bool,
    pub tiles: TileSet,
}

/// The size of the bank and the deck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Supply {
    #[default]
    Standard,
    /// The bank and the deck for five or six players.
    Large,
}

impl Supply {
    /// Returns all the resource cards.
    pub const fn bank(self) -> Cards {
        match self {
            Self::Standard => Cards::each(19),
            Self::Large => Cards::each(24),
        }
    }

    /// Returns all the development cards.
    pub const fn deck(self) -> DevCounts {
        match self {
            Self::Standard => DevCounts([14, 2, 2, 2, 5]),
            Self::Large => DevCounts([20, 3, 3, 3, 5]),
        }
    }
}

/// The terrains and numbers that there are to discover. The order of each list means nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Bags {
    pub fog_terrains: Vec<Terrain>,
    pub fog_chits: Vec<u8>,
    /// The numbers kept for numberless hexes.
    pub reserve_chits: Vec<u8>,
}
