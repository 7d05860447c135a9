//! Two devices, over loopback.

use quayholm::testing::{Colour, Control};
use quayholm_ai::Level;
use quayholm_game::entities::Controller;
use serde_json::json;

use crate::device::{DESKTOP, Device, PORTRAIT};
use crate::player::Player;
use crate::stage::{BLUE, RED, nearly_won};

pub fn type_in(device: &mut Device, text: &str) {
    for letter in text.chars().map(Control::Letter) {
        if !device.screen().has(letter) {
            device.tap(Control::Signs);
        }
        device.tap(letter);
    }
    device.tap(Control::DoneTyping);
}

pub fn name(device: &mut Device, name: &str) {
    device.tap_each(&[Control::PlayTogether, Control::OwnName]);
    type_in(device, name);
}

/// Lets both play until they show the same turn.
fn play_to_turn(players: &mut [Player; 2], turn: u32) {
    for _ in 0..5000 {
        if players
            .iter_mut()
            .all(|player| player.device.public().flow.turn >= turn && !player.device.screen().has(Control::Sending))
        {
            return;
        }
        for player in players.iter_mut() {
            if player.device.public().flow.turn < turn { player.step() } else { player.device.frames(1) }
        }
    }
    panic!("{:?}", players.each_ref().map(|player| &player.device.screen().texts));
}

#[test]
fn a_phone_joins_a_desktop_by_address_and_both_come_back_after_a_restart() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut desktop = Device::new(DESKTOP, None, Some(folders[0].path()));
    name(&mut desktop, "Ann");
    desktop.tap(Control::Host);
    desktop.wait_for(|screen| screen.has(Control::NewTable));
    let address = desktop.screen().texts.iter().find_map(|text| text.split_once("or type ")).unwrap().1.to_owned();
    desktop.tap(Control::NewLockedTable);
    type_in(&mut desktop, "pw");

    let mut phone = Device::new(PORTRAIT, None, Some(folders[1].path()));
    name(&mut phone, "Bo");
    phone.tap(Control::TypeAddress);
    type_in(&mut phone, &address);
    for (password, outcome) in [("no", "not the table's password"), ("pw", "Waiting for Ann")] {
        phone.wait_for(|screen| screen.has(Control::JoinTable(1)));
        phone.tap(Control::JoinTable(1));
        type_in(&mut phone, password);
        phone.wait_for(|screen| screen.says(outcome));
    }
    phone.tap_each(&[Control::Chat, Control::Phrase(1), Control::Close]);
    desktop.wait_for(|screen| screen.says("Bo: Good luck"));
    desktop.tap_each(&[Control::Chat, Control::MuteSpeaker(0)]);
    assert!(!desktop.screen().says("BoGood luck") && desktop.screen().says("BoMuted"));
    desktop.tap_each(&[Control::Close, Control::Start]);
    for device in [&mut desktop, &mut phone] {
        device.wait_for(|screen| screen.has(Control::Menu));
    }
    assert!(desktop.screen().has(Control::Hand(RED)) && phone.screen().has(Control::Hand(BLUE)));
    let mut players = [desktop, phone].map(|device| Player::new(device, 1));
    play_to_turn(&mut players, 3);

    let [Player { device: mut desktop, .. }, phone] = players;
    drop(phone);
    desktop.wait_for(|screen| screen.says("Reconnecting"));
    desktop.tap_each(&[Control::Player(BLUE), Control::Lend]);
    desktop.wait_for(|screen| screen.says("Bot plays"));
    let mut phone = Device::new(PORTRAIT, None, Some(folders[1].path()));
    phone.tap(Control::Rejoin);
    phone.wait_for(|screen| screen.has(Control::Hand(BLUE)));
    desktop.wait_for(|screen| !screen.says("Bot plays"));
    let mut players = [desktop, phone].map(|device| Player::new(device, 2));
    play_to_turn(&mut players, 6);

    let [desktop, Player { device: mut phone, .. }] = players;
    drop(desktop);
    phone.wait_for(|screen| screen.says("Reconnecting to the host"));
    let mut desktop = Device::new(DESKTOP, None, Some(folders[0].path()));
    desktop.tap_each(&[Control::PlayTogether, Control::GoBack(0)]);
    desktop.wait_for(|screen| screen.has(Control::Hand(RED)));
    assert_eq!(desktop.public(), phone.public());
}

