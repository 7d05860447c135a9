//! The messages of the features `invites`, `matches` and `own-maps`. They go only to a program that has declared the feature.

use quayholm_rules::Options;
use serde::{Deserialize, Serialize};

use crate::features::Features;
use crate::{Name, Remark, TableCode, Token};

/// A message that stands beside [`Command`](crate::protocol::Command).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum ExtraCommand {
    /// A request for a seat. The code stands in for any password.
    JoinByCode {
        code: TableCode,
    },
    /// A request, in place of `EnterLobby`, to follow a game with no seat.
    Watch {
        code: TableCode,
    },
    /// A request from a waiting table's host.
    SetAccess {
        access: Access,
    },
    /// A request for a game among strangers. `key` is what the player's key [shows](crate::PlayerKey::shown_to) here.
    FindGame {
        key: Token,
        wish: Wish,
    },
    StopFinding,
    /// A request to stop waiting, and to have bots take the seats that nobody has come for.
    FillWithBots,
    AskStandings {
        key: Token,
    },
    /// A request from a waiting table's host to play there the map that this code holds.
    BringMap {
        code: String,
    },
}

impl ExtraCommand {
    /// Returns the feature that a host must have for it.
    pub fn feature(&self) -> &'static str {
        match self {
            Self::JoinByCode { .. } | Self::Watch { .. } | Self::SetAccess { .. } => Features::INVITES,
            Self::BringMap { .. } => Features::OWN_MAPS,
            Self::FindGame { .. } | Self::StopFinding | Self::FillWithBots | Self::AskStandings { .. } => {
                Features::MATCHES
            }
        }
    }
}

/// A message that stands beside [`Event`](crate::protocol::Event).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum ExtraEvent {
    /// What only a table's own people are told of it. It comes with a seat, and with each change.
    AtTable {
        table: TableInfo,
    },
    /// The answer to a code that leads to no seat.
    /// `may_watch` is that code again, if its game can be watched.
    NoSeat {
        reason: Remark,
        may_watch: Option<TableCode>,
    },
    /// Who is looking for a game, or `None` once the receiver is not.
    Queue {
        queue: Option<Queue>,
    },
    Standings {
        standings: Standings,
    },
}

/// Who may come to a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Access {
    /// Whether the lobby hides it, so that only its code leads to it.
    pub unlisted: bool,
    /// Whether its code lets people watch, once it has started.
    pub watchable: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TableInfo {
    pub code: TableCode,
    pub access: Access,
    /// Whether the host serves the game to browsers.
    pub has_page: bool,
    /// Whether its people are strangers who found it, so that nobody hosts it, and whoever leaves loses.
    pub is_match: bool,
    /// The code of the map that its host has brought, while it waits to play that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub map_code: Option<String>,
}

impl TableInfo {
    pub fn new(code: TableCode) -> Self {
        Self { code, access: Access::default(), has_page: false, is_match: false, map_code: None }
    }
}

/// The game that somebody is looking for. Only people with the same wish are seated together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Wish {
    pub map: Name,
    pub players: u8,
    pub rules: Options,
}

impl Wish {
    pub fn new(map: Name, players: u8, rules: Options) -> Self {
        Self { map, players, rules }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Queue {
    /// The receiver, and then up to 30 others: those with the same wish first, and the longest waiting.
    pub seekers: Vec<Seeker>,
    /// Whether the receiver has waited long enough for `FillWithBots`.
    pub offers_bots: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Seeker {
    pub name: Name,
    pub rating: i32,
    pub wish: Wish,
}

impl Seeker {
    pub fn new(name: Name, rating: i32, wish: Wish) -> Self {
        Self { name, rating, wish }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Standings {
    /// The best 50, the best first.
    pub leaders: Vec<Leader>,
    /// The asker, once they have played a rated game.
    pub own: Option<Leader>,
    /// The asker's latest 50 rated games, the latest first.
    pub history: Vec<PastGame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Leader {
    /// The place on the leaderboard, from 1.
    pub rank: u32,
    pub name: Name,
    pub rating: i32,
    pub games: u32,
}

impl Leader {
    pub fn new(rank: u32, name: Name, rating: i32, games: u32) -> Self {
        Self { rank, name, rating, games }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PastGame {
    /// When it was counted, in seconds since 1970.
    pub ended_at: i64,
    /// The asker's place among the people, from 1.
    pub place: u8,
    /// The other people, the best placed first.
    pub rivals: Vec<Name>,
    /// The asker's rating before it and after.
    pub ratings: [i32; 2],
}
