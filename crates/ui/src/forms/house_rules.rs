//! Every option of the rules, by the name that a player would use and with one line on what it does.

use egui::{Rect, vec2};
use quayholm_rules::{BankTrade, CardTiming, FollowUps, Numbers, Options, Preset, SpecialBuild, Victory};

use super::rows::note;
use crate::control::{Control, Count, Switch};
use crate::theme::{GAP, SOFT_INK, TOUCH};
use crate::widgets::{Cut, Painter, Text};
use crate::words::tr;

pub(crate) const MAX_TARGET: u8 = 30;
const DISCARD_LIMITS: std::ops::RangeInclusive<u8> = 5..=20;
/// The width of a rule's row that its switch and its margins take.
const BESIDE_WORDS: f32 = 56.0 + GAP;

/// A rule that is on or off: its switch, its name, and what it does when on.
type Rule = (Switch, &'static str, &'static str);

pub(crate) fn draw(painter: &mut Painter, column: &mut Rect, options: &mut Options) {
    painter.stepper(
        row(column),
        Count::Target,
        tr!("house-target"),
        &mut options.target,
        Options::MIN_TARGET..=MAX_TARGET,
    );
    column.cut_top(4.0, 0.0);
    painter.stepper(
        row(column),
        Count::DiscardLimit,
        tr!("house-hand-limit"),
        &mut options.discard_limit,
        DISCARD_LIMITS,
    );
    note(
        painter,
        column,
        &tr!("house-hand-limit-effect", limit = options.discard_limit, walls = options.has_knights()),
    );
    let head_start = if options.has_knights() {
        (Switch::TournamentStart, tr!("house-knights-head-start"), tr!("house-knights-head-start-effect"))
    } else {
        (Switch::TournamentStart, tr!("house-head-start"), tr!("house-head-start-effect"))
    };
    let friendly_robber = (Switch::FriendlyRobber, tr!("house-friendly-robber"), tr!("house-friendly-robber-effect"));
    switch(painter, column, friendly_robber, &mut options.friendly_robber);
    let balanced_dice = (Switch::DiceDeck, tr!("house-balanced-dice"), tr!("house-balanced-dice-effect"));
    switch(painter, column, balanced_dice, &mut options.dice_deck);
    switch(painter, column, head_start, &mut options.tournament_start);
    let shuffled_numbers =
        (Switch::ShuffledNumbers, tr!("house-shuffled-numbers"), tr!("house-shuffled-numbers-effect"));
    either(painter, column, shuffled_numbers, &mut options.numbers, [Numbers::Spiral, Numbers::Random]);
    let player_trading = (Switch::PlayerTrades, tr!("house-player-trading"), tr!("house-player-trading-effect"));
    switch(painter, column, player_trading, &mut options.player_trades);
    let hints = (Switch::Hints, tr!("house-hints"), tr!("house-hints-effect"));
    switch(painter, column, hints, &mut options.hints);
    let card_counter = (Switch::CardTracker, tr!("house-card-counter"), tr!("house-card-counter-effect"));
    switch(painter, column, card_counter, &mut options.card_tracker);
    phases(painter, column, options);
}

/// Draws the presets and the options that they set, each of which can then be changed.
fn phases(painter: &mut Painter, column: &mut Rect, options: &mut Options) {
    let with = |preset| {
        let mut changed = *options;
        changed.set_preset(preset);
        changed
    };
    painter.section(column, tr!("house-turn-order"));
    let presets = [(Preset::Standard, tr!("house-any-order")), (Preset::Strict, tr!("house-trade-then-build"))];
    let presets = presets.map(|(preset, label)| (with(preset), Control::Preset(preset), label));
    painter.segments(row(column), options, &presets);
    column.cut_top(GAP, 0.0);
    let build_at_once = (Switch::AutoEndTrade, tr!("house-build-at-once"), tr!("house-build-at-once-effect"));
    switch(painter, column, build_at_once, &mut options.auto_end_trade);
    let late_trades = (Switch::TradingAfterBuilding, tr!("house-late-trades"), tr!("house-late-trades-effect"));
    switch(painter, column, late_trades, &mut options.trading_after_building);
    let cards = if options.has_knights() {
        (Switch::CardsAnyTime, tr!("house-cards-while-trading"), tr!("house-cards-while-trading-effect"))
    } else {
        (Switch::CardsAnyTime, tr!("house-cards-any-time"), tr!("house-cards-any-time-effect"))
    };
    either(painter, column, cards, &mut options.card_timing, [CardTiming::Strict, CardTiming::AnyPhase]);
    let early_bank = (Switch::BankWithOffers, tr!("house-early-bank"), tr!("house-early-bank-effect"));
    either(painter, column, early_bank, &mut options.bank_trade, [BankTrade::WhileBuilding, BankTrade::WithOffers]);
    let instant_win = (Switch::AutomaticVictory, tr!("house-instant-win"), tr!("house-instant-win-effect"));
    either(painter, column, instant_win, &mut options.victory, [Victory::Claimed, Victory::Automatic]);
    let instant_rewards = (Switch::FollowUpsAtOnce, tr!("house-instant-rewards"), tr!("house-instant-rewards-effect"));
    either(painter, column, instant_rewards, &mut options.follow_ups, [FollowUps::Deferred, FollowUps::AtOnce]);
    painter.paragraph(column, Text::body(tr!("house-between-turns")).heavy(), 0.0);
    note(painter, column, tr!("house-between-turns-effect"));
    let slots = [
        (SpecialBuild::Off, tr!("house-between-turns-never")),
        (SpecialBuild::WithFiveOrSix, tr!("house-between-turns-five-or-six")),
        (SpecialBuild::On, tr!("house-between-turns-always")),
    ];
    let slots = slots.map(|(slot, label)| (slot, Control::SpecialBuild(slot), label));
    painter.segments(row(column), &mut options.special_build, &slots);
    column.cut_top(GAP, 0.0);
    let paired_turns = (Switch::PairedTurns, tr!("house-paired-turns"), tr!("house-paired-turns-effect"));
    switch(painter, column, paired_turns, &mut options.paired_turns);
}

fn row(column: &mut Rect) -> Rect {
    column.cut_top(TOUCH, 2.0).shrink2(vec2(2.0, 0.0))
}

fn switch(painter: &mut Painter, column: &mut Rect, (switch, name, effect): Rule, on: &mut bool) {
    let effect = Text::caption(effect).colour(SOFT_INK);
    let (room, line) = (column.width() - BESIDE_WORDS, painter.measure(&effect, f32::INFINITY).y);
    let more_lines = if painter.fits(&effect, room) { 0.0 } else { painter.measure(&effect, room).y - line };
    let rect = column.cut_top(TOUCH + GAP + more_lines, 2.0).shrink2(vec2(2.0, 0.0));
    let mut words = painter.bare_switch(rect, switch, name, on).shrink2(vec2(0.0, 3.0));
    painter.text(words.cut_top(26.0, 0.0), Text::body(name).heavy());
    painter.text(words, effect);
}

fn either<T: PartialEq + Copy>(painter: &mut Painter, column: &mut Rect, rule: Rule, value: &mut T, [off, on]: [T; 2]) {
    let mut is_on = *value == on;
    switch(painter, column, rule, &mut is_on);
    *value = if is_on { on } else { off };
}
