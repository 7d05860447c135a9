//! The replay, the review, and playing on.

use std::fs;
use std::path::{Path, PathBuf};

use quayholm_game::Replay;
use quayholm_game::entities::{Controller, Player};
use quayholm_rules::Phase;

use crate::device::{DESKTOP, Device, LANDSCAPE, PORTRAIT};
use crate::stage::{BLUE, RED, nearly_won};

fn saves(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let paths = folder.join("games").read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

/// Just won, on a device with a data folder.
fn finished(size: bevy::math::Vec2) -> (Device, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let (start, winning_move) = nearly_won(folder.path());
    let mut device = Device::new(size, Some(start), Some(folder.path()));
    assert!(!device.screen().has("Replay") && !device.screen().has("Review"));
    device.play(RED, winning_move);
    device.frames(4);
    (device, folder)
}

fn shown(device: &Device) -> usize {
    device.app.world().resource::<Replay>().shown().moves
}

#[test]
fn a_replay_steps_scrubs_and_plays_with_open_hands_or_from_one_seat() {
    let (mut device, folder) = finished(PORTRAIT);
    let (end, saved) = (device.public(), saves(folder.path()));
    device.tap("Replay");
    assert_eq!((shown(&device), device.public().flow.turn), (0, 0));
    device.tap_each(&["Next move", "Next move", "Move before"]);
    assert_eq!(shown(&device), 1);
    device.tap_each(&["Next turn", "Next turn", "Next turn", "Turn before"]);
    assert_eq!(device.public().flow.turn, 2);

    let slider = device.screen().all("Position in the game").next().unwrap().rect;
    device.drag(&[[slider.center(), slider.right_center() - egui::vec2(24.0, 0.0)]]);
    assert!((end.flow.turn * 3 / 4..end.flow.turn).contains(&device.public().flow.turn));
    assert!(device.screen().has("Blue holds from ") && !device.screen().has("Hint"));
    let secrets = |device: &mut Device| {
        let log = device.app.world_mut().query::<&quayholm_game::entities::Log>().single(device.app.world());
        log.iter().filter(|fact| fact.seen_by(Some(RED)) != **fact).count()
    };
    assert!(secrets(&mut device) > 0);
    device.tap("Open hands");
    assert!(device.screen().has("As Red") && !device.screen().has("Blue holds from ") && secrets(&mut device) == 0);

    device.tap("Play");
    device.wait_for(|screen| screen.says("You win!"));
    device.back();
    assert!(device.screen().has("Rematch") && device.public() == end && saves(folder.path()) == saved);
    device.frames(2);
    device.tap_each(&["Home", "Saved games"]);
    assert!(device.screen().says("Against smart bots") && device.screen().says("won 1 of 1"));
}

#[test]
fn the_review_shows_three_turning_points_and_playing_on_leaves_the_old_game_whole() {
    let (mut device, folder) = finished(LANDSCAPE);
    let (end, old) = (device.public(), saves(folder.path()));
    device.tap_each(&["Review", "Dice"]);
    assert!(device.screen().says("Verified: all "));
    device.tap("Chances");
    device.wait_for(|screen| screen.has("Show"));
    device.rotate();
    assert_eq!(device.screen().all("Play on from here").count(), 3);
    assert!(device.screen().says("Chance to win") && device.screen().says("It was better to "));

    let first = |device: &Device, label| device.screen().all(label).next().unwrap().rect.center();
    device.tap_at(first(&device, "Show"));
    let turning_point = device.public();
    assert!(device.screen().has("As Red") && turning_point.flow.actions < end.flow.actions);
    device.back();
    device.tap_at(first(&device, "Play on from here"));
    assert!(device.public() == turning_point && device.screen().has("Hint"));
    let now = saves(folder.path());
    assert!(now.len() == old.len() + 1 && old.iter().all(|save| now.contains(save)));
}

#[test]
fn a_replay_makes_no_moves_and_playing_on_as_a_bot_leaves_one_person_at_the_table() {
    let (mut device, _folder) = finished(DESKTOP);
    device.tap("Replay");
    assert!(!device.screen().offers("Play on from here"), "that would be a rematch");
    device.tap_each(&["Open hands", "Next turn", "Next turn"]);
    while device.public().flow.active != RED || device.public().flow.phase != Phase::Trading {
        device.tap("Next move");
    }
    assert!(!device.screen().offers("Trade"));
    device.tap_each(&["As Red", "Play on from here"]);
    let mut seats = device.app.world_mut().query::<(&Player, &Controller)>();
    let people: Vec<_> =
        seats.iter(device.app.world()).filter(|seat| *seat.1 == Controller::Local).map(|seat| seat.0.0).collect();
    assert_eq!(people, [BLUE]);
}

#[test]
fn two_windows_on_one_folder_keep_each_others_results() {
    let folder = tempfile::tempdir().unwrap();
    let (start, winning_move) = nearly_won(folder.path());
    let windows = [start.clone(), start].map(|start| Device::new(PORTRAIT, Some(start), Some(folder.path())));
    for mut window in windows {
        window.play(RED, winning_move);
        window.frames(4);
    }
    let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
    device.tap("Saved games");
    assert!(device.screen().says("won 2 of 2"));
}
