//! Find a game, and ratings.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::time::Duration;

use quayholm_net::Status;
use quayholm_net::protocol::{Command, ExtraCommand, Features, HostCommand, Presence};
use quayholm_rules::Seat;
use quayholm_server::Limits;

use crate::support::guest::{Guest, is_over, options, play_until, start};
use crate::support::process::Process;
use crate::wire::Host;

pub fn host_with_ratings(folder: tempfile::TempDir, change: impl FnOnce(&mut Limits)) -> Host {
    let ratings = folder.path().join("ratings.sqlite");
    Host::configured(folder, |config| {
        (config.ratings, config.limits.rate) = (Some(ratings), 1_000_000.try_into().unwrap());
        change(&mut config.limits);
    })
}

fn find_together(guests: &mut [Guest]) {
    let players = guests.len() as u8;
    guests.iter_mut().for_each(|guest| guest.find_game(players));
    guests.iter_mut().for_each(|guest| guest.wait(|guest| guest.times_seated > 0));
}

/// Gives up a guest's seat, and waits until that has been announced.
fn resign(guest: &mut Guest) {
    let seat = guest.seats[0].view.view().seat;
    guest.send(Command::Lend { seat });
    guest.wait(|guest| guest.session.seating().unwrap().presence[seat.index()] == Presence::Lent);
}

/// Returns the leaderboard as names, ratings and games.
fn leaders(host: &Host) -> Vec<(String, i32, u32)> {
    let leaders = Guest::enter(host.address, &format!("Reader {}", rand::random::<u32>())).standings().leaders;
    leaders.iter().map(|leader| (leader.name.to_string(), leader.rating, leader.games)).collect()
}

#[test]
fn strangers_get_a_timer_and_no_host_and_names_that_hold_sql_or_html_stay_text() {
    let host = host_with_ratings(tempfile::tempdir().unwrap(), |_| {});
    let names = ["x'); DROP TABLE players;--", "<img src=x onerror=\"y\">"];
    let mut guests = names.map(|who| Guest::enter(host.address, who));
    find_together(&mut guests);
    assert!(guests[0].session.table().unwrap().is_match && guests[0].seats[0].seconds_left == Some(90));
    guests[0].session.send_as_host(&HostCommand::SetTimer { seconds: None });
    guests[0].wait(|guest| guest.refusals == ["A game among strangers has no host."]);
    play_until(&mut guests, is_over);

    let winner = guests[0].public().winner().unwrap().index();
    // Two newcomers by OpenSkill's defaults: 27.635 and 22.365, each give or take 8.066.
    assert_eq!(leaders(&host), [(names[winner].into(), 1138, 1), (names[1 - winner].into(), 927, 1)]);
    let standings = Guest::enter(host.address, names[1 - winner]).standings();
    let game = &standings.history[0];
    assert_eq!(
        (standings.own.unwrap().rank, game.place, game.ratings, &*game.rivals[0]),
        (2, 2, [1000, 927], names[winner])
    );
}

#[test]
fn whoever_stays_away_is_replaced_by_a_bot_and_loses() {
    let host = host_with_ratings(tempfile::tempdir().unwrap(), |limits| limits.seat_hold = Duration::from_secs(3));
    let mut guests = ["Ann", "Bo"].map(|who| Guest::enter(host.address, who));
    find_together(&mut guests);
    let [mut ann, bo] = guests;
    let token = bo.session.token().cloned();
    drop(bo);
    ann.wait(|ann| ann.chat == ["host: Bo has left, and a bot plays on."]);
    assert_eq!(leaders(&host), [("Ann".into(), 1138, 1), ("Bo".into(), 927, 1)]);
    let mut bo = Guest::dial(host.address, "Bo", token);
    bo.wait(|bo| bo.session.seating().is_some_and(|game| game.presence[1] == Presence::Lent));
}

