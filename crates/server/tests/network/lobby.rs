//! Every action of the lobby, and its events.

use std::time::Duration;

use quayholm_net::protocol::{Command, Listing};
use quayholm_net::{Remark, Status};

use crate::support::guest::{Guest, bots, name, options};
use crate::wire::{Cable, Host, Raw};

fn names(listing: Option<&Listing>) -> Vec<&str> {
    listing
        .into_iter()
        .flat_map(|game| &game.seats)
        .map(|seat| seat.as_ref().map_or("", |occupant| occupant.name()))
        .collect()
}

#[test]
fn an_onlooker_hears_each_lobby_event_in_order() {
    let host = Host::start();
    let mut onlooker = Raw::enter(host.address, "Onlooker");
    let [mut ann, mut bo, cy] = ["Ann", "Bo", "Cy"].map(|who| Guest::enter(host.address, who));
    let game = ann.create(options("classic", 10), None);
    bo.join(game, None);
    bo.send(Command::LeaveLobby);
    onlooker.until("UserLeft");
    drop(cy);
    onlooker.until("UserDisconnected");
    ann.send(Command::GameOptionsChanged { options: options("classic", 8), bots: bots([1]) });
    ann.send(Command::StartGame);
    onlooker.until("GameStarted");
    let kinds: Vec<_> = onlooker.heard[2..].iter().map(|event| event.split('"').nth(1).unwrap()).collect();
    // It declares no features, so it is first told of the maps that it misses.
    let expected = "Chat UserEntered UserEntered UserEntered GameCreated GameJoined UserLeftGame UserLeft \
                    UserDisconnected GameOptionsChanged GameStarted";
    assert_eq!(kinds.join(" "), expected);
    assert_eq!(Guest::enter(host.address, "Ann").session.room().users, [name("Ann"), name("Onlooker")]);
}

