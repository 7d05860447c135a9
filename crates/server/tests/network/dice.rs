//! Clients check the dice, and take moves back.

use quayholm_ai::{Bot, Level};
use quayholm_net::Session;
use quayholm_net::protocol::{Command, Event, Occupant, SeatUpdate, encode};
use quayholm_rules::{
    DiceCheck, Entrant, EventFace, Fact, Game, Good, KnightsFact, Map, Options, Progress, Prompt, Record, Resource,
    Seal, Seat, Secret,
};

use crate::support::guest::{Guest, is_over, knights, name, options, play_until, start};
use crate::wire::Host;

#[test]
fn a_move_is_taken_back_for_everybody_and_every_client_verifies_the_dice_at_the_end() {
    let host = Host::start();
    let mut guests = ["Ann", "Bo"].map(|who| Guest::enter(host.address, who));
    start(&mut guests, options("classic", 5), 1);
    let asked = |guest: &Guest| guest.seats[0].view.view().prompt();
    play_until(&mut guests, |guests| asked(&guests[0]) == Some(Prompt::PlaceTown));
    let before = (*guests[1].public(), guests[1].history.clone());
    play_until(&mut guests, |guests| asked(&guests[0]) == Some(Prompt::PlaceLink));
    assert_eq!(guests.each_ref().map(|guest| guest.seats[0].may_take_back), [true, false]);

    let take_back = Command::TakeBack { seat: Seat::new(0), ticket: guests[0].seats[0].ticket };
    assert_eq!(guests[1].refusal(take_back.clone()), "That is not your seat.");
    guests[0].send(take_back.clone());
    guests.iter_mut().for_each(|guest| guest.wait(|guest| guest.seats[0].forgets > 0));
    assert!((*guests[1].public(), guests[1].history.clone()) == before);
    assert_eq!(guests[0].refusal(take_back), "That move cannot be taken back.");

    play_until(&mut guests, |guests| {
        let revealed = guests[0].session.seating().unwrap().revealed.is_some();
        assert_eq!(revealed, is_over(guests));
        revealed
    });
    for guest in &guests {
        let rolls = guest.history.iter().filter(|fact| matches!(fact, Fact::Rolled { .. })).count();
        assert_eq!(guest.session.seating().unwrap().revealed.as_ref().unwrap().dice, DiceCheck::Verified { rolls });
    }
}

#[test]
fn only_a_seeded_host_deals_the_same_game_twice() {
    let seal = |seed| {
        let host = Host::configured(tempfile::tempdir().unwrap(), |config| config.seed = seed);
        let mut guests = [Guest::enter(host.address, "Ann")];
        start(&mut guests, options("classic", 10), 1);
        guests[0].session.seating().unwrap().seal.unwrap()
    };
    assert!(seal(Some(5)) == seal(Some(5)) && seal(Some(5)) != seal(Some(6)) && seal(None) != seal(None));
}

fn finished(seed: u64) -> Record {
    played_out(options("classic", 5).rules, Level::Expert, seed)
}

fn played_out(rules: Options, level: Level, seed: u64) -> Record {
    let game = Game::deal(Map::classic(), rules, 2, Secret::from_seed(seed)).unwrap();
    let mut record = Record::new(game, vec![Entrant::new("Ann", None); 2], 0);
    while let Some(seat) = record.game().public().waiting_on().first() {
        record.play(seat, Bot::new(level, 1).decide(record.game().view(seat)).unwrap(), &mut ()).unwrap();
    }
    record
}