#[test]
fn the_first_to_leave_loses_even_if_the_table_sleeps_and_they_are_first_back() {
    let hold = Duration::from_secs(3);
    let host = host_with_ratings(tempfile::tempdir().unwrap(), |limits| limits.seat_hold = hold);
    let mut guests = ["Ann", "Bo"].map(|who| Guest::enter(host.address, who));
    find_together(&mut guests);
    play_until(&mut guests, |guests| guests[0].public().flow.actions > 0);
    let [mut ann, bo] = guests;
    let token = bo.session.token().cloned();
    drop(bo);
    ann.wait(|ann| ann.session.seating().unwrap().presence[1] != Presence::Here);
    drop(ann);
    std::thread::sleep(hold);
    Guest::dial(host.address, "Bo", token).wait(|bo| bo.times_seated > 0);
    assert_eq!(leaders(&host), [("Ann".into(), 1138, 1), ("Bo".into(), 927, 1)]);
}

#[test]
fn neither_a_game_among_friends_nor_one_person_against_bots_is_rated() {
    let host = host_with_ratings(tempfile::tempdir().unwrap(), |limits| limits.bots_after = Duration::from_secs(2));
    let mut friends = ["Ann", "Bo"].map(|who| Guest::enter(host.address, who));
    start(&mut friends, options("classic", 5), 0);
    play_until(&mut friends, is_over);

    let [mut cy, mut di] = ["Cy", "Di"].map(|who| Guest::enter(host.address, who));
    cy.find_game(4);
    di.find_game(3);
    cy.wait(|cy| cy.session.room().queue.as_ref().is_some_and(|queue| queue.offers_bots && queue.seekers.len() == 2));
    cy.session.send_extra(&ExtraCommand::FillWithBots);
    cy.wait(|cy| cy.times_seated > 0);
    assert_eq!(cy.session.seating().unwrap().players.iter().filter(|player| player.user().is_none()).count(), 3);
    resign(&mut cy);
    di.wait(|di| di.session.room().queue.as_ref().is_some_and(|queue| queue.seekers.len() == 1));
    assert_eq!(leaders(&host), []);
}

#[test]
fn a_wish_that_cannot_be_played_or_a_second_search_is_refused_and_a_host_without_ratings_offers_none() {
    let host = host_with_ratings(tempfile::tempdir().unwrap(), |_| {});
    let mut ann = Guest::enter(host.address, "Ann");
    for (players, refusal) in [(0, "cannot be played"), (200, "cannot be played"), (2, ""), (3, "already looking")] {
        ann.find_game(players);
        ann.wait(|ann| ann.refusals.concat().contains(refusal));
        ann.refusals.clear();
    }
    let full = host_with_ratings(tempfile::tempdir().unwrap(), |limits| limits.tables = 0);
    let mut cy = Guest::enter(full.address, "Cy");
    cy.find_game(2);
    assert_eq!(cy.refusals, ["The host is full: it takes 0 tables."]);
    assert!(!Guest::enter(Host::start().address, "Bo").session.host_features().has(Features::MATCHES));
}

