//! Playing development cards.

use crate::stage::*;

fn road_builder() -> Stage {
    standard().devcards(A, &[RoadBuilding])
}

#[test]
fn a_card_waits_until_the_turn_after_it_was_bought() {
    let mut table = standard().rich(A).trading();
    table.buy(A, Soldier).refuses(A, SOLDIER, Illegal::BoughtThisTurn).pass_to(A).play(A, SOLDIER);
}

#[test]
fn an_old_soldier_may_be_played_beside_a_new_one() {
    let mut table = standard().devcards(A, &[Soldier]).rich(A).trading();
    table.buy(A, Soldier).play(A, SOLDIER).play(A, robber("c5")).refuses(A, SOLDIER, Illegal::BoughtThisTurn);
    assert_eq!(table.pass_to(A).play(A, SOLDIER).public().players[A].soldiers(), 2);
}

#[test]
fn a_card_before_the_roll_is_the_turns_one_card() {
    let mut table = standard().devcards(A, &[Monopoly, Soldier]).before_roll();
    table.play(A, monopoly(Ore)).roll(A, 12).refuses(A, SOLDIER, Illegal::OneCardPerTurn);
}

#[test]
fn a_card_must_be_held_and_played_in_its_owners_turn() {
    let mut table = standard().devcards(B, &[Soldier]).trading();
    table.refuses(A, SOLDIER, Illegal::CardNotHeld).refuses(B, SOLDIER, Illegal::NotYourTurn);
}

#[test]
fn monopoly_takes_one_resource_from_every_opponent() {
    let mut table = standard().devcards(A, &[Monopoly]).hand(B, "2 ore 1 wool").hand(D, "3 ore").trading();
    table.play(A, monopoly(Ore));
    assert_eq!([A, B, C, D].map(|seat| table.hand(seat)), ["5 ore", "1 wool", "", ""].map(cards));
}

#[test]
fn road_building_lays_two_roads_from_an_empty_hand() {
    let mut table = road_builder().towns(A, "c4").trading();
    table.play(A, ROAD_BUILDING).play(A, road("c4 c5")).play(A, road("c5 c6"));
    table.refuses(A, road("c6 c7"), Illegal::CannotAfford { short: cards("1 brick 1 lumber") });
}

#[test]
fn road_building_stops_at_the_last_road_in_stock() {
    let mut table = road_builder().roads(A, "c0-c10 d10-d7").longest_route(A).trading();
    table.play(A, ROAD_BUILDING).play(A, road("d7 d6"));
    assert_eq!(table.prompt(A), Some(Prompt::Play));
}

#[test]
fn road_building_stops_at_the_last_free_edge() {
    let mut table = road_builder().towns(A, "a2").roads(B, "a2 b2, a3 a4").trading();
    table.play(A, ROAD_BUILDING).play(A, road("a2 a3"));
    assert_eq!(table.prompt(A), Some(Prompt::Play));
}

#[test]
fn road_building_with_no_road_in_stock_keeps_the_card_and_the_play() {
    let mut table = road_builder().devcards(A, &[Soldier]).roads(A, "c0-c10 d10-d6").longest_route(A).trading();
    table.refuses(A, ROAD_BUILDING, Illegal::NoneLeft(Item::Road)).play(A, SOLDIER);
}

#[test]
fn road_building_with_no_free_edge_keeps_the_card_and_the_play() {
    let mut table = road_builder().devcards(A, &[Soldier]).towns(A, "a2").roads(B, "a3 a2 b2").trading();
    table.refuses(A, ROAD_BUILDING, Illegal::NoSite(Item::Road)).play(A, SOLDIER);
}

#[test]
fn nothing_comes_between_the_two_free_roads() {
    let owed = Illegal::Owed(Prompt::FreeLink { left: 1 });
    let mut table = road_builder().towns(A, "c2").roads(A, "c2 c3").rich(A).trading();
    table.play(A, ROAD_BUILDING).play(A, road("c3 c4")).refuses(A, town("c4"), owed).refuses(A, EndTurn, owed);
    assert_eq!(table.play(A, road("c4 c5")).hand(A), Cards::each(5));
}

#[test]
fn trading_goes_on_after_road_building() {
    let stage = road_builder().options(|options| options.trading_after_building = false);
    let mut table = stage.towns(A, "c4").hand(A, "4 wool").before_roll();
    table.roll(A, 12).play(A, ROAD_BUILDING).play(A, road("c4 c5")).play(A, road("c5 c6"));
    assert_eq!(table.play(A, bank(Wool, Ore)).hand(A), cards("1 ore"));
}

#[test]
fn year_of_plenty_takes_two_cards_that_the_bank_has() {
    let mut table = standard().devcards(A, &[YearOfPlenty]).bank_keeps(Ore, 1).trading();
    table.refuses(A, plenty("2 ore"), Illegal::BankLacks { short: cards("1 ore") });
    table.refuses(A, plenty("1 ore"), Illegal::WrongCount { expected: 2 });
    assert_eq!(table.play(A, plenty("1 ore 1 wool")).hand(A), cards("1 ore 1 wool"));
}

#[test]
fn year_of_plenty_takes_a_last_card_and_is_refused_by_an_empty_bank() {
    let stage = standard().devcards(A, &[YearOfPlenty]).hand(D, "19 brick 19 grain 19 lumber 19 wool");
    let mut table = stage.clone().bank_keeps(Ore, 1).trading();
    assert_eq!(table.view(A).legal_actions().last(), Some(&plenty("1 ore").on(&table.board).unwrap()));
    assert_eq!(table.play(A, plenty("1 ore")).hand(A), cards("1 ore"));
    stage.bank_keeps(Ore, 0).trading().refuses(A, plenty(""), Illegal::BankEmpty);
}