#[test]
fn a_name_must_be_one_unused_line() {
    let host = Host::start();
    let _ann = Guest::enter(host.address, "Ann");
    let mut twin = Guest::dial(host.address, "ANN", None);
    twin.wait(|guest| *guest.session.status() == Status::Ended("Somebody here already has that name.".into()));
    let mut raw = Raw::greet(host.address);
    for bad in ["", "  ", r"a\nb", r"\u001b[2J", r"\u202eevil", &"x".repeat(65)] {
        assert!(
            raw.ask(&format!(r#"{{"EnterLobby": {{"name": "{bad}"}}}}"#), "Refused").contains("one line of 1 to 64"),
            "{bad}"
        );
    }
    assert!(raw.ask(r#""StartGame""#, "Refused").contains("Enter the lobby"));
}

#[test]
fn two_quick_taps_on_a_slow_link_give_exactly_one_seat() {
    let host = Host::start();
    let [mut ann, mut bo, mut cy] = ["Ann", "Bo", "Cy"].map(|who| Guest::enter(host.address, who));
    let games = [&mut ann, &mut cy].map(|owner| owner.create(options("classic", 10), None));
    for game in [games[0], games[0], games[1]] {
        bo.send(Command::JoinGame { game, password: None });
    }
    bo.wait(|bo| bo.refusals.len() == 2);
    assert_eq!(bo.refusals, ["You already have a seat."; 2]);
    assert_eq!(bo.session.room().games.iter().flat_map(Listing::users).filter(|user| ***user == *"Bo").count(), 1);
}

#[test]
fn the_lowest_seated_person_replaces_the_host_and_an_empty_game_goes() {
    let host = Host::start();
    let [mut ann, mut bo, mut cy] = ["Ann", "Bo", "Cy"].map(|who| Guest::enter(host.address, who));
    let game = ann.create(options("classic", 10), None);
    bo.join(game, None);
    bo.send(Command::AddGuest { name: name("Kid") });
    bo.wait(|bo| names(bo.listing()) == ["Ann", "Bo", "Kid", ""]);
    ann.send(Command::LeaveGame);
    bo.wait(|bo| bo.listing().unwrap().host == name("Bo"));
    cy.join(game, None);
    assert_eq!(names(cy.listing()), ["Cy", "Bo", "Kid", ""]);
    drop(bo);
    cy.wait(|cy| names(cy.listing()) == ["Cy", "", "", ""]);
    cy.send(Command::LeaveGame);
    cy.wait(|cy| cy.session.room().games.is_empty());
    assert_eq!(cy.refusal(Command::JoinGame { game, password: None }), "That table has started or closed.");
}

#[test]
fn only_the_host_sets_options_and_starts_and_only_within_the_maps_range() {
    let host = Host::start();
    let [mut ann, mut bo, mut cy] = ["Ann", "Bo", "Cy"].map(|who| Guest::enter(host.address, who));
    let game = ann.create(options("wide-waters", 14), None);
    bo.join(game, None);
    let change = |map, target, bots| Command::GameOptionsChanged { options: options(map, target), bots };
    assert!(bo.refusal(change("classic", 10, vec![])).contains("Only the table's host"));
    assert!(bo.refusal(Command::StartGame).contains("Only the table's host"));
    assert!(ann.refusal(Command::StartGame).contains("seats 5 to 6 players, not 2"));
    assert!(ann.refusal(change("classic", 10, bots(2..5))).contains("at most 4"));
    assert!(ann.refusal(change("classic", 10, bots([1]))).contains("free seat"));
    assert!(ann.refusal(change("classic", 2, vec![])).contains("at least 5 points"));
    let mut elsewhere = options("classic", 10);
    elsewhere.map = name("../../etc/passwd");
    assert!(
        cy.refusal(Command::CreateGame { name: name("x"), options: elsewhere, password: None })
            .contains("not have that map")
    );

    ann.send(change("classic", 10, bots([2, 3])));
    cy.wait(|cy| !names(cy.session.room().games.first()).contains(&"") && !cy.session.room().games.is_empty());
    assert!(cy.refusal(Command::JoinGame { game, password: None }).contains("no free seat"));
    ann.send(change("classic", 10, bots([3])));
    ann.send(Command::StartGame);
    bo.wait(|bo| bo.times_seated == 1);
    assert_eq!(bo.public().seats().len(), 3, "the gap is closed");
}

#[test]
fn chat_reaches_the_lobby_or_the_table_and_has_500_characters_at_most() {
    let host = Host::start();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|who| Guest::enter(host.address, who));
    let mut raw = Raw::enter(host.address, "Raw");
    ann.create(options("classic", 10), None);
    ann.send(Command::Chat { text: Remark::new("to my table").unwrap() });
    ann.wait(|ann| ann.chat == ["Ann: to my table"]);
    let chat = |letters: usize| format!(r#"{{"Chat": {{"text": "{}"}}}}"#, r"\ud83c\udfb2".repeat(letters));
    assert!(raw.ask(&chat(501), "Refused").contains("1 to 500"));
    raw.say(&chat(500));
    bo.wait(|bo| !bo.chat.is_empty());
    assert_eq!(bo.chat, [format!("Raw: {}", "🎲".repeat(500))]);
}

#[test]
fn a_client_that_drops_in_the_lobby_comes_back_by_itself() {
    let host = Host::start();
    let cable = Cable::to(host.address);
    let mut ann = Guest::enter(cable.address, "Ann");
    cable.cut();
    ann.wait(|ann| *ann.session.status() != Status::Connected);
    ann.wait(|ann| *ann.session.status() == Status::Connected);
    assert_eq!(ann.session.room().users, [name("Ann")]);
}

#[test]
fn a_dropped_link_keeps_its_seat_and_the_hosts_role_and_a_game_can_start_meanwhile() {
    let host = Host::start();
    let cable = Cable::to(host.address);
    let [mut ann, mut bo] = [Guest::enter(cable.address, "Ann"), Guest::enter(host.address, "Bo")];
    bo.join(ann.create(options("classic", 10), None), None);
    cable.cut();
    ann.wait(|ann| *ann.session.status() != Status::Connected);
    ann.wait(|ann| *ann.session.status() == Status::Connected);
    assert_eq!((names(ann.listing()), &*ann.listing().unwrap().host), (vec!["Ann", "Bo", "", ""], "Ann"));

    let mut cy = Raw::enter(host.address, "Cy");
    let token = serde_json::from_str::<serde_json::Value>(&cy.heard[1]).unwrap()["Entered"]["token"].take();
    cy.ask(r#"{"JoinGame": {"game": 1, "password": null}}"#, "GameJoined");
    drop(cy);
    ann.wait(|_| host.server.devices() == 2);
    ann.send(Command::StartGame);
    ann.wait(|ann| ann.times_seated == 1);
    Guest::dial(host.address, "Cy", serde_json::from_value(token).unwrap()).wait(|cy| cy.times_seated == 1);
}

#[test]
fn a_held_seat_is_given_up_after_a_while() {
    let host = Host::with(tempfile::tempdir().unwrap(), |limits| limits.seat_hold = Duration::from_millis(200));
    let mut ann = Guest::enter(host.address, "Ann");
    ann.create(options("classic", 10), None);
    Raw::enter(host.address, "Bo").ask(r#"{"JoinGame": {"game": 1, "password": null}}"#, "GameJoined");
    ann.wait(|ann| names(ann.listing())[1] == "Bo");
    ann.wait(|ann| names(ann.listing())[1].is_empty() && ann.session.room().users.len() == 1);
}

#[test]
fn a_held_name_is_free_only_to_a_program_restarted_at_the_same_address() {
    let host = Host::start();
    let mut ann = Guest::enter(host.address, "Ann");
    ann.create(options("classic", 10), None);
    Raw::enter_from(host.address, "Bo", "192.0.2.1")
        .ask(r#"{"JoinGame": {"game": 1, "password": null}}"#, "GameJoined");
    ann.wait(|_| host.server.devices() == 1);
    assert!(Raw::greet(host.address).ask(r#"{"EnterLobby": {"name": "Bo"}}"#, "Refused").contains("has that name"));
    Raw::enter_from(host.address, "Bo", "192.0.2.1");
}

#[test]
fn names_are_cleaned_or_refused_on_entry_no_bot_shares_one_and_passwords_stay_as_typed() {
    let host = Host::start();
    let [mut zoe, mut bram] = ["Zoe\u{308}\u{200B}", "Br\u{430}m"].map(|who| Guest::enter(host.address, who));
    assert_eq!(&**zoe.session.name(), "Zo\u{EB}");
    let mut raw = Raw::greet(host.address);
    for (bad, reason) in [("Z\u{43E}\u{EB}", "has that name"), ("\u{3164}", "can be seen"), ("\u{FDFD}", "spill over")]
    {
        assert!(raw.ask(&format!(r#"{{"EnterLobby": {{"name": "{bad}"}}}}"#), "Refused").contains(reason), "{bad}");
    }
    let game = zoe.create(options("classic", 10), Some("a\u{200B}b"));
    assert!(zoe.refusal(Command::AddGuest { name: name("ZO\u{CB}\u{200D}") }).contains("has that name"));
    zoe.send(Command::GameOptionsChanged { options: options("classic", 10), bots: bots([1]) });
    zoe.wait(|zoe| names(zoe.listing())[1] == "Bram");
    assert!(bram.refusal(Command::JoinGame { game, password: Some(name("ab")) }).contains("password"));
    bram.join(game, Some("a\u{200B}b"));
    assert_eq!(names(bram.listing()), ["Zo\u{EB}", "Marta", "Br\u{430}m", ""]);
}
