//! Games played to the end, with everything that goes wrong on a network along the way.

use std::collections::HashSet;
use std::time::Duration;

use quayholm_ai::Level;
use quayholm_net::protocol::{Command, Presence};
use quayholm_net::{Remark, Status};
use quayholm_rules::{Answer, Fact, Phase, Prompt, Seat, Step};

use crate::support::guest::{Guest, bots, is_over, name, options, play_until, start};
use crate::wire::{Cable, Host, Raw};

#[test]
fn discards_come_at_once_and_offers_are_countered_on_classic() {
    let host = Host::start();
    let mut guests = ["Ann", "Bo", "Cy", "Di"].map(|who| Guest::enter(host.address, who));
    let mut options = options("classic", 5);
    (options.rules.discard_limit, options.rules.dice_deck) = (3, true);
    start(&mut guests, options, 0);
    // Random players haggle. Once they have shown it all, players who finish take over.
    guests.iter_mut().for_each(|guest| guest.level = Level::Random);
    let mut together = false;
    play_until(&mut guests, |guests| {
        together |= guests[0].public().flow.step == Step::Discards && guests[0].public().waiting_on().len() > 1;
        let countered = |fact: &Fact| matches!(fact, Fact::Answered { answer: Answer::Counter(_), .. });
        let traded = |fact: &Fact| matches!(fact, Fact::Traded { .. });
        is_over(guests) || together && guests[0].history.iter().any(countered) && guests[0].history.iter().any(traded)
    });
    assert!(together && !is_over(&mut guests));
    guests.iter_mut().for_each(|guest| guest.level = Level::Smart);
    play_until(&mut guests, is_over);
    assert!(guests.iter().all(|guest| guest.refusals.is_empty()), "moves made at once are all accepted");
}

#[test]
fn six_seats_at_sea_survive_a_drop_and_chat_in_every_phase() {
    let host = Host::start();
    let cable = Cable::to(host.address);
    let mut guests = [Guest::enter(cable.address, "Ann"), Guest::enter(host.address, "Bo")];
    let mut options = options("wide-waters", 7);
    options.rules.dice_deck = true;
    let game = guests[0].create(options.clone(), Some("open sesame"));
    guests[1].join(game, Some("open sesame"));
    for (guest, who) in [(1, "Eve"), (0, "Flo"), (0, "Gus")] {
        guests[guest].send(Command::AddGuest { name: name(who) });
        guests[guest].wait(|guest| guest.listing().unwrap().seats.iter().flatten().any(|seat| **seat.name() == *who));
    }
    guests[0].send(Command::GameOptionsChanged { options, bots: bots([5]) });
    guests[0].send(Command::StartGame);
    guests.iter_mut().for_each(|guest| guest.wait(|guest| guest.times_seated == 1));
    assert_eq!(guests.each_ref().map(|guest| guest.seats.len()), [3, 2]);

    let mut dropped_in = HashSet::new();
    play_until(&mut guests, |guests| {
        let (public, phase) = (*guests[0].public(), guests[0].public().flow.phase);
        // The bot must not be moving meanwhile, or there would be nothing to compare.
        if !public.waiting_on().contains(Seat::new(5)) && dropped_in.insert(phase) {
            let before: Vec<_> = guests[0].seats.iter().map(|news| news.view.clone()).collect();
            cable.cut();
            guests[0].wait(|ann| ann.times_seated == dropped_in.len() + 1);
            assert!(guests[0].seats.iter().map(|news| &news.view).eq(&before), "{phase:?}");
            guests[0].send(Command::Chat { text: Remark::new("Back!").unwrap() });
            guests[1].wait(|bo| bo.chat.len() == dropped_in.len());
        }
        phase == Phase::Ended
    });
    use Phase::*;
    let every = [
        DetermineFirstPlayer,
        PlacePorts,
        InitialPlacement,
        BeforeRollDice,
        RollDice,
        Trading,
        Building,
        SpecialBuild,
        Ended,
    ];
    assert_eq!(dropped_in, every.into());
}

