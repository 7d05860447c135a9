//! Each English sentence of a host comes with a code, by which a client can word it in another language.

use quayholm_net::Status;
use quayholm_net::protocol::{Command, Event, Notice, decode};
use serde_json::{Value, json};

use crate::support::guest::{Guest, options};
use crate::wire::{Host, Raw};

#[test]
fn a_refusal_carries_both_its_english_and_its_code() {
    let host = Host::start();
    let _ann = Guest::enter(host.address, "Ann");
    let frame = Raw::greet(host.address).ask(r#"{"EnterLobby": {"name": "Ann"}}"#, "Refused");
    let english = "Somebody here already has that name.";
    assert_eq!(
        frame.parse::<Value>().unwrap(),
        json!({"Refused": {"reason": english, "seat": null, "code": "NameTaken"}})
    );
    // This is how a client from before codes reads it.
    assert!(matches!(decode(&frame), Ok(Event::Refused { reason, seat: None }) if &*reason == english));
}

#[test]
fn a_session_knows_the_codes_of_a_refusal_and_of_its_own_end() {
    let host = Host::start();
    let mut ann = Guest::enter(host.address, "Ann");
    ann.create(options("classic", 10), None);
    let reason = ann.refusal(Command::StartGame);
    assert_eq!(ann.session.code_of(&reason), Some(&Notice::WrongSeats { seats: 1, fewest: 2, most: 4 }));

    let mut elsewhere = Guest::dial(host.address, "Ann", ann.session.token().cloned());
    elsewhere.wait(|guest| guest.listing().is_some());
    ann.wait(|ann| matches!(ann.session.status(), Status::Ended(_)));
    let Status::Ended(why) = ann.session.status() else { unreachable!() };
    assert_eq!(ann.session.code_of(why), Some(&Notice::SeatTakenUp));
}
