//! Hints, the tracker, luck and the review.

use std::sync::atomic::AtomicBool;

use quayholm_ai::coach::{Hint, Holding, Luck, Review};
use quayholm_ai::{Bot, Level};
use rand::SeedableRng;
use rand_xoshiro::SplitMix64;

use crate::secrecy::reshuffled;
use crate::table::*;

const MIXED: [Level; 4] = [Level::Expert, Level::Smart, Level::Expert, Level::Random];

fn deal(name: &str, seed: u64) -> Table {
    let map = Map::named(name).unwrap();
    Table::deal(map, map.options(Preset::Standard), &MIXED, seed)
}

fn deal_with_knights(seed: u64) -> Table {
    Table::deal(Map::classic(), with_knights(Map::classic(), Preset::Standard), &MIXED, seed)
}

#[test]
fn hints_are_legal_and_neither_they_nor_the_tracker_change_when_hidden_cards_are_reshuffled() {
    let (rng, mut changed) = (&mut SplitMix64::seed_from_u64(1), 0);
    for mut table in [deal("classic", 3), deal("the-veil", 3), deal_with_knights(3)] {
        while let Some(seat) = table.asked() {
            let (twin, history) = reshuffled(&table, seat, rng);
            changed += u32::from(twin.position() != table.game.position());
            let hint = Hint::new(table.game.view(seat), &table.history).unwrap();
            assert_eq!(table.game.view(seat).check(hint.action), Ok(()));
            assert!(hint.words.contains(": ") && !hint.words.contains(" I "), "{}", hint.words);
            assert_eq!(Hint::new(twin.view(seat), &history), Some(hint));
            assert_eq!(
                Holding::track(twin.board(), twin.public(), &history),
                Holding::track(table.game.board(), table.game.public(), &table.history)
            );
            table.step(seat);
        }
    }
    assert!(changed > 400, "{changed}");
}

#[test]
fn the_tracker_is_exact_until_a_theft_and_never_wrong_after_even_with_half_the_history() {
    let mut doubts = 0;
    for mut table in [deal("classic", 4), deal("classic", 5), deal("cinder-ring", 6), deal_with_knights(4)] {
        while let Some(seat) = table.asked() {
            table.step(seat);
            let (game, history) = (&table.game, &table.history[..]);
            let robbed = history.iter().any(|fact| {
                matches!(fact.seen_by(None), Fact::Robbed { .. } | Fact::Knights(KnightsFact::Handed { .. }))
            });
            let turn = history[..history.len() / 2].iter().rposition(|fact| matches!(fact, Fact::TurnStarted { .. }));
            for from in [0].into_iter().chain(turn) {
                let holdings = Holding::track(game.board(), game.public(), &history[from..]);
                for seat in game.public().seats().iter() {
                    let (Holding { least, most, .. }, truth) = (holdings[seat], table.cards(seat));
                    assert!(truth.contains(least) && most.contains(truth), "{least} <= {truth} <= {most}");
                    assert!(robbed || from > 0 || least == most);
                    doubts += u32::from(least != most);
                }
            }
        }
    }
    assert!(doubts > 100, "{doubts}");
}

#[test]
fn luck_expects_at_each_roll_what_the_buildings_of_that_moment_would_earn() {
    for mut table in [deal("classic", 7), deal("thinning-fields", 7), deal("the-veil", 7), deal("cinder-ring", 7)] {
        let mut expected = BySeat::<f32>::default();
        while let Some(seat) = table.asked() {
            let (board, public) = (table.game.board().clone(), *table.game.public());
            if table.step(seat) == GameAction::RollDice && public.flow.turn > 0 {
                for (seat, tile) in public.seats().iter().flat_map(|seat| board.tiles().map(move |tile| (seat, tile))) {
                    let dots = public.yield_of(&board, tile, seat) * public.chit(tile).map_or(0, pips);
                    expected[seat] += f32::from(dots) / 36.0;
                }
            }
        }
        let luck = Luck::of(table.game.board(), table.game.public(), &table.history);
        for seat in table.game.public().seats().iter() {
            assert!((luck[seat].expected - expected[seat]).abs() < 0.01, "{:?}, {}", luck[seat], expected[seat]);
            assert!((luck[seat].received + luck[seat].blocked) as f32 > expected[seat] / 2.0);
        }
    }
}

#[test]
fn a_review_finds_mistakes_of_a_middling_player_and_ends_with_the_winner_certain() {
    let games = [
        (deal("classic", 8), Level::Smart),
        (deal("the-veil", 8), Level::Smart),
        (deal_with_knights(8), Level::Beginner),
    ];
    for (Table { game, .. }, level) in games {
        let mut record = Record::new(game, vec![Entrant::new("Somebody", None); 4], 0);
        while let Some(seat) = record.game().public().waiting_on().first() {
            record.play(seat, Bot::new(level, 8).decide(record.game().view(seat)).unwrap(), &mut ()).unwrap();
        }
        let review = Review::of(&record, SeatSet::only(A), &AtomicBool::new(false));
        let (public, last) = (record.game().public(), review.standings.last().unwrap());
        assert_eq!(review.standings.len(), public.flow.turn as usize + 1);
        assert_eq!((last.chances[public.winner().unwrap()], last.points[A]), (1.0, public.score(A).total()));
        assert!((1..=3).contains(&review.turning_points.len()), "{:?}", public.options);
        for point in review.turning_points {
            let there = record.branch(point.moves, record.players().to_vec(), Secret::from_seed(0)).unwrap();
            assert_eq!((point.seat, there.game().view(A).check(point.better)), (A, Ok(())));
            assert!(point.chances[1] > point.chances[0] && point.words[0] != point.words[1], "{point:?}");
        }
    }
}
