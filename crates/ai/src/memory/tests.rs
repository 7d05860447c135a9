use quayholm_rules::Resource::{Brick, Ore, Wool};
use quayholm_rules::{Cards, DevCard, Game, Map, Options, Play, Seat, Secret, Snapshot};
use rand::SeedableRng;
use rand_xoshiro::SplitMix64;

use super::*;
use crate::{Bot, Level};

const A: Seat = Seat::new(0);
const B: Seat = Seat::new(1);
const C: Seat = Seat::new(2);

/// Returns 600 of A's guesses at a staged position, after `events`.
fn guesses(events: &[Event], stage: impl FnOnce(&mut Snapshot)) -> Vec<Position> {
    let game = Game::deal(Map::classic(), Options::default(), 3, Secret::from_seed(1)).unwrap();
    let mut snapshot = game.position().snapshot(game.board());
    stage(&mut snapshot);
    let position = Position::from_snapshot(game.board(), &snapshot).unwrap();
    let mut memory = Memory::default();
    events.iter().for_each(|&event| memory.note(event));
    let rng = &mut SplitMix64::seed_from_u64(1);
    (0..600).map(|_| memory.guess(position.view(game.board(), A), rng)).collect()
}

fn got(seat: Seat, got: Cards) -> Event {
    Event::Banked { seat, paid: Cards::NONE, got }
}

#[test]
fn an_unseen_theft_is_guessed_in_proportion_until_a_later_move_gives_it_away() {
    let theft = [got(B, Cards::of(Ore, 2).and(Wool, 1)), Event::Robbed { thief: C, victim: B, card: None }];
    let stage = |snapshot: &mut Snapshot| {
        (snapshot.players[1].cards, snapshot.players[2].cards) = (Cards::of(Ore, 2), Cards::one(Wool));
    };
    let ore_stolen = |events| guesses(events, stage).iter().filter(|guess| guess.hand(C).cards.count(Ore) == 1).count();
    assert!((360..440).contains(&ore_stolen(&theft)));

    let terms = quayholm_rules::Terms { give: Cards::one(Wool), want: Cards::one(Brick) };
    assert_eq!(ore_stolen(&[theft[0], theft[1], Event::Offered { seat: C, terms }]), 0);
}

#[test]
fn a_monopoly_shows_who_had_none() {
    let events = [
        got(B, Cards::one(Ore).and(Wool, 1)),
        Event::Robbed { thief: C, victim: B, card: None },
        Event::Played { seat: B, play: Play::Monopoly(Ore) },
        Event::TurnStarted { seat: C },
    ];
    let guesses = guesses(&events, |snapshot| {
        (snapshot.players[1].cards, snapshot.players[2].cards) = (Cards::one(Ore), Cards::one(Wool));
    });
    assert!(guesses.iter().all(|guess| guess.hand(C).cards == Cards::one(Wool)));
}

#[test]
fn a_card_that_is_kept_for_long_is_taken_for_a_point() {
    let points_guessed = |turns| {
        let mut events = vec![Event::Bought { seat: B, card: None }];
        events.extend(std::iter::repeat_n(Event::TurnStarted { seat: B }, turns));
        let guesses = guesses(&events, |snapshot| snapshot.players[1].devcards = vec![DevCard::Soldier]);
        guesses.iter().filter(|guess| guess.hand(B).devcards.held()[DevCard::VictoryPoint] == 1).count()
    };
    assert!((90..150).contains(&points_guessed(0)), "a fifth of the deck");
    assert!(points_guessed(5) > 360);
}

/// Counts, of the rivals' cards at each move of a game, how many A guesses wrongly and how many there are.
fn errors_in_a_game(map: &Map, seats: usize, first_move_seen: u32) -> (u32, u32) {
    let mut game = Game::deal(map, Options::default(), seats, Secret::from_seed(2)).unwrap();
    let (mut memory, rng) = (Memory::default(), &mut SplitMix64::seed_from_u64(1));
    let (mut wrong, mut all) = (0, 0);
    while let Some(seat) = game.public().waiting_on().first().filter(|_| game.public().flow.actions < 1500) {
        let mut facts = Vec::new();
        game.play(seat, Bot::new(Level::Random, 1).decide(game.view(seat)).unwrap(), &mut facts).unwrap();
        if game.public().flow.actions >= first_move_seen {
            facts.iter().filter_map(|fact| Event::of(fact, Some(A))).for_each(|event| memory.note(event));
            let guess = memory.guess(game.view(A), rng);
            assert_eq!(guess.public(), game.public());
            for seat in game.public().seats().without(A).iter() {
                wrong += guess.hand(seat).cards.short_of(game.position().hand(seat).cards).total();
                all += guess.hand(seat).cards.total();
            }
        }
    }
    (wrong, all)
}

#[test]
fn guesses_agree_with_the_table_and_get_most_cards_right_even_with_the_start_missed() {
    for (map, first_move_seen) in Map::built_in().iter().flat_map(|map| [(map, 0), (map, 400)]) {
        let (wrong, all) = errors_in_a_game(map, *map.seats().end(), first_move_seen);
        assert!(wrong * 6 < all, "{} from move {first_move_seen}: {wrong} of {all}", map.name());
    }
}

#[test]
fn a_history_of_more_cards_than_there_are_still_gives_guesses_that_fit_the_table() {
    let windfall = Event::Banked { seat: B, paid: Cards::NONE, got: Cards::of(Brick, u8::MAX) };
    let theft = Event::Robbed { thief: C, victim: B, card: None };
    for guess in guesses(&[windfall, theft].repeat(5000), |_| {}) {
        assert_eq!([B, C].map(|seat| guess.hand(seat).cards), [Cards::NONE; 2]);
    }
}
