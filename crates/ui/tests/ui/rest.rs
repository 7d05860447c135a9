//! An app that draws no frames at rest must still hear what comes without input.

use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::window::{WindowCloseRequested, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};

use crate::device::{DESKTOP, Device};
use crate::stage::midgame;

fn is_asleep(device: &Device) -> bool {
    let mode = device.app.world().resource::<WinitSettings>().focused_mode;
    matches!(mode, UpdateMode::Reactive { wait, .. } if wait > Duration::from_secs(1))
}

fn at_rest(mut device: Device) -> Device {
    device.frames(60);
    assert!(is_asleep(&device));
    device
}

#[test]
fn the_close_button_ends_an_app_at_rest() {
    for game in [None, Some(midgame(1, |_| {}))] {
        let mut device = at_rest(Device::new(DESKTOP, game, None));
        let request = WindowCloseRequested { window: device.window };
        device.app.world_mut().send_event(request.clone());
        device.app.world_mut().send_event(WindowEvent::from(request));
        // winit runs one frame for the event, and more only if the app asks for them.
        for _ in 0..5 {
            device.app.update();
            if is_asleep(&device) || device.app.should_exit().is_some() {
                break;
            }
        }
        assert_eq!(device.app.should_exit(), Some(AppExit::Success));
    }
}

#[test]
fn under_a_screen_reader_it_keeps_looking_for_requests() {
    let mut device = at_rest(Device::new(DESKTOP, None, None));
    device.app.world().resource::<AccessibilityRequested>().set(true);
    device.frames(60);
    assert!(!is_asleep(&device));
}
