//! Every option of the rules, by the name that a player would use and with one line on what it does.

use egui::{Rect, vec2};
use quayholm_rules::{BankTrade, CardTiming, FollowUps, Numbers, Options, Preset, SpecialBuild, Victory};

use crate::control::{Control, Count, Switch};
use crate::theme::{GAP, SOFT_INK, TOUCH};
use crate::widgets::{Cut, Painter, Text};

pub(crate) const MAX_TARGET: u8 = 30;
const DISCARD_LIMITS: std::ops::RangeInclusive<u8> = 5..=20;

/// A rule that is on or off: its switch, its name, and what it does when on.
type Rule = (Switch, &'static str, &'static str);

const TRADING: Rule = (Switch::PlayerTrades, "Player trading", "Players may trade with each other.");
const HINTS: Rule = (Switch::Hints, "Hints", "Anyone may ask the coach for a move.");
const TRACKER: Rule = (Switch::CardTracker, "Card counter", "Shows what is known of each hand.");
const FRIENDLY: Rule = (Switch::FriendlyRobber, "Friendly robber", "Spares anyone on 2 points or fewer.");
const DECK: Rule = (Switch::DiceDeck, "Balanced dice", "Every 36 rolls come out as average.");
const HEAD_START: Rule = (Switch::TournamentStart, "Head start", "Begin with a city and a third road.");
const KNIGHTS_HEAD_START: Rule = (Switch::TournamentStart, "Head start", "Begin with a third road.");
const SHUFFLED: Rule = (Switch::ShuffledNumbers, "Shuffled numbers", "At random, not in the usual spiral.");
const BUILD_AT_ONCE: Rule = (Switch::AutoEndTrade, "Build straight away", "No need to press Done trading first.");
const LATE_TRADES: Rule = (Switch::TradingAfterBuilding, "Trade after building", "Trade and build in any order.");
const CARDS: Rule = (Switch::CardsAnyTime, "Cards at any time", "Play any card, even before you roll.");
const KNIGHTS_CARDS: Rule = (Switch::CardsAnyTime, "Cards while trading", "Progress cards need not wait.");
const EARLY_BANK: Rule = (Switch::BankWithOffers, "Bank opens early", "Use it while trading with players.");
const INSTANT_WIN: Rule = (Switch::AutomaticVictory, "Instant win", "You win without having to claim it.");
const REWARDS: Rule = (Switch::FollowUpsAtOnce, "Instant rewards", "Gold and trade routes count at once.");

const PAIRED: Rule = (Switch::PairedTurns, "Paired turns", "With 5-6, a second player's turn instead.");

pub(crate) fn draw(painter: &mut Painter, column: &mut Rect, options: &mut Options) {
    painter.stepper(row(column), Count::Target, "Points to win", &mut options.target, Options::MIN_TARGET..=MAX_TARGET);
    column.cut_top(4.0, 0.0);
    painter.stepper(row(column), Count::DiscardLimit, "Hand limit", &mut options.discard_limit, DISCARD_LIMITS);
    let (walls, head_start) =
        if options.has_knights() { (" Walls raise it.", KNIGHTS_HEAD_START) } else { ("", HEAD_START) };
    effect(painter, column, &format!("A 7 halves a hand of more than {}.{walls}", options.discard_limit));
    switch(painter, column, FRIENDLY, &mut options.friendly_robber);
    switch(painter, column, DECK, &mut options.dice_deck);
    switch(painter, column, head_start, &mut options.tournament_start);
    either(painter, column, SHUFFLED, &mut options.numbers, [Numbers::Spiral, Numbers::Random]);
    switch(painter, column, TRADING, &mut options.player_trades);
    switch(painter, column, HINTS, &mut options.hints);
    switch(painter, column, TRACKER, &mut options.card_tracker);
    phases(painter, column, options);
}

/// Draws the presets and the options that they set, each of which can then be changed.
fn phases(painter: &mut Painter, column: &mut Rect, options: &mut Options) {
    let with = |preset| {
        let mut changed = *options;
        changed.set_preset(preset);
        changed
    };
    painter.section(column, "The order of a turn");
    let presets = [(Preset::Standard, "Any order"), (Preset::Strict, "Trade, then build")];
    let presets = presets.map(|(preset, label)| (with(preset), Control::Preset(preset), label));
    painter.segments(row(column), options, &presets);
    column.cut_top(GAP, 0.0);
    switch(painter, column, BUILD_AT_ONCE, &mut options.auto_end_trade);
    switch(painter, column, LATE_TRADES, &mut options.trading_after_building);
    let cards = if options.has_knights() { KNIGHTS_CARDS } else { CARDS };
    either(painter, column, cards, &mut options.card_timing, [CardTiming::Strict, CardTiming::AnyPhase]);
    either(painter, column, EARLY_BANK, &mut options.bank_trade, [BankTrade::WhileBuilding, BankTrade::WithOffers]);
    either(painter, column, INSTANT_WIN, &mut options.victory, [Victory::Claimed, Victory::Automatic]);
    either(painter, column, REWARDS, &mut options.follow_ups, [FollowUps::Deferred, FollowUps::AtOnce]);
    painter.paragraph(column, Text::body("Building between turns").heavy(), 0.0);
    effect(painter, column, "After each turn, the others may build.");
    let slots = [(SpecialBuild::Off, "Never"), (SpecialBuild::WithFiveOrSix, "With 5-6"), (SpecialBuild::On, "Always")];
    let slots = slots.map(|(slot, label)| (slot, Control::SpecialBuild(slot), label));
    painter.segments(row(column), &mut options.special_build, &slots);
    column.cut_top(GAP, 0.0);
    switch(painter, column, PAIRED, &mut options.paired_turns);
}

fn row(column: &mut Rect) -> Rect {
    column.cut_top(TOUCH, 2.0).shrink2(vec2(2.0, 0.0))
}

fn effect(painter: &Painter, column: &mut Rect, words: &str) {
    let mut inside = column.shrink2(vec2(2.0, 0.0));
    painter.paragraph(&mut inside, Text::caption(words).colour(SOFT_INK), GAP);
    column.min.y = inside.top();
}

fn switch(painter: &mut Painter, column: &mut Rect, (switch, name, effect): Rule, on: &mut bool) {
    let rect = column.cut_top(TOUCH + GAP, 2.0).shrink2(vec2(2.0, 0.0));
    let mut words = painter.bare_switch(rect, switch, name, on).shrink2(vec2(0.0, 3.0));
    painter.text(words.cut_top(26.0, 0.0), Text::body(name).heavy());
    painter.text(words, Text::caption(effect).colour(SOFT_INK));
}

fn either<T: PartialEq + Copy>(painter: &mut Painter, column: &mut Rect, rule: Rule, value: &mut T, [off, on]: [T; 2]) {
    let mut is_on = *value == on;
    switch(painter, column, rule, &mut is_on);
    *value = if is_on { on } else { off };
}
