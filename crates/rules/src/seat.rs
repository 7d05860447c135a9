//! Seats at the table, and collections keyed by them.

use std::ops::{BitAnd, Index, IndexMut, Sub};

use serde::{Deserialize, Serialize};

/// The most seats that any table has.
pub const MAX_SEATS: usize = 6;

/// A place at the table, counted from 0 in playing order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(extend("maximum" = MAX_SEATS - 1)))]
#[serde(try_from = "u8")]
pub struct Seat(u8);

impl Seat {
    /// Returns the seat at `index`, counted from 0.
    ///
    /// # Panics
    /// If `index` is not below [`MAX_SEATS`].
    pub const fn new(index: usize) -> Self {
        assert!(index < MAX_SEATS, "no table has that seat");
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Lists every seat that a table can have.
    /// Where an empty one does no harm, this loop unrolls and a table's does not.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..MAX_SEATS as u8).map(Self)
    }

    /// Returns the seat `steps` further round a table of `seats`.
    pub(crate) fn after(self, steps: u8, seats: u8) -> Self {
        // A division would be the slowest part of passing the turn.
        let ahead = self.0 + steps;
        debug_assert!(ahead < 2 * seats, "a step goes round the table at most once");
        Self(if ahead < seats { ahead } else { ahead - seats })
    }
}

impl TryFrom<u8> for Seat {
    type Error = String;

    fn try_from(index: u8) -> Result<Self, String> {
        if usize::from(index) < MAX_SEATS { Ok(Self(index)) } else { Err(format!("no table has a seat {index}")) }
    }
}

/// A set of seats, which iterates in seat order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "Vec<Seat>", into = "Vec<Seat>")]
pub struct SeatSet(u8);

impl SeatSet {
    pub const EMPTY: Self = Self(0);

    pub(crate) const fn table(seats: u8) -> Self {
        Self((1 << seats) - 1)
    }

    /// Collects the seats that pass `test`. It asks about every seat that a table can have, so that the loop unrolls.
    pub(crate) fn from_fn(test: impl Fn(Seat) -> bool) -> Self {
        Self((0..MAX_SEATS as u8).fold(0, |bits, index| bits | u8::from(test(Seat(index))) << index))
    }

    pub const fn only(seat: Seat) -> Self {
        Self(1 << seat.0)
    }

    pub const fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat.0))
    }

    pub const fn contains(self, seat: Seat) -> bool {
        self.0 & (1 << seat.0) != 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn first(self) -> Option<Seat> {
        (self.0 != 0).then(|| Seat(self.0.trailing_zeros() as u8))
    }

    pub fn iter(mut self) -> impl Iterator<Item = Seat> + Clone {
        std::iter::from_fn(move || self.first().inspect(|_| self.0 &= self.0 - 1))
    }

    /// Returns the seats of this set that pass `test`.
    pub fn filter(self, mut test: impl FnMut(Seat) -> bool) -> Self {
        Self(self.iter().fold(0, |bits, seat| bits | u8::from(test(seat)) << seat.0))
    }
}

impl BitAnd for SeatSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for SeatSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat.0))
    }
}

impl From<Vec<Seat>> for SeatSet {
    fn from(seats: Vec<Seat>) -> Self {
        seats.into_iter().collect()
    }
}

impl From<SeatSet> for Vec<Seat> {
    fn from(seats: SeatSet) -> Self {
        seats.iter().collect()
    }
}

/// One value for each seat. Seats that nobody sits in keep the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub struct BySeat<T>([T; MAX_SEATS]);

impl<T> BySeat<T> {
    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> Self {
        Self(std::array::from_fn(|index| value(Seat::new(index))))
    }

    /// Lists the values in seat order, those of the empty seats too.
    pub(crate) fn values(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}
