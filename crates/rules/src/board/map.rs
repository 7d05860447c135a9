//! Maps: the recipes from which boards are dealt.

use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use hexx::Hex;
use rand::Rng;
use rand::seq::SliceRandom;

use super::grid::{Grid, find};
use super::{Board, EdgeAt, EdgeId, Id, Port, Side, Terrain, TileAt, TileId};
use crate::{BadSetup, Numbers, Resource};

/// An island's shape, and the terrains, numbers and ports to shuffle onto it.
#[derive(Debug)]
pub struct Map {
    grid: Arc<Grid>,
    terrains: Vec<Terrain>,
    /// In the order that they are laid along a spiral.
    chits: Vec<u8>,
    /// The land in spiral order, once for each tip that the spiral may start from.
    spirals: Vec<Vec<TileId>>,
    port_edges: Vec<EdgeId>,
    port_kinds: Vec<Option<Resource>>,
}

impl Map {
    /// The island of 19 hexes, for two to four.
    pub fn classic() -> &'static Self {
        static CLASSIC: LazyLock<Map> = LazyLock::new(classic);
        &CLASSIC
    }

    /// How many can play on it.
    pub fn seats(&self) -> RangeInclusive<usize> {
        2..=4
    }

    pub fn check_seats(&self, seats: usize) -> Result<(), BadSetup> {
        if self.seats().contains(&seats) { Ok(()) } else { Err(BadSetup::Seats { seats, allowed: self.seats() }) }
    }

    pub fn deal(&self, numbers: Numbers, rng: &mut impl Rng) -> Board {
        let tiles = self.grid.tiles.len();
        let mut board = Board {
            grid: self.grid.clone(),
            terrains: vec![Terrain::Sea; tiles],
            chits: vec![None; tiles],
            ports: (self.port_edges.iter().zip(shuffled(&self.port_kinds, rng)))
                .map(|(&edge, resource)| Port { edge, resource })
                .collect(),
            robber: None,
        };
        for (tile, terrain) in self.grid.land.iter().zip(shuffled(&self.terrains, rng)) {
            board.terrains[tile.index()] = terrain;
        }
        board.robber = board.tiles().find(|&tile| board.terrain(tile) == Terrain::Desert);

        let spiral = self.spirals.choose(rng).expect("a map has a spiral");
        match numbers {
            Numbers::Spiral => lay_chits(&mut board, spiral, &self.chits),
            Numbers::Random => loop {
                lay_chits(&mut board, spiral, &shuffled(&self.chits, rng));
                if !red_numbers_touch(&board) {
                    break;
                }
            },
        }
        board
    }
}

fn shuffled<T: Clone>(items: &[T], rng: &mut impl Rng) -> Vec<T> {
    let mut items = items.to_vec();
    items.shuffle(rng);
    items
}

fn lay_chits(board: &mut Board, path: &[TileId], chits: &[u8]) {
    let producing = path.iter().filter(|tile| board.terrains[tile.index()].resource().is_some());
    for (tile, &chit) in producing.zip(chits) {
        board.chits[tile.index()] = Some(chit);
    }
}

fn red_numbers_touch(board: &Board) -> bool {
    let red = |&&tile: &&TileId| matches!(board.chit(tile), Some(6 | 8));
    board.intersections().any(|corner| board.tiles_at(corner).iter().filter(red).count() > 1)
}

fn classic() -> Map {
    #[rustfmt::skip]
    const SPIRAL: [(i32, i32); 19] = [
        (0, -2), (-1, -1), (-2, 0), (-2, 1), (-2, 2), (-1, 2), (0, 2), (1, 1), (2, 0), (2, -1), (2, -2), (1, -2),
        (0, -1), (-1, 0), (-1, 1), (0, 1), (1, 0), (1, -1), (0, 0),
    ];
    #[rustfmt::skip]
    const PORTS: [EdgeAt; 9] = [
        EdgeAt(0, -3, Side::SE), EdgeAt(1, -2, Side::NE), EdgeAt(2, -1, Side::NE),
        EdgeAt(2, 0, Side::E), EdgeAt(1, 1, Side::SE), EdgeAt(-1, 2, Side::SE),
        EdgeAt(-3, 3, Side::NE), EdgeAt(-3, 1, Side::E), EdgeAt(-2, -1, Side::E),
    ];
    const TERRAINS: [(Terrain, usize); 6] = [
        (Terrain::Forest, 4),
        (Terrain::Pasture, 4),
        (Terrain::Fields, 4),
        (Terrain::Hills, 3),
        (Terrain::Mountains, 3),
        (Terrain::Desert, 1),
    ];

    let hexes: Vec<_> = Hex::ZERO.range(3).map(|hex| (TileAt::of(hex), hex.length() <= 2)).collect();
    let grid = Grid::new(&hexes).expect("the classic island is sound");
    let spiral = |turns| {
        let turned = SPIRAL.iter().map(move |&(q, r)| TileAt::of(Hex::new(q, r).rotate_cw(turns)));
        turned.map(|at| find(&grid.tiles, at).expect("the spiral stays on the island")).collect()
    };
    Map {
        terrains: TERRAINS.into_iter().flat_map(|(terrain, count)| std::iter::repeat_n(terrain, count)).collect(),
        chits: vec![5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11],
        spirals: (0..6).map(spiral).collect(),
        port_edges: PORTS.iter().map(|&at| find(&grid.edges, at).expect("ports lie on the coast")).collect(),
        port_kinds: Resource::ALL.into_iter().map(Some).chain([None; 4]).collect(),
        grid: Arc::new(grid),
    }
}
