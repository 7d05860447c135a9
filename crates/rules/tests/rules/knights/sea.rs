//! The expansion on sea maps.

use super::*;

/// Stages A's town on the east coast, with three ships out from it.
fn sailing() -> Stage {
    at_sea(&[]).expanded().towns(A, "c10").ships(A, "c10-c13").rich(A)
}

fn pirate(stage: Stage, top: &str) -> Stage {
    stage.edit(|snapshot| snapshot.sea.pirate = Some(hex(top)))
}

/// Stages an isle of one hex, numbered 12, whose top corner is `c15`.
fn isle(terrain: &str) -> Stage {
    at_sea(&[&format!("c15 {terrain} 12")]).expanded()
}

/// Returns the table after A's roll of 12, B's picks of gold, and an eruption at `c15`.
fn erupted(stage: Stage, picks: &str) -> Table {
    let mut table = stage.before_roll();
    table.roll(A, 12).play(B, gold(picks)).erupt(A, 1).is_settled().clone()
}

#[test]
fn the_target_on_a_sea_map_is_two_more() {
    for map in Map::built_in().iter().filter(|map| map.preview().has_ships()) {
        let targets = [None, Some(Expansion::Knights)].map(|rules| map.options_with(Preset::Standard, rules).target);
        assert_eq!(targets[1], targets[0] + 2, "{}", map.name());
    }
}

#[test]
fn an_attack_counts_all_islands_together_and_knights_at_sea() {
    let stage = isle("hills").cities(B, "c15").cities(C, "c0").knights(B, "c12 1 ready");
    stage.clone().attacked(2).owes(C, Task::LoseCity);
    assert_eq!(stage.knights(B, "c16 1 ready").attacked(2).is_settled().score(B), 3);
}

#[test]
fn the_pirate_wakes_with_the_robber_and_robs_nobody() {
    let stage = at_sea_with(&[], |map| map.pirate = Some(hex("c13"))).expanded().asleep();
    let mut table = stage.ships(B, "c12 c13").hand(B, "1 ore").attacked(2);
    table.is_settled().has(B, "1 ore");
    assert_eq!(table.public().pirate, Some(table.tile("c13")));
}

#[test]
fn a_path_changes_between_road_and_ship_only_at_the_owners_building() {
    let stage = at_sea(&[]).expanded().roads(A, "c8-c10").ships(A, "c10-c12").knights(A, "c8 1 ready");
    stage.clone().towns(A, "c10").trading().play(A, march("c8", "c12"));
    stage.clone().trading().refuses(A, march("c8", "c11"), NoPath).play(A, march("c8", "c10"));
    stage.knights(A, "c10 1").trading().refuses(A, march("c8", "c11"), NoPath);
}

#[test]
fn a_knight_is_recruited_by_a_ship_but_only_on_land() {
    let stage = sailing().ships(A, "c10 d10");
    stage.clone().trading().refuses(A, recruit("c12"), NotLand).play(A, recruit("d10"));
    let mut table = stage.knights(B, "e1 1").holding(A, "Turncoat").trading();
    assert_eq!(table.play(A, card(Turncoat(B))).play(B, give_up("e1")).legal(A), [turncoat("d10", 1), DECLINE]);
}

#[test]
fn a_knight_is_displaced_or_evicted_at_sea_and_retreats_there() {
    let stage = sailing().knights(A, "c11 2 ready").knights(B, "c13 1").ships(B, "c13 c14").holding(A, "Eviction");
    for action in [displace("c11", "c13"), card(Eviction(corner("c13")))] {
        stage.clone().trading().play(A, action).play(B, retreat("c14"));
    }
}

#[test]
fn a_rivals_knight_stops_ships_and_their_length() {
    let mut table = sailing().knights(B, "c12 1").trading();
    assert_eq!(table.refuses(A, ship("c12 d12"), ShipNotConnected).length(A), 2);
    sailing().knights(A, "c12 1").trading().play(A, ship("c12 d12"));
}

#[test]
fn road_crew_builds_ships_too() {
    let mut table = sailing().hand(A, "").holding(A, "RoadCrew").trading();
    table.play(A, card(RoadCrew)).play(A, ship("c13 c14")).play(A, road("c10 c9")).is_settled();
}

#[test]
fn road_closure_rebuilds_ship_for_ship_as_placed_this_turn_and_leaves_the_ship_move() {
    let mut table = sailing().holding(A, "RoadClosure").trading();
    table.play(A, card(RoadClosure(edge("c12 c13")))).play(A, rebuild("c10 d10"));
    assert_eq!(table.public().players[A].ships, table.edges("d10 c10-c12"));
    table.refuses(A, sail("c10 d10", "c12 c13"), ShipJustBuilt).play(A, sail("c11 c12", "c11 b11"));
}

#[test]
fn road_closure_rebuilds_road_for_road() {
    let mut table = sailing().roads(A, "c10 c9").holding(A, "RoadClosure").trading();
    table.play(A, card(RoadClosure(edge("c10 c9")))).refuses(A, rebuild("c13 c14"), NotAChoice);
    table.play(A, rebuild("c10 d10"));
    assert_eq!(table.public().players[A].roads, table.edges("c10 d10"));
}

