//! Whoever breaks a rule or passes a limit is refused with a reason, and no other table suffers.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use quayholm_net::protocol::Command;
use quayholm_net::{Session, Status};
use quayholm_rules::{EdgeAt, GameAction, Seat, Side};
use quayholm_server::Limits;
use tokio_tungstenite::tungstenite::Message;

use crate::support::guest::{Guest, is_over, name, options, play_until, start};
use crate::wire::{Host, Raw};

/// Runs `abuse` in the middle of a game on the same host, which must then finish undisturbed.
fn beside_a_game(limit: impl FnOnce(&mut Limits), abuse: impl FnOnce(SocketAddr) + Send) {
    let host = Host::with(tempfile::tempdir().unwrap(), |limits| {
        limits.rate = 2000.try_into().unwrap();
        limit(limits);
    });
    let mut guests = ["Ann", "Bo"].map(|who| Guest::enter(host.address, who));
    let mut options = options("classic", 5);
    options.rules.tournament_start = true;
    start(&mut guests, options, 0);
    std::thread::scope(|scope| {
        scope.spawn(|| abuse(host.address));
        play_until(&mut guests, |guests| guests[0].public().flow.turn > 0);
    });
    play_until(&mut guests, is_over);
    assert!(guests.iter().all(|guest| guest.times_seated == 1 && guest.refusals.is_empty()));
}

#[test]
fn acting_for_another_seat_with_a_stale_ticket_or_against_the_rules_is_refused() {
    beside_a_game(
        |_| {},
        |host| {
            let mut guests = ["Mal", "Ned"].map(|who| Guest::enter(host, who));
            start(&mut guests, options("classic", 10), 0);
            let [mal, ned] = &mut guests;
            let (seat, ticket) = (Seat::new(0), mal.seats[0].ticket);
            let roll = Command::Act { seat, ticket, action: GameAction::RollDice };
            assert_eq!(ned.refusal(roll.clone()), "That is not your seat.");
            assert_eq!(mal.refusal(Command::Act { seat, ticket, action: GameAction::EndTurn }), "Roll the dice first.");
            let nowhere = GameAction::BuildRoad(EdgeAt(i16::MAX, i16::MIN, Side::E));
            assert_eq!(mal.refusal(Command::Act { seat, ticket, action: nowhere }), "That place is not on the board.");
            mal.send(roll.clone());
            assert_eq!(mal.refusal(roll), "That answered a question which has passed.");
            assert_eq!(mal.public().flow.actions, 1);
        },
    );
}

