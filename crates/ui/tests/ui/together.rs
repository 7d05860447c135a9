//! Two devices, over loopback.

use crate::device::{DESKTOP, Device, PORTRAIT};
use crate::player::Player;

fn type_in(device: &mut Device, text: &str) {
    for letter in text.chars().map(String::from) {
        if !device.screen().has(&letter) {
            device.tap(if device.screen().has("abc") { "abc" } else { "123" });
        }
        device.tap(&letter);
    }
    device.tap("Done");
}

pub fn name(device: &mut Device, name: &str) {
    device.tap_each(&["Play together", "Your name"]);
    type_in(device, name);
}

/// Lets both play until they show the same turn.
fn play_to_turn(players: &mut [Player; 2], turn: u32) {
    for _ in 0..5000 {
        if players
            .iter_mut()
            .all(|player| player.device.public().flow.turn >= turn && !player.device.screen().has("Sending a move"))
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
    desktop.tap("Host");
    desktop.wait_for(|screen| screen.has("New table"));
    let address = desktop.screen().texts.iter().find_map(|text| text.split_once("or type ")).unwrap().1.to_owned();
    desktop.tap("With a password");
    type_in(&mut desktop, "pw");

    let mut phone = Device::new(PORTRAIT, None, Some(folders[1].path()));
    name(&mut phone, "Bo");
    phone.tap("Type an address");
    type_in(&mut phone, &address);
    for (password, outcome) in [("no", "not the table's password"), ("pw", "Waiting for Ann")] {
        phone.wait_for(|screen| screen.has("Join Ann's table"));
        phone.tap("Join Ann's table");
        type_in(&mut phone, password);
        phone.wait_for(|screen| screen.says(outcome));
    }
    phone.tap_each(&["Chat", "Good luck", "Close"]);
    desktop.wait_for(|screen| screen.says("Bo: Good luck"));
    desktop.tap_each(&["Chat", "Mute Bo"]);
    assert!(!desktop.screen().says("BoGood luck") && desktop.screen().says("BoMuted"));
    desktop.tap_each(&["Close", "Start"]);
    for device in [&mut desktop, &mut phone] {
        device.wait_for(|screen| screen.has("Menu"));
    }
    assert!(desktop.screen().has("Hand of Ann: ") && phone.screen().has("Hand of Bo: "));
    let mut players = [desktop, phone].map(|device| Player::new(device, 1));
    play_to_turn(&mut players, 3);

    let [Player { device: mut desktop, .. }, phone] = players;
    drop(phone);
    desktop.wait_for(|screen| screen.says("Reconnecting"));
    desktop.tap_each(&["Seat 2, ", "Let a bot play for them"]);
    desktop.wait_for(|screen| screen.says("Bot plays"));
    let mut phone = Device::new(PORTRAIT, None, Some(folders[1].path()));
    phone.tap_each(&["Play together", "Go back to Ann's table"]);
    phone.wait_for(|screen| screen.has("Hand of Bo: "));
    desktop.wait_for(|screen| !screen.says("Bot plays"));
    let mut players = [desktop, phone].map(|device| Player::new(device, 2));
    play_to_turn(&mut players, 6);

    let [desktop, Player { device: mut phone, .. }] = players;
    drop(desktop);
    phone.wait_for(|screen| screen.says("Reconnecting to the host"));
    let mut desktop = Device::new(DESKTOP, None, Some(folders[0].path()));
    desktop.tap_each(&["Play together", "Go back to Ann's table"]);
    desktop.wait_for(|screen| screen.has("Hand of Ann: "));
    assert_eq!(desktop.public(), phone.public());
}
