//! The slots between turns, with five and six players.

use super::*;

fn five() -> Stage {
    at_sea(&[]).expanded().seats(5).roads(B, "c0-c4")
}

fn in_slot(stage: Stage) -> Table {
    stage.trading().play(A, EndTurn).asks(B, Prompt::SpecialBuild).clone()
}

#[test]
fn a_slot_allows_every_purchase() {
    let stage = five().cities(B, "c0").level(B, Trade, 3).hand(B, "3 brick 1 lumber 2 ore 2 wool 1 grain 4 cloth");
    let mut table = in_slot(stage);
    for action in [road("c0 d0"), wall("c0"), recruit("c1"), activate("c1"), promote("c1"), improve(Trade)] {
        table.play(B, action);
    }
    table.reload().play(B, metropolis("c0")).has(B, "").asks(B, Prompt::SpecialBuild);
}

#[test]
fn a_slot_allows_no_knights_action_no_card_and_no_trade() {
    let stage = five().knights(B, "c3 2 ready").knights(C, "c4 1").holding(B, "Foresight MarketDay").hand(B, "4 coin");
    let mut table = in_slot(stage);
    let actions = [march("c3", "c2"), displace("c3", "c4"), chase("c3", "c7")];
    let cards = [card(Foresight([1, 1])), card(MarketDay(Good::Coin))];
    for action in actions.into_iter().chain(cards).chain([exchange("coin", "ore"), offer("1 coin", "1 ore")]) {
        table.refuses(B, action, OnlyBuilding);
    }
}

#[test]
fn each_slot_has_its_own_promotion() {
    let mut table = in_slot(five().level(B, Politics, 3).knights(B, "c1 1, c2 1").hand(B, "5 ore 5 wool"));
    table.play(B, promote("c1")).refuses(B, promote("c1"), PromotedThisTurn).play(B, EndTurn);
    table.roll(B, 2).play(B, promote("c1")).play(B, promote("c2")).play(B, EndTurn);
    table.roll(C, 2).play(C, EndTurn).asks(B, Prompt::SpecialBuild).play(B, promote("c2"));
}

#[test]
fn only_an_empty_hand_is_skipped() {
    let mut table = five().hand(C, "1 paper").holding(B, "Muster").trading();
    table.play(A, EndTurn).asks(C, Prompt::SpecialBuild).play(C, EndTurn).asks(B, Prompt::Roll);
}

#[test]
fn a_metropolis_built_in_a_slot_wins_only_in_its_owners_turn() {
    let mut table = in_slot(five().defender_points(B, 9).cities(B, "c0").level(B, Trade, 3).hand(B, "4 cloth"));
    table.play(B, improve(Trade)).play(B, metropolis("c0")).asks(B, Prompt::SpecialBuild);
    assert_eq!(table.play(B, EndTurn).public().winner(), Some(B));
}

#[test]
fn scenario_29_a_knight_activated_in_a_slot_is_ready_in_the_next_turn() {
    let activated = |counter| {
        let mut table = in_slot(five().barbarians(counter).knights(B, "c1 1").hand(B, "1 grain").holding(B, "Muster"));
        table.refuses(B, card(Muster), OnlyBuilding).play(B, activate("c1")).refuses(
            B,
            march("c1", "c2"),
            OnlyBuilding,
        );
        table.play(B, EndTurn).refuses(B, march("c1", "c2"), RollFirst).roll(B, 2).clone()
    };
    activated(5).play(B, march("c1", "c2"));
    activated(6).refuses(B, march("c1", "c2"), KnightInactive);
}
