//! Motion follows what a move changes, and nothing else.

use std::time::Duration;

use bevy::time::TimeUpdateStrategy;
use quayholm::testing::{Control, Switch};
use quayholm_game::{TakeBack, Ticket};
use quayholm_rules::{GameAction, Item, Step};

use crate::device::{DESKTOP, Device};
use crate::stage::{RED, midgame};

/// Counts the frames of 50 ms that differ from the one before, once the next move has been shown.
fn frames_in_motion(device: &mut Device) -> usize {
    device.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(50)));
    let frame = |_| {
        device.frames(1);
        device.screen().shapes.clone()
    };
    (0..30).map(frame).collect::<Vec<_>>().windows(2).filter(|pair| pair[0] != pair[1]).count()
}

/// Sends the first legal move that passes `wanted`.
fn send(device: &mut Device, wanted: fn(&GameAction) -> bool) {
    let mut hands = device.app.world_mut().query::<&quayholm_game::entities::Hand>();
    let action = hands.single(device.app.world()).view().legal_actions().into_iter().find(wanted).unwrap();
    device.app.world_mut().send_event(quayholm_game::ActionRequest { seat: RED, ticket: Ticket::default(), action });
}

#[test]
fn a_city_drops_in_but_neither_a_loaded_game_nor_an_undo_moves() {
    let mut device = Device::playing(DESKTOP, midgame(1, |_| {}));
    device.app.world_mut().send_event(midgame(1, |snapshot| snapshot.players[0].cards = Item::City.cost()));
    assert_eq!(frames_in_motion(&mut device), 0);
    send(&mut device, |action| matches!(action, GameAction::BuildCity(_)));
    assert_eq!(frames_in_motion(&mut device), 12);
    device.app.world_mut().send_event(TakeBack { seat: RED, ticket: 1.into() });
    assert_eq!(frames_in_motion(&mut device), 0);
    assert!(device.public().players[RED].cities.is_empty());
}

#[test]
fn the_robber_hops_unless_motion_is_reduced() {
    let hop = |settings: &[Control]| {
        let mut device = Device::playing(DESKTOP, midgame(1, |snapshot| snapshot.flow.step = Step::MoveRobber));
        device.tap_each(settings);
        device.back();
        device.back();
        send(&mut device, |_| true);
        frames_in_motion(&mut device)
    };
    // The last step of its 450 ms may be less than a pixel.
    assert!((8..=9).contains(&hop(&[Control::Menu, Control::Settings])));
    assert_eq!(hop(&[Control::Menu, Control::Settings, Control::Switch(Switch::ReducedMotion)]), 0);
}
