//! Paired turns, for five and six.

use crate::stage::*;

fn paired(seats: usize) -> Stage {
    at_sea(&[]).seats(seats).options(|options| options.paired_turns = true)
}

/// Ends A's turn, which brings D's paired one.
fn in_paired_turn(stage: Stage) -> Table {
    let mut table = stage.in_phase(Phase::Building);
    assert_eq!(table.play(A, EndTurn).reload().prompt(D), Some(Prompt::Play));
    assert!(table.public().is_paired_turn() && table.saw(Fact::PairedTurnStarted { seat: D }));
    table
}

#[test]
fn the_third_seat_to_the_left_follows_each_turn_and_nobody_gets_a_slot() {
    for (seats, expected) in [(5, "0 3 1 4 2 0 3 1 4 2"), (6, "0 3 1 4 2 5 3 0 4 1"), (4, "0 1 2 3 0 1 2 3 0 1")] {
        let mut table = paired(seats).rich(B).rich(C).before_roll();
        let take_turn = |_| {
            let seat = table.flow().active;
            if table.prompt(seat) == Some(Prompt::Roll) {
                table.roll(seat, 12);
            }
            table.play(seat, EndTurn);
            seat.index().to_string()
        };
        assert_eq!((0..10).map(take_turn).collect::<Vec<_>>().join(" "), expected);
    }
}

#[test]
fn it_has_the_bank_building_a_ships_move_and_one_card_under_either_preset() {
    for preset in [Preset::Standard, Preset::Strict] {
        let stage = paired(5).preset(preset).towns(D, "c10").ships(D, "c10 c11").devcards(D, &[Monopoly, Soldier]);
        let mut table = in_paired_turn(stage.rich(D));
        table.refuses(D, RollDice, Illegal::PairedTurn).refuses(D, offer("1 ore", "1 wool"), Illegal::PairedTurn);
        table.play(D, sail("c10 c11", "c10 d10")).play(D, road("c9 c10")).play(D, bank(Ore, Wool)).buy(D, Soldier);
        table.play(D, monopoly(Ore)).refuses(D, SOLDIER, Illegal::OneCardPerTurn).play(D, EndTurn);
        assert_eq!((table.prompt(B), table.flow().turn), (Some(Prompt::Roll), 2));
    }
}

#[test]
fn a_card_bought_in_it_can_be_played_in_the_seats_next_turn() {
    let mut table = in_paired_turn(paired(5).rich(D));
    table.buy(D, Soldier).refuses(D, SOLDIER, Illegal::BoughtThisTurn).play(D, EndTurn);
    for seat in [B, C] {
        let partner = table.roll(seat, 12).play(seat, EndTurn).flow().active;
        table.play(partner, EndTurn);
    }
    table.play(D, SOLDIER);
}

#[test]
fn it_can_be_won_in_and_at_its_start() {
    let nine = paired(6).cities(D, "a2 a4 f2 f4").towns(D, "c0").roads(D, "c0-c2").rich(D);
    assert_eq!(in_paired_turn(nine.clone()).play(D, town("c2")).reload().public().winner(), Some(D));
    assert_eq!(nine.towns(D, "c2").trading().play(A, EndTurn).public().winner(), Some(D));
}

#[test]
fn with_knights_it_has_their_actions_and_every_card_but_foresight() {
    let stage = paired(5).expanded().roads(D, "c0-c4").knights(D, "c3 2 ready").holding(D, "Foresight MarketDay");
    let mut table = in_paired_turn(stage);
    table.refuses(D, card(ProgressPlay::Foresight([1, 1])), Illegal::PairedTurn);
    table.play(D, march("c3", "c2")).play(D, card(ProgressPlay::MarketDay(Good::Coin))).play(D, EndTurn);
    assert_eq!(table.public().players[D].rate_of(Good::Coin), 4);
}
