//! Maps that a table's host brings, and what is kept from the clients that could not follow it.

use quayholm_net::protocol::{Command, ExtraCommand, encode};
use quayholm_rules::Map;

use crate::features::lobby_of;
use crate::knights::OLD_FEATURES;
use crate::support::guest::{Guest, bots, is_over, options, play_until};
use crate::wire::{Host, Raw};

fn bring(guest: &mut Guest, code: String) {
    let (refusals, before) = (guest.refusals.len(), guest.listing().cloned());
    assert!(guest.session.send_extra(&ExtraCommand::BringMap { code }));
    guest.wait(|guest| guest.refusals.len() > refusals || guest.listing() != before.as_ref());
}

#[test]
fn a_brought_map_is_shown_to_the_table_and_played_to_the_end() {
    let (host, map) = (Host::start(), Map::surprise(3, true, 1));
    let mut guests = ["Ann", "Bo"].map(|who| Guest::enter(host.address, who));
    let [ann, bo] = &mut guests;
    let game = ann.create(options("classic", 10), None);
    bo.join(game, None);
    ann.send(Command::GameOptionsChanged { options: options("classic", 10), bots: bots([2, 3]) });
    ann.wait(|ann| ann.listing().unwrap().bots().len() == 2);
    bring(ann, map.code());
    bo.wait(|bo| bo.session.table().unwrap().map_code == Some(map.code()));
    let listing = ann.listing().unwrap().clone();
    assert_eq!(
        (&*listing.options.map, listing.options.rules.target, listing.bots().len()),
        ("Surprise 1 (host's own)", 12, 1)
    );

    let mut shorter = listing.options.clone();
    shorter.rules.target = 6;
    ann.send(Command::GameOptionsChanged { options: shorter, bots: listing.bots() });
    ann.send(Command::StartGame);
    guests.iter_mut().for_each(|guest| guest.wait(|guest| guest.times_seated > 0));
    play_until(&mut guests, is_over);
    assert!(map.could_deal(&guests[1].session.seating().unwrap().board));
    assert_eq!(guests[1].public().options.target, 6);
}

#[test]
fn a_bad_code_an_unwinnable_map_or_a_guests_map_is_refused_and_changes_nothing() {
    let (host, code) = (Host::start(), Map::classic().code());
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|who| Guest::enter(host.address, who));
    let game = ann.create(options("classic", 10), None);
    bo.join(game, None);
    ann.wait(|ann| ann.listing().unwrap().users().count() == 2);
    let endless = Map::read("endless", Map::classic().source().replace("target = 10", "target = 23").as_bytes());
    for (code, cause) in [(code[..100].to_owned(), "cut short"), (endless.unwrap().code(), "nobody can reach 23")] {
        bring(&mut ann, code);
        assert!(ann.refusals.last().unwrap().contains(cause), "{:?}", ann.refusals);
    }
    bring(&mut bo, code);
    assert!(bo.refusals[0].contains("Only the table's host"));
    assert_eq!(ann.listing().unwrap().options, options("classic", 10));
}

#[test]
fn an_older_client_is_kept_from_extras_and_paired_turns_and_can_play_a_plain_brought_map() {
    let host = Host::start();
    let (mut old, mut ann) = (Raw::enter_with(host.address, "Old", &OLD_FEATURES), Guest::enter(host.address, "Ann"));
    assert_eq!((lobby_of(&mut old).room().maps.len(), ann.session.room().maps.len()), (8, 12));
    let mut paired = options("classic-large", 10);
    paired.rules.paired_turns = true;
    let game = ann.create(paired, None);
    assert!(lobby_of(&mut old).room().games.is_empty());
    ann.send(Command::GameOptionsChanged { options: options("gift-rocks", 12), bots: Vec::new() });
    ann.wait(|ann| &*ann.listing().unwrap().options.map == "gift-rocks");
    bring(&mut ann, Map::named("broad-acres").unwrap().code());
    assert!(lobby_of(&mut old).room().games.is_empty());

    bring(&mut ann, Map::surprise(2, false, 1).code());
    old.ask(&encode(&Command::JoinGame { game, password: None }), "GameJoined");
    ann.wait(|ann| ann.listing().unwrap().users().count() == 2);
    bring(&mut ann, Map::named("head-to-head").unwrap().code());
    assert!(ann.refusals[0].contains("Old needs a newer Quayholm"));
    ann.send(Command::StartGame);
    old.until("Seated");
    let heard = old.heard[1..].concat();
    assert!(["extras", "paired", "gifts"].iter().all(|word| !heard.contains(word)), "{heard}");
}
