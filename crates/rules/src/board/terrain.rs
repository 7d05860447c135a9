//! What a hex can be, and what it shows.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::Resource;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Terrain {
    // A map's terrains are shuffled from this order, so a change to it deals other boards from the same seeds.
    Forest,
    Pasture,
    Fields,
    Hills,
    Mountains,
    Desert,
    Gold,
    Volcano,
    Sea,
    /// Land or sea that no link has reached yet.
    Fog,
}

impl Terrain {
    pub const fn resource(self) -> Option<Resource> {
        // Where it is inlined, a `match` becomes a jump that the processor cannot foresee.
        const RESOURCES: [Option<Resource>; Terrain::VARIANTS.len()] = {
            let mut resources = [None; Terrain::VARIANTS.len()];
            resources[Terrain::Hills as usize] = Some(Resource::Brick);
            resources[Terrain::Fields as usize] = Some(Resource::Grain);
            resources[Terrain::Forest as usize] = Some(Resource::Lumber);
            resources[Terrain::Mountains as usize] = Some(Resource::Ore);
            resources[Terrain::Pasture as usize] = Some(Resource::Wool);
            resources
        };
        RESOURCES[self as usize]
    }

    pub const fn is_land(self) -> bool {
        !matches!(self, Self::Sea | Self::Fog)
    }

    /// Says whether it pays in picks of any resource.
    pub const fn yields_gold(self) -> bool {
        matches!(self, Self::Gold | Self::Volcano)
    }

    /// Says whether it can bear a number.
    pub const fn produces(self) -> bool {
        self.resource().is_some() || self.yields_gold()
    }
}

/// What a hex shows. It displays as "ore 8", "gold 4" or "the desert".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Face {
    pub terrain: Terrain,
    pub chit: Option<u8>,
}

impl Face {
    /// Says whether it would produce if only it had a number.
    pub const fn is_numberless(self) -> bool {
        self.terrain.produces() && self.chit.is_none()
    }

    pub(crate) fn is_red(self) -> bool {
        self.chit.is_some_and(is_red)
    }

    pub(crate) fn is_sound(self) -> bool {
        self.chit.is_none_or(|chit| is_chit(chit) && self.terrain.produces())
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.terrain.resource(), self.chit) {
            (Some(resource), Some(chit)) => write!(f, "{resource} {chit}"),
            (None, Some(chit)) => write!(f, "{} {chit}", self.terrain),
            (_, None) => write!(f, "the {}", self.terrain),
        }
    }
}

/// Returns in how many of 36 rolls `number` comes up.
pub const fn pips(number: u8) -> u8 {
    6u8.saturating_sub(number.abs_diff(7))
}

pub(crate) const fn is_chit(number: u8) -> bool {
    matches!(number, 2..=6 | 8..=12)
}

pub(crate) const fn is_red(number: u8) -> bool {
    matches!(number, 6 | 8)
}
