//! The cards of the trade deck.

use super::*;

fn swapping() -> Table {
    let stage =
        expanded().hand(A, "3 ore 1 paper").hand(B, "1 coin 1 cloth 1 wool").hand(C, "1 wool").hand(D, "2 coin");
    stage.holding(A, "ForcedSwap ForcedSwap").trading()
}

#[test]
fn forced_swap_trades_a_resource_for_a_commodity_of_the_rivals_choice() {
    let mut table = swapping();
    table.refuses(A, force_swap(B, Ore), NoSwapDue).play(A, card(ForcedSwap)).is_settled();
    table.refuses(A, force_swap(B, Wool), short("1 wool")).refuses(A, force_swap(A, Ore), NoSwapDue);
    assert_eq!(table.play(A, force_swap(B, Ore)).legal(B), ["1 cloth", "1 coin"].map(give));
    table.play(B, give("1 coin")).has(A, "2 ore 1 paper 1 coin").has(B, "1 ore 1 cloth 1 wool").is_settled();
}

#[test]
fn each_forced_swap_gives_one_chance_at_each_rival_at_any_time_in_the_turn() {
    let mut table = swapping();
    table.play(A, card(ForcedSwap)).play(A, force_swap(B, Ore)).play(B, give("1 coin"));
    table.refuses(A, force_swap(B, Ore), NoSwapDue).play(A, offer("1 ore", "1 wool"));
    table.clone().play(A, force_swap(D, Ore));
    table.clone().play(A, card(ForcedSwap)).play(A, force_swap(B, Ore));
    table.pass_to(A).refuses(A, force_swap(D, Ore), NoSwapDue);
}

#[test]
fn a_rival_without_a_commodity_uses_up_the_chance() {
    let mut table = swapping();
    table.play(A, card(ForcedSwap)).play(A, force_swap(C, Ore)).is_settled().has(A, "3 ore 1 paper").has(C, "1 wool");
    table.refuses(A, force_swap(C, Ore), NoSwapDue);
}

#[test]
fn forced_swap_is_kept_only_when_no_rival_has_a_card() {
    let stage = expanded().holding(A, "ForcedSwap");
    stage.clone().rich(A).trading().refuses(A, card(ForcedSwap), NoRivalHasCards);
    stage.hand(B, "1 ore").trading().play(A, card(ForcedSwap)).holds(A, "");
}

#[test]
fn first_pick_shows_a_leaders_hand_and_takes_any_two() {
    let mut table = expanded().towns(B, "c0").hand(B, "2 ore 1 coin").holding(A, "FirstPick").trading();
    assert_eq!(table.play(A, card(FirstPick(B))).view(A).hand.shown_cards, cards("2 ore 1 coin"));
    assert_eq!(table.legal(A), ["2 ore", "1 ore 1 coin"].map(take));
    table.play(A, take("1 ore 1 coin")).has(A, "1 ore 1 coin").has(B, "1 ore").is_settled();
}

#[test]
fn first_pick_takes_an_only_card_and_is_kept_when_no_leader_has_one() {
    let stage = expanded().towns(B, "c0").hand(C, "3 ore").holding(A, "FirstPick");
    let mut table = stage.clone().trading();
    table.refuses(A, card(FirstPick(B)), NoLeaderHasCards).refuses(A, card(FirstPick(C)), NoLeaderHasCards);
    stage.hand(B, "1 paper").trading().play(A, card(FirstPick(B))).play(A, take("1 paper")).has(A, "1 paper");
}

#[test]
fn market_stall_needs_land_beside_an_own_building_and_must_change_something() {
    let stall = |top| card(MarketStall(hex(top)));
    let stage = expanded().towns(A, "a2").knights(A, "c0 1").towns(B, "c10").holding(A, "MarketStall MarketStall");
    let mut table = stage.trading();
    for top in ["a1", "c1", "c9"] {
        table.refuses(A, stall(top), NotAChoice);
    }
    table.play(A, stall("a3")).refuses(A, stall("a3"), NoMerchantSite).holds(A, "MarketStall");
    assert_eq!((table.pass_to(B).score(A), table.public().players[A].rate(Lumber)), (2, 2));
}

#[test]
fn market_day_gives_one_kind_at_two_for_the_rest_of_the_turn() {
    let stage = expanded().hand(A, "6 coin 4 ore 2 wool").hand(B, "2 coin").holding(A, "MarketDay MarketDay");
    let mut table = stage.trading();
    table.play(A, card(MarketDay(Good::Coin))).play(A, card(MarketDay(Good::Ore))).reload();
    table.play(A, exchange("coin", "brick")).play(A, exchange("coin", "paper")).play(A, exchange("ore", "brick"));
    table.has(A, "2 coin 2 ore 2 wool 2 brick 1 paper").refuses(A, exchange("wool", "ore"), short("2 wool"));
    table.pass_to(B).refuses(B, exchange("coin", "ore"), short("2 coin"));
    table.pass_to(A).refuses(A, exchange("coin", "ore"), short("2 coin"));
}

#[test]
fn resource_levy_takes_two_from_each_rival_or_what_they_have() {
    let mut table = expanded().hand(B, "3 ore 1 coin").hand(C, "1 ore 1 wool").holding(A, "ResourceLevy").trading();
    table.play(A, card(ResourceLevy(Ore))).has(A, "3 ore").has(B, "1 ore 1 coin").has(C, "1 wool");
}

#[test]
fn commodity_levy_takes_one_from_each_rival_who_has_it() {
    let mut table = expanded().hand(B, "3 coin").hand(C, "1 coin 1 ore").holding(A, "CommodityLevy").trading();
    table.refuses(A, card(CommodityLevy(Good::Ore)), NotAChoice).play(A, card(CommodityLevy(Good::Coin)));
    table.has(A, "2 coin").has(B, "2 coin").has(C, "1 ore");
}

#[test]
fn a_levy_or_a_market_day_is_spent_even_for_no_gain() {
    let mut table = expanded().holding(A, "ResourceLevy CommodityLevy MarketDay").trading();
    table.play(A, card(ResourceLevy(Ore))).play(A, card(CommodityLevy(Good::Coin)));
    table.play(A, card(MarketDay(Good::Ore))).holds(A, "").has(A, "");
}
