//! What needs a feature is withheld from clients that have not declared it.

use quayholm_net::protocol::{Command, Features, Presence, encode};
use quayholm_net::{Session, Status};
use quayholm_rules::Seat;

use crate::support::guest::{Guest, bots, name, options, play_until, start};
use crate::wire::{Host, Raw};

const NEW_MAP: &str = "outer-isles";

fn host_in(folder: tempfile::TempDir) -> Host {
    Host::configured(folder, |config| {
        config.limits.rate = 1_000_000.try_into().unwrap();
        config.map_needs.insert(NEW_MAP.into(), [name("tides")].into_iter().collect());
    })
}

fn create(map: &str) -> String {
    encode(&Command::CreateGame { name: name("New ways"), options: options(map, 10), password: None })
}

fn move_to(map: &str) -> String {
    encode(&Command::GameOptionsChanged { options: options(map, 10), bots: bots([2, 3]) })
}

/// Returns the lobby as a client makes it out from all that `raw` has been sent so far.
pub fn lobby_of(raw: &mut Raw) -> Session {
    raw.ask(r#"{"Lend": {"seat": 0}}"#, "Refused");
    let mut session = Session::detached(name("Reader"));
    raw.heard.iter().for_each(|text| _ = session.hear(text));
    assert_eq!(*session.status(), Status::Connected);
    session
}

#[test]
fn an_older_client_hears_nothing_of_a_newer_table_but_one_line_and_plays_on() {
    let host = host_in(tempfile::tempdir().unwrap());
    let (mut old, mut new) =
        (Raw::enter(host.address, "Old"), Raw::enter_with(host.address, "New", &["tides", "map-extras", "x"]));
    assert!(
        new.heard[0].contains(NEW_MAP)
            && old.heard[0]
                .contains(r#""features":["host-commands","invites","knights","map-extras","more-levels","own-maps","paired-turns","resign","tides"]"#)
    );
    new.ask(&create(NEW_MAP), "GameCreated");
    new.ask(&move_to(NEW_MAP), "GameOptionsChanged");
    let mut late = Raw::enter(host.address, "Late");
    assert!(late.ask(r#"{"JoinGame": {"game": 1}}"#, "Refused").contains("started or closed"));
    assert!(late.ask(&create(NEW_MAP), "Refused").contains("does not have that map"));
    new.ask(r#""StartGame""#, "Seated");

    for raw in [&mut old, &mut late] {
        assert_eq!(lobby_of(raw).room().users.len(), 2);
        assert!(!raw.heard.concat().contains(NEW_MAP) && !raw.heard.concat().contains("New ways"));
        assert_eq!(raw.heard.iter().filter(|text| text.contains("Update it to see them")).count(), 1);
    }
    assert!(!new.heard.concat().contains("Update it"));
    let mut guests = [Guest::enter(host.address, "Ann")];
    start(&mut guests, options("classic", 10), 1);
    play_until(&mut guests, |guests| guests[0].public().flow.turn > 1);
    assert_eq!(host.server.devices(), 4);
}

#[test]
fn a_table_that_changes_its_map_leaves_an_older_clients_list_and_comes_back() {
    let host = host_in(tempfile::tempdir().unwrap());
    let (mut old, mut new) = (Raw::enter(host.address, "Old"), Raw::enter_with(host.address, "New", &["tides"]));
    new.ask(&create("classic"), "GameCreated");
    for (map, listed) in [("classic", 1), (NEW_MAP, 0), ("classic", 1)] {
        new.ask(&move_to(map), "GameOptionsChanged");
        assert_eq!(lobby_of(&mut old).room().games.len(), listed, "{map}");
    }
    old.ask(r#"{"JoinGame": {"game": 1}}"#, "GameJoined");
    assert!(new.ask(&move_to(NEW_MAP), "Refused").contains("Old needs a newer Quayholm"));
    assert!(!old.heard.concat().contains(NEW_MAP));
}

#[test]
fn a_newer_game_is_not_rejoined_by_an_older_client_even_after_a_restart() {
    let host = host_in(tempfile::tempdir().unwrap());
    let mut new = Raw::enter_with(host.address, "New", &["tides"]);
    let entered: serde_json::Value = serde_json::from_str(&new.heard[1]).unwrap();
    let rejoin = serde_json::json!({"Rejoin": {"token": entered["Entered"]["token"]}}).to_string();
    new.say(&create(NEW_MAP));
    new.say(&move_to(NEW_MAP));
    new.ask(r#""StartGame""#, "Seated");

    drop(host.server);
    let host = host_in(host.folder);
    assert!(Raw::greet(host.address).ask(&rejoin, "Dismissed").contains("needs a newer Quayholm"));
    let mut again = Raw::connect(host.address);
    again.ask(r#"{"Hello": {"version": 1, "features": ["tides"]}}"#, "Welcome");
    assert!(again.ask(&rejoin, "Seated").contains("New ways"));
}

#[test]
fn a_host_that_withholds_nothing_says_nothing_of_updates() {
    let host = Host::start();
    let mut old = Raw::enter_with(host.address, "Old", &["map-extras"]);
    assert!(Features::supported().covers(lobby_of(&mut old).host_features()) && !old.heard.concat().contains("Chat"));
}

#[test]
fn a_seat_is_resigned_for_good_and_only_by_a_client_that_knows_how() {
    let host = host_in(tempfile::tempdir().unwrap());
    let mut old = Raw::enter(host.address, "Old");
    old.say(&create("classic"));
    old.say(&move_to("classic"));
    old.ask(r#""StartGame""#, "Seated");
    assert!(old.ask(r#"{"Lend": {"seat": 0}}"#, "Refused").contains("absent"));

    let (mut guests, seat) = (["Ann", "Bo"].map(|who| Guest::enter(host.address, who)), Seat::new(1));
    let is_lent = |guest: &Guest| guest.session.seating().is_some_and(|table| table.presence[1] == Presence::Lent);
    start(&mut guests, options("classic", 10), 0);
    guests[1].send(Command::Lend { seat });
    guests[0].wait(is_lent);
    let tokens = guests.map(|guest| guest.session.token().cloned());

    drop(host.server);
    let host = host_in(host.folder);
    let [mut ann, mut bo] = tokens.map(|token| Guest::dial(host.address, "Whoever", token));
    ann.wait(is_lent);
    bo.wait(is_lent);
    assert!(bo.refusal(Command::TakeBack { seat, ticket: 0 }).contains("not your seat"));
    play_until(&mut [ann], |guests| guests[0].public().flow.turn > 4);
}
