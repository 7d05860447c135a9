//! What a screen reader is given, and what it can do.

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use egui::accesskit::{self, Action, NodeId};
use quayholm::testing::{Control, ShownControls, Switch};
use quayholm_game::Pace;

use crate::device::{DESKTOP, Device};

#[test]
fn a_reader_presses_a_button_and_then_finds_only_the_dialog_and_its_text() {
    let mut device = Device::new(DESKTOP, None, None);
    device.app.world().resource::<AccessibilityRequested>().set(true);
    let speaks = |device: &Device, words: &str| device.screen().spoken.iter().any(|said| said == words);
    assert!(speaks(&device, "Quick game") && speaks(&device, "Settle an island. Trade. Build. Win."));

    let shown = &device.app.world().resource::<ShownControls>().0;
    let target = NodeId(shown.iter().find(|(_, control)| *control == Control::Settings).unwrap().0.value());
    device.app.world_mut().send_event(ActionRequest(accesskit::ActionRequest {
        action: Action::Click,
        target,
        data: None,
    }));
    device.frames(3);
    assert!(speaks(&device, "Settings") && speaks(&device, "Close"));
    assert!(!speaks(&device, "Quick game") && !speaks(&device, "Settle an island. Trade. Build. Win."));
}

#[test]
fn a_reader_is_told_which_switches_and_choices_are_on() {
    let mut device = Device::new(DESKTOP, None, None);
    let controls = [Control::Switch(Switch::ReducedMotion), Control::Pace(Pace::Fast)];
    let states = |device: &Device| controls.map(|control| device.screen().all(control).any(|thing| thing.is_on));
    device.tap(Control::Settings);
    assert_eq!(states(&device), [false, false]);
    device.tap_each(&controls);
    assert_eq!(states(&device), [true, true]);
}
