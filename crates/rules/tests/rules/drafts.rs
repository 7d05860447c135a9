//! Drafts: what painting does, the files that they write, and maps that are made up.

use quayholm_rules::draft::{Draft, Harbour, Number, Role};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::loading::through_json;
use crate::stage::*;

/// Paints the hexes within two steps of `middle`, which make the classic island's shape.
fn island_round(middle: TileAt) -> Draft {
    let mut draft = Draft::default();
    middle.hex().range(2).for_each(|hex| draft.paint_land(TileAt(hex.x as i16, hex.y as i16), None));
    draft
}

fn islands(draft: &Draft) -> usize {
    draft.to_toml().matches("[[island]]").count()
}

#[test]
fn every_built_in_map_goes_through_a_draft_and_deals_the_same_games() {
    for map in Map::built_in() {
        let draft = through_json(&Draft::from(map));
        let again = draft.to_map("again").unwrap_or_else(|why| panic!("{why} in {}", draft.to_toml()));
        assert_eq!((again.blurb(), again.target(), Draft::from(&again)), (map.blurb(), map.target(), draft));
        for (seed, numbers) in [(1, Numbers::Spiral), (2, Numbers::Random)] {
            let deal = |map: &Map| map.deal(numbers, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
            assert_eq!(deal(&again), deal(map), "{}", map.name());
        }
    }
}

#[test]
fn nineteen_painted_hexes_get_the_classic_terrains_and_numbers_and_a_coast_of_harbours() {
    let mut draft = island_round(TileAt(3, -7));
    draft.spread_harbours();
    let (board, classic) = (draft.to_map("mine").unwrap().preview(), Map::classic().preview());
    let sorted = |board: &Board, key: fn(&Board, TileId) -> u8| {
        let mut keys: Vec<_> = board.land().iter().map(|tile| key(board, tile)).collect();
        keys.sort();
        keys
    };
    let keys: [fn(&Board, TileId) -> u8; 2] =
        [|board, tile| board.terrain(tile) as u8, |board, tile| board.chit(tile).unwrap_or(0)];
    assert_eq!(keys.map(|key| sorted(&board, key)), keys.map(|key| sorted(&classic, key)));
    assert!((8..=10).contains(&board.ports().len()), "{}", board.ports().len());
}

#[test]
fn islands_join_and_part_with_the_land_and_take_their_marks_along() {
    let mut draft = island_round(TileAt(0, 0));
    draft.paint_land(TileAt(4, 0), Some(Terrain::Gold));
    let (shore, harbour) = (EdgeAt(2, 0, Side::E), Harbour::Fixed(Some(Ore)));
    draft.toggle_harbour(shore, harbour);
    assert_eq!((islands(&draft), draft.needs_ships(), draft.harbours()), (2, true, &[(shore, harbour)][..]));
    draft.paint_land(TileAt(3, 0), None);
    assert_eq!((islands(&draft), draft.needs_ships(), draft.harbours().len()), (1, false, 0));
    draft.erase(TileAt(3, 0));
    assert_eq!((islands(&draft), draft.start_islands().count()), (2, 2));
}

#[test]
fn a_fault_names_the_drafts_own_hexes() {
    let (mut draft, islet) = (island_round(TileAt(20, 5)), TileAt(25, 5));
    draft.paint_land(islet, None);
    let fault = draft.to_map("mine").unwrap_err();
    assert_eq!((fault.hexes, fault.cause.contains("no ships")), (vec![islet], true));
    draft.ships = true;
    let reds = [TileAt(20, 5), TileAt(21, 5)];
    reds.into_iter().for_each(|at| draft.paint_number(at, Number::Fixed(8)));
    let map = draft.to_map("mine").unwrap();
    let warned: Vec<_> = map.warnings()[0].hexes().iter().map(|&at| draft.place_of(&map.preview(), at)).collect();
    assert_eq!(warned, reds);
    draft.target = 40;
    assert!(draft.to_map("mine").unwrap_err().cause.contains("nobody can reach 40"));
}

#[test]
fn any_title_and_blurb_stay_text() {
    let mut draft = island_round(TileAt(0, 0));
    (draft.title, draft.blurb) = (r#"Île "Ω" \ '''"#.into(), "\"\"\"\ntarget = 5\u{7f}\t".into());
    let map = draft.to_map("mine").unwrap();
    assert_eq!((map.title(), map.blurb(), map.target()), (&*draft.title, &*draft.blurb, 10));
}

#[test]
fn a_draft_scribbled_on_at_random_is_a_map_that_matches_it_or_has_a_fault_that_it_can_mend() {
    let (rng, mut sound) = (&mut Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for map in Map::built_in().iter().cycle().take(60) {
        let mut draft = Draft::from(map);
        for _ in 0..25 {
            scribble(&mut draft, rng);
            draft.ships |= draft.needs_ships();
            match draft.to_map("mine") {
                Ok(map) => {
                    let board = map.preview();
                    for tile in board.tiles() {
                        let land = draft.land_at(draft.place_of(&board, board.tile_at(tile)));
                        let terrain = land.map_or(Some(Terrain::Sea), |land| land.terrain);
                        assert!(terrain.is_none_or(|terrain| terrain == board.terrain(tile)));
                    }
                    sound += 1;
                }
                Err(fault) => {
                    let causes = ["room for setup", "yields", "reach", "6s and 8s", "too large", "gets to this gift"];
                    assert!(causes.iter().any(|cause| fault.cause.contains(cause)), "{fault} in {}", draft.to_toml());
                }
            }
        }
    }
    assert!(sound > 700, "only {sound} were sound");
}

fn scribble(draft: &mut Draft, rng: &mut impl Rng) {
    let (at, side) = (TileAt(rng.gen_range(-4..=4), rng.gen_range(-4..=4)), rng.gen_range(0..6));
    let terrains = [Terrain::Sea, Terrain::Fog, Terrain::Desert, Terrain::Volcano, Terrain::Hills];
    match rng.gen_range(0..13) {
        0..3 => draft.paint_land(at, None),
        3 => draft.paint_land(at, terrains.choose(rng).copied()),
        4 => draft.erase(at),
        5 => draft.paint_number(at, *[Number::Fixed(6), Number::Numberless, Number::Barren].choose(rng).unwrap()),
        6 => draft.toggle_harbour(at.sides()[side], Harbour::Shuffled),
        7 => draft.toggle_gift(at.sides()[side], Gift::Card),
        8 => draft.toggle_role(at, if rng.gen_ratio(1, 4) { Role::Closed } else { Role::Start }),
        9 => draft.set_in_region(at, rng.r#gen()),
        10 => draft.toggle_no_setup(at.corners()[side]),
        11 => draft.toggle_robber(at),
        _ => draft.toggle_pirate(at),
    }
}

#[test]
fn a_thousand_made_up_maps_pass_the_checks_and_differ() {
    let mut shapes = std::collections::HashSet::new();
    for seed in 0..1_000 {
        let (seats, at_sea) = (2 + seed as usize % 5, seed % 2 == 0);
        let read = Map::read("again", Map::surprise(seats, at_sea, seed).source().as_bytes()).unwrap();
        assert_eq!(
            (read.warnings(), *read.seats().end(), read.preview().islands().count() > 1),
            (vec![], seats, at_sea)
        );
        shapes.insert(read.source().split("grid").nth(1).unwrap().to_owned());
    }
    assert!(shapes.len() > 980, "{}", shapes.len());
    assert_eq!(Map::surprise(4, true, 7).source(), Map::surprise(4, true, 7).source());
}
