//! Every option of the rules, in a player's words.

use egui::{Rect, vec2};
use quayholm_rules::{BankTrade, CardTiming, FollowUps, Numbers, Options, Preset, SpecialBuild, Victory};

use crate::pen::{Cut, Pen, Text};
use crate::theme::{GAP, SOFT_INK, TOUCH};

const MAX_TARGET: u8 = 20;
const DISCARD_LIMITS: std::ops::RangeInclusive<u8> = 5..=20;

pub(crate) fn draw(pen: &mut Pen, column: &mut Rect, options: &mut Options) {
    pen.stepper(row(column), "Points to win", &mut options.target, Options::MIN_TARGET..=MAX_TARGET);
    column.cut_top(4.0, 0.0);
    pen.stepper(row(column), "Cards safe from a 7", &mut options.discard_limit, DISCARD_LIMITS);
    pen.switch(row(column), "Players trade with each other", &mut options.player_trades);
    pen.switch(row(column), "Hints", &mut options.hints);
    pen.switch(row(column), "Card tracker for all", &mut options.card_tracker);
    pen.switch(row(column), "The robber spares anyone on 2 points or fewer", &mut options.friendly_robber);
    pen.switch(row(column), "Draw rolls from a deck of all 36", &mut options.dice_deck);
    pen.switch(row(column), "Start with a city and a third road", &mut options.tournament_start);
    either(pen, column, "Shuffle the numbers", &mut options.numbers, [Numbers::Spiral, Numbers::Random]);
    column.cut_top(GAP, 0.0);
    phases(pen, column, options);
}

/// What the presets set, each of which can then be changed.
fn phases(pen: &mut Pen, column: &mut Rect, options: &mut Options) {
    let with = |preset| {
        let mut changed = *options;
        changed.set_preset(preset);
        changed
    };
    pen.paragraph(column, Text::body("The order of a turn").heavy(), 4.0);
    let presets = [(with(Preset::Standard), "Standard"), (with(Preset::Strict), "Strict phases")];
    pen.segments(row(column), options, &presets);
    pen.switch(row(column), "Building ends trading by itself", &mut options.auto_end_trade);
    pen.switch(row(column), "Trading goes on after building", &mut options.trading_after_building);
    let (cards, bank) = ([CardTiming::Strict, CardTiming::AnyPhase], [BankTrade::WhileBuilding, BankTrade::WithOffers]);
    either(pen, column, "Play any card in any part of a turn", &mut options.card_timing, cards);
    either(pen, column, "The bank trades when players do", &mut options.bank_trade, bank);
    either(pen, column, "A win need not be claimed", &mut options.victory, [Victory::Claimed, Victory::Automatic]);
    either(
        pen,
        column,
        "Gold and trade routes count at once",
        &mut options.follow_ups,
        [FollowUps::Deferred, FollowUps::AtOnce],
    );
    pen.paragraph(column, Text::body("Building between turns").colour(SOFT_INK), 4.0);
    let slots = [(SpecialBuild::Off, "Never"), (SpecialBuild::WithFiveOrSix, "With 5-6"), (SpecialBuild::On, "Always")];
    pen.segments(row(column), &mut options.special_build, &slots);
}

fn row(column: &mut Rect) -> Rect {
    column.cut_top(TOUCH, 2.0).shrink2(vec2(2.0, 0.0))
}

fn either<T: PartialEq + Copy>(pen: &mut Pen, column: &mut Rect, label: &str, value: &mut T, [off, on]: [T; 2]) {
    let mut is_on = *value == on;
    pen.switch(row(column), label, &mut is_on);
    *value = if is_on { on } else { off };
}
