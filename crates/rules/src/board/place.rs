//! Places by their hex coordinates: the spelling that files and messages use.
//!
//! Hexes are point-up, with axial coordinates `(q, r)` and `r` growing downwards. A corner or an edge
//! has exactly one spelling, so `==` means the same place.

use hexx::Hex;
use serde::{Deserialize, Serialize};

const EAST: Hex = Hex::new(1, 0);
const SOUTH_EAST: Hex = Hex::new(0, 1);
const SOUTH_WEST: Hex = Hex::new(-1, 1);
const WEST: Hex = Hex::new(-1, 0);
const NORTH_WEST: Hex = Hex::new(0, -1);
const NORTH_EAST: Hex = Hex::new(1, -1);

/// The hex `(q, r)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TileAt(pub i16, pub i16);

/// The top or bottom corner of the hex `(q, r)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct IntersectionAt(pub i16, pub i16, pub Tip);

/// One of the three eastern sides of the hex `(q, r)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct EdgeAt(pub i16, pub i16, pub Side);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Tip {
    N,
    S,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Side {
    NE,
    E,
    SE,
}

impl TileAt {
    pub fn hex(self) -> Hex {
        Hex::new(self.0.into(), self.1.into())
    }

    pub(crate) fn of(hex: Hex) -> Self {
        Self(hex.x as i16, hex.y as i16)
    }

    /// Returns the hex's corners, clockwise from the top.
    pub fn corners(self) -> [IntersectionAt; 6] {
        let tips = [
            (Hex::ZERO, Tip::N),
            (NORTH_EAST, Tip::S),
            (SOUTH_EAST, Tip::N),
            (Hex::ZERO, Tip::S),
            (SOUTH_WEST, Tip::N),
            (NORTH_WEST, Tip::S),
        ];
        tips.map(|(step, tip)| {
            let Self(q, r) = Self::of(self.hex() + step);
            IntersectionAt(q, r, tip)
        })
    }

    /// Returns the hex's sides, clockwise from the north-eastern one; side `i` joins corners `i` and `i + 1`.
    pub fn sides(self) -> [EdgeAt; 6] {
        let sides = [
            (Hex::ZERO, Side::NE),
            (Hex::ZERO, Side::E),
            (Hex::ZERO, Side::SE),
            (SOUTH_WEST, Side::NE),
            (WEST, Side::E),
            (NORTH_WEST, Side::SE),
        ];
        sides.map(|(step, side)| {
            let Self(q, r) = Self::of(self.hex() + step);
            EdgeAt(q, r, side)
        })
    }
}

impl IntersectionAt {
    /// Returns the three hexes that meet here.
    pub fn hexes(self) -> [Hex; 3] {
        let hex = TileAt(self.0, self.1).hex();
        match self.2 {
            Tip::N => [hex + NORTH_WEST, hex + NORTH_EAST, hex],
            Tip::S => [hex, hex + SOUTH_WEST, hex + SOUTH_EAST],
        }
    }
}

impl EdgeAt {
    /// Returns the two hexes that it parts.
    pub fn hexes(self) -> [Hex; 2] {
        let hex = TileAt(self.0, self.1).hex();
        [hex, hex + [NORTH_EAST, EAST, SOUTH_EAST][self.2 as usize]]
    }

    pub fn ends(self) -> [IntersectionAt; 2] {
        let corners = TileAt(self.0, self.1).corners();
        [corners[self.2 as usize], corners[self.2 as usize + 1]]
    }
}

/// A place that has a rank in board order: by row, then along the row.
pub(crate) trait BoardOrder: Copy {
    fn rank(self) -> (i16, i16, u8);
}

impl BoardOrder for TileAt {
    fn rank(self) -> (i16, i16, u8) {
        (self.1, self.0, 0)
    }
}

impl BoardOrder for IntersectionAt {
    fn rank(self) -> (i16, i16, u8) {
        (self.1, self.0, self.2 as u8)
    }
}

impl BoardOrder for EdgeAt {
    fn rank(self) -> (i16, i16, u8) {
        (self.1, self.0, self.2 as u8)
    }
}
