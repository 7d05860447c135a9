//! How the levels that plan differ. The weaker ones fall short as people do, and make no move at random.

use crate::Level;
use crate::judge::net::NetKind;
use crate::plan::Effort;

#[derive(Clone, Copy)]
pub(crate) struct Style {
    /// Its network in the base game.
    pub net: NetKind,
    pub effort: Effort,
    /// Whether it counts cards. One that does not asks what a trade does for the partner only if that is the leader.
    pub counts_cards: bool,
    /// How many guesses at the hidden cards a choice is averaged over.
    pub guesses: usize,
    /// The most that a site is overrated, in strength for each of its pips.
    pub site_error: f32,
    /// The most that a card of one good is overrated or underrated, in strength.
    pub card_error: f32,
    /// How much a pip of wood, brick or wool is overrated, in strength. They look more useful than ore and grain.
    pub early_goods: f32,
    /// How much a development card is underrated, in strength.
    pub card_doubt: f32,
    /// How far the bot follows its leaning.
    pub leaning: f32,
    pub offers_a_turn: u8,
    /// The share by which its own offer must raise its chance.
    pub offering_margin: f32,
    /// The same for accepting an offer. Below zero it obliges others at some cost to itself.
    pub accepting_margin: f32,
    /// Whether it makes offers only for the last card of a purchase.
    pub seeks_last_cards: bool,
}

impl Style {
    pub const EXPERT: Self = Self {
        net: NetKind::Base,
        effort: Effort::CAREFUL,
        counts_cards: true,
        guesses: 6,
        site_error: 0.0,
        card_error: 0.0,
        early_goods: 0.0,
        card_doubt: 0.0,
        leaning: 0.0,
        offers_a_turn: 2,
        offering_margin: 0.04,
        accepting_margin: 0.02,
        seeks_last_cards: false,
    };

    /// How a seat haggles in training, where most of the time would otherwise go on terms that come to nothing.
    pub const PUPIL: Self = Self { seeks_last_cards: true, ..Self::EXPERT };

    const SKILLED: Self = Self {
        effort: Effort {
            lines: 2,
            places: 2,
            robberies: 4,
            starting_sites: 20,
            bank_trades: 1,
            goes_by_the_book: true,
            fine_points: false,
            minds_rivals: false,
        },
        counts_cards: false,
        guesses: 2,
        site_error: 0.12,
        card_error: 0.03,
        early_goods: 0.02,
        card_doubt: 0.05,
        leaning: 1.3,
        offers_a_turn: 1,
        offering_margin: 0.25,
        accepting_margin: 0.01,
        seeks_last_cards: true,
        ..Self::EXPERT
    };

    const CASUAL: Self = Self {
        effort: Effort { lines: 1, robberies: 3, starting_sites: 24, ..Self::SKILLED.effort },
        site_error: 0.3,
        card_error: 0.1,
        early_goods: 0.15,
        card_doubt: 0.15,
        leaning: 1.8,
        offering_margin: 0.4,
        accepting_margin: -0.05,
        ..Self::SKILLED
    };

    const BEGINNER: Self = Self {
        effort: Effort { places: 1, robberies: 2, starting_sites: 28, bank_trades: 0, ..Self::CASUAL.effort },
        site_error: 0.6,
        card_error: 0.15,
        early_goods: 0.5,
        card_doubt: 0.3,
        leaning: 2.5,
        offering_margin: 1.0,
        accepting_margin: -0.2,
        ..Self::CASUAL
    };

    /// Returns the style of `level`, or `None` if it plays by rote.
    pub fn of(level: Level) -> Option<Self> {
        match level {
            Level::Dumb | Level::Random | Level::Smart => None,
            Level::Beginner => Some(Self::BEGINNER),
            Level::Casual => Some(Self::CASUAL),
            Level::Skilled => Some(Self::SKILLED),
            Level::Expert => Some(Self::EXPERT),
            Level::Master => Some(Self { net: NetKind::Master, ..Self::EXPERT }),
        }
    }
}
