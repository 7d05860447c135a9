//! The replay, the review, and playing on.

use std::fs;
use std::path::{Path, PathBuf};

use quayholm::testing::{Control, ReviewPage};
use quayholm_ai::Level;
use quayholm_game::entities::{Controller, Player, Table, Tile};
use quayholm_game::{Replay, Sitter, StartGame};
use quayholm_rules::{Map, Options, Phase, Terrain};
use serde_json::json;

use crate::device::{DESKTOP, Device, LANDSCAPE, PORTRAIT};
use crate::screen::any;
use crate::stage::{BLUE, RED, nearly_won, nearly_won_on};

fn saves(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let paths = folder.join("games").read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

/// Returns a device on which a game has just been won, and its data folder.
fn finished(size: bevy::math::Vec2) -> (Device, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let (start, winning_move) = nearly_won(folder.path());
    let mut device = Device::new(size, Some(start), Some(folder.path()));
    assert!(!device.screen().has(Control::Replay) && !device.screen().has(Control::Review));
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
    device.tap(Control::Replay);
    assert_eq!((shown(&device), device.public().flow.turn), (0, 0));
    device.tap_each(&[Control::NextMove, Control::NextMove, Control::MoveBefore]);
    assert_eq!(shown(&device), 1);
    device.tap_each(&[Control::NextTurn, Control::NextTurn, Control::NextTurn, Control::TurnBefore]);
    assert_eq!(device.public().flow.turn, 2);

    let slider = device.screen().all(Control::Timeline).next().unwrap().rect;
    device.drag(&[[slider.center(), slider.right_center() - egui::vec2(24.0, 0.0)]]);
    assert!((end.flow.turn * 3 / 4..end.flow.turn).contains(&device.public().flow.turn));
    assert!(device.screen().has(Control::Holding(BLUE)) && !device.screen().has(Control::Hint));
    let secrets = |device: &mut Device| {
        let log = device.app.world_mut().query::<&quayholm_game::entities::Log>().single(device.app.world());
        log.iter().filter(|fact| fact.seen_by(Some(RED)) != **fact).count()
    };
    assert!(secrets(&mut device) > 0);
    device.tap(Control::Viewer);
    assert!(
        device.screen().says("As Red") && !device.screen().has(Control::Holding(BLUE)) && secrets(&mut device) == 0
    );

    device.tap(Control::PlayOrPause);
    device.wait_for(|screen| screen.says("You win!"));
    device.back();
    assert!(device.screen().has(Control::Rematch) && device.public() == end && saves(folder.path()) == saved);
    device.frames(2);
    device.tap_each(&[Control::Home, Control::SavedGames]);
    assert!(device.screen().says("Against smart bots") && device.screen().says("won 1 of 1"));
}

#[test]
fn the_review_shows_the_mistakes_and_playing_on_leaves_the_old_game_whole() {
    let (mut device, folder) = finished(LANDSCAPE);
    let (end, old) = (device.public(), saves(folder.path()));
    device.tap_each(&[Control::Review, Control::ReviewPage(ReviewPage::Dice)]);
    assert!(device.screen().says("Verified: all "));
    device.tap(Control::ReviewPage(ReviewPage::Chances));
    device.wait_for(|screen| screen.has(any!(ShowTurningPoint(_))));
    device.rotate();
    assert!((1..=3).contains(&device.screen().all(Control::PlayOn).count()));
    assert!(device.screen().says("Chance to win") && device.screen().says("It was better to "));

    let first = |device: &Device, control| device.screen().all(control).next().unwrap().rect.center();
    device.tap_at(first(&device, Control::ShowTurningPoint(1)));
    let turning_point = device.public();
    assert!(device.screen().says("As Red") && turning_point.flow.actions < end.flow.actions);
    device.back();
    device.tap_at(first(&device, Control::PlayOn));
    assert!(device.public() == turning_point && device.screen().has(Control::Hint));
    let now = saves(folder.path());
    assert!(now.len() == old.len() + 1 && old.iter().all(|save| now.contains(save)));
}

#[test]
fn a_replay_makes_no_moves_and_playing_on_as_a_bot_leaves_one_person_at_the_table() {
    let (mut device, _folder) = finished(DESKTOP);
    device.tap(Control::Replay);
    assert!(!device.screen().offers(Control::PlayOn), "that would be a rematch");
    device.tap_each(&[Control::Viewer, Control::NextTurn, Control::NextTurn]);
    while device.public().flow.active != RED || device.public().flow.phase != Phase::Trading {
        device.tap(Control::NextMove);
    }
    assert!(!device.screen().offers(Control::Trade));
    device.tap_each(&[Control::Viewer, Control::PlayOn]);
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
    for (mut window, tally) in windows.into_iter().zip(["won 1 of 1", "won 2 of 2"]) {
        window.play(RED, winning_move);
        window.frames(4);
        window.tap_each(&[Control::Home, Control::SavedGames]);
        assert!(window.screen().says(tally));
    }
    let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
    device.tap(Control::SavedGames);
    assert!(device.screen().says("won 2 of 2"));
}

#[test]
fn a_rematch_is_on_the_same_map_although_another_has_its_title() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("maps")).unwrap();
    let classic = Map::classic();
    let more_ore = classic.source().replace("forest = 4", "forest = 2").replace("mountains = 3", "mountains = 5");
    fs::write(folder.path().join("maps/namesake.toml"), &more_ore).unwrap();
    let namesake = Map::read("namesake.toml", more_ore.as_bytes()).unwrap();

    for (map, last_chosen, forests) in [(&namesake, "classic", 2), (classic, "namesake.toml", 4)] {
        let settings =
            json!({"version": 3, "lineup": {"map": last_chosen, "seats": [], "options": Options::default()}});
        fs::write(folder.path().join("settings.json"), settings.to_string()).unwrap();
        let (start, winning_move) = nearly_won_on(map, folder.path());
        let mut device = Device::new(PORTRAIT, Some(start), Some(folder.path()));
        device.play(RED, winning_move);
        device.frames(4);
        device.tap(Control::Rematch);
        assert_eq!(device.public().flow.turn, 0);
        let mut tiles = device.app.world_mut().query::<&Tile>();
        assert_eq!(tiles.iter(device.app.world()).filter(|tile| tile.terrain == Terrain::Forest).count(), forests);
    }
}

#[test]
fn a_rematch_knows_a_map_that_is_in_no_folder_even_if_one_of_ours_could_deal_its_board() {
    let source = Map::classic().source().replace("[5, 2, 6, 3, 8,", "[2, 5, 6, 3, 8,");
    let reordered = Map::read("elsewhere.toml", source.as_bytes()).unwrap();
    assert!(source != Map::classic().source() && Map::classic().could_deal(&reordered.preview()));
    let mut options = Options::default();
    options.target = Options::MIN_TARGET;
    let bots = vec![Sitter::bot("Bot", Level::Expert); 2];
    let mut device = Device::playing(PORTRAIT, StartGame::seeded(&reordered, options, bots, 1).unwrap());
    device.hurry_bots();
    device.wait_for(|screen| screen.has(Control::Rematch));
    device.frames(2);
    device.tap(Control::Rematch);
    let table = device.app.world_mut().query::<&Table>().single(device.app.world());
    assert_eq!((table.map.as_ref().unwrap().name(), table.public.flow.turn), ("elsewhere.toml", 0));
}
