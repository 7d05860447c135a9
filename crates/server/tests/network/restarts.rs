//! The real server: stopped, killed, and started again.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use quayholm_net::protocol::Presence;
use quayholm_net::{Remark, protocol};
use quayholm_rules::{GameAction, Seat};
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
        log[0].ends_with(r#""../\"x\" INFO stopping" entered from 127.0.0.1"#)
            && log[1].ends_with(r#"table "../../evil" began"#),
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

#[test]
fn a_frozen_table_with_a_journal_a_lent_seat_and_a_removed_person_is_restored() {
    let (frozen, folder) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/frozen"), tempfile::tempdir().unwrap());
    let table = folder.path().join("tables/00000000000000a1");
    std::fs::create_dir_all(table.join("games")).unwrap();
    std::fs::copy(frozen.join("table-v1-lent.json"), table.join("table.json")).unwrap();
    std::fs::copy(frozen.join("record-v3-journal.json"), table.join("games/game.json")).unwrap();

    let host = Host::with(folder, |_| {});
    let dial = |token: &str| Guest::dial(host.address, "Back", serde_json::from_value(token.into()).unwrap());
    let mut ann = dial("0a6ea86623bd41a6d45fe53d1bccd52a");
    ann.wait(|ann| {
        ann.session.seating().is_some_and(|game| game.presence == [Presence::Here, Presence::Lent, Presence::Lent])
    });
    assert_eq!(ann.public().flow.actions, 77);
    dial("f02b628141bfef7604caa6d62db798c2")
        .wait(|mal| format!("{:?}", mal.session.status()).contains("has removed you"));
}

#[test]
fn a_ticket_from_before_a_restart_is_never_good_again() {
    let mut host = Host::start();
    let mut guests = ["Ann", "Bo"].map(|who| Guest::enter(host.address, who));
    start(&mut guests, options("classic", 10), 0);
    let (tokens, mut used) = (guests.each_ref().map(|guest| guest.session.token().cloned()), Vec::new());
    for _ in 0..3 {
        let (goal, mut tickets) = (guests[0].public().flow.actions + 8, Vec::new());
        play_until(&mut guests, |guests| {
            tickets.push(guests[0].seats[0].ticket);
            guests[0].public().flow.actions >= goal
        });
        assert!(tickets.iter().all(|ticket| !used.contains(ticket)), "{tickets:?} after {used:?}");
        used.extend(tickets);
        drop(host.server);
        host = Host::with(host.folder, |_| {});
        guests = tokens.clone().map(|token| Guest::dial(host.address, "Back", token));
        guests.iter_mut().for_each(|guest| guest.wait(|guest| guest.times_seated == 1));
        let again = protocol::Command::Act { seat: Seat::new(0), ticket: used[0], action: GameAction::RollDice };
        assert_eq!(guests[0].refusal(again), "That answered a question which has passed.");
    }
}

#[test]
fn a_lent_seat_is_still_lent_when_its_table_wakes() {
    let host = Host::start();
    let mut guests = ["Ann", "Bo"].map(|who| Guest::enter(host.address, who));
    start(&mut guests, options("classic", 10), 0);
    // As they are seated one by one, Bo is away for a moment.
    play_until(&mut guests, |guests| guests[0].public().flow.actions > 0);
    let ([mut ann, bo], presence) = (guests, |guest: &Guest| guest.session.seating().unwrap().presence[1]);
    drop(bo);
    ann.wait(|ann| presence(ann) == Presence::Away);
    ann.send(protocol::Command::Lend { seat: Seat::new(1) });
    ann.wait(|ann| presence(ann) == Presence::Lent);

    drop(host.server);
    let host = Host::with(host.folder, |_| {});
    let mut guests = [Guest::dial(host.address, "Ann", ann.session.token().cloned())];
    guests[0].wait(|ann| ann.times_seated == 1 && presence(ann) != Presence::Here);
    assert_eq!(presence(&guests[0]), Presence::Lent);
    play_until(&mut guests, |guests| guests[0].public().flow.turn > 1);
}

#[test]
#[cfg(target_os = "linux")]
fn a_log_that_cannot_be_written_stops_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let server = |listen: &str| {
        let mut command = Command::new(BINARY);
        command.args(["--listen", listen, "--data-dir"]).arg(folder.path());
        command
    };
    let mut child = server("127.0.0.1:0").stderr(Stdio::piped()).spawn().unwrap();
    // The pipe closes as soon as the address has been read from it.
    let address = (BufReader::new(child.stderr.take().unwrap()).lines().map_while(Result::ok))
        .find_map(|line| line.split_once("listening on ")?.1.parse().ok());
    let process = Process::without_a_log(child, address.unwrap());
    let mut guests = [Guest::enter(process.address, "Ann")];
    start(&mut guests, options("classic", 10), 1);
    play_until(&mut guests, |guests| guests[0].public().flow.turn > 0);

    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    assert_eq!(server("127.0.0.1:0").stderr(full).status().unwrap().code(), Some(1), "the folder is in use");
}
