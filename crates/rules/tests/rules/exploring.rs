//! Fog, and hexes that wait for a number.

use quayholm_rules::narration::Narrator;

use crate::stage::*;

/// Stages a game in which the fog of `isle` hides `terrain`, numbered 5.
fn hiding(isle: &str, terrain: Terrain) -> Stage {
    at_sea_with(&[isle], |map| (map.bags.fog_terrains, map.bags.fog_chits) = (vec![terrain], vec![5]))
}

/// Returns a table at which A's first ship of the setup has just lifted the fog from `terrain`.
fn found_in_setup(terrain: Terrain, preset: Preset) -> Table {
    let mut table = hiding("b12 fog", terrain).seats(2).preset(preset).placing();
    table.play(A, town("c10")).play(A, ship("c10 c11")).resolve(Outcome::Fog(terrain, Some(5))).clone()
}

/// Returns a table at which A is about to reach a numberless forest beside an 8, with no reserve.
/// A has a 4, a 6, and the 9 that B lives on.
fn short_of_numbers(spent: impl Fn(TileAt) -> bool) -> Table {
    let stage = at_sea(&["c15 forest, c17 hills 8"]).towns(A, "e4").towns(B, "f5").ships(A, "c12 c13").rich(A);
    let spent = island().tiles.into_iter().filter(|tile| tile.chit.is_some() && spent(tile.at));
    let stage = stage.edit(|snapshot| {
        snapshot.sea.changed_tiles = spent.map(|tile| TileLayout { chit: None, ..tile }).collect();
        snapshot.sea.spent_donors = snapshot.sea.changed_tiles.iter().map(|tile| tile.at).collect();
    });
    stage.trading().play(A, ship("c13 c14")).clone()
}

fn donors(table: &Table) -> TileSet {
    table.public().donors(&table.board, A)
}

#[test]
fn a_starting_ship_lifts_fog_and_earns_its_card() {
    let table = found_in_setup(Terrain::Forest, Preset::Standard);
    assert_eq!(table.public().face(table.tile("b12")), Face { terrain: Terrain::Forest, chit: Some(5) });
    assert_eq!((table.hand(A), table.prompt(B)), (cards("1 lumber"), Some(Prompt::PlaceTown)));
}

#[test]
fn gold_out_of_fog_is_picked_at_once() {
    let mut table = found_in_setup(Terrain::Gold, Preset::Standard);
    assert_eq!(table.play(A, gold("1 ore")).prompt(B), Some(Prompt::PlaceTown));
}

#[test]
fn under_strict_phases_gold_out_of_fog_waits_for_the_next_roll_and_any_theft() {
    let mut table = found_in_setup(Terrain::Gold, Preset::Strict);
    table.play(B, town("a2")).play(B, road("a2 a3")).play(B, town("a6")).play(B, road("a6 a7"));
    table.play(A, town("f2")).play(A, road("f2 f3")).refuses(A, gold("1 ore"), Illegal::NotAsked);
    assert_eq!(table.clone().roll(A, 2).prompt(A), Some(Prompt::PickGold { count: 1 }));
    assert_eq!(table.roll(A, 7).play(A, robber("a5")).rob(A, B, Lumber).prompt(A), Some(Prompt::PickGold { count: 1 }));
}

#[test]
fn the_second_free_link_is_judged_on_the_revealed_board() {
    let reveal = |terrain, chit| {
        let mut table = hiding("c15 hills 5, b16 fog", terrain).towns(A, "c14").devcards(A, &[RoadBuilding]).trading();
        table.play(A, ROAD_BUILDING).play(A, ship("c14 c15")).resolve(Outcome::Fog(terrain, chit)).clone()
    };
    let mut land = reveal(Terrain::Gold, Some(5));
    land.refuses(A, ship("c15 b15"), Illegal::Owed(Prompt::PickGold { count: 1 })).play(A, gold("1 ore"));
    land.refuses(A, ship("c15 c16"), Illegal::NotSea).play(A, ship("c15 b15"));
    assert_eq!(reveal(Terrain::Sea, None).play(A, ship("c15 c16")).hand(A), Cards::NONE);
}

