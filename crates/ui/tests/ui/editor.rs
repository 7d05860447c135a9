//! Making a map by touch, sharing it, and playing on it.

use std::path::Path;
use std::sync::Mutex;

use egui::{Pos2, pos2, vec2};
use quayholm::Services;
use quayholm::testing::Control::{self, *};
use quayholm::testing::{Brush, Count, Toolbox};
use quayholm_game::entities::Table;
use quayholm_game::read_map;
use quayholm_rules::draft::{Draft, Number};
use quayholm_rules::{Gift, Map, Terrain};

use crate::device::{DESKTOP, Device, LANDSCAPE, PORTRAIT};
use crate::player::Player;
use crate::screen::any;
use crate::together::{name, type_in};

const FROZEN_DRAFT: &str = include_str!("../../../../tests/frozen/draft-v1.json");

pub fn in_the_editor(size: bevy::prelude::Vec2, folder: &Path) -> Device {
    let mut device = Device::new(size, None, Some(folder));
    device.tap_each(&[NewGame, ChangeMap, MakeMap]);
    device
}

/// Returns where on the screen a point lies that is so many tiles across and rows down, while the map is small.
fn point(device: &Device, across: f32, row: i8) -> Pos2 {
    let canvas = device.screen().all(Canvas).next().unwrap().rect;
    canvas.center() + vec2(across, f32::from(row) * 0.866) * (canvas.size() / vec2(8.6, 7.6)).min_elem()
}

/// Paints a home of 17 hexes, in five strokes.
fn paint_home(device: &mut Device) {
    for row in -2..=2 {
        let out = f32::from(row % 2).abs() / 2.0;
        device.drag(&[[point(device, -2.0 - out, row), point(device, out, row)]]);
    }
}

fn verdict(device: &Device) -> &str {
    &device.screen().all(Verdict).next().unwrap().label
}

fn own_maps(folder: &Path) -> Vec<Map> {
    folder.join("maps").read_dir().unwrap().map(|file| read_map(&file.unwrap().path()).unwrap()).collect()
}

fn board_title(device: &mut Device) -> String {
    device.app.world_mut().query::<&Table>().single(device.app.world()).board.title().to_owned()
}

#[test]
fn two_islands_are_drawn_saved_shared_opened_on_another_device_and_played_to_the_end() {
    static CLIPBOARD: Mutex<String> = Mutex::new(String::new());
    let connect = |device: &mut Device| {
        let mut services = device.app.world_mut().resource_mut::<Services>();
        services.copy = Some(|text| *CLIPBOARD.lock().unwrap() = text.to_owned());
        services.paste = Some(|| Some(CLIPBOARD.lock().unwrap().clone()));
    };
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut phone = in_the_editor(PORTRAIT, folders[0].path());
    connect(&mut phone);
    paint_home(&mut phone);
    phone.drag(&[[point(&phone, 2.0, 0), point(&phone, 2.5, 1)]]);
    phone.tap(Control::Brush(Brush::Terrain(Some(Terrain::Gold))));
    phone.tap_at(point(&phone, 2.5, -1));
    phone.tap_each(&[Control::Toolbox(Toolbox::Coast), SpreadHarbours, Control::Brush(Brush::Gift(Gift::Point))]);
    phone.tap_at(point(&phone, 1.5, 0));
    phone.tap_each(&[DraftRules, Fewer(Count::Target), Fewer(Count::Target), MapTitle]);
    type_in(&mut phone, "Twin");
    phone.tap(Close);
    assert!(verdict(&phone).starts_with("Ready to play: 20 tiles"), "{}", verdict(&phone));
    phone.tap_each(&[ShareMap, Copy, Close, SaveMap]);
    assert!(phone.screen().has(Start) && phone.screen().says("Twin"));

    let [drawn] = &own_maps(folders[0].path())[..] else { panic!("one map was saved") };
    let board = drawn.preview();
    assert_eq!((board.islands().count(), board.has_ships(), board.gifts().len(), drawn.target()), (2, true, 1, 8));

    let mut desktop = Device::new(DESKTOP, None, Some(folders[1].path()));
    connect(&mut desktop);
    desktop.tap_each(&[NewGame, ChangeMap, TypeMapCode, Paste, DoneTyping, Start]);
    assert_eq!((own_maps(folders[1].path())[0].source(), &*board_title(&mut desktop)), (drawn.source(), "Twin"));
    Player::new(desktop, 1).finish(|_, _| {});
}

#[test]
fn every_built_in_map_goes_through_the_editor_and_comes_out_the_same() {
    for (index, map) in Map::built_in().iter().enumerate() {
        let folder = tempfile::tempdir().unwrap();
        let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
        device.tap_each(&[NewGame, ChangeMap]);
        for _ in 0..20 {
            if device.find(EditMap(index)).y > 680.0 {
                device.drag(&[[pos2(250.0, 500.0), pos2(250.0, 440.0)]]);
                device.frames(8);
            }
        }
        device.tap_each(&[EditMap(index), DraftRules, Close, SaveMap]);
        let saved = own_maps(folder.path()).remove(0);
        assert_eq!((saved.preview(), Draft::from(&saved)), (map.preview(), Draft::from(map)), "{}", map.name());
    }
}

