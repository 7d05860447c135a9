//! A bag to draw from: counts, and so no order.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bag([u8; KINDS]);

/// The number of kinds that a bag can count: enough for the numbers up to 12, and for the terrains.
const KINDS: usize = 13;

impl Bag {
    pub fn len(&self) -> usize {
        self.0.into_iter().map(usize::from).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn holds(&self, kind: u8) -> bool {
        self.0.get(usize::from(kind)).is_some_and(|&count| count > 0)
    }

    /// Takes out one of `kind`, if there is one, and says whether there was.
    pub fn take(&mut self, kind: u8) -> bool {
        let held = self.holds(kind);
        if held {
            self.0[usize::from(kind)] -= 1;
        }
        held
    }

    /// Lists everything in the bag, one at a time.
    pub fn singly(self) -> impl Iterator<Item = u8> {
        (0..).zip(self.0).flat_map(|(kind, count)| std::iter::repeat_n(kind, count.into()))
    }

    /// Returns what has been taken from `full` to leave this.
    pub fn taken_from(self, full: Self) -> Self {
        Self(std::array::from_fn(|kind| full.0[kind] - self.0[kind]))
    }
}

impl FromIterator<u8> for Bag {
    fn from_iter<I: IntoIterator<Item = u8>>(kinds: I) -> Self {
        let mut bag = Self::default();
        kinds.into_iter().for_each(|kind| bag.0[usize::from(kind)] += 1);
        bag
    }
}
