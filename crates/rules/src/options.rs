//! What a host may choose before a game, and the two presets.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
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
    /// Trade, then build, and claim a win.
    Strict,
}

/// When development cards may be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CardTiming {
    AnyPhase,
    /// Soldiers and victory points before the roll, any card while building, none while trading.
    Strict,
}

/// When the bank trades.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BankTrade {
    /// Whenever the phase would allow an offer to other players.
    WithOffers,
    WhileBuilding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Victory {
    Automatic,
    /// Only by `ClaimVictory`; a victory point card scores once it is played.
    Claimed,
}

/// How numbers are laid on the board. Neither way lets a 6 or 8 touch another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Numbers {
    Spiral,
    Random,
}

/// The rules of one game. Start from a preset and change fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    pub card_timing: CardTiming,
    /// Building, buying or ending the turn ends trading by itself.
    pub auto_end_trade: bool,
    /// An offer made while building returns the turn to trading.
    pub trading_after_building: bool,
    pub bank_trade: BankTrade,
    pub victory: Victory,
    /// The second starting building is a city, and everyone gets a third road.
    pub tournament_start: bool,
    pub player_trades: bool,
    pub numbers: Numbers,
    /// The points that win.
    pub target: u8,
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
            tournament_start: false,
            player_trades: true,
            numbers: Numbers::Spiral,
            target: 10,
        };
        match preset {
            Preset::Standard => standard,
            Preset::Strict => Self {
                card_timing: CardTiming::Strict,
                auto_end_trade: false,
                trading_after_building: false,
                bank_trade: BankTrade::WhileBuilding,
                victory: Victory::Claimed,
                ..standard
            },
        }
    }

    /// Sets what presets differ in, and keeps the rest.
    pub fn set_preset(&mut self, preset: Preset) {
        let Self { card_timing, auto_end_trade, trading_after_building, bank_trade, victory, .. } =
            Self::preset(preset);
        *self = Self { card_timing, auto_end_trade, trading_after_building, bank_trade, victory, ..*self };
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
