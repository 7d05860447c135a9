//! What a ready knight can do: move, displace and chase.

use super::*;

fn line() -> Stage {
    expanded().roads(A, "c0-c4")
}

/// Stages A's strong knight two roads from a knight of B's.
fn facing(knight: &str) -> Stage {
    line().knights(A, "c2 2 ready").knights(B, &format!("c4 {knight}"))
}

#[test]
fn only_a_knight_active_since_before_this_turn_acts() {
    let mut table = line().knights(A, "c0 1").knights(B, "c4 1 ready").rich(A).trading();
    table.refuses(A, march("c0", "c1"), KnightInactive).refuses(A, march("c4", "c3"), NotYourKnight);
    table.play(A, activate("c0")).refuses(A, march("c0", "c1"), JustActivated);
    table.pass_to(B).refuses(A, march("c0", "c1"), NotYourTurn).pass_to(A).play(A, march("c0", "c1"));
}

#[test]
fn each_knight_has_one_free_action_and_may_be_reactivated_at_once() {
    let mut table = line().knights(A, "c0 1 ready, c4 2 ready").hand(A, "1 grain").trading();
    table.play(A, march("c0", "c1")).play(A, march("c4", "c3")).has(A, "1 grain");
    assert_eq!([table.knight("c0"), table.knight("c1")], [None, Some((A, 1, Inactive))]);
    table.refuses(A, march("c1", "c2"), KnightInactive).play(A, activate("c1"));
    table.refuses(A, march("c1", "c2"), JustActivated);
}

#[test]
fn a_path_runs_any_distance_through_the_owners_pieces() {
    let stage = expanded().roads(A, "c0-c10").longest_route(A).towns(A, "c2").cities(A, "c4");
    let mut table = stage.knights(A, "c0 1 ready, c6 1").trading();
    for at in ["c2", "c4", "c6"] {
        table.refuses(A, march("c0", at), Occupied);
    }
    table.play(A, march("c0", "c10"));
}

#[test]
fn a_path_stops_at_a_rivals_piece_and_where_the_owners_roads_do() {
    let stage = line().knights(A, "c0 3 ready").roads(B, "c0 d0").roads(A, "d0-d2");
    for blocked in [stage.clone().towns(B, "c2"), stage.knights(B, "c2 1")] {
        let mut table = blocked.knights(C, "c4 1").trading();
        table.refuses(A, march("c0", "c3"), NoPath).refuses(A, displace("c0", "c4"), NoPath);
        table.refuses(A, march("c0", "d0"), NoPath).refuses(A, march("c0", "d1"), NoPath).play(A, march("c0", "c1"));
    }
}

#[test]
fn only_a_rivals_weaker_knight_is_displaced() {
    facing("3").trading().refuses(A, displace("c2", "c4"), NotWeaker).refuses(A, displace("c2", "c3"), NotWeaker);
    facing("1").knights(A, "c0 1").trading().refuses(A, displace("c2", "c0"), NotWeaker);
}

#[test]
fn a_retreat_follows_its_owners_roads_to_an_empty_corner_and_displaces_nobody() {
    let stage = line().knights(A, "c2 3 ready").knights(B, "c4 2").roads(B, "c4-c7, c4 d4").knights(C, "c6 1");
    let mut table = stage.trading();
    table.play(A, displace("c2", "c4")).owes(B, Task::Retreat);
    for at in ["c2", "c3", "c4", "c6", "c7"] {
        table.refuses(B, retreat(at), NotAChoice);
    }
    table.refuses(B, DECLINE, Owed(Prompt::Task(Task::Retreat))).clone().play(B, retreat("d4"));
    assert_eq!(table.play(B, retreat("c5")).is_settled().knight("c5"), Some((B, 2, Inactive)));
}

#[test]
fn scenario_12_a_displaced_knight_retreats_even_to_the_corner_just_left() {
    let stage = facing("1 ready").towns(B, "d4 d2").knights(B, "d3 1");
    let mut table = stage.clone().roads(B, "c4 d4-d2 c2").trading();
    assert_eq!(table.play(A, displace("c2", "c4")).legal(B), [retreat("c2")]);
    table.play(B, retreat("c2"));
    assert_eq!([table.knight("c2"), table.knight("c4")], [Some((B, 1, Ready)), Some((A, 2, Inactive))]);

    let mut table = stage.roads(B, "c4 d4-d2").trading();
    assert_eq!(table.play(A, displace("c2", "c4")).is_settled().public().knights.players[B].in_stock(1), 1);
    facing("2").trading().refuses(A, displace("c2", "c4"), NotWeaker);
}

#[test]
fn scenario_03_a_displacement_is_scored_once_after_the_retreat() {
    let stage = expanded().defender_points(A, 11).roads(A, "c0-c7").knights(A, "c1 2 ready").knights(B, "c4 1");
    let stage = stage.roads(C, "e1-e7").longest_route(C);
    let mut table = stage.clone().roads(B, "c4 d4-d2 c2").trading();
    assert_eq!(table.play(A, displace("c1", "c4")).scores(), [11, 0, 2, 0]);
    assert_eq!((table.play(B, retreat("c2")).is_settled().length(A), table.scores()), (5, [11, 0, 2, 0]));
    assert!(!table.saw_route_change_hands());
    assert_eq!(stage.trading().play(A, displace("c1", "c4")).public().winner(), Some(A));
}

#[test]
fn a_knight_of_any_rank_chases_the_robber_and_stays_put() {
    for rank in 1..=3 {
        let stage = expanded().knights(A, &format!("c4 {rank} ready")).towns(B, "c0").hand(B, "9 ore");
        let mut table = stage.trading();
        table.play(A, chase("c4", "c1")).asks(A, Prompt::Rob).rob(A, B, Ore).is_settled().has(B, "8 ore");
        assert_eq!((table.knight("c4"), table.public().robber), (Some((A, rank, Inactive)), Some(table.tile("c1"))));
    }
}

#[test]
fn a_chase_starts_beside_the_robber_and_ends_on_other_land_even_the_desert() {
    let stage = expanded().robber("c5").knights(A, "c4 1 ready, c3 1 ready, c6 2");
    let mut table = stage.clone().trading();
    table.refuses(A, chase("c3", "c1"), NothingToChase).refuses(A, chase("c6", "c1"), KnightInactive);
    table
        .refuses(A, chase("c4", "c5"), NotAChoice)
        .refuses(A, chase("c4", "a1"), NotAChoice)
        .play(A, chase("c4", "b4"));
    stage.asleep().trading().refuses(A, chase("c4", "c1"), NothingToChase);
}
