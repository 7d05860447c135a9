//! Recruiting, activating and promoting knights, and what they stand in the way of.

use super::*;

fn line() -> Stage {
    expanded().towns(A, "c0").roads(A, "c0-c4").rich(A)
}

#[test]
fn a_recruit_costs_ore_and_wool_and_is_basic_and_inactive() {
    let mut table = line().hand(A, "1 ore 1 wool").trading();
    assert_eq!(table.play(A, recruit("c2")).has(A, "").knight("c2"), Some((A, 1, Inactive)));
    table.refuses(A, recruit("c3"), short("1 ore 1 wool"));
}

#[test]
fn a_recruit_needs_an_empty_corner_on_an_own_link() {
    let mut table = line().towns(B, "c4").knights(B, "c3 1").knights(A, "c2 2").roads(B, "c4-c6").trading();
    for at in ["c0", "c2", "c3", "c4"] {
        table.refuses(A, recruit(at), Occupied);
    }
    table.refuses(A, recruit("c5"), NotConnected).refuses(A, recruit("d0"), NotConnected);
}

#[test]
fn knights_neither_obey_nor_cause_the_distance_rule() {
    line().trading().play(A, recruit("c1")).play(A, recruit("c2")).play(A, town("c3"));
}

#[test]
fn a_third_basic_knight_waits_for_a_promotion() {
    let mut table = line().knights(A, "c1 1, c2 1").trading();
    table.refuses(A, recruit("c3"), NoneLeft(Item::Knight)).play(A, promote("c1")).play(A, recruit("c3"));
}

#[test]
fn a_grain_activates_an_own_inactive_knight_even_a_new_one() {
    let mut table = line().knights(B, "c4 1").knights(A, "c3 3").hand(A, "1 ore 1 wool 1 grain").trading();
    table.refuses(A, activate("c4"), NotYourKnight).play(A, recruit("c2")).play(A, activate("c2")).has(A, "");
    table.refuses(A, activate("c2"), AlreadyActive).refuses(A, activate("c3"), short("1 grain"));
    assert_eq!(table.knight("c2"), Some((A, 1, Active)));
}

#[test]
fn a_promotion_costs_ore_and_wool_and_leaves_readiness_as_it_was() {
    for (word, readiness) in [("inactive", Inactive), ("active", Active), ("ready", Ready)] {
        let mut table = line().knights(A, &format!("c1 1 {word}")).hand(A, "1 ore 1 wool").trading();
        assert_eq!(table.play(A, promote("c1")).has(A, "").knight("c1"), Some((A, 2, readiness)));
    }
    line().knights(A, "c1 1").hand(A, "1 ore").trading().refuses(A, promote("c1"), short("1 wool"));
}

#[test]
fn the_third_rank_needs_politics_3_and_is_the_last() {
    let stage = line().cities(A, "e1").knights(A, "c1 2, c2 3").level(A, Politics, 2);
    let mut table = stage.hand(A, "3 coin 2 ore 2 wool").trading();
    table.refuses(A, promote("c1"), NeedsPolitics).play(A, improve(Politics)).play(A, promote("c1"));
    assert_eq!(table.refuses(A, promote("c2"), AlreadyMighty).knight("c1"), Some((A, 3, Inactive)));
}

#[test]
fn a_knight_is_promoted_once_in_a_turn_wherever_it_goes() {
    let mut table = line().level(A, Politics, 3).knights(A, "c1 1 ready").trading();
    table.play(A, promote("c1")).play(A, march("c1", "c3")).refuses(A, promote("c3"), PromotedThisTurn);
    table.pass_to(A).play(A, promote("c3"));
}

#[test]
fn scenario_20_training_is_no_way_round_the_one_promotion() {
    let mut table = line().level(A, Politics, 3).knights(A, "c2 2 ready").holding(A, "Training").trading();
    table.play(A, recruit("c1")).play(A, promote("c1")).refuses(A, promote("c1"), PromotedThisTurn);
    table.refuses(A, card(Training(corner("c1"))), NotAChoice).play(A, promote("c2"));
    assert_eq!(table.knight("c2"), Some((A, 3, Ready)));
}

#[test]
fn scenario_21_a_promotion_needs_the_next_piece_which_training_can_free() {
    let mut table = line().level(A, Politics, 3).knights(A, "c1 1, c2 2, c3 2").holding(A, "Training").trading();
    table.refuses(A, promote("c1"), NoKnightOfRank(2)).play(A, card(Training(corner("c2")))).play(A, promote("c1"));
    assert_eq!([table.knight("c1"), table.knight("c2")], [Some((A, 2, Inactive)), Some((A, 3, Inactive))]);
    assert_eq!(table.is_settled().hand(A), Cards::each(5));
}

#[test]
fn a_rivals_knight_stops_new_roads_and_leaves_the_old() {
    for knight in ["c2 1", "c2 1 ready"] {
        let mut table = line().knights(B, knight).trading();
        table.refuses(A, road("c2 d2"), NotConnected).play(A, road("c4 c5"));
        assert_eq!((table.public().players[A].roads, table.length(A)), (table.edges("c0-c5"), 3));
    }
}

#[test]
fn an_own_knight_hinders_neither_roads_nor_length() {
    assert_eq!(line().knights(A, "c2 1, c4 1").trading().play(A, road("c4 c5")).play(A, road("c2 d2")).length(A), 5);
}

#[test]
fn nobody_builds_a_town_on_a_knight() {
    line().knights(A, "c2 1").knights(B, "c4 1").trading().refuses(A, town("c2"), Occupied).refuses(
        A,
        town("c4"),
        Occupied,
    );
}

#[test]
fn scenario_22_a_knight_must_leave_its_owners_town_site() {
    let mut table = expanded().towns(A, "c0").roads(A, "c0-c2").knights(A, "c2 1").rich(A).trading();
    table.refuses(A, town("c2"), Occupied).play(A, activate("c2")).refuses(A, town("c2"), Occupied);
    table.refuses(A, march("c2", "c1"), JustActivated).pass_to(A).play(A, march("c2", "c1")).play(A, town("c2"));
}

#[test]
fn a_knight_produces_nothing_gives_no_port_and_makes_no_victim() {
    let mut table = expanded().knights(B, "a2 3 ready").hand(B, "1 ore").before_roll();
    assert_eq!(table.clone().roll(A, 11).has(B, "1 ore").public().players[B].rate(Ore), 4);
    table.roll(A, 7).play(A, robber("a3")).is_settled();
}

#[test]
fn a_knight_is_neither_withdrawn_nor_deactivated_at_will() {
    let mut table = expanded().knights(A, "c0 1 ready").trading();
    table.refuses(A, give_up("c0"), NotAsked).refuses(A, march("c0", "c0"), Occupied);
    assert_eq!(table.legal(A), [EndTurn, EndTrade]);
}

#[test]
fn scenario_18_an_inactive_knight_cuts_a_route_for_as_long_as_it_stays() {
    let stage = expanded().roads(B, "c0-c7").longest_route(B).roads(C, "e1-e6").roads(A, "d4 c4");
    let mut table = stage.rich(A).trading();
    assert_eq!((table.play(A, recruit("c4")).length(B), table.scores()), (4, [0, 0, 2, 0]));
    assert_eq!(table.play(A, activate("c4")).pass_to(A).play(A, march("c4", "d4")).scores(), [0, 2, 0, 0]);
}
