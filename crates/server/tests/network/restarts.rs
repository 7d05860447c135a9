//! The real server: stopped, killed, and started again.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use quayholm_net::{Remark, protocol};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use crate::support::guest::{Guest, PATIENCE, is_over, name, options, play_until, start};
use crate::support::process::{BINARY, Process};
use crate::wire::Host;

#[test]
fn killed_twenty_times_it_loses_no_announced_action_and_its_clients_carry_on() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::start("127.0.0.1:0", folder.path());
    let address = server.address;
    let mut guests = ["Ann", "Bo"].map(|who| Guest::enter(address, who));
    start(&mut guests, options("classic", 8), 2);
    let mut rng = SmallRng::seed_from_u64(1);
    for kills in 1..=20 {
        // Not waiting for replies, so that the kill falls among moves in flight.
        let (goal, began) = (guests[0].public().flow.actions + rng.gen_range(1..5), Instant::now());
        while guests[0].public().flow.actions < goal {
            assert!(began.elapsed() < PATIENCE && !is_over(&mut guests));
            guests.iter_mut().for_each(|guest| _ = (guest.hear(), guest.step()));
            std::thread::sleep(Duration::from_micros(rng.gen_range(0..2000)));
        }
        drop(server);
        server = Process::start(&address.to_string(), folder.path());
        // On being seated, each guest checks that the history begins with all that it had been told.
        guests.iter_mut().for_each(|guest| guest.wait(|guest| guest.times_seated == kills + 1));
    }
    play_until(&mut guests, is_over);
}

#[test]
fn it_exits_0_on_sigterm_and_names_stay_text_in_its_log_and_out_of_its_paths() {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::start("127.0.0.1:0", folder.path());
    let mut guest = Guest::enter(server.address, "../\"x\" INFO stopping");
    guest.send(protocol::Command::CreateGame {
        name: name("../../evil"),
        options: options("classic", 10),
        password: None,
    });
    guest.send(protocol::Command::AddGuest { name: name("/etc") });
    guest.send(protocol::Command::StartGame);
    guest.wait(|guest| guest.times_seated == 1);
    guest.send(protocol::Command::Chat { text: Remark::new("private words").unwrap() });
    guest.wait(|guest| !guest.chat.is_empty());

    let second =
        Command::new(BINARY).args(["--listen", "127.0.0.1:0", "--data-dir"]).arg(folder.path()).output().unwrap();
    assert!(String::from_utf8(second.stderr).unwrap().contains("another host is using it"));

    let (code, log) = server.stop();
    assert_eq!(code, Some(0));
    assert!(
        log[0].ends_with(r#""../\"x\" INFO stopping" entered"#) && log[1].ends_with(r#"table "../../evil" began"#),
        "{log:?}"
    );
    let token = serde_json::to_value(guest.session.token()).unwrap();
    assert!(!log.concat().contains("private words") && !log.concat().contains(token.as_str().unwrap()));
    let tables: Vec<_> =
        folder.path().join("tables").read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert!(tables.len() == 1 && tables[0].to_str().unwrap().chars().all(|letter| letter.is_ascii_hexdigit()));
}

#[test]
fn a_frozen_table_is_restored_beside_a_damaged_one() {
    let (frozen, folder) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/frozen"), tempfile::tempdir().unwrap());
    let [sound, damaged] = ["a1", "b2"].map(|id| folder.path().join(format!("tables/{id:0>16}")));
    for table in [&sound, &damaged] {
        std::fs::create_dir_all(table.join("games")).unwrap();
    }
    std::fs::write(damaged.join("table.json"), "{").unwrap();
    std::fs::copy(frozen.join("table-v1.json"), sound.join("table.json")).unwrap();
    std::fs::copy(frozen.join("record-v1.json"), sound.join("games/game.json")).unwrap();

    let host = Host::with(folder, |_| {});
    let mut guests =
        [Guest::dial(host.address, "Zoë", serde_json::from_str(r#""0123456789abcdef0123456789abcdef""#).unwrap())];
    guests[0].wait(|guest| guest.times_seated == 1);
    assert_eq!(guests[0].public().flow.actions, 317);
    play_until(&mut guests, |guests| guests[0].public().flow.actions > 325);
    assert_eq!(
        std::fs::read_to_string(host.folder.path().join(format!("tables/{:0>16}/table.json", "b2"))).unwrap(),
        "{"
    );
}
