//! The additions to protocol 1 that a program declares, so that it is sent only what it can decode.

use std::collections::BTreeSet;

use quayholm_rules::{Board, Options};
use serde::{Deserialize, Serialize};

use crate::Name;

/// The names of some additions to the protocol, such as a second rule set. Names that are not known are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(extend("maxItems" = MAX_FEATURES)))]
#[serde(try_from = "BTreeSet<Name>")]
pub struct Features(BTreeSet<Name>);

const MAX_FEATURES: usize = 64;

impl Features {
    /// The host takes a `Lend` of the sender's own seat as a resignation.
    pub const RESIGN: &str = "resign";
    /// The host has the beginner, casual and skilled bots.
    pub const MORE_LEVELS: &str = "more-levels";
    /// The host takes a [`HostCommand`](crate::protocol::HostCommand).
    pub const HOST_COMMANDS: &str = "host-commands";
    /// Tables have codes, and can be unlisted and watched.
    pub const INVITES: &str = "invites";
    /// The host finds games for strangers, and keeps their ratings.
    pub const MATCHES: &str = "matches";
    /// Tables can be of knights and barbarians.
    pub const KNIGHTS: &str = "knights";
    /// Tables can have paired turns.
    pub const PAIRED_TURNS: &str = "paired-turns";
    /// Boards can have [`Extras`](quayholm_rules::Extras).
    pub const MAP_EXTRAS: &str = "map-extras";
    /// A table's host can bring a map.
    pub const OWN_MAPS: &str = "own-maps";

    /// Returns the features that this release understands.
    pub fn supported() -> Self {
        let of_hosts =
            [Self::RESIGN, Self::MORE_LEVELS, Self::HOST_COMMANDS, Self::INVITES, Self::MATCHES, Self::OWN_MAPS];
        Self::ours(of_hosts.into_iter().chain([Self::KNIGHTS, Self::PAIRED_TURNS, Self::MAP_EXTRAS]))
    }

    /// Returns the features without which a game by these `rules` cannot be followed.
    pub fn needed_for(rules: &Options) -> Self {
        let needs = [rules.has_knights().then_some(Self::KNIGHTS), rules.paired_turns.then_some(Self::PAIRED_TURNS)];
        Self::ours(needs.into_iter().flatten())
    }

    /// Returns the features without which a game on `board` cannot be followed.
    pub fn needed_on(board: &Board) -> Self {
        Self::ours((!board.extras().is_empty()).then_some(Self::MAP_EXTRAS))
    }

    fn ours(names: impl IntoIterator<Item = &'static str>) -> Self {
        names.into_iter().map(|name| Name::new(name).expect("ours are single words")).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, feature: &str) -> bool {
        self.0.iter().any(|name| **name == *feature)
    }

    /// Says whether all of `needed` are among these.
    pub fn covers(&self, needed: &Self) -> bool {
        self.0.is_superset(&needed.0)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Name> {
        self.0.iter()
    }
}

impl FromIterator<Name> for Features {
    fn from_iter<I: IntoIterator<Item = Name>>(names: I) -> Self {
        Self(names.into_iter().collect())
    }
}

impl TryFrom<BTreeSet<Name>> for Features {
    type Error = String;

    fn try_from(names: BTreeSet<Name>) -> Result<Self, String> {
        if names.len() <= MAX_FEATURES { Ok(Self(names)) } else { Err(format!("the limit is {MAX_FEATURES} features")) }
    }
}
