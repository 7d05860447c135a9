//! Leaving and coming back.

use std::fs;

use quayholm_game::Pace;
use quayholm_rules::Resource::{Ore, Wool};
use quayholm_rules::{Cards, DevCard, Phase, Step};

use crate::device::{Device, PORTRAIT};
use crate::stage::{BLUE, RED, midgame};

fn come_back(mut device: Device, folder: &tempfile::TempDir) -> Device {
    let before = device.public();
    drop(device);
    let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
    device.tap("Continue");
    assert_eq!(device.public(), before);
    device
}

#[test]
fn a_game_resumes_between_two_free_roads_with_its_log() {
    let folder = tempfile::tempdir().unwrap();
    let start = midgame(1, |snapshot| snapshot.players[0].devcards = vec![DevCard::RoadBuilding]);
    let mut device = Device::new(PORTRAIT, Some(start), Some(folder.path()));
    device.tap_each(&["Cards", "Road Crew", "Play", "Ringed place", "Confirm"]);
    let mut device = come_back(device, &folder);
    assert!(device.screen().says("Place your second free road"));
    device.tap("Log");
    assert!(device.screen().says("You played a Road Crew."));
}

#[test]
fn a_shared_game_resumes_mid_discard_behind_the_cover() {
    let folder = tempfile::tempdir().unwrap();
    let start = midgame(2, |snapshot| {
        (snapshot.flow.phase, snapshot.flow.step) = (Phase::RollDice, Step::Discards);
        for (seat, good) in [(RED, Ore), (BLUE, Wool)] {
            (snapshot.players[seat.index()].cards, snapshot.flow.discards[seat]) = (Cards::of(good, 8), 4);
        }
    });
    let mut device = Device::new(PORTRAIT, Some(start), Some(folder.path()));
    device.press(device.find("Hold to reveal"), 3);
    device.tap_each(&["Suggest", "Discard"]);
    let device = come_back(device, &folder);
    assert!(device.screen().says("Pass to Blue") && !device.screen().has("Discard "));
}

#[test]
fn a_game_resumes_mid_offer() {
    let folder = tempfile::tempdir().unwrap();
    let start = midgame(4, |snapshot| snapshot.players[0].cards = Cards::one(Ore));
    let mut device = Device::new(PORTRAIT, Some(start), Some(folder.path()));
    device.press(device.find("Hold to reveal"), 3);
    device.tap_each(&["Trade", "Get wool", "Give ore", "Offer", "No"]);
    assert!(come_back(device, &folder).screen().says("White, will you trade with Red?"));
}

#[test]
fn settings_and_a_name_typed_on_our_keyboard_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
    device.tap_each(&["Settings", "Fast", "Close", "New game", "Players: fewer"]);
    device.tap_each(&["Name of seat 1", "Z", "o", "x", "Backspace", "e", "Done"]);
    drop(device);
    let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
    device.tap("Quick game");
    assert!(device.screen().has("Seat 1, Zoe: ") && !device.screen().has("Seat 4, "));
    assert_eq!(*device.app.world().resource::<Pace>(), Pace::Fast);
}

#[test]
fn frozen_settings_load_as_an_editor_saves_them() {
    assert!(!load_settings(include_str!("../../../../tests/frozen/settings-v1.json")).screen().has("Buy a ship"));
    assert!(load_settings(include_str!("../../../../tests/frozen/settings-v2.json")).screen().has("Buy a ship"));
    let mut device = load_settings(include_str!("../../../../tests/frozen/settings-v3.json"));
    assert!(!device.public().options.hints);
    device.tap_each(&["Menu", "Home", "Saved games"]);
    assert!(device.screen().says("won 2 of 5"));
}

fn load_settings(frozen: &str) -> Device {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.json"), format!("\u{feff}{}", frozen.replace('\n', "\r\n"))).unwrap();
    let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
    device.tap("Quick game");
    assert!(device.screen().has("Seat 1, Zoë: "));
    assert_eq!((device.public().seats().len(), device.public().options.target), (3, 12));
    assert_eq!(*device.app.world().resource::<Pace>(), Pace::Fast);
    device
}

#[test]
fn settings_that_cannot_be_read_are_reported_and_not_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let (path, newer) = (folder.path().join("settings.json"), r#"{"version": 99, "pace": 3}"#);
    fs::write(&path, newer).unwrap();
    let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
    assert!(device.screen().says("settings.json: it is from a newer Quayholm"));
    device.tap_each(&["Close", "Settings", "Fast"]);
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_bad_file_says_why_hides_no_game_and_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let mut device = Device::new(PORTRAIT, Some(midgame(1, |_| {})), Some(folder.path()));
    let bad = folder.path().join("games/cut.json");
    fs::write(&bad, r#"{"format": "#).unwrap();
    device.tap_each(&["Menu", "Home", "Saved games", "Cannot open cut.json"]);
    assert!(device.screen().says("cut.json: it is cut short"));
    device.back();
    assert!(device.screen().says("Red, Blue, White, Amber"));
    device.tap_each(&["Delete game", "Delete"]);
    assert!(!device.screen().has("Open game: "));
    assert_eq!(fs::read_to_string(bad).unwrap(), r#"{"format": "#);
}

#[test]
fn a_folder_that_cannot_be_written_warns_once_and_play_goes_on() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let start = midgame(1, |snapshot| snapshot.flow.phase = Phase::BeforeRollDice);
    let mut device = Device::new(PORTRAIT, Some(start), Some(not_a_folder.path()));
    assert!(device.screen().says("Cannot save"));
    device.tap_each(&["Close", "Roll"]);
    assert!(device.screen().has("End turn") && !device.screen().says("Cannot save"));
    device.tap_each(&["Menu", "Home"]);
    assert!(device.screen().says("could not be saved"));
}
