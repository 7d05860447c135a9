//! What cities yield, walls, the seven, and Relief.

use super::*;

fn after(stage: Stage, total: u8) -> Table {
    stage.before_roll().roll(A, total).clone()
}

/// Stages B at science 3, with a city on the forest 8.
fn scientist() -> Stage {
    expanded().cities(B, "c7").level(B, Science, 3)
}

#[test]
fn a_city_takes_a_commodity_from_forest_mountains_and_pasture() {
    let owed = [
        ("a8", 4, "2 brick"),
        ("b1", 3, "2 grain"),
        ("a2", 11, "1 lumber 1 paper"),
        ("c0", 9, "1 ore 1 coin"),
        ("f5", 9, "1 wool 1 cloth"),
    ];
    for (at, total, counts) in owed {
        after(expanded().cities(B, at), total).has(B, counts);
    }
}

#[test]
fn a_town_takes_no_commodity_and_a_metropolis_what_a_city_does() {
    after(expanded().towns(B, "c7").metropolis(C, Trade, "d7"), 8).has(B, "1 lumber").has(C, "1 lumber 1 paper");
}

#[test]
fn the_robber_stops_commodities_for_as_long_as_it_stays() {
    let mut table = after(expanded().cities(B, "c7").robber("c7"), 8);
    table.has(B, "").play(A, EndTurn).roll(B, 7).play(B, robber("a5"));
    table.play(B, EndTurn).roll(C, 8).has(B, "1 lumber 1 paper");
}

#[test]
fn a_shortage_is_judged_for_each_kind_with_no_substitute() {
    let both = || expanded().cities(B, "c7").cities(C, "d7");
    after(both().hand(D, "11 paper"), 8).has(B, "1 lumber").has(C, "1 lumber");
    after(both().hand(D, "18 lumber"), 8).has(B, "1 paper").has(C, "1 paper");
    after(expanded().cities(B, "c7 d6").hand(D, "11 paper"), 8).has(B, "2 lumber 1 paper");
}

#[test]
fn a_wall_costs_two_brick_and_needs_an_own_city_without_one() {
    let stage = expanded().cities(A, "c0").metropolis(A, Trade, "c2").towns(A, "c4").cities(B, "c6");
    let mut table = stage.clone().hand(A, "6 brick").trading();
    table.play(A, wall("c0")).has(A, "4 brick");
    for at in ["c0", "c4", "c6", "c8"] {
        table.refuses(A, wall(at), NotAWallSite);
    }
    table.play(A, wall("c2"));
    stage.hand(A, "1 brick").trading().refuses(A, wall("c0"), short("1 brick"));
}

#[test]
fn there_is_no_fourth_wall() {
    let mut table = expanded().cities(A, "c0 c2 c4 c6").walls(A, "c0 c2 c4").rich(A).trading();
    table.refuses(A, wall("c6"), NoneLeft(Item::Wall));
}

#[test]
fn each_wall_raises_its_owners_limit_by_two() {
    for (walls, limit) in [("", 7), ("c0", 9), ("c0 c2", 11), ("c0 c2 c4", 13)] {
        let stage = expanded().cities(B, "c0 c2 c4").walls(B, walls).hand(C, "8 wool");
        let holding = |count: u8| after(stage.clone().hand(B, &format!("4 coin {} ore", count - 4)), 7);
        assert_eq!([holding(limit).prompt(B), holding(limit).prompt(C)], [None, Some(Prompt::Discard { count: 4 })]);
        assert_eq!(holding(limit + 1).prompt(B), Some(Prompt::Discard { count: limit.div_ceil(2) }));
    }
}

#[test]
fn walls_add_to_a_limit_that_the_host_has_set() {
    let table = expanded().options(|options| options.discard_limit = 9).cities(B, "c0").walls(B, "c0").trading();
    assert_eq!(table.public().discard_limit(B), 11);
}

#[test]
fn a_wall_scores_nothing_and_stops_neither_barbarians_nor_robber() {
    let stage = expanded().cities(B, "c0").walls(B, "c0").hand(B, "1 ore");
    assert_eq!(after(stage.clone(), 7).play(A, robber("c1")).rob(A, B, Ore).score(B), 2);
    stage.attacked(2).owes(B, Task::LoseCity);
}

