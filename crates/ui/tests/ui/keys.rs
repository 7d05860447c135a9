//! Playing with no pointer.

use bevy::prelude::KeyCode::*;
use quayholm_rules::Resource::Ore;
use quayholm_rules::{Cards, Item, Phase, Step};

use crate::device::{DESKTOP, Device};
use crate::stage::{RED, midgame};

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
    device.tap_each(&["Settings", "Keyboard play"]);
    device.keys(&[Escape, Escape, KeyE]);
    assert_eq!(device.public(), before);
    device.tap_each(&["Menu", "Settings", "Keyboard play"]);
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
