//! Resources, and bundles of resource cards.

use std::collections::BTreeMap;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

/// The five resources, in the order that breaks ties. They display in a player's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Resource {
    Brick,
    Grain,
    #[strum(to_string = "wood")]
    Lumber,
    Ore,
    Wool,
}

impl Resource {
    pub const ALL: [Self; 5] = [Self::Brick, Self::Grain, Self::Lumber, Self::Ore, Self::Wool];
    /// The order in which players see them.
    pub const SHOWN: [Self; 5] = [Self::Lumber, Self::Brick, Self::Wool, Self::Grain, Self::Ore];
}

/// A count for each resource: a hand, a cost, the bank, one side of a trade.
///
/// The counts share one word, so adding or comparing whole bundles is a single operation.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "BTreeMap<Resource, u8>", into = "BTreeMap<Resource, u8>")]
pub struct Cards(u64);

/// The width in bits of each resource's lane.
/// It is wide enough that five counts of 255 sum inside one lane and leave its top bit clear.
const LANE: u32 = 12;
const LANE_MASK: u64 = (1 << LANE) - 1;
const ONE_EACH: u64 = 0x001_001_001_001_001;
const TOP_BITS: u64 = ONE_EACH << (LANE - 1);

impl Cards {
    pub const NONE: Self = Self(0);

    pub const fn of(resource: Resource, count: u8) -> Self {
        Self((count as u64) << (resource as u32 * LANE))
    }

    pub const fn one(resource: Resource) -> Self {
        Self::of(resource, 1)
    }

    /// Returns `count` of every resource.
    pub const fn each(count: u8) -> Self {
        Self(ONE_EACH * count as u64)
    }

    /// Returns these cards and `count` more of `resource`.
    pub const fn and(self, resource: Resource, count: u8) -> Self {
        Self(self.0 + Self::of(resource, count).0)
    }

    pub const fn count(self, resource: Resource) -> u8 {
        (self.0 >> (resource as u32 * LANE)) as u8
    }

    pub const fn total(self) -> u32 {
        ((self.0.wrapping_mul(ONE_EACH) >> (4 * LANE)) & LANE_MASK) as u32
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Says whether there is at least as much of every resource here as in `other`.
    pub const fn contains(self, other: Self) -> bool {
        self.surplus(other) == TOP_BITS
    }

    /// Lists the resources of which there is at least as much here as in `other`.
    pub(crate) fn covering(self, other: Self) -> impl Iterator<Item = Resource> {
        let mut left = self.covers(other);
        std::iter::from_fn(move || {
            let resource = Resource::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(*resource)
        })
    }

    /// Returns [`Self::covering`] as a bit for each resource, in their order.
    const fn covers(self, other: Self) -> u8 {
        /// The multiplier that shifts the n-th lane's top bit to the n-th bit of the word's last byte.
        const GATHER: u64 = 1 << 45 | 1 << 34 | 1 << 23 | 1 << 12 | 1 << 1;
        (self.surplus(other).wrapping_mul(GATHER) >> 56) as u8
    }

    /// Returns the top bit of each lane that holds at least as much here as in `other`.
    const fn surplus(self, other: Self) -> u64 {
        self.0.wrapping_add(TOP_BITS.wrapping_sub(other.0)) & TOP_BITS
    }

    /// Returns the card at `place` in [`Self::singly`], found without a walk.
    pub fn nth(self, place: usize) -> Option<Resource> {
        (place < self.total() as usize).then(|| {
            let running_totals = Self(self.0.wrapping_mul(ONE_EACH));
            let reached = running_totals.covers(Self(ONE_EACH * (place as u64 + 1)));
            Resource::ALL[reached.trailing_zeros() as usize]
        })
    }

    /// Returns what these cards lack of `wanted`.
    #[cold]
    pub fn short_of(self, wanted: Self) -> Self {
        wanted.kinds().map(|(resource, count)| Self::of(resource, count.saturating_sub(self.count(resource)))).sum()
    }

    /// Lists the resources present, with their counts, in resource order.
    pub fn kinds(self) -> impl Iterator<Item = (Resource, u8)> + Clone {
        Resource::ALL.into_iter().map(move |resource| (resource, self.count(resource))).filter(|&(_, count)| count > 0)
    }

    /// Lists every card, one at a time, in resource order.
    pub fn singly(self) -> impl Iterator<Item = Resource> + Clone {
        self.kinds().flat_map(|(resource, count)| std::iter::repeat_n(resource, count.into()))
    }
}

impl Add for Cards {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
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

impl FromIterator<Resource> for Cards {
    fn from_iter<I: IntoIterator<Item = Resource>>(cards: I) -> Self {
        cards.into_iter().map(Self::one).sum()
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

/// Writes the cards as "2 wood, 1 brick and 1 ore", or "nothing".
impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("nothing");
        }
        let kinds = self.kinds().count();
        for (place, resource) in Resource::SHOWN.into_iter().filter(|&resource| self.count(resource) > 0).enumerate() {
            write!(f, "{}{} {resource}", crate::narration::list_separator(place, kinds), self.count(resource))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}
