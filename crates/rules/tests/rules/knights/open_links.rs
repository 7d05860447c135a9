//! Which links are open, for Road Closure and for moving a ship.

use super::*;

const RING: &str = "c4-c6 d6-d4 c4";

#[track_caller]
fn assert_open(stage: Stage, paths: &str) {
    let table = stage.holding(A, "RoadClosure").trading();
    assert_eq!(table.open_links(), table.edges(paths));
}

fn from_a_town() -> Stage {
    expanded().towns(B, "c0").roads(B, "c0-c4")
}

#[test]
fn only_the_loose_end_of_a_line_is_open() {
    assert_open(from_a_town(), "c3 c4");
    assert_open(from_a_town().roads(B, "c2 d2"), "c3 c4, c2 d2");
}

#[test]
fn an_own_building_or_knight_closes_a_line_and_a_rivals_does_not() {
    assert_open(from_a_town().towns(B, "c4"), "");
    assert_open(from_a_town().knights(B, "c4 1"), "");
    assert_open(from_a_town().towns(C, "c4"), "c3 c4");
    assert_open(from_a_town().knights(C, "c4 1"), "c3 c4");
}

#[test]
fn a_rivals_piece_never_opens_a_closed_chain() {
    assert_open(from_a_town().towns(B, "c4").towns(C, "c2"), "");
    assert_open(from_a_town().knights(B, "c4 1").knights(C, "c2 1"), "");
}

#[test]
fn a_ring_is_open_all_round_or_beside_its_one_building_or_knight() {
    let ring = || expanded().roads(B, RING).longest_route(B);
    assert_open(ring(), RING);
    assert_open(ring().towns(B, "c4"), "c5 c4 d4");
    assert_open(ring().knights(B, "c4 1"), "c5 c4 d4");
    assert_open(ring().towns(B, "c4").knights(B, "d6 1"), "");
}

#[test]
fn a_knights_only_link_is_never_open_but_a_buildings_is() {
    assert_open(expanded().knights(B, "c0 1").roads(B, "c0 c1"), "");
    assert_open(expanded().knights(B, "c1 1").roads(B, "c0-c2"), "c0-c2");
    assert_open(expanded().towns(B, "c0").roads(B, "c0 c1"), "c0 c1");
}

#[test]
fn road_closure_is_kept_when_no_link_is_open() {
    let mut table = from_a_town().towns(B, "c4").holding(A, "RoadClosure").trading();
    table.refuses(A, card(RoadClosure(edge("c3 c4"))), NoOpenLink);
}

#[test]
fn a_ship_does_not_close_a_road_nor_a_road_a_ship() {
    let stage = at_sea(&[]).expanded().towns(B, "c8").roads(B, "c8-c10").ships(B, "c10 d10 d9").towns(B, "d9");
    assert_open(stage, "c9 c10 d10");
}

#[test]
fn scenario_11_a_knight_at_sea_closes_the_ships_behind_it() {
    let stage = at_sea(&[]).expanded().towns(A, "c10").ships(A, "c10-c13").knights(A, "c13 1 ready");
    let mut table = stage.holding(A, "RoadClosure").trading();
    assert_eq!([table.open_links(), table.view(A).movable_ships()], [EdgeSet::EMPTY; 2]);
    table.refuses(A, sail("c12 c13", "c10 d10"), ShipNotOpen).play(A, march("c13", "c12"));
    assert_eq!([table.open_links(), table.view(A).movable_ships()], [table.edges("c12 c13"); 2]);
}
