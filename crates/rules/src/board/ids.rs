//! Dense ids for the places of one board, numbered in board order, and bit sets of them.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, Sub};

/// An index into one board's tables. It means nothing on another board, so it is never stored or sent.
pub trait Id: Copy + sealed::FromIndex {
    fn index(self) -> usize;
}

pub(crate) mod sealed {
    pub trait FromIndex {
        fn from_index(index: usize) -> Self;
    }
}

macro_rules! id {
    ($(#[$doc:meta])* $id:ident, $set:ident, $words:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
        pub struct $id(u16);

        pub type $set = IdSet<$id, $words>;

        impl Id for $id {
            fn index(self) -> usize {
                self.0.into()
            }
        }

        impl sealed::FromIndex for $id {
            fn from_index(index: usize) -> Self {
                Self(index as u16)
            }
        }
    };
}

id!(
    /// A hex of land or sea.
    TileId, TileSet, 3
);
id!(
    /// A corner, where three hexes meet.
    IntersectionId, IntersectionSet, 6
);
id!(
    /// The side that two hexes share.
    EdgeId, EdgeSet, 8
);
id!(
    /// An island, numbered in the order of its map.
    IslandId, IslandSet, 1
);

/// Each byte's bits, from the lowest.
static BITS_AS_BYTES: [[u8; 8]; 256] = {
    let (mut table, mut place) = ([[0; 8]; 256], 0);
    while place < 256 * 8 {
        table[place / 8][place % 8] = ((place / 8) >> (place % 8)) as u8 & 1;
        place += 1;
    }
    table
};

/// A set of ids, which iterates in board order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct IdSet<I, const WORDS: usize> {
    words: [u64; WORDS],
    of: PhantomData<I>,
}

impl<I: Id, const WORDS: usize> IdSet<I, WORDS> {
    pub const EMPTY: Self = Self { words: [0; WORDS], of: PhantomData };
    pub(crate) const CAPACITY: usize = WORDS * 64;

    /// Returns the index of the word that holds `id`.
    /// Every id fits its set, so the remainder changes nothing. It spares a set of edges the bounds check.
    fn word_of(id: I) -> usize {
        id.index() / 64 % WORDS.next_power_of_two()
    }

    pub fn contains(&self, id: I) -> bool {
        self.words[Self::word_of(id)] & (1 << (id.index() % 64)) != 0
    }

    pub fn insert(&mut self, id: I) {
        self.words[Self::word_of(id)] |= 1 << (id.index() % 64);
    }

    pub fn remove(&mut self, id: I) {
        self.words[Self::word_of(id)] &= !(1 << (id.index() % 64));
    }

    pub(crate) fn set(&mut self, id: I, present: bool) {
        self.remove(id);
        self.words[Self::word_of(id)] |= u64::from(present) << (id.index() % 64);
    }

    pub fn len(&self) -> usize {
        // Counting bits is slow without an instruction for it, and a small board leaves most words empty.
        let count = |words: &[u64]| words.iter().map(|word| word.count_ones() as usize).sum();
        let (low, high) = self.words.split_at(WORDS.div_ceil(4));
        if high.iter().fold(0, |any, word| any | word) == 0 { count(low) } else { count(&self.words) }
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn first(&self) -> Option<I> {
        self.iter().next()
    }

    pub fn iter(&self) -> impl Iterator<Item = I> + Clone + use<I, WORDS> {
        let words = self.words;
        let (mut at, mut word) = (0, words[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                at += 1;
                word = *words.get(at)?;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(I::from_index(at * 64 + bit))
        })
    }

    /// Sets each of `flags` to 1 if the id with its index is in this set, and otherwise to 0.
    #[inline(always)]
    pub fn write_flags(&self, flags: &mut [u8]) {
        // Eight at a time, since a loop over the members would branch unpredictably.
        let spread = |at: usize| BITS_AS_BYTES[usize::from(self.words[at / 8].to_le_bytes()[at % 8])];
        let (eights, rest) = flags.as_chunks_mut::<8>();
        eights.iter_mut().enumerate().for_each(|(at, eight)| *eight = spread(at));
        if !rest.is_empty() {
            rest.iter_mut().zip(spread(eights.len())).for_each(|(flag, value)| *flag = value);
        }
    }

    /// Returns the ids of this set that pass `test`.
    pub fn filter(self, mut test: impl FnMut(I) -> bool) -> Self {
        self.iter().filter(|&id| test(id)).collect()
    }

    pub(crate) fn without(self, id: I) -> Self {
        // Changing one word in memory would stall the whole-set read that usually follows.
        let bit = |at| u64::from(at == id.index() / 64) << (id.index() % 64);
        Self { words: std::array::from_fn(|at| self.words[at] & !bit(at)), of: PhantomData }
    }

    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self { words: std::array::from_fn(|at| operation(self.words[at], other.words[at])), of: PhantomData }
    }
}

impl EdgeSet {
    /// Returns a bit for each of the first 128 edges.
    pub(crate) fn low_bits(&self) -> u128 {
        u128::from(self.words[0]) | u128::from(self.words[1]) << 64
    }
}

impl<I: Id, const WORDS: usize> Default for IdSet<I, WORDS> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<I: Id, const WORDS: usize> BitOr for IdSet<I, WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours | theirs)
    }
}

impl<I: Id, const WORDS: usize> BitAnd for IdSet<I, WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & theirs)
    }
}

impl<I: Id, const WORDS: usize> Sub for IdSet<I, WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & !theirs)
    }
}

impl<I: Id, const WORDS: usize> FromIterator<I> for IdSet<I, WORDS> {
    fn from_iter<T: IntoIterator<Item = I>>(ids: T) -> Self {
        let mut set = Self::EMPTY;
        set.extend(ids);
        set
    }
}

impl<I: Id, const WORDS: usize> Extend<I> for IdSet<I, WORDS> {
    fn extend<T: IntoIterator<Item = I>>(&mut self, ids: T) {
        ids.into_iter().for_each(|id| self.insert(id));
    }
}

impl<I: Id, const WORDS: usize> fmt::Debug for IdSet<I, WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Id::index)).finish()
    }
}
