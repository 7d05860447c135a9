//! Ships, their moves, the longest route and the pirate.

use crate::stage::*;

fn three_ships_out() -> Stage {
    at_sea(&[]).towns(A, "c10").ships(A, "c10-c13").rich(A)
}

#[test]
fn a_ship_costs_wood_and_wool_and_supports_a_town() {
    let mut table = at_sea(&["c15 hills 5"]).ships(A, "c12 c13").hand(A, "2 lumber 2 wool 1 brick 1 grain").trading();
    table.play(A, ship("c13 c14")).refuses(A, town("c12"), Illegal::NotLand).play(A, town("c14"));
    assert_eq!((table.hand(A), table.public().players[A].stock.ships), (Cards::NONE, 13));
}

#[test]
fn a_ship_needs_a_sea_map_water_and_a_free_edge() {
    standard().towns(A, "c10").rich(A).trading().refuses(A, ship("c10 d10"), Illegal::NoShips);
    let mut table = at_sea(&[]).towns(A, "c9").roads(A, "c9 c10").rich(A).trading();
    table.refuses(A, ship("c8 c9"), Illegal::NotSea).refuses(A, ship("c9 c10"), Illegal::Occupied);
    table.refuses(A, road("c10 c11"), Illegal::NotLand);
}

#[test]
fn roads_and_ships_do_not_support_each_other() {
    at_sea(&[]).roads(A, "c7-c10").rich(A).trading().refuses(A, ship("c10 c11"), Illegal::ShipNotConnected);
    at_sea(&[]).ships(A, "c10 c11").rich(A).trading().refuses(A, road("c9 c10"), Illegal::NotConnected);
}

#[test]
fn roads_and_ships_make_one_route_only_through_a_building() {
    let meeting = at_sea(&[]).roads(A, "c7-c10").ships(A, "c10-c13");
    assert_eq!(meeting.clone().trading().length(A), 3);
    assert_eq!(meeting.towns(A, "c10").longest_route(A).trading().length(A), 6);
}

#[test]
fn settling_where_roads_meet_ships_takes_the_award_and_can_win() {
    let stage = at_sea(&[]).roads(A, "c7-c10").ships(A, "c10-c13").cities(A, "a2").rich(A);
    let mut table = stage.roads(B, "f2-f7").longest_route(B).options(|options| options.target = 5).trading();
    assert!(table.play(A, town("c10")).saw(Fact::LongestRouteChanged { old: Some(B), new: Some(A), length: 6 }));
    assert_eq!(table.public().winner(), Some(A));
}

#[test]
fn a_road_may_run_between_desert_and_sea() {
    let mut table = at_sea(&["c15 desert"]).roads(A, "d14 c14").rich(A).trading();
    assert_eq!(table.play(A, road("c14 c15")).length(A), 2);
}

#[test]
fn only_the_last_ship_of_a_line_moves_and_not_onto_its_own_support() {
    let mut table = three_ships_out().trading();
    assert_eq!(table.view(A).movable_ships(), table.edges("c12 c13"));
    table.refuses(A, sail("c11 c12", "c10 d10"), Illegal::ShipNotOpen);
    table.refuses(A, sail("c12 c13", "c13 c14"), Illegal::ShipNotConnected);
    table.refuses(A, sail("c12 c13", "c12 c13"), Illegal::Occupied);
    let last = table.edges("c12 c13").first().unwrap();
    assert_eq!(table.view(A).ship_destinations(last), table.edges("c9 c10 d10, b11 c11, c12 d12"));
}

#[test]
fn one_ship_moves_in_a_turn_after_the_roll_and_not_one_just_built() {
    three_ships_out().before_roll().refuses(A, sail("c12 c13", "c12 d12"), Illegal::RollFirst);
    let mut table = three_ships_out().trading();
    table.play(A, ship("c10 d10")).refuses(A, sail("c10 d10", "c9 c10"), Illegal::ShipJustBuilt);
    table.play(A, sail("c12 c13", "c12 d12")).refuses(A, sail("c12 d12", "c12 c13"), Illegal::OneShipPerTurn);
    table.pass_to(A).play(A, sail("c10 d10", "c9 c10"));
}

