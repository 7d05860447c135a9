//! Every option of the rules, in a player's words.

use egui::{Rect, vec2};
use quayholm_rules::{BankTrade, CardTiming, FollowUps, Numbers, Options, Preset, SpecialBuild, Victory};

use crate::control::{Control, Count, Switch};
use crate::theme::{GAP, SOFT_INK, TOUCH};
use crate::widgets::{Cut, Painter, Text};

const MAX_TARGET: u8 = 20;
const DISCARD_LIMITS: std::ops::RangeInclusive<u8> = 5..=20;

pub(crate) fn draw(painter: &mut Painter, column: &mut Rect, options: &mut Options) {
    painter.stepper(row(column), Count::Target, "Points to win", &mut options.target, Options::MIN_TARGET..=MAX_TARGET);
    column.cut_top(4.0, 0.0);
    painter.stepper(
        row(column),
        Count::DiscardLimit,
        "Cards safe from a 7",
        &mut options.discard_limit,
        DISCARD_LIMITS,
    );
    painter.switch(row(column), Switch::PlayerTrades, "Players trade with each other", &mut options.player_trades);
    painter.switch(row(column), Switch::Hints, "Hints", &mut options.hints);
    painter.switch(row(column), Switch::CardTracker, "Card tracker for all", &mut options.card_tracker);
    painter.switch(
        row(column),
        Switch::FriendlyRobber,
        "The robber spares anyone on 2 points or fewer",
        &mut options.friendly_robber,
    );
    painter.switch(row(column), Switch::DiceDeck, "Draw rolls from a deck of all 36", &mut options.dice_deck);
    painter.switch(
        row(column),
        Switch::TournamentStart,
        "Start with a city and a third road",
        &mut options.tournament_start,
    );
    either(
        painter,
        column,
        Switch::ShuffledNumbers,
        "Shuffle the numbers",
        &mut options.numbers,
        [Numbers::Spiral, Numbers::Random],
    );
    column.cut_top(GAP, 0.0);
    phases(painter, column, options);
}

/// Draws the presets and the options that they set, each of which can then be changed.
fn phases(painter: &mut Painter, column: &mut Rect, options: &mut Options) {
    let with = |preset| {
        let mut changed = *options;
        changed.set_preset(preset);
        changed
    };
    painter.paragraph(column, Text::body("The order of a turn").heavy(), 4.0);
    let presets = [(Preset::Standard, "Standard"), (Preset::Strict, "Strict phases")];
    let presets = presets.map(|(preset, label)| (with(preset), Control::Preset(preset), label));
    painter.segments(row(column), options, &presets);
    painter.switch(row(column), Switch::AutoEndTrade, "Building ends trading by itself", &mut options.auto_end_trade);
    painter.switch(
        row(column),
        Switch::TradingAfterBuilding,
        "Trading goes on after building",
        &mut options.trading_after_building,
    );
    let (cards, bank) = ([CardTiming::Strict, CardTiming::AnyPhase], [BankTrade::WhileBuilding, BankTrade::WithOffers]);
    either(
        painter,
        column,
        Switch::CardsAnyTime,
        "Play any card in any part of a turn",
        &mut options.card_timing,
        cards,
    );
    either(painter, column, Switch::BankWithOffers, "The bank trades when players do", &mut options.bank_trade, bank);
    either(
        painter,
        column,
        Switch::AutomaticVictory,
        "A win need not be claimed",
        &mut options.victory,
        [Victory::Claimed, Victory::Automatic],
    );
    either(
        painter,
        column,
        Switch::FollowUpsAtOnce,
        "Gold and trade routes count at once",
        &mut options.follow_ups,
        [FollowUps::Deferred, FollowUps::AtOnce],
    );
    painter.paragraph(column, Text::body("Building between turns").colour(SOFT_INK), 4.0);
    let slots = [(SpecialBuild::Off, "Never"), (SpecialBuild::WithFiveOrSix, "With 5-6"), (SpecialBuild::On, "Always")];
    painter.segments(
        row(column),
        &mut options.special_build,
        &slots.map(|(slot, label)| (slot, Control::SpecialBuild(slot), label)),
    );
}

fn row(column: &mut Rect) -> Rect {
    column.cut_top(TOUCH, 2.0).shrink2(vec2(2.0, 0.0))
}

fn either<T: PartialEq + Copy>(
    painter: &mut Painter,
    column: &mut Rect,
    switch: Switch,
    label: &str,
    value: &mut T,
    [off, on]: [T; 2],
) {
    let mut is_on = *value == on;
    painter.switch(row(column), switch, label, &mut is_on);
    *value = if is_on { on } else { off };
}