#[test]
fn a_kill_on_either_side_of_the_counting_leaves_a_result_counted_once() {
    for was_counted in [false, true] {
        let host = host_with_ratings(tempfile::tempdir().unwrap(), |_| {});
        let mut guests = ["Ann", "Bo"].map(|who| Guest::enter(host.address, who));
        find_together(&mut guests);
        play_until(&mut guests, is_over);
        let (undisturbed, token) = (leaders(&host), guests[0].session.token().cloned());
        drop((guests, host.server));

        let table =
            host.folder.path().join("tables").read_dir().unwrap().next().unwrap().unwrap().path().join("table.json");
        let flags = r#""ended":true,"counted":true"#;
        let text = Some(fs::read_to_string(&table).unwrap()).filter(|text| text.contains(flags)).unwrap();
        let cut_off = text.replace(flags, r#""ended":false,"counted":false"#).replace("away_since", "unread");
        fs::write(table, cut_off).unwrap();
        if !was_counted {
            fs::remove_file(host.folder.path().join("ratings.sqlite")).unwrap();
        }
        let host = host_with_ratings(host.folder, |_| {});
        assert_eq!(leaders(&host), undisturbed, "with nobody back");
        Guest::dial(host.address, "Ann", token).wait(|ann| ann.times_seated > 0);
        assert_eq!(leaders(&host), undisturbed);
    }
}

#[test]
fn frozen_ratings_and_a_frozen_table_of_strangers_open() {
    let (frozen, folder) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/frozen"), tempfile::tempdir().unwrap());
    fs::create_dir_all(folder.path().join("tables/00000000000000a1/games")).unwrap();
    for (sample, place) in [
        ("ratings-v1.sqlite", "ratings.sqlite"),
        ("table-v1-strangers.json", "tables/00000000000000a1/table.json"),
        ("record-v3-strangers.json", "tables/00000000000000a1/games/game.json"),
    ] {
        fs::copy(frozen.join(sample), folder.path().join(place)).unwrap();
    }
    let host = host_with_ratings(folder, |_| {});
    let mut zoe =
        Guest::dial(host.address, "Zoë", serde_json::from_value("668797e049af0843b5573be51b73c578".into()).unwrap());
    zoe.wait(|zoe| zoe.times_seated > 0);
    assert!(zoe.session.table().unwrap().is_match && zoe.code().to_string() == "A1N5J8GEW2");
    assert_eq!(leaders(&host), [("Zoë".into(), 1248, 2), ("Bo".into(), 875, 2)]);
    let history = Guest::enter(host.address, "bo").standings().history;
    assert!(history.iter().map(|game| game.ratings).eq([[927, 875], [1000, 927]]));
}

/// Seats 200 clients by fours on the real server, and settles every table: the first five by play, the rest by leaving.
/// Returns every player's row of the ratings.
fn two_hundred(kills: bool) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::start("127.0.0.1:0", folder.path());
    let address = server.address;
    let mut guests: Vec<_> = (0..200).map(|number| Guest::enter(address, &format!("P{number}x{number}"))).collect();
    guests.iter_mut().for_each(|guest| guest.find_game(4));
    guests.iter_mut().for_each(|guest| guest.wait(|guest| guest.times_seated > 0));
    let seat_of = |guest: &Guest| (guest.code().to_string(), guest.seats[0].view.view().seat.index());
    assert_eq!(guests.iter().map(seat_of).collect::<BTreeSet<_>>().len(), 200);
    assert_eq!(guests.iter().map(|guest| seat_of(guest).0).collect::<BTreeSet<_>>().len(), 50);
    assert!(guests.iter().all(|guest| guest.times_seated == 1));

    for number in 0..50 {
        let (mut table, is_played) = (guests.split_off(guests.len() - 4), number < 5);
        let leavers: Vec<_> = (1..4).map(|place| (number + place) % 4).filter(|_| !is_played).collect();
        if is_played {
            play_until(&mut table, |guests| guests[0].public().flow.turn > 3);
        }
        if kills && number % 25 < 2 {
            // Not waiting for replies, so that the kill falls on a move, or on a result that is being counted.
            table.iter_mut().for_each(|guest| _ = guest.step());
            leavers.iter().for_each(|&seat| table[seat].send(Command::Lend { seat: Seat::new(seat) }));
            let before: Vec<_> = table.iter().chain(&guests).map(|guest| guest.times_seated).collect();
            drop(server);
            server = Process::start(&address.to_string(), folder.path());
            for (guest, before) in table.iter_mut().chain(&mut guests).zip(before) {
                guest.wait(|guest| guest.times_seated > before && *guest.session.status() == Status::Connected);
            }
        }
        for &seat in &leavers {
            resign(&mut table[seat]);
        }
        if is_played {
            play_until(&mut table, is_over);
        }
    }
    drop(server);
    let ratings = rusqlite::Connection::open(folder.path().join("ratings.sqlite")).unwrap();
    let mut rows =
        ratings.prepare("SELECT json_array(name, mean, deviation, games) FROM players ORDER BY name").unwrap();
    rows.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

#[test]
fn two_hundred_are_each_seated_once_and_kills_change_no_rating() {
    let undisturbed = two_hundred(false);
    assert_eq!(undisturbed.iter().filter(|row| row.ends_with(",1]")).count(), 200);
    assert_eq!(two_hundred(true), undisturbed);
}
