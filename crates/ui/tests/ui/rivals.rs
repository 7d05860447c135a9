//! Who sits at a new table, in what colour, and at what level next time.

use std::path::Path;

use bevy::prelude::Name;
use quayholm::testing::{Colour, Control};
use quayholm_ai::Level;
use quayholm_game::entities::{Controller, Player};
use serde_json::{Value, json};

use crate::device::{Device, PORTRAIT};
use crate::stage::{BLUE, RED, nearly_won};

fn seated(device: &mut Device) -> Vec<(String, Option<Level>)> {
    let mut query = device.app.world_mut().query::<(&Player, &Name, &Controller)>();
    let mut players: Vec<_> = query.iter(device.app.world()).collect();
    players.sort_by_key(|(player, ..)| player.0);
    players.into_iter().map(|(_, name, controller)| (name.to_string(), controller.level())).collect()
}

fn levels(device: &mut Device) -> Vec<Level> {
    seated(device).into_iter().filter_map(|(_, level)| level).collect()
}

fn store(folder: &Path, settings: &Value) {
    std::fs::write(folder.join("settings.json"), settings.to_string()).unwrap();
}

#[test]
fn a_quick_game_is_against_three_casual_rivals_with_leanings() {
    let mut device = Device::new(PORTRAIT, None, None);
    device.tap(Control::QuickGame);
    let casual = |name: &str| (name.to_owned(), Some(Level::Casual));
    assert_eq!(seated(&mut device), [("Red".to_owned(), None), casual("Marta"), casual("Bram"), casual("Ines")]);
    device.tap(Control::Player(BLUE));
    assert!(device.screen().says("Loves long roads"));
}

#[test]
fn only_a_line_up_that_was_never_chosen_becomes_casual() {
    use Level::{Casual, Expert, Smart};
    let cases = [
        (3, [Expert, Smart, Smart], [Casual; 3]),
        (2, [Smart; 3], [Casual; 3]),
        (3, [Smart; 3], [Smart; 3]),
        (3, [Smart, Smart, Expert], [Smart, Smart, Expert]),
        (4, [Expert, Smart, Smart], [Expert, Smart, Smart]),
    ];
    for (version, stored, expected) in cases {
        let mut settings: Value =
            serde_json::from_str(include_str!("../../../../tests/frozen/settings-v3.json")).unwrap();
        let bots = stored.map(|level| json!({"name": "", "occupant": {"Bot": level}}));
        settings["lineup"]["seats"] = json!([{"name": "Zoë", "occupant": "Person"}, bots[0], bots[1], bots[2]]);
        settings["version"] = version.into();
        let folder = tempfile::tempdir().unwrap();
        store(folder.path(), &settings);
        let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
        device.tap(Control::QuickGame);
        assert_eq!(levels(&mut device), expected, "version {version}");
    }
}

#[test]
fn the_picker_keeps_the_classic_bots_apart_and_gives_no_percentages() {
    let mut device = Device::new(PORTRAIT, None, None);
    device.tap_each(&[Control::NewGame, Control::SeatController(BLUE)]);
    let top = |level| device.find(Control::Controller(Controller::Bot(level))).y;
    assert!(
        [Level::Beginner, Level::Casual, Level::Skilled, Level::Expert, Level::Master, Level::Dumb]
            .map(top)
            .is_sorted()
    );
    assert!(device.screen().says("Classic botsDumb bot") && !device.screen().says("%"));
}

#[test]
fn a_person_with_no_name_is_called_after_the_colour_that_they_choose() {
    let mut device = Device::new(PORTRAIT, None, None);
    device.tap_each(&[Control::NewGame, Control::SeatController(BLUE), Control::Controller(Controller::Local)]);
    device.tap(Control::SeatColour(RED));
    assert!(!device.screen().offers(Control::Colour(Colour::Blue)));
    device.tap_each(&[Control::Colour(Colour::Mint), Control::Start]);
    assert_eq!(seated(&mut device)[..2], [("Mint".to_owned(), None), ("Blue".to_owned(), None)]);
}

#[test]
fn a_third_win_in_a_row_suggests_the_next_level_and_one_tap_takes_it() {
    for wins in [1, 2] {
        let folder = tempfile::tempdir().unwrap();
        store(folder.path(), &json!({"version": 4, "results": {"smart": {"won": wins, "played": 9, "run": wins}}}));
        let (start, winning_move) = nearly_won(folder.path());
        let mut device = Device::new(PORTRAIT, Some(start), Some(folder.path()));
        device.play(RED, winning_move);
        device.frames(3);
        assert!(device.screen().says("Cards from"));
        assert_eq!(device.screen().says("3 wins in a row!Play beginner bots"), wins == 2);
        if wins == 2 {
            device.tap(Control::TryLevel);
            assert_eq!((levels(&mut device), device.public().flow.turn), (vec![Level::Beginner; 3], 0));
        }
    }
}
