//! The discard limit, the friendly robber and the deck of rolls.

use std::collections::HashSet;

use crate::stage::*;

fn friendly(stage: Stage) -> Stage {
    stage.options(|options| options.friendly_robber = true).rich(B).rich(C).devcards(A, &[Soldier])
}

#[test]
fn a_seven_spares_hands_up_to_the_discard_limit() {
    let mut table =
        standard().options(|options| options.discard_limit = 9).hand(B, "9 ore").hand(C, "10 wool").before_roll();
    table.roll(A, 7);
    assert_eq!([B, C].map(|seat| table.prompt(seat)), [None, Some(Prompt::Discard { count: 5 })]);
}

#[test]
fn a_friendly_robber_keeps_off_players_who_show_two_points() {
    let stage = standard().towns(A, "f2").cities(B, "c4").devcards(B, &[VictoryPoint]).towns(C, "d6 a2 a6");
    let mut table = friendly(stage).trading();
    table.play(A, SOLDIER).refuses(A, robber("c5"), Illegal::Spared);
    table.clone().play(A, robber("e3"));
    table.play(A, robber("c7")).rob(A, C, Ore);
}

#[test]
fn a_friendly_pirate_keeps_off_their_ships() {
    let mut table = friendly(at_sea(&[]).ships(B, "c10 c11")).trading();
    table.play(A, SOLDIER).refuses(A, robber("c11"), Illegal::Spared).play(A, robber("c13"));
}

#[test]
fn a_friendly_robber_with_nowhere_harmless_goes_anywhere_and_takes_nothing() {
    let stage = Stage::new(
        &layout("c1 forest 5, c3 hills 9, c5 hills 4, c7 hills 3, c9 hills 10, c11 hills 11, c13 hills 2"),
        STANDARD,
        4,
    );
    let mut table = friendly(stage.towns(B, "c2 c6").towns(C, "c10 c14")).trading();
    assert_eq!(table.play(A, SOLDIER).play(A, robber("c1")).prompt(A), Some(Prompt::Play));
}

#[test]
fn a_deck_gives_each_of_the_36_rolls_once_and_is_then_shuffled_again() {
    let mut table = standard().options(|options| options.dice_deck = true).before_roll();
    for round in 0..2u64 {
        let mut rolls = HashSet::new();
        for left in (1..=36).rev() {
            assert_eq!(table.reload().public().rolls_left(), Some(left));
            let seat = table.flow().active;
            let noise = (round + u64::from(left)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            let outcome = table.play(seat, RollDice).position.outcome(noise).unwrap();
            for &spent in &rolls {
                assert!(table.position.resolve(&table.board, Outcome::Dice(spent), &mut ()).is_err());
            }
            assert!(rolls.insert(table.resolve(outcome).flow().dice.unwrap()));
            if table.prompt(seat) == Some(Prompt::MoveRobber) {
                let site = table.view(seat).legal_actions()[0].written(&table.board);
                table.play(seat, site);
            }
            table.play(seat, EndTurn);
        }
    }
}

#[test]
fn the_rolls_for_first_player_leave_the_deck_whole() {
    let mut table = standard().options(|options| options.dice_deck = true).in_phase(Phase::DetermineFirstPlayer);
    assert_eq!(table.roll(A, 12).roll(B, 12).public().rolls_left(), Some(36));
}

#[test]
fn a_preset_sets_its_own_options_and_keeps_the_house_rules() {
    let mut options = STANDARD;
    (options.discard_limit, options.friendly_robber, options.dice_deck, options.target) = (9, true, true, 12);
    let before = options;
    options.set_preset(Preset::Strict);
    assert_eq!((options.follow_ups, options.special_build), (FollowUps::Deferred, SpecialBuild::Off));
    options.set_preset(Preset::Standard);
    assert_eq!(options, before);
}
