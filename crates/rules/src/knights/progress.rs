//! Progress cards: their kinds, bundles of them, and the three decks. What each does is in `play/progress`.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tinyvec::ArrayVec;

use crate::Track;
use crate::chance::below;

/// The kinds of progress card, deck by deck. They display under the names printed on our cards.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display, strum::VariantArray,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[strum(serialize_all = "title_case")]
#[non_exhaustive]
pub enum Progress {
    #[default]
    Foresight,
    Scaffolding,
    WallCrew,
    NumberSwap,
    BumperCrop,
    RichSeam,
    CityGrant,
    RoadCrew,
    Training,
    ScienceLandmark,
    ForcedSwap,
    FirstPick,
    MarketStall,
    MarketDay,
    ResourceLevy,
    CommodityLevy,
    Shakedown,
    Turncoat,
    RoadClosure,
    Eviction,
    Spoilage,
    Informant,
    Muster,
    Tribute,
    CivicLandmark,
}

const KINDS: usize = Progress::VARIANTS.len();

impl Progress {
    pub const ALL: &[Self] = Self::VARIANTS;
    pub const LANDMARKS: [Self; 2] = [Self::ScienceLandmark, Self::CivicLandmark];
    /// The number of cards in each deck.
    pub(crate) const DECK: u8 = 18;

    /// Returns the deck that it belongs to.
    pub const fn track(self) -> Track {
        match self as usize {
            place if place < Self::ForcedSwap as usize => Track::Science,
            place if place < Self::Shakedown as usize => Track::Trade,
            _ => Track::Politics,
        }
    }

    /// Returns how many of it there are.
    pub const fn copies(self) -> u8 {
        match self {
            Self::WallCrew | Self::ScienceLandmark | Self::CivicLandmark => 1,
            Self::Informant => 3,
            Self::ResourceLevy => 4,
            Self::MarketStall => 6,
            _ => 2,
        }
    }

    /// Says whether it scores as it is drawn, and is never held.
    pub const fn is_landmark(self) -> bool {
        matches!(self, Self::ScienceLandmark | Self::CivicLandmark)
    }

    /// Returns the sentence that is printed on it.
    pub const fn sentence(self) -> &'static str {
        match self {
            Self::Foresight => "Instead of rolling, choose what both numbered dice show.",
            Self::Scaffolding => "Buy one city improvement for one commodity less.",
            Self::WallCrew => "Build a wall for free.",
            Self::NumberSwap => "Swap two numbers on the board, but no 2, 6, 8 or 12.",
            Self::BumperCrop => "Take 2 grain for each field that your buildings touch.",
            Self::RichSeam => "Take 2 ore for each mountain that your buildings touch.",
            Self::CityGrant => "Build a city for 1 grain and 2 ore.",
            Self::RoadCrew => "Build two roads for free, or ships where there are any.",
            Self::Training => "Promote one or two knights for free.",
            Self::ScienceLandmark | Self::CivicLandmark => "One point, from the moment it is drawn.",
            Self::ForcedSwap => "This turn, make each rival swap a commodity for a resource of yours.",
            Self::FirstPick => "See the hand of a rival with more points, and take any 2 cards.",
            Self::MarketStall => "Put the merchant by your building, for a point and that tile's resource at 2:1.",
            Self::MarketDay => "For the rest of this turn, give one good to the bank at 2:1.",
            Self::ResourceLevy => "Name a resource, and take 2 of it from each rival.",
            Self::CommodityLevy => "Name a commodity, and take 1 of it from each rival.",
            Self::Shakedown => "Move the robber, and steal a card from every rival on that tile.",
            Self::Turncoat => "A rival gives up a knight, and you may place one as strong.",
            Self::RoadClosure => "Remove a road or ship with an open end; if it is yours, build it elsewhere.",
            Self::Eviction => "Drive a rival's knight off a corner that your route touches.",
            Self::Spoilage => "Each rival with at least your points discards half their hand.",
            Self::Informant => "See a rival's progress cards, and take one.",
            Self::Muster => "Activate all your knights for free.",
            Self::Tribute => "Each rival with more points gives you 2 cards of their choice.",
        }
    }
}

