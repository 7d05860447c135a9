//! What a device's system does for the app: its bars and cut-outs, its screen and its clipboard.

use std::sync::Mutex;

use bevy::prelude::{IRect, KeyCode, Mut, Vec2};
use egui::{Rect, pos2};
use quayholm::Services;
use quayholm::testing::Control;

use crate::device::{Device, LANDSCAPE, PORTRAIT};
use crate::stage::{RED, midgame, nearly_won};

fn services(device: &mut Device) -> Mut<'_, Services> {
    device.app.world_mut().resource_mut()
}

#[track_caller]
fn assert_controls_within(device: &Device, area: IRect) {
    let area = area.as_rect();
    let area = Rect::from_min_max(pos2(area.min.x, area.min.y), pos2(area.max.x, area.max.y)).expand(0.5);
    let controls: Vec<_> = device.screen().things.iter().filter(|thing| thing.is_control).collect();
    assert!(controls.len() > 3);
    for control in controls {
        assert!(area.contains_rect(control.rect), "{control:?} is not within {area:?}");
    }
}

#[test]
fn no_control_lies_under_a_bar_or_a_cut_out() {
    let phones: [(Vec2, fn() -> IRect); 3] = [
        (PORTRAIT, || IRect::new(0, 40, 360, 752)),
        (LANDSCAPE, || IRect::new(40, 0, 752, 360)),
        (LANDSCAPE, || IRect::new(48, 0, 760, 360)),
    ];
    for (size, clear_area) in phones {
        let mut device = Device::new(size, None, None);
        services(&mut device).clear_area = Some(clear_area);
        services(&mut device).copy = Some(|_| {});
        services(&mut device).paste = Some(|| None);
        device.frames(3);
        assert_controls_within(&device, clear_area());
        device.tap_each(&[Control::NewGame, Control::SeatName(RED)]);
        for key in [Control::Paste, Control::DoneTyping] {
            assert!(clear_area().contains(Vec2::from(<[f32; 2]>::from(device.find(key))).as_ivec2()));
        }
        device.back();
        device.start(midgame(1, |_| {}));
        assert_controls_within(&device, clear_area());
        device.tap(Control::Trade);
        assert_controls_within(&device, clear_area());
    }
}

#[test]
fn where_the_bars_leave_too_little_room_everything_shrinks() {
    let mut device = Device::playing(Vec2::new(640.0, 360.0), midgame(1, |_| {}));
    let (clear_area, before): (fn() -> _, _) = (|| IRect::new(0, 0, 640, 336), device.screen().clone());
    services(&mut device).clear_area = Some(clear_area);
    (0..3).for_each(|_| device.app.update());
    assert_controls_within(&device, clear_area());
    let [before, after] = [&before, device.screen()].map(|screen| screen.all(Control::EndTurn).next().unwrap().rect);
    assert!((after.height() / before.height() - 336.0 / 360.0).abs() < 0.01);
}

#[test]
fn the_least_margins_stay_whatever_the_device_says() {
    let mut device = Device::playing(PORTRAIT, midgame(1, |_| {}));
    let before = device.find(Control::EndTurn);
    let (whole, not_yet_known, before_a_rotation) =
        (|| IRect::new(0, 0, 360, 800), IRect::default, || IRect::new(0, 0, 752, 360));
    for clear_area in [whole, not_yet_known as fn() -> IRect, before_a_rotation] {
        services(&mut device).clear_area = Some(clear_area);
        device.frames(3);
        assert_eq!(device.find(Control::EndTurn), before);
    }
}

#[test]
fn the_screen_stays_on_from_the_start_of_a_game_to_its_end() {
    static TOLD: Mutex<Vec<bool>> = Mutex::new(Vec::new());
    let (folder, mut device) = (tempfile::tempdir().unwrap(), Device::new(PORTRAIT, None, None));
    services(&mut device).keep_screen_on = Some(|on| TOLD.lock().unwrap().push(on));
    device.frames(3);
    assert!(TOLD.lock().unwrap().is_empty());
    let (game, winning_move) = nearly_won(folder.path());
    device.start(game);
    assert_eq!(*TOLD.lock().unwrap(), [true]);
    device.play(RED, winning_move);
    device.wait_for(|screen| screen.has(Control::Rematch));
    assert_eq!(*TOLD.lock().unwrap(), [true, false]);
}

#[test]
fn a_field_is_pasted_into_and_copied_from_by_button_and_by_key() {
    static CLIPBOARD: Mutex<Option<String>> = Mutex::new(None);
    let put = |text: &str| *CLIPBOARD.lock().unwrap() = Some(text.into());
    let mut device = Device::new(PORTRAIT, None, None);
    services(&mut device).copy = Some(put);
    services(&mut device).paste = Some(|| CLIPBOARD.lock().unwrap().clone());
    device.tap_each(&[Control::NewGame, Control::SeatName(RED), Control::Paste]);
    assert!(device.screen().says("There is no text to paste."));

    put(" Zoë\r\nAnn\u{7}\n");
    device.tap_each(&[Control::Paste, Control::Copy]);
    assert_eq!(CLIPBOARD.lock().unwrap().as_deref(), Some("Zoë Ann"));

    put("-Marie of the Isles");
    device.chord(&[KeyCode::ControlLeft, KeyCode::KeyV]);
    assert!(device.screen().says("It can have at most 16 characters."));
    device.chord(&[KeyCode::ControlLeft, KeyCode::KeyC]);
    assert_eq!(CLIPBOARD.lock().unwrap().as_deref(), Some("Zoë Ann-Marie of"));
}
