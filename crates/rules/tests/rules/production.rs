//! What a roll pays. On the staged island a 9 pays ore at `c0` and `c10`, and wool at `f5`.

use crate::stage::*;

#[test]
fn a_town_collects_one_card_and_a_city_two() {
    let mut table = standard().towns(A, "c0").cities(B, "f5").towns(C, "a3").before_roll();
    table.roll(A, 9);
    assert_eq!([A, B, C].map(|seat| table.hand(seat)), ["1 ore", "2 wool", ""].map(cards));
    assert_eq!(table.flow().phase, Phase::Trading);
}

#[test]
fn a_short_bank_pays_none_of_two_claimants_but_pays_other_goods() {
    let mut table = standard().cities(A, "c0").cities(B, "c10").towns(C, "f5").bank_keeps(Ore, 3).before_roll();
    table.roll(A, 9);
    assert_eq!([A, B, C].map(|seat| table.hand(seat)), ["", "", "1 wool"].map(cards));
    assert!(table.saw(Fact::Withheld { seat: B, cards: cards("2 ore"), by: Withholder::Bank }));
}

#[test]
fn a_short_bank_withholds_even_a_claim_that_it_could_meet() {
    let mut table = standard().cities(A, "c0").towns(B, "c10 f5").bank_keeps(Ore, 2).before_roll();
    table.roll(A, 9);
    assert_eq!([table.hand(A), table.hand(B)], ["", "1 wool"].map(cards));
}

#[test]
fn a_bank_with_exactly_enough_pays_everyone() {
    let mut table = standard().cities(A, "c0").towns(B, "c10").bank_keeps(Ore, 3).before_roll();
    table.roll(A, 9);
    assert_eq!([table.hand(A), table.hand(B)], ["2 ore", "1 ore"].map(cards));
}

#[test]
fn a_lone_claimant_on_two_hexes_takes_what_is_left() {
    let mut table = standard().cities(A, "c0 c10").bank_keeps(Ore, 3).before_roll();
    assert_eq!(table.roll(A, 9).hand(A), cards("3 ore"));

    let mut table = standard().cities(A, "c0").towns(A, "c10").bank_keeps(Ore, 2).before_roll();
    assert_eq!(table.roll(A, 9).hand(A), cards("2 ore"));
}

#[test]
fn a_claim_under_the_robber_does_not_count_towards_a_shortage() {
    let mut table = standard().cities(A, "c0").towns(B, "c10").robber("c9").bank_keeps(Ore, 2).before_roll();
    table.roll(A, 9);
    assert_eq!([table.hand(A), table.hand(B)], ["2 ore", ""].map(cards));
    assert!(table.saw(Fact::Withheld { seat: B, cards: cards("1 ore"), by: Withholder::Robber }));
}

#[test]
fn the_robber_stops_only_its_own_hex() {
    let table = standard().towns(A, "c6").robber("c5").before_roll();
    assert_eq!([2, 5, 8].map(|total| table.clone().roll(A, total).hand(A)), ["", "1 wool", "1 lumber"].map(cards));
}
