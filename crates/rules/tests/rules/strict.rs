//! The Strict phases preset.

use crate::stage::*;

#[test]
fn only_soldiers_and_point_cards_are_played_before_the_roll() {
    let mut table = strict().devcards(A, &[Monopoly, Soldier, VictoryPoint, VictoryPoint]).before_roll();
    table.refuses(A, monopoly(Ore), Illegal::RollFirst);
    table.play(A, VICTORY_POINT).play(A, SOLDIER).play(A, robber("c5")).play(A, VICTORY_POINT);
    assert_eq!(table.score(A), 2);
}

#[test]
fn building_banking_cards_and_ending_wait_for_the_end_of_trading() {
    for action in [road("c4 c5"), bank(Ore, Wool), SOLDIER, EndTurn] {
        let mut table = strict().towns(A, "c4").devcards(A, &[Soldier]).rich(A).trading();
        table.refuses(A, action, Illegal::StillTrading).play(A, EndTrade).play(A, action);
    }
}

#[test]
fn an_offer_reopens_trading_only_with_trading_after_building() {
    strict().rich(A).trading().play(A, EndTrade).refuses(A, offer("1 ore", "1 wool"), Illegal::TradingOver);

    let mut table = strict().options(|options| options.trading_after_building = true).rich(A).trading();
    assert_eq!(table.play(A, EndTrade).play(A, offer("1 ore", "1 wool")).flow().phase, Phase::Trading);
}

#[test]
fn a_win_needs_the_point_card_played_and_then_a_claim() {
    let mut table = strict().cities(A, "f2 f4 f6 f8").towns(A, "c0").devcards(A, &[VictoryPoint]).before_roll();
    table.refuses(A, ClaimVictory, Illegal::TooFewPoints { short: 1 }).play(A, VICTORY_POINT);
    assert_eq!((table.score(A), table.public().winner()), (10, None));
    assert_eq!(table.play(A, ClaimVictory).public().winner(), Some(A));
}

#[test]
fn a_point_card_may_be_played_in_the_turn_it_was_bought() {
    let mut table = strict().rich(A).in_phase(Phase::Building);
    assert_eq!(table.buy(A, VictoryPoint).score(A), 0);
    assert_eq!(table.play(A, VICTORY_POINT).score(A), 1);
}