#[test]
fn progress_cards_are_no_part_of_a_hand() {
    let stage = expanded().hand(B, "7 coin").holding(B, "Muster Tribute").towns(C, "c0").holding(C, "Informant");
    after(stage, 7).asks(A, Prompt::MoveRobber).play(A, robber("c1")).is_settled();
}

#[test]
fn while_the_robber_sleeps_a_seven_is_only_discards() {
    let mut table = after(expanded().asleep().hand(B, "5 coin 4 ore"), 7);
    table.play(B, discard("3 coin 1 ore")).has(B, "2 coin 3 ore").is_settled().refuses(A, robber("c5"), NotAsked);
    assert_eq!(after(expanded().asleep(), 7).is_settled().public().robber, None);
}

#[test]
fn a_theft_draws_from_the_whole_hand() {
    let mut table = after(expanded().towns(B, "c0").hand(B, "1 ore 3 paper"), 7);
    table.play(A, robber("c1")).play(A, RobPlayer(B));
    let thefts = [1, 3, 5, 7].map(|eighths| table.position.outcome(u64::MAX / 8 * eighths).unwrap());
    let paper = Outcome::StealCommodity(Good::Paper);
    assert_eq!(thefts, [Outcome::Steal(Ore), paper, paper, paper]);
    table.resolve(paper).has(A, "1 paper").has(B, "1 ore 2 paper");
}

#[test]
fn relief_is_one_compulsory_resource_that_the_bank_has() {
    let mut table = after(scientist().hand(D, "19 ore"), 2);
    assert_eq!(table.legal(B), [Brick, Grain, Lumber, Wool].map(relief));
    table.refuses(B, DECLINE, Owed(Prompt::Task(Task::TakeRelief))).refuses(B, relief(Ore), NotAChoice);
    table.play(B, relief(Wool)).has(B, "1 wool").is_settled();
}

#[test]
fn relief_needs_science_3_and_a_roll_that_brings_nothing() {
    after(scientist().level(B, Science, 2).level(B, Trade, 3).level(B, Politics, 3), 2).is_settled();
    after(scientist(), 8).is_settled().has(B, "1 lumber 1 paper");
    after(expanded().metropolis(B, Science, "c7"), 2).owes(B, Task::TakeRelief);
}

#[test]
fn relief_lapses_when_the_bank_has_only_commodities() {
    after(scientist().player(D, |player| player.cards = Cards::each(19)), 2).is_settled().has(B, "");
}

#[test]
fn relief_is_taken_in_turn_order() {
    let stage = scientist().level(A, Science, 3).level(D, Science, 3).edit(|snapshot| snapshot.flow.active = C);
    let mut table = stage.before_roll();
    table.roll(C, 2);
    for seat in [D, A, B] {
        table.owes(seat, Task::TakeRelief).play(seat, relief(Ore));
    }
    table.asks(C, Prompt::Play);
}

#[test]
fn scenario_14_a_commodity_alone_forestalls_relief_and_a_shortage_of_both_brings_it() {
    let stage = scientist().hand(D, "19 lumber 11 paper");
    after(stage.clone(), 8).has(B, "1 paper").is_settled();
    after(stage.cities(C, "d7"), 8).has(B, "").has(C, "").owes(B, Task::TakeRelief);
}

#[test]
fn scenario_23_the_robber_brings_relief_and_a_seven_does_not() {
    let mut table = after(scientist().robber("c7"), 8);
    assert_eq!(table.legal(B), Resource::ALL.map(relief));
    table.refuses(B, take("1 paper"), Owed(Prompt::Task(Task::TakeRelief)));
    assert!(serde_json::from_str::<WrittenAction>(r#"{"Knights": {"TakeRelief": "paper"}}"#).is_err());
    assert_eq!(serde_json::to_string(&relief(Ore)).unwrap(), r#"{"Knights":{"TakeRelief":"ore"}}"#);
    table.play(B, relief(Ore)).has(B, "1 ore");
    after(scientist(), 7).play(A, robber("a5")).is_settled().has(B, "");
}