#[test]
fn a_stroke_is_one_step_to_undo_and_is_kept_over_a_restart_and_a_pinch_paints_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut device = in_the_editor(LANDSCAPE, folder.path());
    paint_home(&mut device);
    device.tap_each(&[Undo, Undo, Redo]);
    let fourteen = "Ready to play: 14 tiles";
    assert!(verdict(&device).starts_with(fourteen), "{}", verdict(&device));
    device.drag(&[[2.0, 1.0], [3.0, 4.0]].map(|ends| ends.map(|across| point(&device, across, 0))));
    assert!(verdict(&device).starts_with(fourteen) && device.screen().has(Fit), "{}", verdict(&device));
    drop(device);
    assert!(verdict(&in_the_editor(PORTRAIT, folder.path())).starts_with(fourteen));
}

#[test]
fn a_fault_is_told_as_it_is_drawn_and_keeps_the_map_from_being_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut device = in_the_editor(PORTRAIT, folder.path());
    device.tap_at(point(&device, 0.0, 0));
    assert!(verdict(&device).starts_with("Too little room") && !device.screen().offers(SaveMap));
    paint_home(&mut device);
    device.tap_each(&[Control::Toolbox(Toolbox::Numbers), Control::Brush(Brush::Number(Number::Fixed(8)))]);
    device.drag(&[[point(&device, -1.0, 0), point(&device, 0.0, 0)]]);
    assert!(verdict(&device).contains("beside another") && device.screen().offers(SaveMap), "{}", verdict(&device));
    device.tap(DraftRules);
    (10..23).for_each(|_| device.tap(More(Count::Target)));
    device.tap(Close);
    assert!(verdict(&device).starts_with("Nobody can reach 23") && !device.screen().offers(SaveMap));
}

#[test]
fn bots_try_a_map_and_report() {
    let folder = tempfile::tempdir().unwrap();
    let mut device = in_the_editor(PORTRAIT, folder.path());
    paint_home(&mut device);
    device.tap(TryMap);
    device.wait_for(|screen| screen.says("60 of 60 games"));
    assert!(["A game takes about", "Fourth", "All the land was used"].iter().all(|words| device.screen().says(words)));
}

#[test]
fn the_frozen_draft_opens_and_each_damaged_one_is_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("draft.json"), format!("\u{feff}{FROZEN_DRAFT}\r\n")).unwrap();
    in_the_editor(PORTRAIT, folder.path()).tap(SaveMap);
    let expected = Map::read("frozen", &include_bytes!("../../../../tests/frozen/map-v2.toml")[..]).unwrap();
    assert_eq!(own_maps(folder.path())[0].preview(), expected.preview());

    let damaged = [&FROZEN_DRAFT[..200], &FROZEN_DRAFT[..100]];
    for (number, text) in (1..).zip(damaged) {
        std::fs::write(folder.path().join("draft.json"), text).unwrap();
        let set_aside = format!("It is set aside as draft-damaged-{number}.json");
        assert!(in_the_editor(PORTRAIT, folder.path()).screen().says(&set_aside));
    }
    assert!(!in_the_editor(PORTRAIT, folder.path()).screen().says("Cannot read the draft"));
    for (number, text) in (1..).zip(damaged) {
        assert_eq!(std::fs::read_to_string(folder.path().join(format!("draft-damaged-{number}.json"))).unwrap(), text);
    }
}

#[test]
fn a_draft_that_could_not_be_read_is_reported_and_not_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("draft.json");
    // A folder in its place cannot be read, whoever runs the test.
    std::fs::create_dir(&path).unwrap();
    let mut device = in_the_editor(PORTRAIT, folder.path());
    assert!(device.screen().says("The file is left as it is"));
    std::fs::remove_dir(&path).unwrap();
    std::fs::write(&path, FROZEN_DRAFT).unwrap();
    device.tap(Close);
    paint_home(&mut device);
    assert!(verdict(&device).starts_with("Ready to play"), "{}", verdict(&device));
    assert_eq!(std::fs::read_to_string(path).unwrap(), FROZEN_DRAFT);
}

#[test]
fn a_code_that_is_cut_short_says_so() {
    let mut device = Device::new(PORTRAIT, None, None);
    let mut services = device.app.world_mut().resource_mut::<Services>();
    services.copy = Some(|_| {});
    services.paste = Some(|| Some(Map::classic().code()[..200].to_owned()));
    device.tap_each(&[NewGame, ChangeMap, TypeMapCode, Paste, DoneTyping]);
    assert!(device.screen().says("The code is cut short"));
}

#[test]
fn a_surprise_is_brought_to_a_table_and_played_there() {
    let folder = tempfile::tempdir().unwrap();
    let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
    name(&mut device, "Ann");
    device.tap(Host);
    device.wait_for(|screen| screen.has(NewTable));
    device.tap(NewTable);
    device.wait_for(|screen| screen.has(ChangeMap));
    device.tap_each(&[ChangeMap, SurpriseMe, AtSea(true), Fewer(Count::MostSeats), Fewer(Count::MostSeats), SaveMap]);
    device.wait_for(|screen| screen.says("2 players, 12 points"));
    device.tap(any!(AddBot(_)));
    device.wait_for(|screen| screen.has(any!(RemoveBot(_))));
    device.tap(Start);
    device.wait_for(|screen| screen.has(Menu));
    assert_eq!(board_title(&mut device), own_maps(folder.path())[0].title());
}
