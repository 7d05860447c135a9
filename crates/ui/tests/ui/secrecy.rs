//! The screen does not depend on cards that the person looking at it may not see.

use quayholm::testing::Control;
use quayholm_rules::Resource::{Brick, Ore, Wool};
use quayholm_rules::{Cards, DevCard, Seat, Snapshot};

use crate::device::{DESKTOP, Device, LANDSCAPE, PORTRAIT};
use crate::screen::{Screen, any};
use crate::stage::{RED, midgame};

/// Deals two fixed hands to `seats`. Either way round the counts are the same, and so is the bank.
fn deal(snapshot: &mut Snapshot, seats: [usize; 2]) {
    let hands = [(Cards::of(Ore, 3), DevCard::VictoryPoint), (Cards::of(Wool, 2).and(Brick, 1), DevCard::Monopoly)];
    for (seat, (cards, devcard)) in seats.into_iter().zip(hands) {
        (snapshot.players[seat].cards, snapshot.players[seat].devcards) = (cards, vec![devcard]);
    }
}

fn tour(mut device: Device) -> Vec<Screen> {
    let mut seen = vec![device.screen().clone()];
    for control in [0, 1, 2].map(|seat| Control::Player(Seat::new(seat))).into_iter().chain([Control::Log]) {
        if device.screen().has(control) {
            device.tap(control);
            seen.push(device.screen().clone());
        }
    }
    seen
}

#[test]
fn swapping_two_rivals_hidden_cards_changes_nothing_on_screen() {
    for size in [PORTRAIT, LANDSCAPE, DESKTOP] {
        let seen = |seats| tour(Device::playing(size, midgame(1, |snapshot| deal(snapshot, seats))));
        assert_eq!(seen([1, 2]), seen([2, 1]));
        assert_ne!(seen([0, 1])[0], seen([1, 0])[0], "the viewer's own cards do show");
    }
}

#[test]
fn behind_the_cover_not_even_the_next_players_cards_change_the_screen() {
    let seen = |seats| tour(Device::playing(PORTRAIT, midgame(4, |snapshot| deal(snapshot, seats))));
    let covered = seen([0, 1]);
    assert!(covered[0].says("Pass to Red"));
    assert_eq!(covered, seen([1, 0]));
}

#[test]
fn a_person_sees_their_own_hidden_point_and_only_a_rivals_public_ones() {
    let start = midgame(1, |snapshot| {
        snapshot.players.iter_mut().for_each(|player| player.devcards = vec![DevCard::VictoryPoint])
    });
    let device = Device::playing(PORTRAIT, start);
    assert!(device.screen().reads("Seat 1, Red: 3 ") && device.screen().reads("Seat 2, Blue: 2 "));
}

#[test]
fn a_tap_does_not_lift_the_cover_and_a_hold_does() {
    let mut device = Device::playing(PORTRAIT, midgame(2, |_| {}));
    device.tap(Control::Reveal);
    assert!(device.screen().says("Keep it pressed") && !device.screen().has(any!(Hand(_))));
    device.press(device.find(Control::Reveal), 3);
    assert!(device.screen().has(Control::Hand(RED)) && device.screen().has(Control::EndTurn));
}
