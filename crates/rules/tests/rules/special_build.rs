//! The special build phase.

use crate::stage::*;

const E: Seat = Seat::new(4);

fn five() -> Stage {
    at_sea(&[]).seats(5)
}

/// Lists who is asked to build, in order, once A has ended the turn.
fn slots(stage: Stage) -> Vec<Seat> {
    let mut table = stage.in_phase(Phase::Building);
    let mut slots = Vec::new();
    while table.play(table.flow().active, EndTurn).flow().phase == Phase::SpecialBuild {
        slots.push(table.flow().active);
    }
    assert_eq!(table.prompt(B), Some(Prompt::Roll));
    slots
}

#[test]
fn everyone_else_with_two_cards_gets_a_slot_in_seat_order() {
    let stage = five().rich(A).hand(B, "2 ore").hand(C, "1 ore").hand(E, "1 ore 1 wool");
    assert_eq!(slots(stage), [B, E]);
}

#[test]
fn the_option_decides_which_tables_have_slots() {
    let stage = five().hand(C, "2 ore");
    assert_eq!(slots(stage.clone().seats(4)), []);
    assert_eq!(slots(stage.clone().preset(Preset::Strict)), []);
    assert_eq!(slots(stage.seats(3).options(|options| options.special_build = SpecialBuild::On)), [C]);
}

#[test]
fn a_slot_is_only_for_building_and_its_card_is_ready_in_the_next_turn() {
    let mut table = five().towns(B, "c10").ships(B, "c10 c11").devcards(B, &[Monopoly]).rich(B).trading();
    assert_eq!(table.play(A, EndTurn).prompt(B), Some(Prompt::SpecialBuild));
    for action in [bank(Ore, Wool), monopoly(Ore), sail("c10 c11", "c10 d10"), offer("1 ore", "1 wool")] {
        table.refuses(B, action, Illegal::OnlyBuilding);
    }
    table.buy(B, Soldier).play(B, ship("c11 c12")).play(B, EndTurn);
    table.clone().play(B, SOLDIER);
    table.roll(B, 12).play(B, sail("c11 c12", "c10 d10"));
}

#[test]
fn ten_points_in_a_slot_win_only_when_that_players_turn_starts() {
    let mut table = five()
        .cities(C, "a2 a4 f2 f4")
        .towns(C, "c0")
        .roads(C, "c0-c2")
        .hand(C, "1 brick 1 grain 1 lumber 1 wool")
        .trading();
    table.play(A, EndTurn).play(C, town("c2"));
    assert_eq!((table.score(C), table.public().winner()), (10, None));
    assert_eq!(table.play(C, EndTurn).roll(B, 2).public().winner(), None);
    assert_eq!(table.play(B, EndTurn).public().winner(), Some(C));
}

#[test]
fn an_award_changes_hands_in_a_slot() {
    let mut table = five().roads(D, "c0-c4").rich(D).trading();
    assert_eq!(table.play(A, EndTurn).play(D, road("c4 c5")).public().longest_route, Some(D));
}