/// A bundle of progress cards, in no order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "Vec<Progress>", into = "Vec<Progress>")]
pub struct ProgressCards([u8; KINDS]);

impl ProgressCards {
    /// Every card of the three decks.
    pub const ALL: Self = {
        let (mut counts, mut kind) = ([0; KINDS], 0);
        while kind < KINDS {
            counts[kind] = Progress::ALL[kind].copies();
            kind += 1;
        }
        Self(counts)
    };

    pub fn count(&self, card: Progress) -> u8 {
        self.0[card as usize]
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Lists the kinds present.
    pub fn kinds(self) -> impl Iterator<Item = Progress> + Clone {
        Progress::ALL.iter().copied().filter(move |&card| self.count(card) > 0)
    }

    /// Lists every card, one at a time.
    pub fn singly(self) -> impl Iterator<Item = Progress> + Clone {
        self.kinds().flat_map(move |card| std::iter::repeat_n(card, self.count(card).into()))
    }

    /// Lists those of `track`'s deck, one at a time.
    pub fn of_track(self, track: Track) -> impl Iterator<Item = Progress> + Clone {
        self.singly().filter(move |card| card.track() == track)
    }

    /// Returns these cards without those of `other`, or `None` if that has some which these lack.
    pub fn without(self, other: Self) -> Option<Self> {
        let is_contained = self.0.iter().zip(other.0).fold(true, |so_far, (&ours, theirs)| so_far & (ours >= theirs));
        is_contained.then(|| Self(std::array::from_fn(|kind| self.0[kind] - other.0[kind])))
    }

    /// Returns how many there are of each deck.
    pub(crate) fn by_track(&self) -> [u8; 3] {
        let mut counts = [0; 3];
        for (&card, held) in Progress::ALL.iter().zip(self.0) {
            counts[card.track() as usize] += held;
        }
        counts
    }

    pub fn add(&mut self, card: Progress) {
        self.0[card as usize] = self.count(card).saturating_add(1);
    }

    /// Takes out one `card`, if there is one.
    pub fn remove(&mut self, card: Progress) {
        self.0[card as usize] = self.count(card).saturating_sub(1);
    }
}

impl FromIterator<Progress> for ProgressCards {
    fn from_iter<I: IntoIterator<Item = Progress>>(cards: I) -> Self {
        let mut bundle = Self::default();
        cards.into_iter().for_each(|card| bundle.add(card));
        bundle
    }
}

impl TryFrom<Vec<Progress>> for ProgressCards {
    type Error = &'static str;

    fn try_from(cards: Vec<Progress>) -> Result<Self, Self::Error> {
        let bundle = cards.into_iter().collect();
        Self::ALL.without(bundle).map(|_| bundle).ok_or("there are not so many of one progress card")
    }
}

impl From<ProgressCards> for Vec<Progress> {
    fn from(cards: ProgressCards) -> Self {
        cards.singly().collect()
    }
}

/// The three decks. The cards that nobody has seen have no order, so a position holds no future.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ProgressDecks {
    pub unseen: ProgressCards,
    /// The cards that have gone under each deck, the first to come up again first.
    pub under: [ArrayVec<[Progress; Progress::DECK as usize]>; 3],
}

impl ProgressDecks {
    /// Lists the cards that could be on top of `track`'s deck, each as likely as the next.
    pub fn tops(&self, track: Track) -> impl Iterator<Item = Progress> + Clone + use<> {
        let unseen = self.unseen.of_track(track);
        let returned = self.under[track as usize].first().copied().filter(|_| unseen.clone().next().is_none());
        unseen.chain(returned)
    }

    pub fn top_picked_by(&self, track: Track, noise: u64) -> Option<Progress> {
        self.tops(track).nth(below(noise, self.tops(track).count()))
    }

    /// Takes off `card`, which must be one of [`Self::tops`].
    pub fn draw(&mut self, card: Progress) {
        if self.unseen.count(card) > 0 {
            self.unseen.remove(card);
        } else {
            self.under[card.track() as usize].remove(0);
        }
    }

    pub fn put_under(&mut self, card: Progress) {
        self.under[card.track() as usize].push(card);
    }
}
