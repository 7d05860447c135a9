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
    Dumb = 0,
    /// A bot that makes any legal move, each as likely as the next.
    Random = 1,
    /// A bot that works down a fixed list of priorities.
    Smart = 2,
    /// A bot that plays like somebody new to the game: one purchase at a time, and a poor eye for sites.
    Beginner = 5,
    /// A bot that plays like an occasional player, and likes to trade.
    Casual = 6,
    /// A bot that plays like a regular, who plans a turn well and does not count cards.
    Skilled = 7,
    /// A bot that counts cards, plans whole turns by its chance to win, and haggles.
    Expert = 3,
    /// The expert, with a better judge and a search that plays its best plans on.
    Master = 4,
}

impl Level {
    /// Says whether a decision can take so long that a frame should never wait for it.
    pub fn thinks_long(self) -> bool {
        self == Self::Master
    }

    /// Says whether [`Bot::observe`](crate::Bot::observe) makes any difference to it.
    pub fn remembers(self) -> bool {
        !matches!(self, Self::Dumb | Self::Random | Self::Smart)
    }

    /// Says whether a [`Leaning`](crate::Leaning) makes any difference to it.
    pub fn leans(self) -> bool {
        matches!(self, Self::Beginner | Self::Casual | Self::Skilled)
    }
}
