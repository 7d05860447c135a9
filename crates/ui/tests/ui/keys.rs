//! Playing with no pointer.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::KeyCode::*;
use quayholm::testing::{Control, Switch};
use quayholm_rules::Resource::{Ore, Wool};
use quayholm_rules::{Cards, DevCard, Item, Phase, Step};

use crate::device::{DESKTOP, Device};
use crate::stage::{BLUE, RED, midgame};

#[test]
fn a_turn_is_played_by_short_cuts_which_a_dialog_and_the_setting_shut_off() {
    let mut device = Device::playing(DESKTOP, midgame(1, |snapshot| snapshot.players[0].cards = Item::Road.cost()));
    let before = device.public();
    device.keys(&[Digit1, ArrowRight, ArrowRight, Enter]);
    assert_eq!(device.public().players[RED].roads.iter().count(), 3);
    device.keys(&[Enter]);
    device.chord(&[ControlLeft, KeyZ]);
    assert_eq!(device.public(), before, "Enter does not end a turn");

    device.keys(&[Escape, KeyE]);
    device.tap_each(&[Control::Settings, Control::Switch(Switch::Keyboard)]);
    device.keys(&[Escape, Escape, KeyE]);
    assert_eq!(device.public(), before);
    device.tap_each(&[Control::Menu, Control::Settings, Control::Switch(Switch::Keyboard)]);
    device.keys(&[Escape, Escape, KeyE]);
    assert_ne!(device.public().flow.active, RED);
}

#[test]
fn tab_reaches_what_has_no_short_cut() {
    let start = midgame(1, |snapshot| {
        (snapshot.flow.phase, snapshot.flow.step) = (Phase::RollDice, Step::Discards);
        (snapshot.players[0].cards, snapshot.flow.discards[RED]) = (Cards::of(Ore, 8), 4);
    });
    let mut device = Device::playing(DESKTOP, start);
    device.keys(&[[Tab; 5].as_slice(), &[Space; 4], &[Tab, Tab, Enter]].concat());
    assert_eq!(device.public().players[RED].hand_size, 4);
}

#[test]
fn the_enter_that_ends_one_persons_discard_does_not_lift_the_next_ones_cover() {
    let start = midgame(2, |snapshot| {
        (snapshot.flow.phase, snapshot.flow.step) = (Phase::RollDice, Step::Discards);
        for seat in [RED, BLUE] {
            (snapshot.players[seat.index()].cards, snapshot.flow.discards[seat]) = (Cards::of(Ore, 8), 4);
        }
    });
    let mut device = Device::playing(DESKTOP, start);
    let hold = |device: &mut Device| {
        for state in [Pressed, Released] {
            device.key(Enter, state);
            device.frames(12);
        }
    };
    hold(&mut device);
    device.tap(Control::Suggest);
    hold(&mut device);
    assert!(device.public().players[RED].hand_size == 4 && device.screen().says("Pass to Blue"));
    hold(&mut device);
    assert!(device.screen().has(Control::Hand(BLUE)));
}

#[test]
fn a_field_that_enter_opens_stays_open() {
    let mut device = Device::new(DESKTOP, None, None);
    device.tap(Control::NewGame);
    while device.screen().focus != Some(Control::SeatName(RED)) {
        device.keys(&[Tab]);
    }
    device.keys(&[Enter]);
    assert!(device.screen().has(Control::Backspace));
    device.keys(&[Enter]);
    assert!(!device.screen().has(Control::Backspace));
}

#[test]
fn goods_named_for_a_card_do_not_get_into_a_discard() {
    let start = midgame(1, |snapshot| {
        (snapshot.flow.phase, snapshot.flow.step) = (Phase::RollDice, Step::Discards);
        (snapshot.players[0].cards, snapshot.flow.discards[RED]) = (Cards::of(Ore, 8), 4);
        snapshot.players[0].devcards = vec![DevCard::Monopoly];
    });
    let mut device = Device::playing(DESKTOP, start);
    device.tap_each(&[Control::Cards, Control::Card(DevCard::Monopoly), Control::Pick(Wool)]);
    device.keys(&[Escape, Escape]);
    assert!(device.screen().says("Pick 4 more"));
}
