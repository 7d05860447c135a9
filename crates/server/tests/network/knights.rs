//! Tables with knights, and the clients that came before them.

use quayholm_ai::Level;
use quayholm_net::Errand;
use quayholm_net::protocol::{Command, ExtraCommand, Presence, TableOptions, Wish, encode};
use quayholm_rules::Resource::Ore;
use quayholm_rules::{Cards, DiceCheck, Fact, GameAction, Good, KnightsFact, Progress, ProgressPlay, Prompt, Task};
use serde_json::{Value, json};

use crate::features::lobby_of;
use crate::staging::{BO, CODE, CY, Staged};
use crate::strangers::host_with_ratings;
use crate::support::guest::{Guest, bots, is_over, knights, name, options, play_until};
use crate::wire::{Host, Raw};

/// The most that a client from before knights declares.
pub const OLD_FEATURES: [&str; 5] = ["resign", "more-levels", "host-commands", "invites", "matches"];

/// Asserts that `old` has been sent no key or kind of the expansion, on which it would hang up.
#[track_caller]
fn assert_spared(old: &Raw) {
    let after_welcome = old.heard[1..].concat().to_lowercase();
    for word in ["expansion", "knights", "progress"] {
        assert!(!after_welcome.contains(word), "{after_welcome}");
    }
}

fn change_to(options: TableOptions) -> Command {
    Command::GameOptionsChanged { options, bots: bots([2]) }
}

#[test]
fn an_older_client_idles_while_a_table_with_knights_opens_and_starts_and_then_plays_a_base_game() {
    let host = Host::start();
    let (mut old, mut ann) = (Raw::enter_with(host.address, "Old", &OLD_FEATURES), Guest::enter(host.address, "Ann"));
    ann.create(knights("classic", 13), None);
    for (options, listed) in [(knights("classic", 12), 0), (options("classic", 10), 1), (knights("classic", 13), 0)] {
        ann.send(change_to(options.clone()));
        ann.wait(|ann| ann.listing().unwrap().options == options);
        assert_eq!(lobby_of(&mut old).room().games.len(), listed);
    }
    let mut late = Raw::enter_with(host.address, "Late", &OLD_FEATURES);
    assert!(late.ask(&encode(&ExtraCommand::JoinByCode { code: ann.code() }), "NoSeat").contains("newer Quayholm"));
    let create = |options| encode(&Command::CreateGame { name: name("Mine"), options, password: None });
    assert!(late.ask(&create(knights("classic", 13)), "Refused").contains("newer Quayholm"));
    ann.set_access(false, true);
    ann.send(Command::StartGame);
    ann.wait(|ann| ann.times_seated > 0);
    let mut watcher = Raw::greet_with(host.address, &OLD_FEATURES);
    assert!(watcher.ask(&encode(&ExtraCommand::Watch { code: ann.code() }), "Dismissed").contains("newer Quayholm"));
    assert_eq!(lobby_of(&mut old).room().users.len(), 2);

    let mut bo = Guest::enter(host.address, "Bo");
    let game = bo.create(options("classic", 10), None);
    old.ask(&encode(&Command::JoinGame { game, password: None }), "GameJoined");
    assert!(bo.refusal(change_to(knights("classic", 13))).contains("Old needs a newer Quayholm"));
    bo.send(Command::StartGame);
    old.until("Seated");
    bo.wait(|bo| bo.times_seated > 0);
    bo.play(GameAction::RollDice);
    let update: Value = serde_json::from_str(&old.until("Update")).unwrap();
    let roll = json!({"Act": {"seat": 1, "ticket": update["Update"]["seats"][0]["ticket"], "action": "RollDice"}});
    assert!(old.ask(&roll.to_string(), "Update").contains("Rolled"));

    for raw in [&old, &late] {
        assert_eq!(raw.heard.iter().filter(|text| text.contains("Update it to see them")).count(), 1);
    }
    [&old, &late, &watcher].into_iter().for_each(assert_spared);
}

#[test]
fn seekers_of_knights_meet_only_each_other_are_hidden_from_an_older_one_and_are_rated() {
    let host = host_with_ratings(tempfile::tempdir().unwrap(), |_| {});
    let wish = |options: TableOptions| Wish::new(options.map, 2, options.rules);
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|who| Guest::enter(host.address, who));
    ann.wish_for(wish(knights("classic", 13)));
    let mut old = Raw::enter_with(host.address, "Old", &OLD_FEATURES);
    let find = json!({"FindGame": {"key": "old", "wish": wish(options("classic", 13))}});
    assert!(!old.ask(&find.to_string(), "Queue").contains("Ann"));
    ann.wait(|ann| ann.session.room().queue.as_ref().unwrap().seekers.len() == 2);

    bo.wish_for(wish(knights("classic", 13)));
    bo.wait(|bo| bo.times_seated > 0);
    assert!(bo.public().has_knights() && bo.seats[0].seconds_left == Some(120));
    bo.send(Command::Lend { seat: bo.seats[0].view.view().seat });
    bo.wait(|bo| bo.session.seating().unwrap().presence.contains(&Presence::Lent));
    assert_eq!(Guest::enter(host.address, "Ann").standings().own.map(|own| (own.rank, own.games)), Some((1, 1)));
    assert_eq!(lobby_of(&mut old).room().queue.as_ref().unwrap().seekers.len(), 1);
    assert_spared(&old);
}