#[test]
fn a_host_is_warned_before_leaving_even_after_playing_on_from_its_table() {
    let folder = tempfile::tempdir().unwrap();
    let (_, winning_move) = nearly_won(folder.path());
    let table = folder.path().join("hosted/tables/0000000000000001");
    std::fs::create_dir_all(table.join("games")).unwrap();
    std::fs::rename(folder.path().join("nearly-won.json"), table.join("games/game.json")).unwrap();
    let bot = json!({"Bot": {"name": "Gull", "level": "smart"}});
    let players = json!([{"Person": {"name": "Red", "user": "Red"}}, bot, bot, bot]);
    let members = json!([{"name": "Red", "token": "secret", "seats": [0]}]);
    let about = json!({"version": 1, "name": "Ours", "paced": false, "players": players, "members": members});
    std::fs::write(table.join("table.json"), about.to_string()).unwrap();
    let settings =
        json!({"version": 3, "name": "Red", "visits": [{"table": "Ours", "players": [], "token": "secret"}]});
    std::fs::write(folder.path().join("settings.json"), settings.to_string()).unwrap();

    let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
    device.tap_each(&[Control::PlayTogether, Control::GoBack(0)]);
    device.wait_for(|screen| screen.has(Control::Hand(RED)));
    device.play(RED, winning_move);
    device.wait_for(|screen| screen.offers(Control::Replay));
    device.frames(3);
    device.tap(Control::Home);
    assert!(device.screen().says("You are hosting"));
    device.tap_each(&[Control::Cancel, Control::Replay, Control::NextTurn, Control::PlayOn]);
    assert!(!device.screen().has(Control::Chat) && !device.screen().has(Control::Viewer));

    device.tap_each(&[Control::Menu, Control::Home]);
    assert!(device.screen().says("You are hosting"));
    device.tap(Control::Leave);
    device.tap_each(&[Control::PlayTogether, Control::Host]);
    device.wait_for(|screen| screen.has(Control::NewTable));
    device.back();
    assert!(device.screen().has(Control::Host), "with nobody else there, nothing is lost");
}

#[test]
fn going_back_calls_off_a_host_that_the_disk_holds_up() {
    let folder = tempfile::tempdir().unwrap();
    let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
    name(&mut device, "Ann");
    let (open_gate, gate) = std::sync::mpsc::channel::<()>();
    device.app.world_mut().resource_mut::<quayholm_game::Storage>().run(move |_| _ = gate.recv());
    device.waits_for_the_disk = false;
    device.tap_each(&[Control::Host, Control::Back]);
    drop(open_gate);
    device.waits_for_the_disk = true;
    device.frames(5);
    device.tap_each(&[Control::PlayTogether, Control::Host]);
    device.wait_for(|screen| screen.has(Control::NewTable));
}

#[test]
fn a_host_picks_a_bots_level_and_its_own_colour_sees_the_turn_timer_and_resigns() {
    let folder = tempfile::tempdir().unwrap();
    let mut device = Device::new(DESKTOP, None, Some(folder.path()));
    name(&mut device, "Ann");
    device.tap(Control::Host);
    device.wait_for(|screen| screen.has(Control::NewTable));
    let steps = [
        (&[Control::NewTable][..], "Open seat"),
        (&[Control::AddBot(BLUE)], "Bram, casual bot"),
        (&[Control::BotLevel(BLUE), Control::Controller(Controller::Bot(Level::Skilled))], "Bram, skilled bot"),
        (&[Control::SeatColour(RED), Control::Colour(Colour::Plum)], "Ann"),
    ];
    for (taps, outcome) in steps {
        device.tap_each(taps);
        device.wait_for(|screen| screen.says(outcome));
    }
    device.tap_each(&[Control::TurnTimer(Some(300)), Control::Start]);
    device.wait_for(|screen| screen.has(Control::Timer));
    assert!(std::fs::read_to_string(folder.path().join("settings.json")).unwrap().contains(r#""Ann": "Plum""#));

    device.tap_each(&[Control::Menu, Control::Resign, Control::Resign]);
    device.wait_for(|screen| screen.says("Bot plays") && screen.says("Hands are hidden"));
    assert!(!device.screen().has(Control::Timer));
}

#[test]
fn a_host_removes_a_guest_sets_a_timer_in_the_game_and_removes_an_idle_person() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = Device::new(PORTRAIT, None, Some(folder.path()));
    name(&mut host, "Ann");
    host.tap(Control::Host);
    host.wait_for(|screen| screen.has(Control::NewTable));
    let address = host.screen().texts.iter().find_map(|text| text.split_once("or type ")).unwrap().1.to_owned();
    host.tap(Control::NewTable);

    let mut idler = Device::new(PORTRAIT, None, None);
    name(&mut idler, "Bo");
    idler.tap(Control::TypeAddress);
    type_in(&mut idler, &address);
    idler.wait_for(|screen| screen.has(Control::JoinTable(1)));
    idler.tap(Control::JoinTable(1));
    idler.wait_for(|screen| screen.has(Control::AddGuest));
    idler.tap(Control::AddGuest);
    type_in(&mut idler, "Kid");
    host.wait_for(|screen| screen.says("Kid, with Bo"));
    assert!(!idler.screen().has(Control::RemovePerson(RED)));
    host.tap_each(&[Control::RemovePerson(quayholm_rules::Seat::new(2)), Control::Remove]);
    host.wait_for(|screen| !screen.says("Kid"));

    host.tap(Control::Start);
    host.wait_for(|screen| screen.has(Control::Menu));
    host.tap_each(&[Control::Player(BLUE), Control::SetTimer, Control::TurnTimer(Some(300))]);
    host.wait_for(|screen| screen.says("turn timer to 300 seconds"));
    host.tap_each(&[Control::Player(BLUE), Control::RemovePerson(BLUE), Control::Remove]);
    host.wait_for(|screen| screen.says("Bot plays"));
    idler.wait_for(|screen| screen.says("has removed you"));
}
