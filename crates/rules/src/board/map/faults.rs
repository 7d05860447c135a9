//! What is wrong with a map, and where.

use std::fmt::{self, Display};

use toml::Spanned;

use super::code::{END, PREFIX};
use super::{Map, MapWarning};
use crate::{BadLayout, Resource, TileAt, TileSet};

/// A fault that can be met without writing a map's file by hand: in a draft, in a code, or in a file of another kind.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MapFault {
    #[error("that is no map's code, which begins with {PREFIX}")]
    NotACode,
    #[error("the code is too long: the limit is {} characters", Map::LONGEST_CODE)]
    CodeTooLong,
    #[error("the code is cut short: copy it again, up to the {END} at its end")]
    CodeCut,
    #[error("the code is damaged: copy it again")]
    CodeDamaged,
    #[error("it is empty")]
    Empty,
    #[error("it is too large: the limit is {kibibytes} KiB")]
    TooLarge { kibibytes: u64 },
    #[error("there is no land yet")]
    NoLand,
    #[error("{0}")]
    Layout(BadLayout),
    #[error("this list has {0} numbers: shorten it to {limit} at most", limit = TileSet::CAPACITY)]
    TooManyNumbers(usize),
    #[error("this port touches fog, or shares a corner or a hex of sea with another port")]
    CrowdedPort,
    #[error("only a ship can take a gift, and the map has no ships")]
    GiftWithoutShips,
    #[error("no line of {ships} ships gets to this gift")]
    GiftOutOfReach { ships: u8 },
    #[error("too little room for setup: no island is one to start on (`start = true`)")]
    NoStartIsland,
    #[error(
        "too little room for setup: {seats} players need {needed} corners to start on, and the start islands have {room}"
    )]
    TooLittleRoom { seats: usize, needed: usize, room: usize },
    #[error("no start island yields {0}")]
    MissingResource(Resource),
    #[error("{island} is unreachable: the map has no ships")]
    IslandWithoutShips { island: String },
    #[error("{island} is unreachable: no line of {ships} ships gets there")]
    IslandOutOfReach { island: String, ships: u8 },
    #[error("{island} has no way to keep its 6s and 8s apart")]
    RedsTogether { island: String },
    #[error("{0}")]
    Unwinnable(MapWarning),
}

/// Why a map cannot be used. Whoever opened the file adds its name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct BadMap {
    /// The line at fault, counted from 1. `None` if the file could not be read as a whole.
    pub line: Option<usize>,
    pub cause: String,
    /// The cause as data, to be put into other words. `None` for a slip in a file that was written by hand.
    pub kind: Option<MapFault>,
    /// The hexes at fault, if it is theirs, with the origin in the middle of the land as on a board.
    pub hexes: Vec<TileAt>,
}

impl BadMap {
    pub(super) fn whole(cause: impl Display) -> Self {
        Self { line: None, cause: cause.to_string(), kind: None, hexes: Vec::new() }
    }

    pub(super) fn of(kind: MapFault) -> Self {
        Self { kind: Some(kind.clone()), ..Self::whole(kind) }
    }
}

impl Display for BadMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

/// A place in the file: some lines above the one that holds a byte.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub byte: usize,
    pub lines_above: usize,
}

impl<T> From<&Spanned<T>> for Spot {
    fn from(value: &Spanned<T>) -> Self {
        Self { byte: value.span().start, lines_above: 0 }
    }
}

pub(super) struct Fault {
    spot: Spot,
    cause: String,
    kind: Option<MapFault>,
    hexes: Vec<TileAt>,
}

pub(super) fn fault(spot: impl Into<Spot>, cause: impl Display) -> Fault {
    Fault { spot: spot.into(), cause: cause.to_string(), kind: None, hexes: Vec::new() }
}

impl Fault {
    pub fn of(spot: impl Into<Spot>, kind: MapFault) -> Self {
        fault(spot, &kind).or_kind(kind)
    }

    /// Gives it a kind if it has none, and leaves its words as they are.
    pub fn or_kind(self, kind: MapFault) -> Self {
        Self { kind: self.kind.or(Some(kind)), ..self }
    }

    pub fn on(self, hexes: impl IntoIterator<Item = TileAt>) -> Self {
        Self { hexes: hexes.into_iter().collect(), ..self }
    }

    pub fn locate(self, text: &str) -> BadMap {
        let Self { spot, cause, kind, hexes } = self;
        let line_ends = text.bytes().take(spot.byte).filter(|&byte| byte == b'\n').count();
        BadMap { line: Some(line_ends.saturating_sub(spot.lines_above) + 1), cause, kind, hexes }
    }
}