#[test]
fn a_chase_moves_only_the_piece_chased() {
    let stage = pirate(sailing(), "c13").knights(A, "c12 1 ready, c4 1 ready").ships(B, "c18 c19").hand(B, "1 ore");
    let mut table = stage.trading();
    table.refuses(A, chase("c12", "c7"), NotAChoice).refuses(A, chase("c4", "c19"), NotAChoice);
    table.play(A, chase("c12", "c19")).rob(A, B, Ore);
    assert_eq!([table.public().pirate, table.public().robber], ["c19", "b4"].map(|top| Some(table.tile(top))));
}

#[test]
fn a_knight_ashore_chases_the_pirate_too() {
    pirate(at_sea(&[]).expanded(), "c11").knights(A, "d10 1 ready").trading().play(A, chase("d10", "c19"));
}

#[test]
fn shakedown_never_moves_the_pirate() {
    pirate(sailing(), "c13").holding(A, "Shakedown").trading().refuses(A, card(Shakedown(hex("c19"))), NotAChoice);
}

#[test]
fn the_pirate_neither_stops_knights_nor_shields_a_ship() {
    let stage = pirate(sailing(), "b12");
    stage.clone().knights(A, "c11 1 ready").trading().play(A, march("c11", "c13"));
    stage.holding(A, "RoadClosure").trading().play(A, card(RoadClosure(edge("c12 c13"))));
}

#[test]
fn gold_and_volcanoes_give_a_city_two_resources_and_bar_the_merchant() {
    for terrain in ["gold", "volcano"] {
        let stage = isle(terrain).cities(A, "c15").holding(A, "MarketStall");
        stage.clone().trading().refuses(A, card(MarketStall(hex("c15"))), NoMerchantSite);
        let mut table = stage.before_roll();
        table.roll(A, 12).refuses(A, gold("1 ore 1 coin"), OnlyResources).play(A, gold("2 ore")).has(A, "2 ore");
    }
}

#[test]
fn a_pick_of_gold_forestalls_relief_which_comes_after_gold_and_before_eruptions() {
    let stage = isle("volcano").towns(C, "c15").level(B, Science, 3).level(C, Science, 3);
    let mut table = stage.before_roll();
    table.roll(A, 12).asks(C, Prompt::PickGold { count: 1 }).reload().play(C, gold("1 ore"));
    table.owes(B, Task::TakeRelief).reload().play(B, relief(Ore)).asks(A, Prompt::RollVolcano);
}

#[test]
fn fog_yields_a_resource_and_no_commodity() {
    let stage =
        at_sea_with(&["b12 fog"], |map| (map.bags.fog_terrains, map.bags.fog_chits) = (vec![Terrain::Forest], vec![5]));
    let mut table = stage.expanded().cities(A, "c10").hand(A, "1 lumber 1 wool").trading();
    table.play(A, ship("c10 c11")).resolve(Outcome::Fog(Terrain::Forest, Some(5))).has(A, "1 lumber");
}

#[test]
fn a_knight_does_not_break_a_trade_route() {
    let stage = at_sea_with(&["c15 hills 5"], |map| map.trade_routes = true).expanded().towns(A, "c10 c14");
    let mut table = stage.ships(A, "c10-c13").ships(A, "c14 d14").knights(B, "c12 1").rich(A).trading();
    assert_eq!(table.play(A, ship("c13 c14")).public().score(A).trade_routes, 1);
}

#[test]
fn an_eruption_spares_a_metropolis_a_knight_and_the_merchant() {
    assert_eq!(erupted(isle("volcano").metropolis(B, Trade, "c15"), "2 ore").score(B), 4);
    let table = erupted(isle("volcano").towns(B, "d15").knights(B, "c15 1 ready"), "1 ore");
    assert_eq!(table.knight("c15"), Some((B, 1, Ready)));
    let stage = at_sea(&["c15 volcano 12, b16 hills 5"]).expanded().towns(B, "c15").merchant(B, "b16");
    assert_eq!(erupted(stage, "1 ore").score(B), 1);
}

#[test]
fn an_eruption_takes_a_citys_wall_with_it() {
    let table = erupted(isle("volcano").cities(B, "c15").walls(B, "c15"), "2 ore");
    assert_eq!((table.score(B), table.public().left(B, Item::Wall), table.public().discard_limit(B)), (1, 3, 7));
}

#[test]
fn an_eruption_leaves_no_fallen_city_and_returns_one_to_the_stock_as_a_city() {
    let stage = isle("volcano").towns(B, "c0 c2 c4 c6 c8");
    for table in [erupted(stage.clone().fallen(B, "c15"), "1 ore"), erupted(stage.cities(B, "c15"), "2 ore")] {
        let stock = table.public().players[B].stock;
        assert_eq!((table.score(B), stock.towns, stock.cities), (5, 0, 4));
    }
}
