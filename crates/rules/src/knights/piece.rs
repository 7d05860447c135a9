//! A knight on the board.

use serde::{Deserialize, Serialize};

use crate::IntersectionId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Knight<Corner = IntersectionId> {
    pub corner: Corner,
    /// From 1 to 3: basic, strong or mighty.
    pub rank: u8,
    #[serde(default)]
    pub readiness: Readiness,
    /// Whether it has had this turn's promotion.
    #[serde(default)]
    pub promoted: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Readiness {
    #[default]
    Inactive,
    /// Activated in this turn: it defends, and may not act yet.
    Active,
    /// Active since before this turn.
    Ready,
}

impl Knight {
    pub const MAX_RANK: u8 = 3;
    /// How many knights of each rank a player has.
    pub(crate) const OF_EACH_RANK: u8 = 2;

    /// Returns the word for a knight of `rank`: "basic", "strong" or "mighty".
    pub(crate) const fn rank_name(rank: u8) -> &'static str {
        match rank {
            ..=1 => "basic",
            2 => "strong",
            _ => "mighty",
        }
    }
}

impl<Corner> Knight<Corner> {
    pub const fn new(corner: Corner, rank: u8, readiness: Readiness) -> Self {
        Self { corner, rank, readiness, promoted: false }
    }

    /// Says whether it defends.
    pub fn is_active(&self) -> bool {
        self.readiness != Readiness::Inactive
    }

    /// Says whether it may act.
    pub fn is_ready(&self) -> bool {
        self.readiness == Readiness::Ready
    }

    /// Returns the same knight on another corner.
    pub(crate) fn on<Other>(self, corner: Other) -> Knight<Other> {
        Knight { corner, rank: self.rank, readiness: self.readiness, promoted: self.promoted }
    }
}
