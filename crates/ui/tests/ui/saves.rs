//! Leaving and coming back.

use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;
use std::{fs, io};

use quayholm::testing::{Control, Count};
use quayholm_game::{Pace, Storage, Store, StoredFile};
use quayholm_rules::Resource::{Ore, Wool};
use quayholm_rules::{Cards, DevCard, Expansion, Item, Map, Phase, Preset, Seat, Step};
use serde_json::Value;

use crate::device::{Device, PORTRAIT};
use crate::screen::{ANY_PLACE, any};
use crate::stage::{BLUE, RED, midgame};

fn come_back(mut device: Device, folder: &tempfile::TempDir) -> Device {
    let before = device.public();
    drop(device);
    let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
    device.tap(Control::Continue);
    assert_eq!(device.public(), before);
    device
}

#[test]
fn a_game_resumes_between_two_free_roads_with_its_log() {
    let folder = tempfile::tempdir().unwrap();
    let start = midgame(1, |snapshot| snapshot.players[0].devcards = vec![DevCard::RoadBuilding]);
    let mut device = Device::new(PORTRAIT, Some(start), Some(folder.path()));
    device.tap_each(&[Control::Cards, Control::Card(DevCard::RoadBuilding), Control::PlayCard]);
    device.tap(ANY_PLACE);
    device.tap(Control::Confirm);
    let mut device = come_back(device, &folder);
    assert!(device.screen().says("Place your second free road"));
    device.tap(Control::Log);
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
    device.press(device.find(Control::Reveal), 3);
    device.tap_each(&[Control::Suggest, Control::Discard]);
    let device = come_back(device, &folder);
    assert!(device.screen().says("Pass to Blue") && !device.screen().has(any!(Give(_))));
}

#[test]
fn a_game_resumes_mid_offer() {
    let folder = tempfile::tempdir().unwrap();
    let start = midgame(4, |snapshot| snapshot.players[0].cards = Cards::one(Ore));
    let mut device = Device::new(PORTRAIT, Some(start), Some(folder.path()));
    device.press(device.find(Control::Reveal), 3);
    device.tap_each(&[Control::Trade, Control::Get(Wool), Control::Give(Ore), Control::Offer, Control::Reject]);
    assert!(come_back(device, &folder).screen().says("White, will you trade with Red?"));
}

#[test]
fn settings_and_a_name_typed_on_our_keyboard_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
    device.tap_each(&[
        Control::Settings,
        Control::Pace(Pace::Fast),
        Control::Close,
        Control::NewGame,
        Control::Fewer(Count::Players),
    ]);
    device.tap_each(&[
        Control::SeatName(RED),
        Control::Letter('Z'),
        Control::Letter('o'),
        Control::Letter('x'),
        Control::Backspace,
        Control::Letter('e'),
        Control::DoneTyping,
    ]);
    drop(device);
    let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
    device.tap(Control::QuickGame);
    assert!(device.screen().reads("Seat 1, Zoe: ") && !device.screen().has(Control::Player(Seat::new(3))));
    assert_eq!(*device.app.world().resource::<Pace>(), Pace::Fast);
}

#[test]
fn knights_are_chosen_in_new_game_with_their_target_and_kept_for_a_quick_game_and_in_its_save() {
    let folder = tempfile::tempdir().unwrap();
    let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
    let [base, knights] = [None, Some(Expansion::Knights)].map(Control::Expansion);
    device.tap(Control::NewGame);
    for (taps, target) in [
        (&[knights][..], "13 points"),
        (&[base], "10 points"),
        (&[knights, Control::ChangeMap, Control::Map(2)], "15 points"),
    ] {
        device.tap_each(taps);
        assert!(device.screen().says(target), "{target}: {:?}", device.screen().texts);
    }
    drop(device);
    let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
    device.tap(Control::QuickGame);
    assert_eq!(device.public().options, Map::built_in()[2].options_with(Preset::Standard, Some(Expansion::Knights)));
    device.tap_each(&[Control::Menu, Control::Home, Control::SavedGames]);
    assert!(device.screen().says("Knights and barbarians"));
}

#[test]
fn frozen_settings_load_as_an_editor_saves_them() {
    assert!(
        !load_settings(include_str!("../../../../tests/frozen/settings-v1.json"))
            .screen()
            .has(Control::Buy(Item::Ship))
    );
    assert!(
        load_settings(include_str!("../../../../tests/frozen/settings-v2.json")).screen().has(Control::Buy(Item::Ship))
    );
    let mut device = load_settings(include_str!("../../../../tests/frozen/settings-v3.json"));
    assert!(!device.public().options.hints);
    device.tap_each(&[Control::Menu, Control::Home, Control::SavedGames]);
    assert!(device.screen().says("won 2 of 5"));
    let device = load_settings(include_str!("../../../../tests/frozen/settings-v4.json"));
    assert!(device.screen().reads("Seat 2, Kofi: "));
    let mut device = load_settings(include_str!("../../../../tests/frozen/settings-v5.json"));
    assert!(device.public().has_knights());
}

fn load_settings(frozen: &str) -> Device {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.json"), format!("\u{feff}{}", frozen.replace('\n', "\r\n"))).unwrap();
    let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
    device.tap(Control::QuickGame);
    assert!(device.screen().reads("Seat 1, Zoë: "));
    assert_eq!((device.public().seats().len(), device.public().options.target), (3, 12));
    assert_eq!(*device.app.world().resource::<Pace>(), Pace::Fast);
    device
}

