//! What is wrong with a map, as data.

use super::code::{END, PREFIX};
use super::{Map, MapWarning};
use crate::{BadLayout, Resource, TileSet};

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
