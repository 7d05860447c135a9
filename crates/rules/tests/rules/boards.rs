//! Dealing boards.

use std::collections::HashSet;

use hexx::Hex;

use crate::stage::*;

#[rustfmt::skip]
const SPIRAL: [(i16, i16); 19] = [
    (0, -2), (-1, -1), (-2, 0), (-2, 1), (-2, 2), (-1, 2), (0, 2), (1, 1), (2, 0), (2, -1), (2, -2), (1, -2),
    (0, -1), (-1, 0), (-1, 1), (0, 1), (1, 0), (1, -1), (0, 0),
];
const SPIRAL_CHITS: [u8; 18] = [5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11];

fn deal(map: &Map, numbers: Numbers, seed: u64) -> Board {
    let mut options = STANDARD;
    options.numbers = numbers;
    Board::clone(Game::deal(map, options, *map.seats().end(), Secret::from_seed(seed)).unwrap().board())
}

fn thousand(map: &Map, numbers: Numbers) -> impl Iterator<Item = Board> {
    (0..1_000).map(move |seed| deal(map, numbers, seed))
}

fn in_both_modes(map: &Map) -> impl Iterator<Item = Board> {
    thousand(map, Numbers::Spiral).chain(thousand(map, Numbers::Random))
}

fn chit(board: &Board, (q, r): (i16, i16)) -> Option<u8> {
    board.chit(board.find_tile(TileAt(q, r))?)
}

/// Lists the numbers of every two neighbouring hexes.
fn neighbouring_chits(board: &Board) -> impl Iterator<Item = [Option<u8>; 2]> {
    board.edges().map(|edge| board.edge_at(edge).hexes().map(|hex| chit(board, (hex.x as i16, hex.y as i16))))
}

pub fn reds_touch(board: &Board) -> bool {
    neighbouring_chits(board).any(|pair| matches!(pair, [Some(6 | 8), Some(6 | 8)]))
}

/// Returns how many sixths of a turn the spiral was given, if the numbers follow it.
fn spiral_turns(board: &Board) -> Option<usize> {
    let paths = std::iter::successors(Some(SPIRAL), |path| Some(path.map(|(q, r)| (-r, q + r))));
    paths.take(6).position(|path| path.into_iter().filter_map(|at| chit(board, at)).eq(SPIRAL_CHITS))
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.into_iter().collect();
    items.sort();
    items
}

#[test]
fn the_classic_island_has_the_printed_components() {
    use Terrain::*;
    for board in in_both_modes(Map::classic()) {
        let count = |terrain| board.tiles().filter(|&tile| board.terrain(tile) == terrain).count();
        assert_eq!([Forest, Pasture, Fields, Hills, Mountains, Desert, Sea].map(count), [4, 4, 4, 3, 3, 1, 18]);
        assert!(board.land().iter().all(|tile| board.tile_at(tile).hex().length() <= 2));
        assert_eq!((board.intersections().count(), board.edges().count()), (54, 72));
        assert_eq!(sorted(board.tiles().filter_map(|tile| board.chit(tile))), sorted(SPIRAL_CHITS));
    }
}

#[test]
fn a_new_game_has_the_printed_bank_deck_and_stock() {
    let game = Game::deal(Map::classic(), STANDARD, 2, Secret::from_seed(0)).unwrap();
    let (deck, stock) = (game.position().deck(), game.public().players[B].stock);
    assert_eq!(game.public().bank, Cards::each(19));
    assert_eq!([Soldier, VictoryPoint, RoadBuilding, YearOfPlenty, Monopoly].map(|card| deck[card]), [14, 5, 2, 2, 2]);
    assert_eq!((stock.towns, stock.cities, stock.roads), (5, 4, 15));
}

#[test]
fn the_desert_has_the_robber_and_no_number_wherever_it_falls() {
    let mut places = HashSet::new();
    for board in in_both_modes(Map::classic()) {
        let tile = board.robber_start().unwrap();
        assert_eq!((board.terrain(tile), board.chit(tile)), (Terrain::Desert, None));
        places.insert(tile);
    }
    assert_eq!(places.len(), 19);
}

#[test]
fn the_nine_ports_are_shuffled_over_fixed_edges() {
    let [ne, e, se, sw, w, nw] = [0, 1, 2, 3, 4, 5];
    let sides = [
        (0, -2, nw),
        (1, -2, ne),
        (2, -1, ne),
        (2, 0, e),
        (1, 1, se),
        (-1, 2, se),
        (-2, 2, sw),
        (-2, 1, w),
        (-1, -1, w),
    ];
    let edges = HashSet::from(sides.map(|(q, r, side): (_, _, usize)| TileAt(q, r).sides()[side]));
    let kinds = sorted(Resource::ALL.map(Some).into_iter().chain([None; 4]));
    let mut pairings = HashSet::new();
    for ports in thousand(Map::classic(), Numbers::Spiral).map(|board| board.layout().ports) {
        assert_eq!(ports.iter().map(|port| port.at).collect::<HashSet<_>>(), edges);
        assert_eq!(sorted(ports.iter().map(|port| port.resource)), kinds);
        pairings.extend(ports.iter().map(|port| (port.at, port.resource)));
    }
    assert_eq!(pairings.len(), 9 * 6);
}

