//! What fingers and a phone's own buttons do.

use std::time::Duration;

use bevy::time::TimeUpdateStrategy;
use egui::{pos2, vec2};
use quayholm::testing::Control;
use quayholm_rules::{Cards, DevCard, Item, Phase};

use crate::device::{Device, PORTRAIT};
use crate::flows::holding;
use crate::screen::ANY_PLACE;
use crate::stage::{RED, midgame};

#[test]
fn a_tap_near_a_legal_spot_snaps_to_it_and_rotation_keeps_the_choice() {
    let mut device = holding(Item::City.cost(), &[]);
    device.tap(Control::Buy(Item::City));
    device.tap_at(device.find(ANY_PLACE) + vec2(18.0, 18.0));
    device.rotate();
    assert!(device.public().players[RED].cities.is_empty());
    device.tap(Control::Confirm);
    assert_eq!(device.public().players[RED].cities.len(), 1);
}

#[test]
fn a_pinch_zooms_a_drag_pans_without_choosing_and_fit_restores() {
    let mut device = holding(Item::City.cost(), &[]);
    device.tap(Control::Buy(Item::City));
    let (fitted, middle) = (device.find(ANY_PLACE), pos2(180.0, 330.0));
    device.drag(&[-1.0, 1.0].map(|side| [50.0, 60.0].map(|apart| middle + vec2(side * apart, 0.0))));
    let zoomed = device.find(ANY_PLACE);
    assert!(zoomed.distance(middle) > 1.15 * fitted.distance(middle), "{fitted} {zoomed}");

    device.drag(&[[zoomed, zoomed - vec2(0.0, 40.0)]]);
    assert!(device.find(ANY_PLACE).y < zoomed.y - 20.0);
    assert!(!device.screen().offers(Control::Confirm));
    device.tap(Control::Fit);
    assert_eq!(device.find(ANY_PLACE), fitted);
}

#[test]
fn a_long_press_explains_and_does_not_press() {
    let mut device = holding(Item::Road.cost(), &[]);
    device.press(device.find(Control::Buy(Item::Road)), 4);
    assert!(device.screen().says("A road costs 1 wood and 1 brick.") && !device.screen().has(ANY_PLACE));
    device.press(pos2(230.0, 330.0), 4);
    assert!(device.screen().says("Pays "), "{:?}", device.screen().texts.last());
}

#[test]
fn a_double_tap_on_roll_does_not_end_the_turn() {
    let mut device = Device::playing(PORTRAIT, midgame(1, |snapshot| snapshot.flow.phase = Phase::BeforeRollDice));
    device.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(40)));
    let primary = device.find(Control::Roll);
    device.tap_at(primary);
    assert_eq!(device.find(Control::EndTurn), primary);
    device.tap_at(primary);
    assert_eq!(device.public().flow.active, RED);
}

#[test]
fn back_closes_one_layer_at_a_time_and_asks_before_quitting() {
    let mut device = holding(Cards::NONE, &[DevCard::Soldier]);
    device.tap_each(&[Control::Cards, Control::Card(DevCard::Soldier), Control::Menu, Control::Settings]);
    for next in [Control::Help, Control::PlayCard, Control::Card(DevCard::Soldier), Control::EndTurn, Control::Help] {
        device.back();
        assert!(device.screen().has(next), "{next:?}");
    }
    device.tap_each(&[Control::Home, Control::Leave]);
    device.back();
    assert!(device.screen().says("Quit Quayholm?") && device.app.should_exit().is_none());
}
