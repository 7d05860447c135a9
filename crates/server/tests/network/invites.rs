//! Codes, unlisted tables and watchers.

use quayholm_net::protocol::{Command, HostCommand};
use quayholm_net::{Errand, Status, TableCode};
use quayholm_rules::{DiceCheck, Prompt, Seat};

use crate::support::guest::{Guest, bots, is_over, name, options, play_until};
use crate::wire::{Host, Raw};

/// Follows an invitation, and returns why it led to no seat.
fn turned_away(host: &Host, who: &str, code: &TableCode) -> String {
    let mut guest = Guest::on_errand(host.address, who, Errand::Join(code.clone()));
    guest.wait(|guest| !guest.refusals.is_empty());
    guest.refusals.remove(0)
}

fn invited(host: &Host, who: &str, code: &TableCode) -> Guest {
    let mut guest = Guest::on_errand(host.address, who, Errand::Join(code.clone()));
    guest.wait(|guest| guest.listing().is_some());
    guest
}

#[test]
fn a_code_needs_no_password_and_says_whether_its_table_is_unknown_full_started_or_finished() {
    let (host, wrong) = (Host::start(), TableCode::random(None).unwrap());
    let mut ann = Guest::enter(host.address, "Ann");
    ann.create(options("classic", 5), Some("secret"));
    let code = ann.code();
    assert!(turned_away(&host, "Wu", &wrong).starts_with("No table has that code."));
    let (bo, mut mal) = (invited(&host, "Bo", &code), invited(&host, "Mal", &code));
    assert_eq!(bo.code(), code);
    ann.session.send_as_host(&HostCommand::Remove { name: name("Mal") });
    mal.wait(|mal| mal.session.table().is_none());
    mal.session.send_extra(&quayholm_net::protocol::ExtraCommand::JoinByCode { code: code.clone() });
    mal.wait(|mal| mal.refusals.iter().any(|why| why.contains("has removed you")));

    ann.send(Command::GameOptionsChanged { options: options("classic", 5), bots: bots(2..4) });
    ann.wait(|ann| ann.listing().unwrap().bots().len() == 2);
    assert_eq!(turned_away(&host, "Cy", &code), "That table is full.");
    ann.send(Command::StartGame);
    let mut guests = [ann, bo];
    guests.iter_mut().for_each(|guest| guest.wait(|guest| guest.times_seated > 0));
    assert_eq!(turned_away(&host, "Di", &code), "That game has already started.");
    let mut spy = Guest::on_errand(host.address, "Spy", Errand::Watch(code.clone()));
    spy.wait(|spy| matches!(spy.session.status(), Status::Ended(why) if why.contains("can be watched")));
    play_until(&mut guests, is_over);
    assert_eq!(turned_away(&host, "Ed", &code), "That game has finished.");

    drop(host.server);
    assert_eq!(turned_away(&Host::with(host.folder, |_| {}), "Flo", &code), "That game has finished.");
}

#[test]
fn only_its_own_people_hear_of_an_unlisted_table_or_of_any_tables_code() {
    let host = Host::start();
    let [mut ann, mut passer] = ["Ann", "Passer"].map(|who| Guest::enter(host.address, who));
    let mut listener = Raw::enter_with(host.address, "Listener", &["invites"]);
    let game = ann.create(options("classic", 10), None);
    passer.wait(|passer| passer.session.room().games.len() == 1);
    ann.set_access(true, false);
    passer.wait(|passer| passer.session.room().games.is_empty());
    assert!(passer.refusal(Command::JoinGame { game, password: None }).contains("started or closed"));
    assert!(Guest::enter(host.address, "Latecomer").session.room().games.is_empty());

    let mut bo = invited(&host, "Bo", &ann.code());
    bo.send(Command::LeaveGame);
    bo.wait(|bo| bo.session.room().games.is_empty());
    let _cy = invited(&host, "Cy", &ann.code());
    ann.send(Command::StartGame);
    passer.wait(|passer| !passer.session.room().users.contains(&name("Ann")));
    while !listener.until("UserLeft").contains("Ann") {}
    let about_it: Vec<_> = listener.heard.iter().filter(|text| text.contains("A table")).collect();
    assert_eq!(about_it.len(), 2, "its coming and its hiding: {about_it:?}");
    assert!(!listener.heard.concat().contains(&ann.code().to_string()));
}

#[test]
fn guessing_codes_ends_a_connection() {
    let host = Host::start();
    let mut guesser = Raw::enter_with(host.address, "Mal", &["invites"]);
    (0..5).for_each(|guess| _ = guesser.say(&format!(r#"{{"JoinByCode": {{"code": "000000000{guess}"}}}}"#)));
    assert!(guesser.until("Dismissed").contains("Too many wrong guesses"));
}

#[test]
fn a_watcher_follows_whole_games_through_an_undo_and_can_do_nothing() {
    for map in ["classic", "the-veil"] {
        let host = Host::start();
        let mut ann = Guest::enter(host.address, "Ann");
        ann.create(options(map, 10), None);
        ann.set_access(false, true);
        ann.send(Command::GameOptionsChanged { options: options(map, 10), bots: bots(1..4) });
        ann.send(Command::StartGame);
        ann.wait(|ann| ann.times_seated > 0);
        assert_eq!(turned_away(&host, "Wu", &ann.code()), "That game has already started. Watch?");
        let mut watcher = Guest::on_errand(host.address, "Wu", Errand::Watch(ann.code()));
        watcher.wait(|watcher| watcher.times_seated > 0);
        assert!(watcher.session.seating().unwrap().seats.is_empty());
        assert_eq!(watcher.refusal(Command::Lend { seat: Seat::new(0) }), "You are only watching.");

        let mut guests = [ann, watcher];
        play_until(&mut guests, |guests| guests[0].seats[0].view.view().prompt() == Some(Prompt::PlaceLink));
        guests[0].send(Command::TakeBack { seat: Seat::new(0), ticket: guests[0].seats[0].ticket });
        guests.iter_mut().for_each(|guest| guest.wait(|guest| guest.seats[0].forgets > 0));
        play_until(&mut guests, is_over);
        let [ann, watcher] = guests;
        assert!(ann.history.iter().map(|fact| fact.seen_by(None)).eq(watcher.history.iter().copied()));
        assert!(matches!(
            watcher.session.seating().unwrap().revealed.as_ref().unwrap().dice,
            DiceCheck::Verified { .. }
        ));
    }
}
