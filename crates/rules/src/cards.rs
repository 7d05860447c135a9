//! Bundles of cards.

use std::collections::BTreeMap;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use crate::{Good, Resource};

/// A count, up to 255, for each good: a hand, a cost, the bank, one side of a trade.
///
/// The counts share one word, so adding or comparing whole bundles is a single operation. Only a game with knights has
/// commodities; the methods that speak of a [`Resource`] pass over them, and those that speak of a [`Good`] do not.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "BTreeMap<Good, u8>", into = "BTreeMap<Good, u8>")]
pub struct Cards(u64);

/// The width in bits of each good's lane.
const LANE: u32 = u8::BITS;
const ONE_EACH: u64 = u64::from_le_bytes([1; 8]);
const TOP_BITS: u64 = ONE_EACH << (LANE - 1);
const RESOURCE_LANES: u64 = (1 << (Resource::ALL.len() as u32 * LANE)) - 1;

impl Cards {
    pub const NONE: Self = Self(0);

    pub const fn of(resource: Resource, count: u8) -> Self {
        Self((count as u64) << (resource as u32 * LANE))
    }

    pub const fn of_good(good: Good, count: u8) -> Self {
        Self((count as u64) << (good as u32 * LANE))
    }

    pub const fn one(resource: Resource) -> Self {
        Self::of(resource, 1)
    }

    /// Returns `count` of every resource.
    pub const fn each(count: u8) -> Self {
        Self::each_good(count).resources()
    }

    pub(crate) const fn each_good(count: u8) -> Self {
        Self(ONE_EACH * count as u64)
    }

    /// Returns these cards and `count` more of `resource`.
    pub const fn and(self, resource: Resource, count: u8) -> Self {
        Self(self.0 + Self::of(resource, count).0)
    }

    pub const fn count(self, resource: Resource) -> u8 {
        (self.0 >> (resource as u32 * LANE)) as u8
    }

    pub const fn count_of(self, good: Good) -> u8 {
        (self.0 >> (good as u32 * LANE)) as u8
    }

    /// Returns these cards without the commodities.
    pub const fn resources(self) -> Self {
        Self(self.0 & RESOURCE_LANES)
    }

    /// Returns these cards without the resources.
    pub const fn commodities(self) -> Self {
        Self(self.0 & !RESOURCE_LANES)
    }

    pub const fn total(self) -> u32 {
        // Neighbours are added into lanes of twice the width, which no sum overflows.
        const EVEN: u64 = 0x00FF_00FF_00FF_00FF;
        let pairs = (self.0 & EVEN) + (self.0 >> LANE & EVEN);
        (pairs.wrapping_mul(ONE_EACH & EVEN) >> (6 * LANE)) as u32
    }

    /// Returns the total of cards that a game can hold, which one lane has room for.
    pub(crate) const fn small_total(self) -> u8 {
        (self.0.wrapping_mul(ONE_EACH) >> (7 * LANE)) as u8
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Says whether there is at least as much of every good here as in `other`.
    pub const fn contains(self, other: Self) -> bool {
        self.surplus(other) == TOP_BITS
    }

    /// Lists the goods of which there is at least as much here as in `other`.
    pub(crate) fn covering(self, other: Self) -> impl Iterator<Item = Good> + Clone {
        let mut left = self.surplus(other);
        std::iter::from_fn(move || {
            let good = Good::ALL.get((left.trailing_zeros() / LANE) as usize)?;
            left &= left - 1;
            Some(*good)
        })
    }

    /// Returns the top bit of each lane that holds at least as much here as in `other`.
    const fn surplus(self, other: Self) -> u64 {
        let in_low_bits = (self.0 | TOP_BITS) - (other.0 & !TOP_BITS);
        (self.0 & !other.0 | (self.0 | !other.0) & in_low_bits) & TOP_BITS
    }

    /// Returns the card at `place` in [`Self::singly`].
    pub fn nth(self, place: usize) -> Option<Resource> {
        self.nth_good(place)?.resource()
    }

    /// Returns the card at `place` in [`Self::goods_singly`].
    #[inline]
    pub fn nth_good(self, place: usize) -> Option<Good> {
        if self.total() > u8::MAX.into() {
            return self.goods_singly().nth(place);
        }
        let running_totals = Self(self.0.wrapping_mul(ONE_EACH));
        running_totals.covering(Self::each_good(u8::try_from(place).ok()?.checked_add(1)?)).next()
    }

    /// Returns what these cards lack of `wanted`.
    #[cold]
    pub fn short_of(self, wanted: Self) -> Self {
        wanted.combine(self, u8::saturating_sub)
    }

    /// Returns the bundle whose count of each good is `operation` of the count here and that in `other`.
    pub(crate) fn combine(self, other: Self, operation: impl Fn(u8, u8) -> u8) -> Self {
        let (ours, theirs) = (self.0.to_le_bytes(), other.0.to_le_bytes());
        Self(u64::from_le_bytes(std::array::from_fn(|lane| operation(ours[lane], theirs[lane]))))
    }

    /// Lists the resources present, with their counts, in resource order.
    pub fn kinds(self) -> impl Iterator<Item = (Resource, u8)> + Clone {
        Resource::ALL.into_iter().map(move |resource| (resource, self.count(resource))).filter(|&(_, count)| count > 0)
    }

    /// Lists the goods present, with their counts, in the order of [`Good::ALL`].
    pub fn goods(self) -> impl Iterator<Item = (Good, u8)> + Clone {
        self.covering(Self::each_good(1)).map(move |good| (good, self.count_of(good)))
    }

    /// Lists every resource card, one at a time, in resource order.
    pub fn singly(self) -> impl Iterator<Item = Resource> + Clone {
        self.kinds().flat_map(|(resource, count)| std::iter::repeat_n(resource, count.into()))
    }

    /// Lists every card, one at a time.
    pub fn goods_singly(self) -> impl Iterator<Item = Good> + Clone {
        self.goods().flat_map(|(good, count)| std::iter::repeat_n(good, count.into()))
    }

    /// Lists the ways to choose two of these cards, or the only one.
    pub(crate) fn pairs(self) -> impl Iterator<Item = Self> {
        self.goods().flat_map(move |(first, _)| {
            let rest = self - first.into();
            let seconds = rest.goods().filter(move |&(second, _)| second >= first).map(|(second, _)| second.into());
            seconds.chain(rest.is_empty().then_some(Self::NONE)).map(move |second| Self::from(first) + second)
        })
    }
}

impl Add for Cards {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Cards {
    type Output = Self;