#[test]
fn a_moved_ship_lifts_fog_for_good() {
    let mut table = hiding("b12 fog", Terrain::Desert).towns(A, "c10").ships(A, "c10 d10").trading();
    table.play(A, sail("c10 d10", "c10 c11")).resolve(Outcome::Fog(Terrain::Desert, None));
    table.pass_to(A).play(A, sail("c10 c11", "c10 d10"));
    assert_eq!(table.public().terrain(table.tile("b12")), Terrain::Desert);
}

#[test]
fn fog_hides_only_what_its_bags_hold() {
    let mut table = hiding("b12 fog", Terrain::Forest).towns(A, "c10").rich(A).trading();
    table.play(A, ship("c10 c11"));
    for (terrain, chit) in [(Terrain::Gold, Some(5)), (Terrain::Forest, Some(6)), (Terrain::Forest, None)] {
        assert_eq!(table.position.resolve(&table.board, Outcome::Fog(terrain, chit), &mut ()), Err(Illegal::NotAsked));
    }
}

#[test]
fn land_out_of_fog_draws_on_the_reserve_when_the_fog_has_no_numbers_left() {
    let stage = at_sea_with(&["b12 fog"], |map| {
        (map.bags.fog_terrains, map.bags.reserve_chits) = (vec![Terrain::Hills], vec![8])
    });
    let mut table = stage.towns(A, "c10").rich(A).trading();
    let mut narrator = Narrator::new(table.public());
    table.play(A, ship("c10 c11")).resolve(Outcome::Fog(Terrain::Hills, None)).resolve(Outcome::Chit(8));
    table.play(A, ship("c11 c12")).play(A, town("c12"));
    assert_eq!(table.public().income(8, A), cards("1 brick"));
    let story: Vec<_> = table.facts.iter().filter_map(|&fact| narrator.tell(fact, &table.board)).collect();
    assert_eq!(story.last().unwrap().text(|_| "You".into()), "You built a settlement by brick 8.");
}

#[test]
fn hexes_reached_together_are_numbered_in_board_order() {
    let stage = at_sea_with(&["b14 hills, c15 forest"], |map| map.bags.reserve_chits = vec![8]);
    let mut table = stage.ships(A, "d14 d13").rich(A).towns(A, "e4").trading();
    table.play(A, ship("d14 c14")).resolve(Outcome::Chit(8));
    assert_eq!(table.public().chit(table.tile("b14")), Some(8));
    assert_eq!((table.prompt(A), table.public().awaiting_chit()), (Some(Prompt::SwapChit), Some(table.tile("c15"))));
}

#[test]
fn a_donor_is_the_players_own_strands_nobody_and_keeps_reds_apart() {
    let mut table = short_of_numbers(|_| false);
    assert_eq!(donors(&table), table.tiles("d4"));
    table.refuses(A, SwapChit(hex("e3")), Illegal::NotADonor).play(A, SwapChit(hex("d4")));
    assert_eq!(["d4", "c15"].map(|top| table.public().chit(table.tile(top))), [None, Some(4)]);
    assert_eq!(table.public().income(4, A), Cards::NONE);
    assert_eq!(table.play(A, road("e4 e3")).prompt(A), Some(Prompt::Play), "a donor stays numberless");
}

#[test]
fn a_donors_conditions_are_dropped_one_by_one() {
    let without_the_four = short_of_numbers(|at| at == hex("d4"));
    assert_eq!(donors(&without_the_four), without_the_four.tiles("a3 a5 a7 b2 b6 b8 c1 c5 c9 d2 d6 d8 e7"));
    for (kept, donor) in [(vec!["e3", "e5"], "e5"), (vec!["e3"], "e3")] {
        let table = short_of_numbers(|at| kept.iter().all(|&top| hex(top) != at));
        assert_eq!(donors(&table), table.tiles(donor));
    }
    assert_eq!(short_of_numbers(|_| true).prompt(A), Some(Prompt::Play));
}
