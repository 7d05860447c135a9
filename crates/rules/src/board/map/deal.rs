//! Shuffling terrains, numbers and ports onto a map.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::board::Chart;
use crate::board::terrain::is_red;
use crate::chance::Stream;
use crate::{Board, Face, Numbers, Resource, Secret, Terrain, TileId};

/// The most shuffles of an island's numbers that are tried to keep its 6s and 8s apart.
/// Our own islands need fewer than a hundred on average; only one crowded with 6s and 8s runs out.
const RESHUFFLES: usize = 1000;
/// How many deals an island gets to show that it can be dealt at all, and how many tries at laying its reds first.
const TRIALS: usize = 10;

#[derive(Clone, Debug)]
pub(super) struct Recipe {
    /// A finished board. An island that defeats the shuffle keeps the faces that it has here.
    pub sample: Board,
    /// The pools to shuffle, one for each island.
    pub pools: Vec<Pool>,
    /// The indices of the sample's ports that draw their kind.
    pub blank_ports: Vec<usize>,
    pub port_kinds: Vec<Option<Resource>>,
    pub robber_in_desert: bool,
}

/// What is shuffled onto one island.
#[derive(Clone, Debug)]
pub(super) struct Pool {
    /// The hexes that draw a terrain.
    pub blank: Vec<TileId>,
    pub terrains: Vec<Terrain>,
    /// The hexes that draw a number, unless they turn out to be desert.
    pub numbered: Vec<TileId>,
    /// The numbers, in the order that they are laid along a spiral.
    pub chits: Vec<u8>,
    /// The hexes of `numbered` in spiral order, once for each tip that a spiral may start from.
    pub spirals: Vec<Vec<TileId>>,
}

impl Recipe {
    /// Finishes the sample, or names the island that cannot be dealt.
    pub fn deal_sample(&mut self) -> Result<(), usize> {
        let rng = &mut Secret::from_seed(0).stream(Stream::Board);
        for (index, pool) in self.pools.iter().enumerate() {
            let dealt = (0..TRIALS).find_map(|_| pool.deal(&self.sample, Numbers::Random, rng));
            self.sample.chart = dealt.ok_or(index)?;
        }
        Ok(())
    }

    pub fn deal(&self, numbers: Numbers, rng: &mut impl Rng) -> Board {
        let mut board = self.sample.clone();
        for (&port, resource) in self.blank_ports.iter().zip(shuffled(&self.port_kinds, rng)) {
            board.ports[port].resource = resource;
        }
        for ports in board.port_queue.chunk_by_mut(|one, other| one.island == other.island) {
            ports.shuffle(rng);
        }
        for pool in &self.pools {
            if let Some(chart) = pool.deal(&board, numbers, rng) {
                board.chart = chart;
            }
        }
        if self.robber_in_desert {
            board.robber = board.tiles().find(|&tile| board.terrain(tile) == Terrain::Desert);
        }
        board
    }
}

impl Pool {
    /// Returns `board`'s chart with its island dealt afresh, or `None` if its 6s and 8s could not be kept apart.
    fn deal(&self, board: &Board, numbers: Numbers, rng: &mut impl Rng) -> Option<Chart> {
        let mut chart = board.chart;
        self.numbered.iter().for_each(|&tile| chart.set_chit(tile, None));
        for (&tile, terrain) in self.blank.iter().zip(shuffled(&self.terrains, rng)) {
            chart.set_face(board, tile, Face { terrain, ..chart.face(tile) });
        }
        // Two fixed ones may touch: that is the author's choice.
        let reds_apart = |chart: &Chart| {
            !self.numbered.iter().any(|&tile| chart.face(tile).is_red() && chart.has_red_neighbour(board, tile))
        };
        let spiral = self.spirals.choose(rng).filter(|_| numbers == Numbers::Spiral);
        (spiral.map(|path| laid(chart, path, &self.chits)).filter(reds_apart))
            .or_else(|| {
                (0..RESHUFFLES).map(|_| laid(chart, &self.numbered, &shuffled(&self.chits, rng))).find(reds_apart)
            })
            .or_else(|| (0..TRIALS).filter_map(|_| self.laid_reds_first(chart, board, rng)).find(reds_apart))
    }

    /// Lays the 6s and 8s apart first, and then the other numbers.
    /// This is less even than reshuffling, but it copes with a large or crowded island.
    fn laid_reds_first(&self, mut chart: Chart, board: &Board, rng: &mut impl Rng) -> Option<Chart> {
        let (reds, others): (Vec<_>, Vec<_>) = shuffled(&self.chits, rng).into_iter().partition(|&chit| is_red(chit));
        let mut free = shuffled(&self.numbered, rng);
        for red in reds {
            let fits = |&tile: &TileId| chart.face(tile).terrain.produces() && !chart.has_red_neighbour(board, tile);
            let place = free.iter().position(fits)?;
            chart.set_chit(free.remove(place), Some(red));
        }
        Some(laid(chart, &free, &others))
    }
}

fn shuffled<T: Clone>(items: &[T], rng: &mut impl Rng) -> Vec<T> {
    let mut items = items.to_vec();
    items.shuffle(rng);
    items
}

fn laid(bare: Chart, path: &[TileId], chits: &[u8]) -> Chart {
    let mut chart = bare;
    for (&tile, &chit) in path.iter().filter(|&&tile| bare.face(tile).terrain.produces()).zip(chits) {
        chart.set_chit(tile, Some(chit));
    }
    chart
}