#[test]
fn a_game_is_watched_to_its_end_across_a_restart_and_everybody_verifies_its_dice() {
    let host = Host::start();
    let mut guests = ["Ann", "Bo"].map(|who| Guest::enter(host.address, who));
    let mut options = knights("classic", 8);
    options.rules.player_trades = false;
    let game = guests[0].create(options.clone(), None);
    guests[1].join(game, None);
    guests[0].set_access(false, true);
    guests[0].send(change_to(options));
    guests[0].send(Command::StartGame);
    guests.iter_mut().for_each(|guest| guest.wait(|guest| guest.times_seated > 0));
    play_until(&mut guests, |guests| !guests[0].public().knights.robber_sleeps);

    let (code, tokens) = (guests[0].code(), guests.each_ref().map(|guest| guest.session.token().cloned()));
    drop((guests, host.server));
    let host = Host::with(host.folder, |limits| limits.rate = 1_000_000.try_into().unwrap());
    let rejoin = json!({"Rejoin": {"token": tokens[0]}}).to_string();
    assert!(Raw::greet_with(host.address, &OLD_FEATURES).ask(&rejoin, "Dismissed").contains("newer Quayholm"));
    let [ann, bo] = tokens.map(|token| Guest::dial(host.address, "Back", token));
    let mut guests = [ann, bo, Guest::on_errand(host.address, "Wu", Errand::Watch(code))];
    guests.iter_mut().for_each(|guest| guest.wait(|guest| guest.times_seated > 0));
    guests[0].level = Level::Random;
    play_until(&mut guests, is_over);
    for guest in &guests {
        let drew = |fact: &Fact| matches!(fact, Fact::Knights(KnightsFact::DrewProgress { .. }));
        assert!(guest.history.iter().any(drew) && guest.refusals.is_empty());
        let dice = guest.session.seating().unwrap().revealed.as_ref().unwrap().dice;
        assert!(matches!(dice, DiceCheck::Verified { .. }), "{dice:?}");
    }
}

/// Stages a turn of Bo's in which a Tribute would ask Cy for two cards.
fn tribute_table(turn_seconds: Option<u16>) -> Staged {
    Staged::new(knights("the-veil", 13).rules, 1, turn_seconds, |snapshot| {
        snapshot.players[1].knights.progress = vec![Progress::Tribute];
        (snapshot.players[1].cards, snapshot.players[2].cards) = (Cards::NONE, Cards::of(Ore, 2) + Good::Coin.into());
        snapshot.players[2].knights.defender_points = 1;
    })
}

fn has_been_paid(bo: &Guest) -> bool {
    bo.seats[0].view.view().hand.cards.total() == 2 && bo.seats[0].view.view().prompt() == Some(Prompt::Play)
}

#[test]
fn the_timer_answers_a_task_out_of_turn_and_charges_the_active_seat_nothing_for_it() {
    let table = tribute_table(Some(4));
    let mut bo = table.guest(1);
    bo.play(ProgressPlay::Tribute.into());
    let left = bo.seats[0].seconds_left;
    bo.wait(has_been_paid);
    assert_eq!(bo.seats[0].seconds_left, left);
}

#[test]
fn a_task_out_of_turn_is_still_owed_after_a_restart_and_a_lent_seat_answers_it() {
    let table = tribute_table(None);
    table.guest(1).play(ProgressPlay::Tribute.into());
    let table = table.restarted();
    let (mut bo, mut watcher) =
        (table.guest(1), Guest::on_errand(table.host.address, "Wu", Errand::Watch(CODE.parse().unwrap())));
    watcher.wait(|watcher| watcher.times_seated > 0);
    assert_eq!([&bo, &watcher].map(|guest| guest.public().prompt(CY)), [Some(Prompt::Task(Task::PayTribute)); 2]);
    bo.send(Command::Lend { seat: CY });
    bo.wait(has_been_paid);
    watcher.wait(|watcher| watcher.public() == bo.public());
    let handed = KnightsFact::Handed { from: CY, to: BO, count: 2, cards: None };
    assert!(watcher.history.contains(&Fact::Knights(handed)));
}