#[test]
fn a_loaded_game_remembers_which_ships_may_move() {
    let mut table = three_ships_out().trading();
    table.play(A, ship("c10 d10")).reload().refuses(A, sail("c10 d10", "c9 c10"), Illegal::ShipJustBuilt);
    table.play(A, sail("c12 c13", "c12 d12")).reload();
    assert_eq!(table.view(A).check_sailing(), Err(Illegal::OneShipPerTurn));
}

#[test]
fn a_rival_town_cuts_a_closed_line_but_does_not_open_it() {
    let stage = at_sea(&["c15 hills 5"]).towns(A, "c10 c16").ships(A, "c10-c16").longest_route(A);
    let mut table = stage.roads(B, "d14 c14").rich(B).trading();
    table.pass_to(B).play(B, town("c14")).pass_to(A);
    assert_eq!((table.length(A), table.view(A).check_sailing()), (4, Err(Illegal::NoShipCanMove)));
}

#[test]
fn a_ring_through_one_town_opens_only_beside_it() {
    let table = at_sea(&[]).towns(A, "c10").ships(A, "c10-c12 d12-d10 c10").longest_route(A).trading();
    assert_eq!(table.view(A).movable_ships(), table.edges("d10 c10 c11"));
}

#[test]
fn a_ring_with_no_building_is_open_all_round_and_its_chain_is_not() {
    let ring = "c12-c14 d14-d12 c12";
    let table = at_sea(&[]).towns(A, "c10").ships(A, "c10-c12").ships(A, ring).longest_route(A).trading();
    assert_eq!(table.view(A).movable_ships(), table.edges(ring));
}

#[test]
fn a_ring_on_the_way_between_two_towns_is_closed() {
    let stage = at_sea(&["c17 hills 5"]).towns(A, "c10 c16").ships(A, "c10-c16, c12 d12-d14 c14");
    assert!(stage.longest_route(A).trading().view(A).movable_ships().is_empty());
}

#[test]
fn a_move_is_judged_only_once_the_ship_is_put_down() {
    let mut table = at_sea(&[]).towns(A, "c10").ships(A, "c10-c16").longest_route(A).roads(B, "f2-f8").trading();
    table.play(A, sail("c15 c16", "b15 c15"));
    assert_eq!((table.length(A), table.public().longest_route), (6, Some(A)));
    assert!(!table.facts.iter().any(|fact| matches!(fact, Fact::LongestRouteChanged { .. })));
}

#[test]
fn road_building_gives_any_mix_of_roads_and_ships() {
    let mut table = at_sea(&[]).towns(A, "c10").devcards(A, &[RoadBuilding]).trading();
    table.play(A, ROAD_BUILDING).play(A, ship("c10 c11")).play(A, road("c9 c10"));
    assert_eq!((table.length(A), table.prompt(A)), (2, Some(Prompt::Play)));
}

#[test]
fn the_pirate_robs_ships_and_bars_them_but_leaves_towns_ports_and_roads_alone() {
    let stage =
        at_sea(&[]).towns(B, "f8").hand(B, "2 ore 1 brick 2 lumber 1 wool").ships(C, "f9 g9").hand(C, "1 grain");
    let mut table = stage.devcards(A, &[Soldier]).trading();
    table.play(A, SOLDIER).play(A, robber("f8")).refuses(A, RobPlayer(B), Illegal::NotAVictim).rob(A, C, Grain);
    assert_eq!((table.public().robber, table.public().pirate), (table.board.robber_start(), Some(table.tile("f8"))));
    table.pass_to(B).play(B, bank(Ore, Wool)).refuses(B, ship("f7 f8"), Illegal::PirateBlocks).play(B, road("f7 f8"));
    table.pass_to(C).refuses(C, sail("f9 g9", "f9 f10"), Illegal::PirateBlocks);
}

#[test]
fn the_pirate_must_move_and_keeps_out_of_fog() {
    let stage = at_sea_with(&["c15 fog"], |map| map.bags.fog_terrains = vec![Terrain::Sea]);
    let mut table = stage.edit(|snapshot| snapshot.sea.pirate = Some(hex("c11"))).before_roll();
    table.roll(A, 7).refuses(A, robber("c11"), Illegal::PirateMustMove).refuses(A, robber("c15"), Illegal::IntoFog);
    assert_eq!(table.play(A, robber("a1")).flow().phase, Phase::Trading);
}
