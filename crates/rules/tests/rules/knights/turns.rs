//! The order of a turn, and the three dice.

use super::*;

#[test]
fn nothing_but_foresight_precedes_the_roll() {
    let stage = expanded().rich(A).cities(A, "c0").roads(A, "c0-c3").knights(A, "c1 1 ready, c2 1");
    let mut table = stage.holding(A, "Foresight Muster RoadCrew MarketDay Scaffolding").before_roll();
    for action in [card(Muster), shed("Muster"), march("c1", "c3"), activate("c2"), wall("c0"), improve(Trade)] {
        table.refuses(A, action, RollFirst);
    }
    let others = table
        .legal(A)
        .into_iter()
        .filter(|action| !matches!(action, GameAction::Knights(KnightsMove::PlayProgress(Foresight(_)))));
    assert_eq!(others.collect::<Vec<_>>(), [RollDice]);
}

#[test]
fn the_event_die_has_three_barbarians_and_one_face_for_each_track() {
    use EventFace::*;
    let mut table = expanded().before_roll();
    table.play(A, RollDice).resolve(Outcome::Dice([1, 1]));
    let faces: Vec<_> = (0..6).map(|side| table.position.outcome(u64::MAX / 12 * (2 * side + 1))).collect();
    let count = |face| faces.iter().filter(|&&shown| shown == Some(Outcome::Event(face))).count();
    assert_eq!([Barbarians, Science, Trade, Politics].map(count), [3, 1, 1, 1]);
}

#[test]
fn the_roll_for_first_player_has_no_event_die() {
    let mut table = expanded().asleep().in_phase(Phase::DetermineFirstPlayer);
    table.play(A, RollDice).resolve(Outcome::Dice([3, 4])).asks(B, Prompt::RollForFirst);
}

#[test]
fn the_dice_deck_replaces_only_the_numbered_dice() {
    let mut table = expanded().options(|options| options.dice_deck = true).before_roll();
    for (seat, total) in [(A, 2), (B, 3), (C, 4), (D, 5)] {
        table.roll(seat, total).play(seat, EndTurn);
    }
    assert_eq!((table.public().rolls_left(), table.public().knights.barbarians), (Some(32), 4));
}

#[test]
fn each_barbarian_face_adds_one_and_the_seventh_brings_the_attack() {
    let mut table = expanded().cities(B, "c0").before_roll();
    for (counter, seat) in (1..).zip([A, B, C, D, A, B]) {
        assert_eq!(table.roll(seat, 2).play(seat, EndTurn).public().knights.barbarians, counter);
    }
    table.roll(C, 2).owes(B, Task::LoseCity);
}

#[test]
fn any_other_face_leaves_the_counter_alone() {
    let table = expanded().barbarians(6).rolled([1, 1], EventFace::Trade);
    assert_eq!(table.public().knights.barbarians, 6);
}

#[test]
fn a_choice_that_is_owed_shuts_out_everything_else() {
    let mut table = expanded().rich(A).rich(B).cities(B, "c0").attacked(2);
    table.refuses(A, EndTurn, OthersChoosing).refuses(A, lose_city("c0"), OthersChoosing);
    let owed = Owed(Prompt::Task(Task::LoseCity));
    table.refuses(B, wall("c0"), owed).refuses(B, DECLINE, owed).refuses(C, lose_city("c0"), NotYourTurn);
    table.play(B, lose_city("c0")).is_settled().refuses(A, DECLINE, NotAsked);
}

fn busy() -> Stage {
    let stage = expanded().cities(A, "c0").roads(A, "c0-c4").knights(A, "c1 1 ready").holding(A, "MarketDay");
    stage.hand(A, "5 ore 5 wool 5 brick 5 grain 5 cloth")
}

fn all_that_is_new() -> [WrittenAction; 8] {
    let knights = [recruit("c2"), activate("c2"), promote("c2"), march("c1", "c3")];
    let others = [wall("c0"), improve(Trade), card(MarketDay(Good::Ore)), exchange("cloth", "coin")];
    [knights, others].concat().try_into().unwrap()
}

#[test]
fn after_the_roll_things_are_done_in_any_order() {
    let mut table = busy().trading();
    for action in all_that_is_new() {
        table.play(A, offer("1 brick", "1 paper")).play(A, action);
    }
}

#[test]
fn under_strict_phases_all_that_is_new_belongs_to_building() {
    let mut table = busy().preset(Preset::Strict).trading();
    for action in all_that_is_new() {
        table.refuses(A, action, StillTrading);
    }
    table.play(A, EndTrade);
    for action in all_that_is_new() {
        table.play(A, action);
    }
}

#[test]
fn under_strict_phases_foresight_still_precedes_the_roll() {
    let mut table = expanded().preset(Preset::Strict).holding(A, "Foresight").before_roll();
    table.play(A, card(Foresight([1, 1]))).resolve(Outcome::Event(EventFace::Trade)).is_settled();
}

#[test]
fn a_game_without_the_expansion_says_so() {
    let mut table = standard().cities(A, "c0").roads(A, "c0-c4").rich(A).trading();
    for action in all_that_is_new().into_iter().chain([offer("1 ore", "1 coin")]) {
        table.refuses(A, action, NoKnights);
    }
}