/// Returns what a client makes of a host that shows it each of `stories` in turn, and with the last reveals `record`.
fn verdict(record: &Record, stories: &[(Option<Seal>, &[Fact])]) -> DiceCheck {
    let (mut session, game) = (Session::detached(name("Ann")), record.game());
    for (told, &(seal, facts)) in (1..).zip(stories) {
        let facts = facts.iter().map(|fact| fact.seen_by(Some(Seat::new(0))).written(game.board())).collect();
        let view = game.view(Seat::new(0)).glimpse();
        session.hear(&encode(&Event::Seated {
            name: name("A table"),
            board: Box::new(game.board().layout()),
            players: vec![Occupant::Person { name: name("Ann"), user: name("Ann") }; 2],
            seats: vec![SeatUpdate { view, facts, ticket: 0, seconds_left: None, forgets: 0, may_take_back: false }],
            seal,
            record: (told == stories.len()).then(|| record.to_json()),
        }));
    }
    session.seating().unwrap().revealed.as_ref().unwrap().dice
}

#[test]
fn a_host_that_shows_one_false_roll_or_changes_its_secret_is_caught() {
    let record = finished(1);
    let (seal, other_seal, truth) = (record.seal(), finished(2).seal(), record.history());
    let mut lie = truth.clone();
    let mut rolls =
        lie.iter_mut().filter_map(|fact| if let Fact::Rolled { dice, .. } = fact { Some(dice) } else { None });
    rolls.rfind(|dice| dice[0] != dice[1]).unwrap().reverse();

    assert!(matches!(verdict(&record, &[(seal, &truth[..40]), (seal, &truth)]), DiceCheck::Verified { .. }));
    assert_eq!(verdict(&record, &[(seal, &lie)]), DiceCheck::Rewritten);
    assert_eq!(verdict(&record, &[(seal, &lie), (seal, &truth)]), DiceCheck::Rewritten);
    assert_eq!(verdict(&record, &[(other_seal, &truth)]), DiceCheck::WrongSecret);
    assert_eq!(verdict(&record, &[(other_seal, &truth[..40]), (seal, &truth)]), DiceCheck::Rewritten);
    assert_eq!(verdict(&record, &[(None, &truth)]), DiceCheck::Unverified);

    let theft = Fact::Robbed { thief: Seat::new(1), victim: Seat::new(0), card: Some(Resource::Ore) };
    assert_eq!(verdict(&record, &[(seal, &[&truth[..], &[theft]].concat())]), DiceCheck::Rewritten);
    let all_inherited = record.branch(record.moves(), record.players().to_vec(), Secret::from_seed(9)).unwrap();
    assert_eq!(verdict(&all_inherited, &[(all_inherited.seal(), &truth)]), DiceCheck::Rewritten);
}

#[test]
fn a_host_that_shows_one_false_event_die_draw_or_stolen_commodity_is_caught() {
    use KnightsFact::{DrewProgress, EventRolled, RobbedCommodity};
    let record = played_out(knights("classic", 13).rules, Level::Random, 1);
    let (seal, truth) = (record.seal(), record.history());
    assert!(matches!(verdict(&record, &[(seal, &truth)]), DiceCheck::Verified { .. }));
    let lies: [fn(KnightsFact) -> Option<KnightsFact>; 3] = [
        |fact| match fact {
            EventRolled { seat, face: EventFace::Trade, barbarians } => {
                Some(EventRolled { seat, face: EventFace::Science, barbarians })
            }
            _ => None,
        },
        |fact| match fact {
            DrewProgress { seat, track, card: Some(Progress::MarketStall) } if seat.index() == 0 => {
                Some(DrewProgress { seat, track, card: Some(Progress::MarketDay) })
            }
            _ => None,
        },
        |fact| match fact {
            RobbedCommodity { thief, victim, card } => {
                Some(RobbedCommodity { thief, victim, card: if card == Good::Coin { Good::Cloth } else { Good::Coin } })
            }
            _ => None,
        },
    ];
    for falsify in lies {
        let mut lie = truth.clone();
        let false_at =
            |place: usize| if let Fact::Knights(fact) = truth[place] { Some((place, falsify(fact)?)) } else { None };
        let (place, false_fact) = (0..truth.len()).find_map(false_at).unwrap();
        lie[place] = Fact::Knights(false_fact);
        assert_eq!(verdict(&record, &[(seal, &lie)]), DiceCheck::Rewritten);
    }
}
