//! The levels of bot.

use serde::{Deserialize, Serialize};

/// How a bot plays, weakest first.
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
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Level {
    /// Builds one thing now and then, anywhere.
    Dumb,
    /// Any legal move, each as likely as the next.
    Random,
    /// Works down a fixed list of priorities.
    Smart,
    /// Counts cards, plans whole turns by its chance to win, and haggles.
    Expert,
    /// The expert, with a search that plays its best plans on.
    Master,
}

impl Level {
    /// Whether a decision can take so long that a frame should never wait for it.
    pub fn thinks_long(self) -> bool {
        self == Self::Master
    }

    /// Whether [`Bot::observe`] makes any difference to it.
    pub fn remembers(self) -> bool {
        matches!(self, Self::Expert | Self::Master)
    }
}
