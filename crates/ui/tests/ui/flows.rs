//! Single flows of a turn.

use egui::pos2;
use quayholm::testing::Control;
use quayholm_rules::Resource::{Brick, Grain, Lumber, Ore, Wool};
use quayholm_rules::{Cards, DevCard, Item, Options, Step};

use crate::device::{Device, PORTRAIT};
use crate::screen::{ANY_PLACE, any};
use crate::stage::{BLUE, RED, midgame};

pub fn holding(cards: Cards, devcards: &[DevCard]) -> Device {
    let start =
        midgame(1, |snapshot| (snapshot.players[0].cards, snapshot.players[0].devcards) = (cards, devcards.to_vec()));
    Device::playing(PORTRAIT, start)
}

#[track_caller]
pub fn assert_hand(device: &Device, cards: Cards) {
    assert_eq!(
        device.screen().all(any!(Hand(_))).next().map(|hand| hand.label.clone()),
        Some(format!("Hand of Red: {cards}"))
    );
}

#[test]
fn an_empty_bank_trade_is_disabled_and_says_why() {
    let mut device = holding(Cards::of(Wool, 4), &[]);
    device.tap(Control::Trade);
    assert!(!device.screen().offers(Control::Swap));
    device.tap(Control::Swap);
    assert!(device.screen().says("Pick what you get and what you give."));
    assert_eq!(device.public().players[RED].hand_size, 4);
}

#[test]
fn several_bank_trades_go_in_one_swap() {
    let mut device = holding(Cards::of(Wool, 4).and(Ore, 5), &[]);
    device.tap_each(&[
        Control::Trade,
        Control::Get(Brick),
        Control::Get(Grain),
        Control::Give(Wool),
        Control::Give(Ore),
        Control::Swap,
    ]);
    device.frames(2);
    assert_hand(&device, Cards::one(Brick).and(Grain, 1).and(Ore, 1));
}

#[test]
fn a_gap_that_the_bank_can_cover_is_traded_for_only_on_confirm() {
    let hand = Cards::of(Wool, 4).and(Lumber, 1);
    let mut device = holding(hand, &[]);
    device.tap(Control::Buy(Item::Road));
    device.tap(ANY_PLACE);
    assert!(device.screen().says("Trade 4 wool and build a road"));
    assert_hand(&device, hand);
    device.tap(Control::Confirm);
    assert_hand(&device, Cards::NONE);
    assert_eq!(device.public().players[RED].roads.len(), 3);
}

#[test]
fn a_build_button_says_what_is_missing() {
    let mut device = holding(Cards::of(Ore, 2), &[]);
    device.tap(Control::Buy(Item::City));
    assert!(device.screen().says("You need 2 grain and 1 ore more."));
}

#[test]
fn a_tap_on_the_sea_does_not_move_the_robber() {
    let mut device = Device::playing(PORTRAIT, midgame(1, |snapshot| snapshot.flow.step = Step::MoveRobber));
    let before = device.public();
    device.tap_at(pos2(20.0, 470.0));
    assert!(device.screen().says("ringed tiles") && !device.screen().offers(Control::Confirm));
    device.tap(Control::Confirm);
    assert_eq!(device.public(), before);
}

#[test]
fn a_knight_can_be_taken_back_until_it_is_confirmed() {
    let mut device = holding(Cards::NONE, &[DevCard::Soldier]);
    let before = device.public();
    device.tap_each(&[Control::Cards, Control::Card(DevCard::Soldier), Control::PlayCard]);
    device.tap(ANY_PLACE);
    device.tap(Control::Cancel);
    assert_eq!(device.public(), before);
    device.tap_each(&[Control::Cards, Control::Card(DevCard::Soldier), Control::PlayCard]);
    device.tap(ANY_PLACE);
    device.tap(Control::Confirm);
    assert_eq!(device.public().players[RED].soldiers(), 1);
    assert_ne!(device.public().robber, before.robber);
}

#[test]
fn the_other_cards_ask_for_their_choices() {
    let mut device = holding(Cards::NONE, &[DevCard::YearOfPlenty]);
    device.tap_each(&[
        Control::Cards,
        Control::Card(DevCard::YearOfPlenty),
        Control::Pick(Ore),
        Control::Pick(Wool),
        Control::PlayCard,
    ]);
    assert_hand(&device, Cards::one(Ore).and(Wool, 1));

    let mut device = holding(Cards::NONE, &[DevCard::RoadBuilding]);
    device.tap_each(&[Control::Cards, Control::Card(DevCard::RoadBuilding), Control::PlayCard]);
    device.tap(ANY_PLACE);
    device.tap(Control::Confirm);
    device.tap(ANY_PLACE);
    device.tap(Control::Confirm);
    assert_eq!(device.public().players[RED].roads.len(), 4);
}

#[test]
fn a_card_just_bought_says_why_it_is_locked() {
    let mut device =
        Device::playing(PORTRAIT, midgame(1, |snapshot| snapshot.players[0].fresh_devcards = vec![DevCard::Monopoly]));
    device.tap(Control::Cards);
    assert!(device.screen().says("Bought this turn"));
}

#[test]
fn an_offer_of_any_good_tries_each_that_is_held() {
    let mut device = holding(Item::Devcard.cost(), &[]);
    device.tap_each(&[Control::Trade, Control::Get(Brick), Control::Offer]);
    device.frames(60);
    assert_eq!(device.public().flow.offers, 3);
}

#[test]
fn a_counter_is_made_on_the_shared_sheet_and_closed_by_the_proposer() {
    let start = midgame(2, |snapshot| {
        (snapshot.players[0].cards, snapshot.players[1].cards) = (Cards::of(Ore, 2), Cards::one(Wool))
    });
    let mut device = Device::playing(PORTRAIT, start);
    device.press(device.find(Control::Reveal), 3);
    device.tap_each(&[Control::Trade, Control::Get(Wool), Control::Give(Ore), Control::Offer]);
    assert!(device.screen().reads("You get 1 ore") && device.screen().reads("You give 1 wool"));
    device.tap_each(&[Control::Counter, Control::Get(Ore), Control::SendCounter]);
    device.wait_for(|screen| screen.has(Control::Reveal));
    device.press(device.find(Control::Reveal), 3);
    device.tap(Control::Deal(BLUE));
    assert_hand(&device, Cards::one(Wool));
    assert_eq!(device.public().players[BLUE].hand_size, 2);
}

#[test]
fn costs_and_rules_are_two_taps_away() {
    let mut device = holding(Cards::NONE, &[]);
    device.tap_each(&[Control::Menu, Control::Help]);
    assert!(device.screen().says("Replaces a settlement"));
}

#[test]
fn the_help_gives_the_rules_of_the_game_on_the_table() {
    let help = |change: fn(&mut Options)| {
        let mut device = Device::playing(PORTRAIT, midgame(1, |snapshot| change(&mut snapshot.options)));
        device.tap_each(&[Control::Menu, Control::Help]);
        device.screen().clone()
    };
    let (usual, changed) = (help(|_| {}), help(|options| (options.discard_limit, options.target) = (9, 12)));
    assert!(usual.says("more than 7 goods") && usual.says("usually 10 points"));
    assert!(changed.says("more than 9 goods") && changed.says("here 12 points") && !changed.says("more than 7"));
    assert!(help(|options| options.player_trades = false).says("switched off") && !usual.says("switched off"));
}
