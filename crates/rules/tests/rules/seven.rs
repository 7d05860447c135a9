//! Discards, the robber and the theft.

use crate::stage::*;

fn seven_with_hands_of_7_8_9_and_15() -> Table {
    let stage = standard().hand(A, "7 brick").devcards(A, &[Soldier; 3]);
    let mut table = stage.hand(B, "8 grain").hand(C, "8 wool 1 ore").hand(D, "15 lumber").before_roll();
    table.roll(A, 7);
    table
}

#[test]
fn hands_over_seven_owe_half_rounded_down() {
    let table = seven_with_hands_of_7_8_9_and_15();
    let owed = |count| Some(Prompt::Discard { count });
    assert_eq!([A, B, C, D].map(|seat| table.prompt(seat)), [None, owed(4), owed(4), owed(7)]);
}

#[test]
fn discards_come_in_any_order_and_the_robber_waits_for_all() {
    let mut table = seven_with_hands_of_7_8_9_and_15();
    for (seat, cards) in [(C, "4 wool"), (D, "7 lumber"), (B, "4 grain")] {
        table.refuses(A, robber("c5"), Illegal::OthersDiscarding).play(seat, discard(cards));
    }
    table.play(A, robber("c5"));
}

#[test]
fn a_hand_still_over_seven_discards_only_once() {
    let mut table = seven_with_hands_of_7_8_9_and_15();
    table.play(D, discard("7 lumber")).refuses(D, discard("4 lumber"), Illegal::NotYourTurn);
    assert_eq!(table.hand(D).total(), 8);
}

#[test]
fn a_discard_must_be_the_right_size_and_in_hand() {
    seven_with_hands_of_7_8_9_and_15()
        .refuses(C, discard("3 wool"), Illegal::WrongCount { expected: 4 })
        .refuses(C, discard("5 wool"), Illegal::WrongCount { expected: 4 })
        .refuses(C, discard("2 wool 2 ore"), Illegal::CannotAfford { short: cards("1 ore") });
}

#[test]
fn the_robber_must_move_and_may_go_to_the_desert() {
    let mut table = standard().robber("c5").before_roll();
    table.roll(A, 7).refuses(A, robber("c5"), Illegal::RobberMustMove).play(A, robber("b4"));
    assert_eq!(table.public().robber, table.board.find_tile(hex("b4")));
}

#[test]
fn the_robber_cannot_go_to_sea() {
    let mut table = standard().before_roll();
    table.roll(A, 7).refuses(A, robber("a1"), Illegal::NotLand);
    assert_eq!(table.prompt(A), Some(Prompt::MoveRobber));
}

#[test]
fn no_theft_is_owed_when_the_only_rival_there_has_no_cards() {
    let mut table = standard().towns(A, "c4").hand(A, "1 ore").towns(B, "d6").before_roll();
    table.roll(A, 7).play(A, robber("c5"));
    assert_eq!((table.flow().phase, table.prompt(A)), (Phase::Trading, Some(Prompt::Play)));
}

#[test]
fn the_theft_is_compulsory_and_from_a_rival_on_the_hex() {
    let mut table = standard().towns(B, "c4").hand(B, "1 ore").towns(C, "d6").hand(D, "1 wool").before_roll();
    table.roll(A, 7).play(A, robber("c5")).refuses(A, EndTurn, Illegal::Owed(Prompt::Rob));
    for seat in [A, C, D] {
        table.refuses(A, RobPlayer(seat), Illegal::NotAVictim);
    }
    table.rob(A, B, Ore);
    assert_eq!([table.hand(A), table.hand(B)], ["1 ore", ""].map(cards));
}

#[test]
fn every_card_in_a_hand_is_as_likely_to_be_stolen() {
    let mut table = standard().towns(B, "c4").hand(B, "3 ore 1 wool").before_roll();
    table.roll(A, 7).play(A, robber("c5")).play(A, RobPlayer(B));
    let stolen = |noise: u64| match table.position.outcome(noise << 58) {
        Some(Outcome::Steal(card)) => card,
        other => panic!("{other:?} is no theft"),
    };
    assert_eq!((0..64).map(stolen).collect::<Cards>(), cards("48 ore 16 wool"));
}

#[test]
fn a_soldier_causes_no_discards_but_its_loot_counts_at_a_seven() {
    let stage = standard().hand(A, "7 brick").devcards(A, &[Soldier]);
    let mut table = stage.towns(B, "c4").hand(B, "8 ore").before_roll();
    table.play(A, SOLDIER).play(A, robber("c5")).rob(A, B, Ore);
    assert_eq!(table.prompt(A), Some(Prompt::Roll));
    assert_eq!(table.roll(A, 7).prompt(A), Some(Prompt::Discard { count: 4 }));
    assert_eq!(table.play(A, discard("4 brick")).prompt(A), Some(Prompt::MoveRobber));
}
