//! One battery of properties, held at every moment of seeded random games. A new map or option costs one test.

mod twins;

use std::collections::HashSet;

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::candidates::{bundles, listable};
use crate::loading::through_json;
use crate::stage::*;

const GAMES_FOR_EACH_SEAT_COUNT: u64 = 4;
/// Random players can fill the board so that nobody can reach the target.
const TURN_LIMIT: u32 = 600;

#[test]
fn standard_games_stay_consistent() {
    play_random_games(Map::classic(), STANDARD, 2..=4);
}

#[test]
fn strict_games_stay_consistent() {
    play_random_games(Map::classic(), STRICT, 2..=4);
}

#[test]
fn tournament_games_stay_consistent() {
    for mut options in [STANDARD, STRICT] {
        (options.tournament_start, options.numbers) = (true, Numbers::Random);
        play_random_games(Map::classic(), options, 2..=4);
    }
}

fn play_random_games(map: &Map, options: Options, seat_counts: impl Iterator<Item = usize>) {
    for seats in seat_counts {
        let seeds = (0..GAMES_FOR_EACH_SEAT_COUNT).map(|game| 100 * seats as u64 + game);
        let wins = seeds.filter(|&seed| play_random_game(map, options, seats, seed).is_some()).count();
        assert!(wins > 0, "no game of {seats} seats was played to a win");
    }
}

/// Returns the winner.
fn play_random_game(map: &Map, options: Options, seats: usize, seed: u64) -> Option<Seat> {
    // Shown only on a failure, whose game is then the last one named.
    println!("{seats} seats, seed {seed}");
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = Game::deal(map, options, seats, Secret::from_seed(seed)).unwrap();
    let mut unheard = game.clone();
    let mut hands = BySeat::default();
    loop {
        let (board, position) = (&**game.board(), game.position());
        cards_are_conserved(board, position);
        pieces_are_conserved_and_apart(board, position.public());
        twins::agree(board, position.public());
        the_snapshot_reads_back(board, position);
        let choices = judge_every_command(board, position, &mut rng);
        if position.next() == Next::Over || game.public().flow.turn > TURN_LIMIT {
            break;
        }

        let (seat, action) = *choices.choose(&mut rng).expect("somebody can move");
        let mut facts = Vec::new();
        game.play(seat, action, &mut facts).unwrap();
        unheard.play(seat, action, &mut ()).unwrap();
        assert!(game.position() == unheard.position(), "listening to the facts changed the game");
        for seat in game.public().seats().iter() {
            hands[seat] = facts.iter().fold(hands[seat], |hand, fact| follow(hand, seat, fact.seen_by(Some(seat))));
            assert_eq!(hands[seat], game.view(seat).hand.cards, "{facts:?} do not account for {seat:?}'s hand");
        }
    }
    game.public().winner().inspect(|&winner| assert!(game.public().score(winner).total() >= options.target))
}

fn cards_are_conserved(board: &Board, position: &Position) {
    let public = position.public();
    let (mut cards, mut devcards) = (public.bank, position.deck());
    assert_eq!(usize::from(public.deck_size), devcards.total());
    for seat in public.seats().iter() {
        let (player, hand) = (&public.players[seat], position.hand(seat));
        assert_eq!(u32::from(player.hand_size), hand.cards.total());
        assert_eq!(usize::from(player.devcards), hand.devcards.held().total());
        cards += hand.cards;
        player.played.singly().chain(hand.devcards.oldest_first().iter().copied()).for_each(|card| devcards[card] += 1);
    }
    assert_eq!((cards, devcards), (board.bank(), board.deck()));
}

fn pieces_are_conserved_and_apart(board: &Board, public: &Public) {
    let (mut built, mut linked) = (IntersectionSet::EMPTY, EdgeSet::EMPTY);
    for seat in public.seats().iter() {
        let Player { towns, cities, roads, stock, .. } = public.players[seat];
        let owned = [(towns.len(), stock.towns), (cities.len(), stock.cities), (roads.len(), stock.roads)];
        assert_eq!(owned.map(|(placed, left)| placed + usize::from(left)), [5, 4, 15]);
        assert!((towns & cities).is_empty() && (built & (towns | cities)).is_empty() && (linked & roads).is_empty());
        (built, linked) = (built | towns | cities, linked | roads);
    }
    assert!(board.edges().all(|edge| !board.ends(edge).into_iter().all(|end| built.contains(end))));
}

fn the_snapshot_reads_back(board: &Board, position: &Position) {
    let snapshot = position.snapshot(board);
    let read = Position::from_snapshot(board, &through_json(&snapshot));
    assert!(read.as_ref() == Ok(position), "{:?} from {snapshot:?}", read.err());
}

/// Holds `check`, `legal_actions` and `play` to one another for every seat, and returns what was accepted.
fn judge_every_command(board: &Board, position: &Position, rng: &mut impl Rng) -> Vec<(Seat, GameAction)> {
    let public = position.public();
    let listable = listable(board, public);
    let (mut tried, mut facts, mut choices) = (*position, Vec::new(), Vec::new());
    for seat in public.seats().iter() {
        let view = position.view(board, seat);
        let mut accepts = |action: &GameAction| {
            let verdict = view.check(*action);
            assert!(verdict.is_ok() || tried.play(board, seat, *action, &mut facts) == verdict);
            verdict.is_ok()
        };
        let listed = view.legal_actions();
        let distinct: HashSet<_> = listed.iter().copied().collect();
        assert_eq!(distinct.len(), listed.len(), "{listed:?} repeats itself");
        assert_eq!(distinct, listable.iter().copied().filter(&mut accepts).collect());

        let before = choices.len();
        choices.extend(listed.into_iter().map(|action| (seat, action)));
        let bundles = bundles(view, rng);
        // Haggling at every chance would leave little of a game for anything else.
        let wanted = |action: &GameAction| matches!(action, LooseCards(_)) || rng.gen_bool(0.2);
        choices.extend(bundles.into_iter().filter(accepts).filter(wanted).map(|action| (seat, action)));
        assert!(choices.len() > before || view.prompt().is_none(), "{seat:?} is asked, but has no answer");
    }
    assert!(tried == *position && facts.is_empty(), "a refusal changed the game");
    assert_eq!(choices.is_empty(), position.next() == Next::Over);
    choices
}

/// `me`'s hand after `fact`.
fn follow(hand: Cards, me: Seat, fact: Fact) -> Cards {
    match fact {
        Fact::BuiltRoad { seat, paid, .. }
        | Fact::BuiltTown { seat, paid, .. }
        | Fact::BuiltCity { seat, paid, .. }
            if seat == me =>
        {
            hand - paid
        }
        Fact::BoughtDevcard { seat, .. } if seat == me => hand - Item::Devcard.cost(),
        Fact::Produced { seat, cards }
        | Fact::Levied { seat, cards, .. }
        | Fact::PlayedDevcard { seat, play: Play::YearOfPlenty(cards) }
            if seat == me =>
        {
            hand + cards
        }
        Fact::Discarded { seat, cards } | Fact::Levied { from: seat, cards, .. } if seat == me => hand - cards,
        Fact::Robbed { thief, card: Some(card), .. } if thief == me => hand + Cards::one(card),
        Fact::Robbed { card: Some(card), .. } => hand - Cards::one(card),
        Fact::Traded { seat, terms, .. } | Fact::TradedWithBank { seat, terms } if seat == me => {
            hand - terms.give + terms.want
        }
        Fact::Traded { partner, terms, .. } if partner == me => hand - terms.want + terms.give,
        _ => hand,
    }
}
