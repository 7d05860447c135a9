//! What the review blames, and what it puts down to luck and rivals.

use std::sync::atomic::AtomicBool;

use quayholm_ai::Level;
use quayholm_ai::coach::{Cause, Review};

use crate::table::*;

fn review(record: &Record, pupils: SeatSet) -> Review {
    Review::of(record, pupils, &AtomicBool::new(false))
}

fn name(seat: Seat) -> String {
    ["You", "Bo", "Cy", "Di"][seat.index()].into()
}

fn recorded(table: &Table) -> Record {
    Record::new(table.game.clone(), vec![Entrant::new("Somebody", None); table.bots.len()], 0)
}

/// Plays a whole game in which only A is no expert.
fn game_of_a_weak_player() -> Record {
    let levels = [Level::Smart, Level::Expert, Level::Expert, Level::Expert];
    let mut table = Table::deal(Map::classic(), Options::default(), &levels, 8);
    let mut record = recorded(&table);
    while let Some(seat) = table.asked() {
        record.play(seat, table.step(seat), &mut ()).unwrap();
    }
    record
}

/// Stages a race in which everybody is two points from winning and `active` has rolled, and plays `moves`.
fn race(
    active: Seat,
    change: impl FnOnce(&mut Snapshot),
    moves: impl FnOnce(&Table) -> Vec<(Seat, GameAction)>,
) -> Record {
    let table = Table::stage(Level::Expert, 1, |snapshot| {
        (snapshot.options.target, snapshot.flow.active) = (5, active);
        snapshot.options.victory = Victory::Claimed;
        snapshot.players.iter_mut().for_each(|player| player.played[DevCard::VictoryPoint] = 1);
        change(snapshot);
    });
    let mut record = recorded(&table).with_staged_dice();
    moves(&table).into_iter().for_each(|(seat, action)| record.play(seat, action, &mut ()).unwrap());
    record
}

fn cities(table: &Table, seat: Seat) -> Vec<(Seat, GameAction)> {
    table.game.public().players[seat].towns.iter().map(|town| (seat, GameAction::BuildCity(town))).collect()
}

#[test]
fn mistakes_and_swings_come_worst_first_and_are_the_pupils_alone() {
    let record = game_of_a_weak_player();
    let Review { turning_points, swings, .. } = review(&record, SeatSet::only(A));
    assert!(turning_points.len() >= 2 && turning_points.iter().all(|point| point.seat == A), "{turning_points:?}");
    assert!(turning_points.is_sorted_by_key(|point| point.chances[0] - point.chances[1]));
    assert!(swings.iter().all(|swing| swing.seat == A));

    let expert = review(&record, SeatSet::only(B));
    assert_eq!(expert.turning_points, [], "the weak player's mistakes do not make up the number");
    assert!(expert.swings.len() == 3 && expert.swings.iter().all(|swing| swing.seat == B), "{:?}", expert.swings);
    assert!(expert.swings.is_sorted_by_key(|swing| swing.chances[1] - swing.chances[0]));
    assert_eq!(review(&record, SeatSet::EMPTY).turning_points[0], turning_points[0]);
}

#[test]
fn a_cancelled_review_judges_nothing() {
    let review = Review::of(&game_of_a_weak_player(), SeatSet::only(A), &AtomicBool::new(true));
    assert!(review.turning_points.is_empty() && review.swings.is_empty());
}

#[test]
fn passing_up_a_win_is_a_mistake_and_no_swing() {
    let cards = Item::City.cost() + Item::City.cost();
    let record = race(A, |snapshot| snapshot.players[0].cards = cards, |_| vec![(A, GameAction::EndTurn)]);
    let Review { turning_points, swings, .. } = review(&record, SeatSet::only(A));
    assert_eq!((turning_points[0].words[0].as_str(), turning_points[0].chances[1]), ("end the turn", 1.0));
    assert_eq!(swings, []);
}

#[test]
fn a_rivals_win_is_a_swing_and_no_mistake() {
    let hands = |snapshot: &mut Snapshot| {
        snapshot.players[0].cards = Item::City.cost().and(Ore, 2);
        (snapshot.players[1].cards, snapshot.players[1].devcards) =
            (Cards::of(Grain, 4).and(Ore, 1), vec![DevCard::Monopoly]);
    };
    let levy = (B, GameAction::PlayDevcard(Play::Monopoly(Ore)));
    let told = |record| {
        let review = review(&record, SeatSet::only(A));
        assert_eq!(review.turning_points, []);
        review.swings[0].words(name)
    };
    assert_eq!(told(race(B, hands, |_| vec![levy])), "Bo played a Levy.");
    assert_eq!(told(race(B, hands, |table| [vec![levy], cities(table, B)].concat())), "Bo played a Levy, and won.");
}

#[test]
fn a_seven_that_halves_a_winning_hand_is_bad_luck() {
    let change = |snapshot: &mut Snapshot| {
        snapshot.flow.phase = Phase::BeforeRollDice;
        snapshot.players[0].cards = Item::City.cost() + Item::City.cost();
    };
    let mut record = race(C, change, |_| Vec::new());
    record.roll_staged(C, [3, 4], &mut ()).unwrap();
    record.play(A, GameAction::LooseCards(Item::City.cost()), &mut ()).unwrap();
    let Review { turning_points, swings, .. } = review(&record, SeatSet::only(A));
    assert_eq!((turning_points, swings[0].cause), (vec![], Cause::Discard { count: 5 }));
    assert_eq!(swings[0].words(name), "You had to discard 5 cards on a 7.");
}

#[test]
fn accepting_a_trade_that_lets_a_rival_win_is_a_mistake_only_once_the_deal_is_closed() {
    let hands = |snapshot: &mut Snapshot| {
        snapshot.players[0].cards = Cards::of(Ore, 3);
        snapshot.players[1].cards = Cards::of(Grain, 4).and(Ore, 3).and(Wool, 1);
    };
    let terms = Terms { give: Cards::one(Wool), want: Cards::of(Ore, 3) };
    let mut record =
        race(B, hands, |_| vec![(B, GameAction::TradeOffer(terms)), (A, GameAction::AcceptOffer { id: 1 })]);
    assert_eq!(review(&record, SeatSet::only(A)).turning_points, []);
    record.play(B, GameAction::TradePlayer { id: 1, partner: A, terms }, &mut ()).unwrap();
    let Review { turning_points, swings, .. } = review(&record, SeatSet::only(A));
    assert_eq!((turning_points[0].moves, turning_points[0].better), (1, GameAction::RejectOffer { id: 1 }));
    assert_eq!(turning_points[0].words, ["accept 1 wool for 3 ore", "say no"]);
    assert_eq!(swings, []);
}
