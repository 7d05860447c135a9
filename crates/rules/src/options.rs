//! What a host may choose before a game, and the two presets.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{Board, Cards, DevCounts};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Preset {
    /// The official rules: trade and build in any order, and win at once.
    #[default]
    Standard,
    /// The rules with strict phases: trade, then build, and claim a win.
    Strict,
}

/// A set of further rules.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Expansion {
    /// Knights and barbarians: commodities, city improvements and progress cards.
    Knights,
}

/// When development cards may be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum CardTiming {
    AnyPhase,
    /// The strict timing: soldiers and victory points before the roll, any card while building, none while trading.
    Strict,
}

/// When the bank trades.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum BankTrade {
    /// The same times as offers: whenever the phase would allow one to other players.
    WithOffers,
    WhileBuilding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Victory {
    Automatic,
    /// A win that comes only by `ClaimVictory`; a victory point card scores once it is played.
    Claimed,
}

/// When gold is picked and trade routes are counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum FollowUps {
    #[default]
    AtOnce,
    /// The late timing: gold waits for the next roll, and trade routes for the next building phase.
    Deferred,
}

/// Whether everyone else gets a slot to build in after each turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum SpecialBuild {
    #[default]
    WithFiveOrSix,
    On,
    Off,
}

impl SpecialBuild {
    pub(crate) const fn is_on(self, seats: usize) -> bool {
        match self {
            Self::WithFiveOrSix => seats >= 5,
            Self::On => true,
            Self::Off => false,
        }
    }
}

/// How numbers are laid on the board. Neither way lets a 6 or 8 touch another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Numbers {
    /// A spiral on islands whose map gives one; elsewhere the numbers fall at random.
    Spiral,
    Random,
}

/// The rules of one game. Start from a preset and change fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    pub card_timing: CardTiming,
    /// Whether building, buying or ending the turn ends trading by itself.
    pub auto_end_trade: bool,
    /// Whether an offer made while building returns the turn to trading.
    pub trading_after_building: bool,
    pub bank_trade: BankTrade,
    pub victory: Victory,
    #[serde(default)]
    pub follow_ups: FollowUps,
    #[serde(default)]
    pub special_build: SpecialBuild,
    /// Whether the second starting building is a city, and everyone gets a third road.
    pub tournament_start: bool,
    pub player_trades: bool,
    pub numbers: Numbers,
    /// The points that win. [`Map::options`](crate::Map::options) starts from a map's own.
    pub target: u8,
    /// The most cards that a seven leaves alone.
    #[serde(default = "usual_discard_limit")]
    pub discard_limit: u8,
    /// Whether robber and pirate keep away from players who show 2 points or fewer, and never rob them.
    #[serde(default)]
    pub friendly_robber: bool,
    /// Whether turns draw their rolls from a deck of all 36, which is shuffled again when it runs out.
    #[serde(default)]
    pub dice_deck: bool,
    /// Whether an interface may suggest moves to people.
    #[serde(default = "allowed", skip_serializing_if = "is_allowed")]
    pub hints: bool,
    /// Whether an interface shows everybody what public events say of each hand.
    #[serde(default = "allowed", skip_serializing_if = "is_allowed")]
    pub card_tracker: bool,
    /// The further rules, if any. [`Map::options_with`](crate::Map::options_with) also sets the target that suits them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expansion: Option<Expansion>,
    /// Whether, with five or six, each turn is followed by one for the third seat to the left, in place of any slots.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub paired_turns: bool,
}

const fn allowed() -> bool {
    true
}

const fn is_allowed(aid: &bool) -> bool {
    *aid
}

const fn usual_discard_limit() -> u8 {
    7
}

impl Options {
    pub const MIN_TARGET: u8 = 5;

    pub const fn preset(preset: Preset) -> Self {
        let standard = Self {
            card_timing: CardTiming::AnyPhase,
            auto_end_trade: true,
            trading_after_building: true,
            bank_trade: BankTrade::WithOffers,
            victory: Victory::Automatic,
            follow_ups: FollowUps::AtOnce,
            special_build: SpecialBuild::WithFiveOrSix,
            tournament_start: false,
            player_trades: true,
            numbers: Numbers::Spiral,
            target: 10,
            discard_limit: usual_discard_limit(),
            friendly_robber: false,
            dice_deck: false,
            hints: allowed(),
            card_tracker: allowed(),
            expansion: None,
            paired_turns: false,
        };
        match preset {
            Preset::Standard => standard,
            Preset::Strict => Self {
                card_timing: CardTiming::Strict,
                auto_end_trade: false,
                trading_after_building: false,
                bank_trade: BankTrade::WhileBuilding,
                victory: Victory::Claimed,
                follow_ups: FollowUps::Deferred,
                special_build: SpecialBuild::Off,
                ..standard
            },
        }
    }

    pub const fn has_knights(&self) -> bool {
        matches!(self.expansion, Some(Expansion::Knights))
    }

    /// Returns all the resources and commodities of a game for so many `seats` on `board`.
    pub(crate) fn full_bank(&self, board: &Board, seats: usize) -> Cards {
        let commodities = match seats {
            _ if !self.has_knights() => 0,
            ..=4 => 12,
            _ => 18,
        };
        board.bank() + Cards::each_good(commodities).commodities()
    }

    /// Returns all the development cards of a game on `board`.
    pub(crate) fn full_deck(&self, board: &Board) -> DevCounts {
        if self.has_knights() { DevCounts::default() } else { board.deck() }
    }

    /// Sets what presets differ in, and keeps the rest.
    pub fn set_preset(&mut self, preset: Preset) {
        let Self {
            card_timing,
            auto_end_trade,
            trading_after_building,
            bank_trade,
            victory,
            follow_ups,
            special_build,
            ..
        } = Self::preset(preset);
        *self = Self {
            card_timing,
            auto_end_trade,
            trading_after_building,
            bank_trade,
            victory,
            follow_ups,
            special_build,
            ..*self
        };
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::preset(Preset::Standard)
    }
}

/// Why a game cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadSetup {
    #[error("this map seats {} to {} players, not {seats}", .allowed.start(), .allowed.end())]
    Seats { seats: usize, allowed: RangeInclusive<usize> },
    #[error("a game is played to at least {} points, not {}", Options::MIN_TARGET, .0)]
    Target(u8),
}