#[test]
fn spiral_numbers_start_from_any_of_the_six_tips() {
    let turns: HashSet<_> = thousand(Map::classic(), Numbers::Spiral).map(|board| spiral_turns(&board)).collect();
    assert_eq!(turns, (0..6).map(Some).collect());
}

#[test]
fn the_spiral_skips_the_desert() {
    let desert = |board: &Board| board.tile_at(board.robber_start().unwrap()).hex();
    let wanted = |board: &Board| spiral_turns(board) == Some(0) && desert(board) == Hex::new(-1, -1);
    let board = thousand(Map::classic(), Numbers::Spiral).find(wanted).unwrap();
    assert_eq!([(0, -2), (-2, 0), (-2, 1), (0, 0)].map(|at| chit(&board, at)), [5, 2, 6, 11].map(Some));
}

#[test]
fn random_numbers_leave_the_spiral_and_let_equal_numbers_touch() {
    let boards = || thousand(Map::classic(), Numbers::Random);
    assert!(boards().all(|board| spiral_turns(&board).is_none()));
    assert!(boards().any(|board| neighbouring_chits(&board).any(|[one, other]| one.is_some() && one == other)));
}

#[test]
fn red_numbers_never_touch() {
    for board in Map::built_in().iter().flat_map(in_both_modes) {
        assert!(!reds_touch(&board), "{:?}", board.layout());
    }
}

#[test]
fn the_large_island_has_the_printed_components_spiral_and_ports() {
    use Terrain::*;
    #[rustfmt::skip]
    let spiral = [
        (0, -3), (-1, -2), (-2, -1), (-3, 0), (-3, 1), (-3, 2), (-3, 3), (-2, 3), (-1, 3), (0, 2), (1, 1), (2, 0),
        (2, -1), (2, -2), (2, -3), (1, -3), (0, -2), (-1, -1), (-2, 0), (-2, 1), (-2, 2), (-1, 2), (0, 1), (1, 0),
        (1, -1), (1, -2), (0, -1), (-1, 0), (-1, 1), (0, 0),
    ];
    let chits = [2, 5, 4, 6, 3, 9, 8, 11, 11, 10, 6, 3, 8, 4, 8, 10, 11, 12, 10, 5, 4, 9, 5, 9, 12, 3, 2, 6];
    let [ne, e, se, sw, w, nw] = [0, 1, 2, 3, 4, 5];
    #[rustfmt::skip]
    let ports = [
        (0, -3, nw), (1, -3, ne), (2, -2, ne), (2, -1, e), (1, 1, e), (0, 2, se), (-2, 3, se), (-3, 3, sw), (-3, 1, sw),
        (-3, 0, w), (-2, -1, nw),
    ];
    for board in thousand(Map::named("classic-large").unwrap(), Numbers::Spiral) {
        let count = |terrain| board.tiles().filter(|&tile| board.terrain(tile) == terrain).count();
        assert_eq!([Forest, Pasture, Fields, Hills, Mountains, Desert].map(count), [6, 6, 6, 5, 5, 2]);
        assert_eq!((board.intersections().count(), board.edges().count()), (80, 109));
        assert_eq!((board.bank(), board.deck()), (Cards::each(24), DevCounts([20, 3, 3, 3, 5])));
        assert!(spiral.into_iter().filter_map(|at| chit(&board, at)).eq(chits));
        let sides = ports.map(|(q, r, side): (_, _, usize)| TileAt(q, r).sides()[side]);
        assert!(board.ports().iter().map(|port| board.edge_at(port.edge)).eq(sides));
        assert_eq!(board.robber_start(), board.tiles().find(|&tile| board.terrain(tile) == Desert));
    }
}

#[test]
fn the_secret_decides_the_board() {
    let board = |seed| deal(Map::classic(), Numbers::Random, seed);
    assert_eq!(board(1), board(1));
    assert_ne!(board(1), board(2));
}

#[test]
fn a_game_needs_two_to_four_seats_and_a_target_of_five() {
    let refusal = |options, seats| Game::deal(Map::classic(), options, seats, Secret::from_seed(0)).err();
    for seats in [0, 1, 5, 260] {
        assert_eq!(refusal(STANDARD, seats), Some(BadSetup::Seats { seats, allowed: 2..=4 }));
    }
    let mut short = STANDARD;
    short.target = 4;
    assert_eq!(refusal(short, 4), Some(BadSetup::Target(4)));
}
