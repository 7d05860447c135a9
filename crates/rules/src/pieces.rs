//! What can be bought, what it costs, and how many of each piece a player has.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Cards;
use crate::Resource::{Brick, Grain, Lumber, Ore, Wool};
use crate::narration::counted;

/// Something to spend cards on. It displays in a player's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Item {
    #[strum(to_string = "road")]
    Road,
    #[strum(to_string = "ship")]
    Ship,
    #[strum(to_string = "settlement")]
    Town,
    #[strum(to_string = "city")]
    City,
    #[strum(to_string = "development card")]
    Devcard,
    #[strum(to_string = "wall")]
    Wall,
    /// A new basic knight.
    #[strum(to_string = "knight")]
    Knight,
    #[strum(to_string = "knight's activation")]
    Activation,
    #[strum(to_string = "knight's promotion")]
    Promotion,
}

impl Item {
    pub const fn cost(self) -> Cards {
        match self {
            Self::Road => Cards::one(Brick).and(Lumber, 1),
            Self::Ship => Cards::one(Lumber).and(Wool, 1),
            Self::Town => Cards::one(Brick).and(Grain, 1).and(Lumber, 1).and(Wool, 1),
            Self::City => Cards::of(Grain, 2).and(Ore, 3),
            Self::Devcard => Cards::one(Grain).and(Ore, 1).and(Wool, 1),
            Self::Wall => Cards::of(Brick, 2),
            Self::Knight | Self::Promotion => Cards::one(Ore).and(Wool, 1),
            Self::Activation => Cards::one(Grain),
        }
    }

    pub(crate) const fn run_out(self) -> &'static str {
        match self {
            Self::Road => "All your roads are on the board.",
            Self::Ship => "All your ships are on the board.",
            Self::Town => "All your settlements are on the board. A city frees one.",
            Self::City => "All your cities are on the board.",
            Self::Devcard => "The deck is empty.",
            Self::Wall => "All your walls are on the board.",
            Self::Knight => "Both your basic knights are on the board. A promotion frees one.",
            Self::Activation => "You have no inactive knight.",
            Self::Promotion => "None of your knights can be promoted now.",
        }
    }

    pub(crate) fn no_site(self) -> String {
        match self {
            Self::Activation | Self::Promotion => self.run_out().to_owned(),
            _ => format!("You have nowhere to put a {self}."),
        }
    }
}

/// The pieces that a player has not put on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Stock {
    pub roads: u8,
    pub ships: u8,
    pub towns: u8,
    pub cities: u8,
}

impl Default for Stock {
    /// Returns the usual pieces of one player.
    fn default() -> Self {
        Self { roads: 15, ships: 15, towns: 5, cities: 4 }
    }
}

impl Stock {
    /// Returns the roads, ships, towns and cities.
    pub fn counts(self) -> [u8; 4] {
        [self.roads, self.ships, self.towns, self.cities]
    }
}

impl fmt::Display for Stock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (roads, ships, towns) =
            (counted(self.roads, "road"), counted(self.ships, "ship"), counted(self.towns, "settlement"));
        write!(f, "{roads}, {ships}, {towns} and {} {}", self.cities, if self.cities == 1 { "city" } else { "cities" })
    }
}
