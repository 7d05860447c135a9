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
    /// A bot that builds one thing now and then, anywhere.
    Dumb,
    /// A bot that makes any legal move, each as likely as the next.
    Random,
    /// A bot that works down a fixed list of priorities.
    Smart,
    /// A bot that counts cards, plans whole turns by its chance to win, and haggles.
    Expert,
    /// The expert, with a search that plays its best plans on.
    Master,
}

impl Level {
    /// Says whether a decision can take so long that a frame should never wait for it.
    pub fn thinks_long(self) -> bool {
        self == Self::Master
    }

    /// Says whether [`Bot::observe`] makes any difference to it.
    pub fn remembers(self) -> bool {
        matches!(self, Self::Expert | Self::Master)
    }
}