#[test]
fn wrong_tokens_and_passwords_are_refused_and_guessing_is_cut_short() {
    beside_a_game(
        |_| {},
        |host| {
            let mut owner = Guest::enter(host, "Owner");
            let game = owner.create(options("classic", 10), Some("right"));
            let mut mal = Guest::enter(host, "Mal");
            for password in [None, Some(name("wrong")), Some(name("RIGHT"))] {
                assert!(mal.refusal(Command::JoinGame { game, password }).contains("not the table's password"));
            }
            let mut raw = Raw::greet(host);
            for guess in 0..5 {
                assert!(
                    raw.ask(&format!(r#"{{"Rejoin": {{"token": "{guess:032}"}}}}"#), "Refused")
                        .contains("does not know")
                );
            }
            assert!(raw.until("Dismissed").contains("Too many wrong guesses"));
        },
    );
}

#[test]
fn junk_and_oversized_or_deep_messages_are_refused() {
    beside_a_game(
        |_| {},
        |host| {
            let deep = format!(r#"{{"Chat": {{"text": "x", "more": {}{}}}}}"#, "[".repeat(200), "]".repeat(200));
            for (index, (message, reason)) in [
                (Message::text("{not json"), "cannot be read"),
                (Message::text(deep), "recursion limit"),
                (Message::binary(vec![0xFF; 9]), "must be text"),
                (Message::text("x".repeat(8193)), "at most 8192 bytes"),
                (Message::text("x".repeat(5 << 20)), "at most 8192 bytes"),
            ]
            .into_iter()
            .enumerate()
            {
                let mut raw = Raw::enter(host, &format!("Mal {index}"));
                raw.socket.send(message).unwrap();
                assert!(raw.until("Dismissed").contains(reason), "{reason}");
            }
            let mut raw = Raw::enter(host, "Mal");
            assert!(raw.ask(r#"{"Rolled\n": 7}"#, "Refused").contains("no command"));
            raw.socket.get_mut().write_all(&[0xFF; 64]).unwrap();
            assert!(raw.until("Dismissed").contains("not WebSocket"));

            let mut plain = TcpStream::connect(host).unwrap();
            plain.write_all(b"\x00\x01 junk\r\n\r\n").unwrap();
            assert!(std::io::read_to_string(plain).unwrap().starts_with("HTTP/1.1 400"), "it is told, and hung up on");
        },
    );
}

#[test]
fn a_flood_is_refused() {
    beside_a_game(
        |_| {},
        |host| {
            let mut raw = Raw::enter(host, "Mal");
            for _ in 0..100_000 {
                _ = raw.socket.write(Message::Pong(Default::default()));
            }
            _ = raw.socket.flush();
            assert!(raw.until("Dismissed").contains("Too fast"));
        },
    );
}

#[test]
fn a_client_that_never_reads_is_dropped() {
    let limit = |limits: &mut Limits| (limits.queue, limits.rate) = (64, 1_000_000.try_into().unwrap());
    beside_a_game(limit, |host| {
        let mut witness = Guest::enter(host, "Witness");
        witness.create(options("classic", 10), None);
        let mut deaf = Raw::enter(host, "Deaf");
        let is_there = |witness: &Guest| witness.session.room().users.contains(&name("Deaf"));
        witness.wait(is_there);
        let chat = format!(r#"{{"Chat": {{"text": "{}"}}}}"#, "🎲".repeat(500));
        let sent = (0..50_000).position(|_| !deaf.say(&chat) || witness.hear().is_some() && !is_there(&witness));
        assert!(sent.is_some());
        witness.wait(|witness| !is_there(witness));
    });
}

#[test]
fn a_slow_handshake_is_cut_off() {
    beside_a_game(
        |limits| limits.handshake = Duration::from_secs(3),
        |host| {
            let mut silent = TcpStream::connect(host).unwrap();
            assert!(Raw::greet(host).until("Dismissed").contains("within 3 seconds"));
            assert_eq!(silent.read(&mut [0; 8]).unwrap(), 0);
        },
    );
}

#[test]
fn connections_and_tables_past_the_limit_are_told_so() {
    beside_a_game(
        |limits| (limits.connections, limits.tables) = (3, 1),
        |host| {
            let mut third = Guest::enter(host, "Third");
            let create = Command::CreateGame { name: name("More"), options: options("classic", 10), password: None };
            assert!(third.refusal(create).contains("1 tables"));
            assert!(Raw::connect(host).until("Dismissed").contains("3 connections"));
        },
    );
}

#[test]
fn a_version_mismatch_says_which_side_to_update() {
    let host = Host::start();
    for (version, side) in [(0, "on this device"), (2, "on the host")] {
        let hello = format!(r#"{{"Hello": {{"version": {version}, "later": true}}}}"#);
        assert!(Raw::connect(host.address).ask(&hello, "Dismissed").contains(side));
    }
    let mut session = Session::detached(name("Ann"));
    session.hear(r#"{"Welcome": {"version": 2, "maps": []}}"#);
    assert!(matches!(session.status(), Status::Ended(why) if why.contains("on this device")));
}

#[test]
fn rejoining_over_and_over_is_refused() {
    beside_a_game(
        |_| {},
        |host| {
            let mut guests = [Guest::enter(host, "Mal")];
            start(&mut guests, options("classic", 10), 1);
            let rejoin = serde_json::json!({"Rejoin": {"token": guests[0].session.token()}}).to_string();
            let mut attempts: Vec<_> = (0..60).map(|_| Raw::greet(host)).collect();
            attempts.iter_mut().for_each(|raw| _ = raw.say(&rejoin));
            assert!(
                attempts.iter_mut().any(|raw| raw.ask(r#""LeaveGame""#, "Dismissed").contains("one rejoin a second"))
            );
        },
    );
}

#[test]
fn endless_empty_fragments_are_refused() {
    beside_a_game(
        |_| {},
        |host| {
            let mut raw = Raw::enter(host, "Mal");
            let (first, next) = ([0x01, 0x80, 0, 0, 0, 0], [0x00, 0x80, 0, 0, 0, 0]);
            raw.socket.get_mut().write_all(&[&first[..], &next.repeat(20_000)].concat()).unwrap();
            assert!(raw.until("Dismissed").contains("Too many fragments"));
        },
    );
}

#[test]
fn dialling_again_buys_no_more_than_ten_guesses_a_second_and_a_friend_still_gets_in() {
    let host = Host::start();
    let mut owner = Guest::enter(host.address, "Owner");
    let game = owner.create(options("classic", 10), Some("right"));
    let (began, guesses, is_over) = (Instant::now(), AtomicUsize::new(0), AtomicBool::new(false));
    let guess = |guesser: usize| {
        for call in (0..500).take_while(|_| !is_over.load(Ordering::Relaxed)) {
            let mut raw = Raw::enter(host.address, &format!("Mal {guesser} {call}"));
            assert!(raw.ask(r#"{"JoinGame": {"game": 1, "password": "wrong"}}"#, "Refused").contains("password"));
            guesses.fetch_add(1, Ordering::Relaxed);
        }
    };
    std::thread::scope(|scope| {
        (0..4).for_each(|guesser| _ = scope.spawn(move || guess(guesser)));
        owner.wait(|_| guesses.load(Ordering::Relaxed) >= 10);
        Guest::enter(host.address, "Friend").join(game, Some("right"));
        is_over.store(true, Ordering::Relaxed);
    });
    // A slow machine only makes this easier to meet.
    assert!(guesses.into_inner() as f32 <= 1.0 + 10.0 * began.elapsed().as_secs_f32());
}
