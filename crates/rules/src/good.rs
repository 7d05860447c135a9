//! The kinds of card that a hand can hold.

use serde::{Deserialize, Serialize};

/// The five resources, in the order that breaks ties. They display in a player's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Resource {
    Brick,
    Grain,
    #[strum(to_string = "wood")]
    Lumber,
    Ore,
    Wool,
}

impl Resource {
    pub const ALL: [Self; 5] = [Self::Brick, Self::Grain, Self::Lumber, Self::Ore, Self::Wool];
    /// The order in which players see them.
    pub const SHOWN: [Self; 5] = [Self::Lumber, Self::Brick, Self::Wool, Self::Grain, Self::Ore];

    pub const fn good(self) -> Good {
        Good::ALL[self as usize]
    }

    /// Returns what a city takes in place of its second card of this, in a game with knights.
    pub const fn commodity(self) -> Option<Good> {
        match self {
            Self::Lumber => Some(Good::Paper),
            Self::Ore => Some(Good::Coin),
            Self::Wool => Some(Good::Cloth),
            Self::Brick | Self::Grain => None,
        }
    }
}

/// A resource or, in a game with knights, a commodity. It displays in a player's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Good {
    Brick,
    Grain,
    #[strum(to_string = "wood")]
    Lumber,
    Ore,
    Wool,
    Cloth,
    Coin,
    Paper,
}

impl Good {
    /// The resources in their order, and then the commodities.
    pub const ALL: [Self; 8] =
        [Self::Brick, Self::Grain, Self::Lumber, Self::Ore, Self::Wool, Self::Cloth, Self::Coin, Self::Paper];
    /// The order in which players see them.
    pub const SHOWN: [Self; 8] =
        [Self::Lumber, Self::Brick, Self::Wool, Self::Grain, Self::Ore, Self::Paper, Self::Cloth, Self::Coin];
    pub const COMMODITIES: [Self; 3] = [Self::Cloth, Self::Coin, Self::Paper];

    /// Returns the resource that it is, or `None` for a commodity.
    pub const fn resource(self) -> Option<Resource> {
        if (self as usize) < Resource::ALL.len() { Some(Resource::ALL[self as usize]) } else { None }
    }
}

impl From<Resource> for Good {
    fn from(resource: Resource) -> Self {
        resource.good()
    }
}