    /// Takes `other` away from these cards. The caller must know that `self` [contains](Self::contains) `other`.
    fn sub(self, other: Self) -> Self {
        debug_assert!(self.contains(other), "{other:?} cannot be taken from {self:?}");
        Self(self.0 - other.0)
    }
}

impl AddAssign for Cards {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Cards {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Cards {
    fn sum<I: Iterator<Item = Self>>(bundles: I) -> Self {
        bundles.fold(Self::NONE, Add::add)
    }
}

impl From<Good> for Cards {
    fn from(good: Good) -> Self {
        Self::of_good(good, 1)
    }
}

impl FromIterator<Resource> for Cards {
    fn from_iter<I: IntoIterator<Item = Resource>>(cards: I) -> Self {
        cards.into_iter().map(Self::one).sum()
    }
}

impl FromIterator<Good> for Cards {
    fn from_iter<I: IntoIterator<Item = Good>>(cards: I) -> Self {
        cards.into_iter().map(Self::from).sum()
    }
}

impl From<BTreeMap<Resource, u8>> for Cards {
    fn from(counts: BTreeMap<Resource, u8>) -> Self {
        counts.into_iter().map(|(resource, count)| Self::of(resource, count)).sum()
    }
}

impl From<Cards> for BTreeMap<Resource, u8> {
    fn from(cards: Cards) -> Self {
        cards.kinds().collect()
    }
}

impl From<BTreeMap<Good, u8>> for Cards {
    fn from(counts: BTreeMap<Good, u8>) -> Self {
        counts.into_iter().map(|(good, count)| Self::of_good(good, count)).sum()
    }
}

impl From<Cards> for BTreeMap<Good, u8> {
    fn from(cards: Cards) -> Self {
        cards.goods().collect()
    }
}

/// Writes the cards as "2 wood, 1 brick and 1 ore", or "nothing".
impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("nothing");
        }
        let kinds = self.goods().count();
        for (place, good) in Good::SHOWN.into_iter().filter(|&good| self.count_of(good) > 0).enumerate() {
            write!(f, "{}{} {good}", crate::narration::list_separator(place, kinds), self.count_of(good))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn whole_words_compare_and_count_as_their_lanes_do() {
        let rng = &mut rand_xoshiro::SplitMix64::seed_from_u64(1);
        for most in [1, 3, 30, 255] {
            for _ in 0..500 {
                let [one, other]: [[u8; 8]; 2] = [(); 2].map(|()| [(); 8].map(|()| rng.gen_range(0..=most)));
                let [ours, theirs] = [one, other].map(|lanes| Cards(u64::from_le_bytes(lanes)));
                let covered = Good::ALL.into_iter().filter(|&good| one[good as usize] >= other[good as usize]);
                assert!(ours.covering(theirs).eq(covered.clone()), "{ours:?} against {theirs:?}");
                assert_eq!(ours.contains(theirs), covered.count() == 8);
                assert_eq!(ours.total(), one.into_iter().map(u32::from).sum::<u32>());
                let place = rng.gen_range(0..=ours.total() as usize);
                assert_eq!(ours.nth_good(place), ours.goods_singly().nth(place));
            }
        }
    }
}