#[test]
fn whoever_drops_during_a_bots_turn_returns_to_the_same_seat_and_sees_play_go_on() {
    let host = Host::start();
    let mut guests = [Guest::enter(host.address, "Ann")];
    let mut options = options("classic", 10);
    options.paced = true;
    start(&mut guests, options, 1);
    let [mut ann] = guests;
    while ann.seats[0].view.view().prompt().is_some() {
        ann.step();
        ann.wait(|ann| !ann.awaits_reply);
    }
    let (token, before) = (ann.session.token().cloned(), ann.seats[0].view.clone());
    drop(ann);
    let mut ann = Guest::dial(host.address, "Whoever", token);
    ann.wait(|ann| ann.times_seated == 1);
    assert_eq!(
        (ann.seats[0].view.view().seat, ann.seats[0].view.view().hand),
        (before.view().seat, before.view().hand)
    );
    ann.wait(|ann| ann.public().flow.actions > before.view().public.flow.actions);
}

#[test]
fn a_seat_waits_or_is_lent_to_a_bot_and_is_taken_back() {
    let host = Host::start();
    let mut guests: Vec<_> = ["Ann", "Bo", "Cy"].map(|who| Guest::enter(host.address, who)).into();
    start(&mut guests, options("classic", 7), 0);
    let seat = Seat::new(2);
    let presence = |guest: &Guest| guest.session.seating().unwrap().presence[2];
    assert!(guests[0].refusal(Command::Lend { seat }).contains("absent"));
    play_until(&mut guests, |guests| guests[0].public().prompt(seat) == Some(Prompt::Roll));
    let token = guests.pop().unwrap().session.token().cloned();
    guests[0].wait(|ann| presence(ann) == Presence::Away);
    assert!(guests[1].refusal(Command::Lend { seat }).contains("host"));
    assert_eq!(guests[1].public().prompt(seat), Some(Prompt::Roll));

    guests[0].send(Command::Lend { seat });
    let turn = guests[0].public().flow.turn;
    play_until(&mut guests, |guests| guests[0].public().flow.turn > turn + 3);
    assert_eq!(presence(&guests[0]), Presence::Lent);

    guests.push(Guest::dial(host.address, "Cy", token));
    guests[2].wait(|cy| cy.times_seated == 1);
    play_until(&mut guests, |guests| guests[0].public().prompt(seat) == Some(Prompt::Roll));
    assert!(guests[0].refusal(Command::Lend { seat }).contains("absent"));
    assert_eq!((presence(&guests[0]), guests[0].public().prompt(seat)), (Presence::Here, Some(Prompt::Roll)));
    play_until(&mut guests, is_over);
}

#[test]
fn a_rejoin_takes_over_from_a_connection_that_seems_alive() {
    let host = Host::start();
    let mut guests = [Guest::enter(host.address, "Ann")];
    start(&mut guests, options("classic", 10), 1);
    let mut again = Guest::dial(host.address, "Ann", guests[0].session.token().cloned());
    again.wait(|ann| ann.times_seated == 1);
    guests[0].wait(|ann| matches!(ann.session.status(), Status::Ended(why) if why.contains("another connection")));
    play_until(&mut [again], |guests| guests[0].public().flow.turn > 2);
}

#[test]
fn the_turn_timer_moves_for_a_staller() {
    let host = Host::start();
    let mut guests = [Guest::enter(host.address, "Ann")];
    let mut options = options("classic", 10);
    options.turn_seconds = Some(1);
    start(&mut guests, options, 1);
    assert!(guests[0].seats[0].seconds_left.is_some());
    guests[0].wait(|ann| ann.public().flow.turn > 2);
    assert_eq!(guests[0].public().players[Seat::new(0)].towns.len(), 2);
}

#[test]
fn a_phone_that_sleeps_through_its_redial_still_comes_back_even_to_a_full_host() {
    let host = Host::with(tempfile::tempdir().unwrap(), |limits| {
        (limits.handshake, limits.tables) = (Duration::from_secs(2), 1)
    });
    let cable = Cable::to(host.address);
    let mut guests = [Guest::enter(cable.address, "Ann")];
    start(&mut guests, options("classic", 10), 1);
    cable.cut();
    // Nothing is polled meanwhile, and this silent connection is cut off after Ann's second one.
    std::thread::sleep(Duration::from_millis(500));
    Raw::connect(host.address).until("Dismissed");
    let mut squatter = Guest::enter(host.address, "Bo");
    squatter.create(options("classic", 10), None);
    guests[0].wait(|ann| ann.times_seated == 2);
}
