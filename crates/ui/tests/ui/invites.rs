//! Invitations, watching, strangers and ratings, at a dedicated server on loopback.

use std::cell::RefCell;

use quayholm::Services;
use quayholm::testing::{Control, Count, RatingsPage, Switch};
use quayholm_rules::Expansion;
use quayholm_server::{Config, Server};

use crate::device::{DESKTOP, Device, LANDSCAPE, PORTRAIT};
use crate::stage::{BLUE, RED};
use crate::together::{name, type_in};

thread_local! {
    static CLIPBOARD: RefCell<Option<String>> = const { RefCell::new(None) };
}

fn serve(folder: &tempfile::TempDir) -> Server {
    let mut config = Config::new(([127, 0, 0, 1], 0).into(), folder.path());
    config.ratings = Some(folder.path().join("ratings.sqlite"));
    Server::start(config).unwrap()
}

fn device(size: bevy::math::Vec2) -> Device {
    let mut device = Device::new(size, None, None);
    let mut services = device.app.world_mut().resource_mut::<Services>();
    services.copy = Some(|text| CLIPBOARD.set(Some(text.into())));
    services.paste = Some(|| CLIPBOARD.with_borrow(Clone::clone));
    device
}

fn visitor(server: &Server, size: bevy::math::Vec2, who: &str) -> Device {
    let mut device = device(size);
    name(&mut device, who);
    device.tap(Control::TypeAddress);
    type_in(&mut device, &server.address().to_string());
    device.wait_for(|screen| screen.has(Control::NewTable));
    device
}

/// Pastes the link on a new device, and gives a name.
fn follow_link(size: bevy::math::Vec2, who: &str) -> Device {
    let mut device = device(size);
    device.tap_each(&[Control::PlayTogether, Control::TypeCode, Control::Paste, Control::DoneTyping, Control::Join]);
    type_in(&mut device, who);
    device
}

#[test]
fn a_link_leads_to_a_name_and_a_seat_and_once_the_game_has_started_to_watching() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(&folder);
    let mut ann = visitor(&server, PORTRAIT, "Ann");
    ann.tap(Control::NewTable);
    ann.wait_for(|screen| screen.has(Control::Invite));
    ann.tap_each(&[Control::Invite, Control::Copy]);
    assert!(ann.screen().has(Control::QrCode) && ann.screen().says(&format!("they join {}", server.address())));
    ann.tap(Control::Close);
    ann.drag(&[[egui::pos2(180.0, 600.0), egui::pos2(180.0, 400.0)]]);
    ann.frames(20);
    ann.tap(Control::Switch(Switch::Watchable));

    let mut namesake = follow_link(LANDSCAPE, "Ann");
    namesake.wait_for(|screen| screen.says("already has that name"));
    namesake.tap_each(&[Control::Close, Control::OwnName]);
    type_in(&mut namesake, "a");
    namesake.wait_for(|screen| screen.says("Waiting for Ann"));
    let mut anna = namesake;
    ann.tap(Control::Start);
    anna.wait_for(|screen| screen.has(Control::Hand(BLUE)));

    let mut watcher = follow_link(PORTRAIT, "Wu");
    watcher.wait_for(|screen| screen.has(Control::Watch));
    watcher.tap(Control::Watch);
    watcher.wait_for(|screen| screen.says("Hands are hidden"));
    assert!(!watcher.screen().has(Control::Chat) && !watcher.screen().has(Control::Hand(RED)));

    anna.tap(Control::Chat);
    assert!(anna.screen().spoken.iter().any(|said| said == "Menu"), "nothing lies over the game");
    anna.tap(Control::Phrase(1));
    assert!(!anna.screen().has(Control::Phrase(1)));
    ann.wait_for(|screen| screen.says("Good luck"));
}

#[test]
fn strangers_find_a_game_whoever_leaves_loses_and_a_key_carries_the_rating_to_another_device() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(&folder);
    let find = [Control::FindGame, Control::Fewer(Count::Players), Control::Fewer(Count::Players), Control::FindGame];
    let mut ann = visitor(&server, PORTRAIT, "Ann");
    ann.tap_each(&find);
    ann.wait_for(|screen| screen.says("Waiting for 1 more") && !screen.offers(Control::FillWithBots));
    let mut bo = visitor(&server, LANDSCAPE, "Bo");
    bo.tap_each(&find);
    bo.wait_for(|screen| screen.has(Control::Menu));
    bo.tap_each(&[Control::Menu, Control::Home]);
    assert!(bo.screen().says("you lose the game"));
    bo.tap(Control::Leave);
    ann.wait_for(|screen| screen.says("Bot plays"));
    assert!(!bo.screen().has(Control::Rejoin));
    ann.tap_each(&[Control::Menu, Control::Home]);
    assert!(ann.screen().says("costs you no rating"));

    bo.tap_each(&[Control::PlayTogether, Control::FindGame]);
    bo.wait_for(|screen| screen.has(Control::Ratings));
    bo.tap(Control::Ratings);
    bo.wait_for(|screen| screen.says("1138") && screen.says("927"));
    bo.tap_each(&[Control::RatingsPage(RatingsPage::Key), Control::Copy]);

    let mut tablet = visitor(&server, DESKTOP, "Bob");
    tablet.tap_each(&[Control::FindGame, Control::Ratings, Control::RatingsPage(RatingsPage::Key), Control::TypeKey]);
    tablet.tap_each(&[Control::Paste, Control::DoneTyping]);
    tablet.frames(3);
    tablet.tap_each(&[Control::ChangeKey, Control::RatingsPage(RatingsPage::History)]);
    tablet.wait_for(|screen| screen.says("Place 2 of 2") && screen.says("With Ann") && screen.says("-73"));
}

#[test]
fn a_host_chooses_knights_for_its_table_and_strangers_wish_for_them() {
    let folder = tempfile::tempdir().unwrap();
    let (server, knights) = (serve(&folder), Control::Expansion(Some(Expansion::Knights)));
    let [mut ann, mut bo] = [(PORTRAIT, "Ann"), (DESKTOP, "Bo")].map(|(size, who)| visitor(&server, size, who));
    for (taps, outcome) in [
        (&[Control::NewTable][..], "10 points"),
        (&[knights], "13 points"),
        (&[Control::ChangeMap, Control::Map(2)], "15 points"),
    ] {
        ann.tap_each(taps);
        ann.wait_for(|screen| screen.says(outcome));
    }
    bo.wait_for(|screen| screen.says("Outer Isles with knights"));
    bo.tap(Control::JoinTable(1));
    bo.wait_for(|screen| screen.has(knights));
    bo.tap(Control::Expansion(None));
    bo.wait_for(|screen| screen.says("Only the table's host"));
    ann.tap(Control::Start);
    bo.wait_for(|screen| screen.has(Control::Menu));
    assert_eq!((bo.public().has_knights(), bo.public().options.target), (true, 15));

    let mut strangers = ["Cy", "Di"].map(|who| visitor(&server, PORTRAIT, who));
    for (stranger, outcome) in strangers.iter_mut().zip([Control::StopFinding, Control::Menu]) {
        let fewer = Control::Fewer(Count::Players);
        stranger.tap_each(&[Control::FindGame, knights, fewer, fewer, Control::FindGame]);
        stranger.wait_for(|screen| screen.has(outcome));
    }
    assert!(strangers[0].screen().says("Classic with knights, 2 players"));
    assert_eq!((strangers[1].public().has_knights(), strangers[1].public().options.target), (true, 13));
}
