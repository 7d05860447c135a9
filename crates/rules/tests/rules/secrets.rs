//! What each seat may learn.

use crate::stage::*;

const VIEWERS: [Option<Seat>; 4] = [Some(A), Some(B), Some(C), None];

/// Says, for each viewer, whether the two games have looked the same so far.
fn look_alike([one, other]: [Table; 2]) -> [bool; 4] {
    VIEWERS.map(|viewer| {
        let told = |table: &Table| table.facts.iter().map(|fact| fact.seen_by(viewer)).collect::<Vec<_>>();
        let view = |table: &Table| (*table.public(), viewer.map(|seat| *table.view(seat).hand));
        let same_facts = told(&one) == told(&other);
        assert_eq!(same_facts, view(&one) == view(&other), "the facts and the view of {viewer:?} disagree");
        same_facts
    })
}

#[test]
fn only_thief_and_victim_learn_the_stolen_card() {
    let games = [Ore, Wool].map(|card| {
        let mut table = standard().towns(B, "c4").hand(B, "1 ore 1 wool").before_roll();
        table.roll(A, 7).play(A, robber("c5")).rob(A, B, card).clone()
    });
    assert_eq!(look_alike(games), [false, false, true, true]);
}

#[test]
fn only_the_buyer_learns_the_card_drawn() {
    let games = [Soldier, VictoryPoint].map(|card| standard().rich(A).trading().buy(A, card).clone());
    assert_eq!(look_alike(games), [false, true, true, true]);
}

#[test]
fn everyone_learns_what_was_discarded() {
    let games = ["4 ore", "4 wool"]
        .map(|cards| standard().hand(B, "4 ore 4 wool").before_roll().roll(A, 7).play(B, discard(cards)).clone());
    assert_eq!(look_alike(games), [false; 4]);
}

#[test]
fn a_hidden_card_leaves_the_rest_of_its_fact_in_view() {
    let theft = |card| Fact::Robbed { thief: A, victim: B, card };
    let purchase = |card| Fact::BoughtDevcard { seat: A, card };
    assert_eq!(theft(Some(Ore)).seen_by(Some(C)), theft(None));
    assert_eq!(purchase(Some(Monopoly)).seen_by(None), purchase(None));
}

#[test]
fn a_secret_does_not_show_in_debug_output() {
    assert_eq!(format!("{:?}", Secret::from_seed(1)), format!("{:?}", Secret::from_seed(2)));
}
