//! Placing ports, the island bonus and trade routes.

use crate::stage::*;

fn c_goes_first(stage: Stage) -> Table {
    stage.in_phase(Phase::DetermineFirstPlayer).roll(A, 2).roll(B, 3).roll(C, 12).roll(D, 4).clone()
}

fn port(ends: &str) -> WrittenAction {
    PlacePort(edge(ends))
}

fn with_routes(isles: &[&str]) -> Stage {
    at_sea_with(isles, |map| map.trade_routes = true).rich(A).rich(B).rich(C)
}

/// Stages A's town at home and B's on an islet, four edges apart.
fn facing_towns() -> Stage {
    with_routes(&["c15 hills 5"]).towns(A, "c10").towns(B, "c14")
}

fn route_points(table: &Table) -> [u8; 3] {
    [A, B, C].map(|seat| table.public().score(seat).trade_routes)
}

#[test]
fn ports_are_placed_round_the_table_and_apart() {
    let queue = vec![Some(Ore), None, None, None, None];
    let mut table =
        c_goes_first(at_sea_with(&["c15 hills 5"], |map| (map.ports, map.islands[0].ports_to_place) = (vec![], queue)));
    table.play(C, port("a2 a3"));
    for taken_or_unfit in ["a3 a4", "c4 c5", "c14 c15"] {
        table.refuses(D, port(taken_or_unfit), Illegal::NotAPortSite);
    }
    table.play(D, port("a6 a7")).play(A, port("c0 d0")).play(B, port("c10 d10")).play(C, port("f4 f5"));
    assert_eq!(table.play(C, town("a2")).public().players[C].rate(Ore), 2);
}

#[test]
fn two_ports_never_share_a_hex_of_sea() {
    let stage = at_sea_with(&["c13 hills 5, b14 hills 9, b16 hills 4, c17 hills 3"], |map| {
        map.islands[1].ports_to_place = vec![None; 2]
    });
    c_goes_first(stage).play(C, port("c14 d14")).refuses(D, port("c16 d16"), Illegal::NotAPortSite);
}

#[test]
fn a_port_with_no_place_is_discarded_and_its_player_takes_the_next() {
    let mut table = c_goes_first(at_sea_with(&["c15 hills 5", "c19 hills 9"], |map| {
        (map.islands[1].ports_to_place, map.islands[2].ports_to_place) = (vec![None; 3], vec![Some(Ore)]);
    }));
    table.play(C, port("c14 d14")).play(D, port("c16 d16"));
    assert!(table.saw(Fact::PortDiscarded { port: table.board.port_queue()[2] }));
    assert_eq!(table.reload().play(A, port("c20 d20")).prompt(C), Some(Prompt::PlaceTown));
}

#[test]
fn the_island_bonus_comes_with_the_first_building_and_goes_with_the_last() {
    let stage = at_sea_with(&["c15 volcano 2, c17 desert"], |map| map.island_bonus = 2).started_at_home();
    let mut table = stage.towns(B, "c18").roads(A, "c14 d14 d15").rich(A).robber("c15").trading();
    assert_eq!(table.play(A, town("c14")).score(A), 3);
    assert_eq!(table.play(A, town("d15")).score(A), 4);
    assert_eq!(table.play(A, EndTurn).roll(B, 2).erupt(B, 6).score(A), 3);
    assert_eq!(table.play(B, EndTurn).roll(C, 2).erupt(C, 4).score(A), 0);
    assert_eq!((table.pass_to(A).play(A, town("c14")).score(A), table.score(B)), (3, 3));
}

#[test]
fn an_island_with_a_starting_building_earns_no_bonus() {
    let mut table = at_sea_with(&["c15 hills 5"], |map| (map.island_bonus, map.islands[1].start) = (2, true)).placing();
    assert_eq!(table.play(A, town("c14")).score(A), 1);
}

#[test]
fn a_shared_route_goes_to_the_owner_of_more_links() {
    let mut table = facing_towns().ships(A, "c10-c13").trading();
    assert_eq!(route_points(table.pass_to(B).play(B, ship("c13 c14"))), [1, 0, 0]);
    let ends = ["c10", "c14"].map(|end| table.corner(end));
    assert!(table.saw(Fact::TradeRoutesChanged { ends, old: None, new: Some(A) }));
    assert_eq!(
        table.public().trade_route_links(&table.board, table.public().trade_routes()[0]),
        table.edges("c10-c14")
    );
}

#[test]
fn an_evenly_shared_route_goes_to_the_latest_link() {
    let stage = facing_towns().ships(A, "c10 c11").ships(B, "c13 c14");
    let mut b_last = stage.clone().trading();
    assert_eq!(route_points(b_last.play(A, ship("c11 c12")).pass_to(B).play(B, ship("c12 c13"))), [0, 1, 0]);
    let mut a_last = stage.trading();
    assert_eq!(route_points(a_last.pass_to(B).play(B, ship("c12 c13")).pass_to(A).play(A, ship("c11 c12"))), [1, 0, 0]);
}

#[test]
fn a_longer_chain_between_the_same_towns_changes_nothing() {
    let stage = facing_towns().ships(A, "c10-c13").ships(B, "c13 c14 d14-d10").longest_route(B);
    let mut table = stage.trade_route(A, "c10", "c14").trading();
    assert_eq!(route_points(table.pass_to(B).play(B, ship("c10 d10"))), [1, 0, 0]);
}

#[test]
fn a_third_players_link_makes_no_route() {
    let mut table = facing_towns().ships(A, "c10 c11").ships(C, "c12-c14").trading();
    assert_eq!(route_points(table.play(A, ship("c11 c12"))), [0, 0, 0]);
}

#[test]
fn a_town_on_a_route_breaks_it_and_pairs_with_each_end_on_another_island() {
    for (isles, points) in
        [(&["c15 desert", "c19 desert"][..], 2), (&["c15 desert, d16 desert, d18 desert, c19 desert"], 1)]
    {
        let stage = with_routes(isles).towns(A, "c10 c18").ships(A, "c10-c18").longest_route(A).roads(C, "d14 c14");
        let mut table = stage.trade_route(A, "c10", "c18").trading();
        assert_eq!(route_points(table.pass_to(C).play(C, town("c14"))), [points, 0, 0]);
        let ends = ["c10", "c18"].map(|end| table.corner(end));
        assert!(table.saw(Fact::TradeRoutesChanged { ends, old: Some(A), new: None }));
    }
}

#[test]
fn a_route_from_the_setup_scores_when_play_begins_or_under_strict_phases_on_building() {
    let opening = |preset| {
        let stage = at_sea_with(&["c13 hills 5"], |map| (map.trade_routes, map.islands[1].start) = (true, true));
        let mut table = stage.seats(2).preset(preset).placing();
        table.play(A, town("c10")).play(A, ship("c10 c11")).play(B, town("c12")).play(B, ship("c11 c12"));
        assert_eq!(table.play(B, town("a2")).play(B, road("a2 a3")).play(A, town("f2")).score(B), 2);
        table.play(A, road("f2 f3")).clone()
    };
    assert_eq!(opening(Preset::Standard).score(B), 3);
    let mut strict = opening(Preset::Strict);
    assert_eq!(strict.roll(A, 2).score(B), 2);
    assert_eq!(strict.play(A, EndTrade).score(B), 3);
}