#[test]
fn settings_from_a_newer_release_are_reported_and_not_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let (path, newer) = (folder.path().join("settings.json"), r#"{"version": 99, "pace": 3}"#);
    fs::write(&path, newer).unwrap();
    let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
    assert!(device.screen().says("settings.json: it is from a newer Quayholm"));
    device.tap_each(&[Control::Close, Control::Settings, Control::Pace(Pace::Fast)]);
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn damaged_settings_are_set_aside_and_new_ones_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let damaged = [r#"{"version": 4, "pa"#, "", "\0\0\0", r#"{"version": 4, "pace": 3}"#, "[]"];
    for (number, text) in (1..).zip(damaged) {
        fs::write(folder.path().join("settings.json"), text).unwrap();
        let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
        assert!(device.screen().says(&format!("It is set aside as settings-damaged-{number}.json")), "{text}");
        if number > 1 {
            device.tap_each(&[Control::Close, Control::Settings, Control::Pace(Pace::Fast)]);
        }
        drop(device);
        let device = Device::new(PORTRAIT, None, Some(folder.path()));
        assert!(!device.screen().says("Cannot read settings"));
        assert_eq!(*device.app.world().resource::<Pace>() == Pace::Fast, number > 1);
    }
    for (number, text) in (1..).zip(damaged) {
        assert_eq!(fs::read_to_string(folder.path().join(format!("settings-damaged-{number}.json"))).unwrap(), text);
    }
}

#[test]
fn settings_that_change_under_a_running_game_are_not_lost_either() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
    fs::write(folder.path().join("settings.json"), "{").unwrap();
    device.tap_each(&[Control::Settings, Control::Pace(Pace::Fast)]);
    assert!(read("settings-damaged-1.json") == "{" && read("settings.json").contains("Fast"));
    fs::write(folder.path().join("settings.json"), r#"{"version": 99}"#).unwrap();
    device.tap(Control::Pace(Pace::Instant));
    assert_eq!(read("settings.json"), r#"{"version": 99}"#);
}

#[test]
fn a_bad_file_says_why_hides_no_game_and_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let mut device = Device::new(PORTRAIT, Some(midgame(1, |_| {})), Some(folder.path()));
    let bad = folder.path().join("games/cut.json");
    fs::write(&bad, r#"{"format": "#).unwrap();
    device.tap_each(&[Control::Menu, Control::Home, Control::SavedGames, Control::BadFile(1)]);
    assert!(device.screen().says("cut.json: it is cut short"));
    device.back();
    assert!(device.screen().says("Red, Blue, White, Amber"));
    device.tap_each(&[Control::DeleteGame(0), Control::Delete]);
    assert!(!device.screen().has(any!(SavedGame(_))));
    assert_eq!(fs::read_to_string(bad).unwrap(), r#"{"format": "#);
}

#[test]
fn a_folder_that_cannot_be_written_warns_once_and_play_goes_on() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let start = midgame(1, |snapshot| snapshot.flow.phase = Phase::BeforeRollDice);
    let mut device = Device::new(PORTRAIT, Some(start), Some(not_a_folder.path()));
    assert!(device.screen().says("Cannot save"));
    device.tap_each(&[Control::Close, Control::Roll]);
    assert!(device.screen().has(Control::EndTurn) && !device.screen().says("Cannot save"));
    device.tap_each(&[Control::Menu, Control::Home]);
    assert!(device.screen().says("could not be saved"));
}

/// A store that holds nothing, and whose every write waits until the test lets it through.
struct SlowDisk {
    gate: Receiver<()>,
    written: Sender<String>,
}

impl Store for SlowDisk {
    fn location(&self) -> &Path {
        Path::new("slow")
    }

    fn list(&self, _: &Path) -> Vec<StoredFile> {
        Vec::new()
    }

    fn read(&self, _: &Path) -> io::Result<Box<dyn io::Read + '_>> {
        Err(io::ErrorKind::NotFound.into())
    }

    fn write(&mut self, _: &Path, contents: &str) -> io::Result<()> {
        let waited = self.gate.recv_timeout(Duration::from_secs(60));
        let outcome = if waited == Err(RecvTimeoutError::Timeout) { "a frame waited" } else { contents };
        self.written.send(outcome.to_owned()).map_err(io::Error::other)
    }

    fn delete(&mut self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn claim(&mut self, _: &Path) -> io::Result<Box<dyn Send>> {
        Ok(Box::new(()))
    }
}

#[test]
fn frames_go_on_while_the_disk_is_stuck_and_every_change_is_written_in_the_end() {
    let ((open_gate, gate), (written, writes)) = (channel(), channel());
    let mut device = Device::with_storage(PORTRAIT, None, Some(Storage::on_thread(SlowDisk { gate, written })));
    device.waits_for_the_disk = false;
    device.tap_each(&[Control::Settings, Control::Pace(Pace::Fast), Control::Pace(Pace::Instant), Control::Close]);
    device.tap_each(&[Control::NewGame, Control::ChangeMap]);
    assert!(device.screen().has(Control::Map(0)) && writes.try_recv().is_err());
    drop((open_gate, device));
    let paces: Vec<_> =
        writes.iter().map(|text| serde_json::from_str::<Value>(&text).unwrap()["pace"].clone()).collect();
    assert_eq!(paces, ["Fast", "Instant"]);
}
