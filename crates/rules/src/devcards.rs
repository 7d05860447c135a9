//! Development cards: their kinds, counts of them, and one player's unplayed ones.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// The kinds of development card. They display under the names printed on our cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum DevCard {
    #[strum(to_string = "Knight")]
    Soldier,
    #[strum(to_string = "Road Crew")]
    RoadBuilding,
    #[strum(to_string = "Windfall")]
    YearOfPlenty,
    #[strum(to_string = "Levy")]
    Monopoly,
    #[strum(to_string = "Landmark")]
    VictoryPoint,
}

impl DevCard {
    pub const ALL: [Self; 5] =
        [Self::Soldier, Self::RoadBuilding, Self::YearOfPlenty, Self::Monopoly, Self::VictoryPoint];
}

/// A count for each kind of development card, in the order of [`DevCard::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DevCounts(pub [u8; 5]);

impl DevCounts {
    pub fn total(self) -> usize {
        self.0.into_iter().map(usize::from).sum()
    }

    /// Returns the card at `place` in [`Self::singly`], found without a walk.
    pub(crate) fn nth(self, place: usize) -> Option<DevCard> {
        let mut running = 0;
        let passed = self.0.map(|count| {
            running += usize::from(count);
            usize::from(running <= place)
        });
        DevCard::ALL.get(passed.into_iter().sum::<usize>()).copied()
    }

    /// Lists every card, one at a time.
    pub fn singly(self) -> impl Iterator<Item = DevCard> {
        DevCard::ALL.into_iter().flat_map(move |card| std::iter::repeat_n(card, self[card].into()))
    }
}

impl Index<DevCard> for DevCounts {
    type Output = u8;

    fn index(&self, card: DevCard) -> &u8 {
        &self.0[card as usize]
    }
}

impl IndexMut<DevCard> for DevCounts {
    fn index_mut(&mut self, card: DevCard) -> &mut u8 {
        &mut self.0[card as usize]
    }
}

/// The size of the largest deck, and so the most cards that one player can hold.
pub(crate) const MAX_DECK: usize = 50;

/// One player's unplayed development cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DevHand {
    oldest_first: [DevCard; MAX_DECK],
    held: DevCounts,
    fresh: DevCounts,
}

/// The card that fills the slots past the end, so that equal hands compare equal.
const BLANK: DevCard = DevCard::Soldier;

impl Default for DevHand {
    fn default() -> Self {
        Self { oldest_first: [BLANK; MAX_DECK], held: DevCounts::default(), fresh: DevCounts::default() }
    }
}

impl DevHand {
    /// Returns the cards held, in the order they were bought.
    pub fn oldest_first(&self) -> &[DevCard] {
        &self.oldest_first[..self.held.total()]
    }

    pub fn held(&self) -> DevCounts {
        self.held
    }

    /// Returns those of the cards held that were bought in this turn.
    pub fn fresh(&self) -> DevCounts {
        self.fresh
    }

    pub(crate) fn add(&mut self, card: DevCard) {
        self.oldest_first[self.held.total()] = card;
        self.held[card] += 1;
        self.fresh[card] += 1;
    }

    pub(crate) fn remove_oldest(&mut self, card: DevCard) {
        let slot = self.oldest_first().iter().position(|&held| held == card).expect("a played card was held");
        self.oldest_first.copy_within(slot + 1.., slot);
        self.oldest_first[MAX_DECK - 1] = BLANK;
        self.held[card] -= 1;
        self.fresh[card] = self.fresh[card].min(self.held[card]);
    }

    pub(crate) fn age(&mut self) {
        self.fresh = DevCounts::default();
    }
}
