//! The three tracks of city improvements, and the event die that names them.

use serde::{Deserialize, Serialize};

use crate::Good;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Track {
    Science,
    Trade,
    Politics,
}

impl Track {
    /// The tracks, in the order in which players see their commodities.
    pub const ALL: [Self; 3] = [Self::Science, Self::Trade, Self::Politics];
    pub const ABILITY_LEVEL: u8 = 3;
    pub const METROPOLIS_LEVEL: u8 = 4;
    pub const LAST_LEVEL: u8 = 5;

    /// Returns what its levels are paid in.
    pub const fn commodity(self) -> Good {
        match self {
            Self::Science => Good::Paper,
            Self::Trade => Good::Cloth,
            Self::Politics => Good::Coin,
        }
    }

    /// Returns the highest face of the red die on which a player at `level` draws: 0 for one who never does.
    pub const fn draws_up_to(level: u8) -> u8 {
        if level == 0 { 0 } else { level + 1 }
    }

    /// Returns a sentence that says what [`Self::ABILITY_LEVEL`] brings.
    pub const fn ability(self) -> &'static str {
        match self {
            Self::Science => "When a roll other than 7 brings you nothing, take any resource.",
            Self::Trade => "Give commodities to the bank at 2:1.",
            Self::Politics => "Promote knights to mighty.",
        }
    }
}

/// What the event die shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum EventFace {
    Barbarians,
    Science,
    Trade,
    Politics,
}

impl EventFace {
    pub const DIE: [Self; 6] =
        [Self::Barbarians, Self::Barbarians, Self::Barbarians, Self::Science, Self::Trade, Self::Politics];

    /// Returns the track whose cards it deals.
    pub const fn track(self) -> Option<Track> {
        match self {
            Self::Barbarians => None,
            Self::Science => Some(Track::Science),
            Self::Trade => Some(Track::Trade),
            Self::Politics => Some(Track::Politics),
        }
    }
}
