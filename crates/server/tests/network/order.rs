//! What a table's host can do about a nuisance.

use quayholm_net::Status;
use quayholm_net::protocol::{Command, HostCommand, Presence};
use quayholm_rules::Seat;

use crate::support::guest::{Guest, name, options, play_until, start};
use crate::wire::{Host, Raw};

fn remove(who: &str) -> HostCommand {
    HostCommand::Remove { name: name(who) }
}

fn refusal(guest: &mut Guest, command: HostCommand) -> String {
    assert!(guest.session.send_as_host(&command));
    guest.wait(|guest| !guest.refusals.is_empty());
    guest.refusals.remove(0)
}

#[test]
fn a_person_removed_from_a_waiting_table_cannot_come_back_by_name_or_from_their_address() {
    const JOIN: &str = r#"{"JoinGame": {"game": 1, "password": null}}"#;
    let host = Host::start();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|who| Guest::enter(host.address, who));
    bo.join(ann.create(options("classic", 10), None), None);
    let mut mal = Raw::enter_from(host.address, "Mal", "192.0.2.1");
    mal.ask(JOIN, "GameJoined");
    assert!(refusal(&mut bo, remove("Mal")).contains("Only the table's host"));
    assert!(refusal(&mut ann, remove("Ann")).contains("Nobody else"));

    ann.session.send_as_host(&remove("Mal"));
    assert!(mal.until("Chat").contains("has removed Mal"));
    assert!(mal.ask(JOIN, "Refused").contains("has removed you"));
    mal.ask(r#""LeaveLobby""#, "UserLeft");
    for (who, from) in [("M\u{430}l", "192.0.2.2"), ("Another name", "192.0.2.1")] {
        assert!(Raw::enter_from(host.address, who, from).ask(JOIN, "Refused").contains("has removed you"), "{who}");
    }
    Raw::enter_from(host.address, "Friend", "192.0.2.3").ask(JOIN, "GameJoined");

    ann.session.send_as_host(&remove("Bo"));
    bo.wait(|bo| bo.listing().is_none());
    assert!(bo.refusal(Command::JoinGame { game: 1, password: None }).contains("has removed you"));
    Guest::enter(host.address, "Same home").join(1, None);
}

#[test]
fn a_device_whose_guest_is_removed_keeps_its_seat_and_can_bring_no_more() {
    let host = Host::start();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|who| Guest::enter(host.address, who));
    bo.join(ann.create(options("classic", 10), None), None);
    ["One", "Two"].into_iter().for_each(|who| bo.send(Command::AddGuest { name: name(who) }));
    ann.wait(|ann| ann.listing().unwrap().users().count() == 4);
    ann.session.send_as_host(&remove("One"));
    bo.wait(|bo| bo.listing().unwrap().users().count() == 3 && !bo.chat.is_empty());
    assert!(bo.refusal(Command::AddGuest { name: name("Three") }).contains("no more guests"));
    Guest::enter(host.address, "Cy").join(1, None);
}

#[test]
fn a_bot_plays_on_for_a_person_removed_from_a_game_who_stays_out_after_a_restart() {
    let host = Host::start();
    let mut guests = ["Ann", "Mal"].map(|who| Guest::enter(host.address, who));
    start(&mut guests, options("classic", 10), 0);
    let [ann, mut mal] = guests;
    assert!(refusal(&mut mal, remove("Ann")).contains("Only the table's host"));
    ann.session.send_as_host(&remove("Mal"));
    let is_out = |mal: &Guest| matches!(mal.session.status(), Status::Ended(why) if why.contains("has removed you"));
    mal.wait(is_out);

    drop(host.server);
    let host = Host::with(host.folder, |limits| limits.rate = 1_000_000.try_into().unwrap());
    Guest::dial(host.address, "Mal", mal.session.token().cloned()).wait(is_out);
    let mut guests = [Guest::dial(host.address, "Ann", ann.session.token().cloned())];
    guests[0].wait(|ann| ann.times_seated == 1);
    play_until(&mut guests, |guests| guests[0].public().flow.turn > 3);
    assert_eq!(guests[0].session.seating().unwrap().presence, [Presence::Here, Presence::Lent]);
}

#[test]
fn a_stand_in_host_cannot_remove_the_host_who_is_away() {
    let host = Host::start();
    let mut guests = ["Ann", "Bo"].map(|who| Guest::enter(host.address, who));
    start(&mut guests, options("classic", 10), 0);
    let [ann, mut bo] = guests;
    drop(ann);
    bo.wait(|bo| bo.session.seating().unwrap().host == Seat::new(1));
    assert!(refusal(&mut bo, remove("Ann")).contains("host when they return"));
}

#[test]
fn a_timer_set_during_a_game_moves_for_an_idle_person_and_can_be_stopped() {
    let host = Host::start();
    let mut guests = ["Ann", "Idle"].map(|who| Guest::enter(host.address, who));
    start(&mut guests, options("classic", 10), 0);
    let [ann, idle] = &mut guests;
    assert!(refusal(ann, HostCommand::SetTimer { seconds: Some(0) }).contains("1 to 3600"));
    ann.session.send_as_host(&HostCommand::SetTimer { seconds: Some(1) });
    idle.wait(|idle| idle.seats[0].seconds_left.is_some() && idle.chat.concat().contains("Ann has set the turn timer"));
    ann.wait(|ann| !ann.public().players[Seat::new(1)].towns.is_empty());
    ann.session.send_as_host(&HostCommand::SetTimer { seconds: None });
    idle.wait(|idle| idle.seats[0].seconds_left.is_none());
}
