//! Longest road and Largest army.

use crate::stage::*;

/// The six sides of the middle hex.
const RING: &str = "c4-c6 d6-d4 c4";

/// Stages a cut: B holds the award with 7, which a town of A's on `c5` cuts into 5 and 2.
fn about_to_cut() -> Stage {
    standard().roads(B, "c0-c7").longest_route(B).roads(A, "b5 c5").rich(A)
}

fn length_of(paths: &str) -> u8 {
    standard().roads(A, paths).longest_route(A).trading().length(A)
}

#[test]
fn a_ring_counts_with_its_tail() {
    assert_eq!(length_of(&format!("{RING}, c2-c4")), 8);
}

#[test]
fn a_fork_counts_its_two_longest_arms() {
    assert_eq!(length_of("c5-c2, c5-c7, c5 b5 b6"), 5);
}

#[test]
fn a_walk_may_pass_a_corner_twice() {
    assert_eq!(length_of("c2-c6 d6-d2 c2, c4 d4"), 11);
}

#[test]
fn one_rival_town_leaves_a_ring_whole_and_two_halve_it() {
    let ring = standard().roads(A, RING).towns(B, "c4");
    assert_eq!(ring.clone().longest_route(A).trading().length(A), 6);
    assert_eq!(ring.towns(B, "d6").trading().length(A), 3);
}

#[test]
fn roads_that_end_at_rival_towns_count() {
    let mut table = standard().roads(A, "c0-c8").longest_route(A).towns(B, "c0").towns(C, "c9").rich(A).trading();
    assert_eq!(table.play(A, road("c8 c9")).length(A), 9);
}

#[test]
fn a_players_own_town_does_not_cut_their_road() {
    let mut table = standard().roads(A, "c0-c6").longest_route(A).rich(A).trading();
    assert_eq!(table.play(A, town("c3")).length(A), 6);
}

#[test]
fn the_fifth_road_earns_the_award() {
    let mut table = standard().roads(A, "c0-c3").rich(A).trading();
    assert_eq!(table.play(A, road("c3 c4")).score(A), 0);
    assert_eq!(table.play(A, road("c4 c5")).score(A), 2);
    assert!(table.saw(Fact::LongestRouteChanged { old: None, new: Some(A), length: 5 }));
}

#[test]
fn the_longest_road_passes_only_to_a_longer_one() {
    let mut table = standard().roads(A, "c0-c4").roads(B, "e1-e6").longest_route(B).rich(A).trading();
    assert_eq!(table.play(A, road("c4 c5")).public().longest_route, Some(B));
    assert_eq!(table.play(A, road("c5 c6")).public().longest_route, Some(A));
}

#[test]
fn a_holder_cut_down_to_a_tie_keeps_the_award() {
    let mut table = about_to_cut().roads(C, "e1-e6").trading();
    table.play(A, town("c5"));
    assert_eq!((table.length(B), table.public().longest_route), (5, Some(B)));
    assert!(!table.facts.iter().any(|fact| matches!(fact, Fact::LongestRouteChanged { .. })));
}

#[test]
fn a_cut_hands_the_award_to_a_single_leader() {
    let mut table = about_to_cut().roads(C, "e1-e7").trading();
    assert!(table.play(A, town("c5")).saw(Fact::LongestRouteChanged { old: Some(B), new: Some(C), length: 6 }));
    assert_eq!([table.score(B), table.score(C)], [0, 2]);
}

#[test]
fn a_cut_that_leaves_two_leaders_sets_the_award_aside_until_one_pulls_ahead() {
    let mut table = about_to_cut().roads(C, "e1-e7").roads(D, "f2-f8").rich(D).trading();
    assert_eq!(table.play(A, town("c5")).public().longest_route, None);
    assert_eq!(table.pass_to(D).play(D, road("f8 e8")).public().longest_route, Some(D));
}

#[test]
fn a_cut_that_leaves_nobody_with_five_takes_the_points_away() {
    let mut table = standard().roads(B, "c0-c6").longest_route(B).roads(A, "b3 c3").rich(A).trading();
    assert_eq!(table.score(B), 2);
    assert!(table.play(A, town("c3")).saw(Fact::LongestRouteChanged { old: Some(B), new: None, length: 3 }));
    assert_eq!(table.score(B), 0);
}

#[test]
fn a_road_blocked_at_one_tip_grows_at_the_other_and_can_still_be_cut() {
    let stage = standard().roads(A, "c1-c7").longest_route(A).towns(B, "c1").roads(B, "d4 c4");
    let mut table = stage.roads(C, "e1-e6").roads(D, "f2-f7").rich(A).rich(B).trading();
    assert_eq!(table.play(A, road("c7 c8")).length(A), 7);
    table.pass_to(B).play(B, town("c4"));
    assert_eq!((table.length(A), table.public().longest_route), (4, None));
}

#[test]
fn the_third_played_soldier_earns_the_army() {
    let mut table = standard().soldiers(A, 1).devcards(A, &[Soldier; 3]).trading();
    assert_eq!(table.play(A, SOLDIER).play(A, robber("c5")).score(A), 0);
    assert!(table.pass_to(A).play(A, SOLDIER).saw(Fact::LargestArmyChanged { old: None, new: A, count: 3 }));
    assert_eq!(table.score(A), 2);
}

#[test]
fn the_army_passes_only_to_a_larger_one() {
    let mut table = standard().soldiers(B, 3).largest_army(B).soldiers(A, 2).devcards(A, &[Soldier; 2]).trading();
    assert_eq!(table.play(A, SOLDIER).play(A, robber("c5")).public().largest_army, Some(B));
    assert!(table.pass_to(A).play(A, SOLDIER).saw(Fact::LargestArmyChanged { old: Some(B), new: A, count: 4 }));
    assert_eq!([table.score(A), table.score(B)], [2, 0]);
}

#[test]
fn the_holders_next_soldier_scores_nothing_more() {
    let mut table = standard().soldiers(A, 3).largest_army(A).devcards(A, &[Soldier]).trading();
    assert_eq!([table.score(A), table.play(A, SOLDIER).score(A)], [2, 2]);
    assert_eq!(table.facts, [Fact::PlayedDevcard { seat: A, play: Play::Soldier }]);
}
