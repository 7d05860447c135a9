//! Telling whether a board came from a map.

use super::deal::{Pool, Recipe};
use crate::{Board, TileSet};

impl Recipe {
    pub fn could_deal(&self, board: &Board) -> bool {
        let sample = &self.sample;
        let has_same_outline = board.grid == sample.grid
            && board.features == sample.features
            && board.pirate == sample.pirate
            && (self.robber_in_desert || board.robber == sample.robber);
        has_same_outline && self.could_deal_ports(board) && self.could_deal_faces(board)
    }

    fn could_deal_ports(&self, board: &Board) -> bool {
        let (ports, queue) = (&self.sample.ports, &self.sample.port_queue);
        let fits = |place: usize| self.blank_ports.contains(&place) || board.ports[place] == ports[place];
        board.ports.iter().map(|port| port.edge).eq(ports.iter().map(|port| port.edge))
            && (0..ports.len()).all(fits)
            && is_drawn_from(self.blank_ports.iter().map(|&place| board.ports[place].resource), &self.port_kinds)
            && board.port_queue.len() == queue.len()
            && is_drawn_from(board.port_queue.iter().copied(), queue)
    }

    fn could_deal_faces(&self, board: &Board) -> bool {
        let blank: TileSet = self.pools.iter().flat_map(|pool| &pool.blank).copied().collect();
        let numbered: TileSet = self.pools.iter().flat_map(|pool| &pool.numbered).copied().collect();
        let keeps_what_is_fixed = |tile| {
            (blank.contains(tile) || board.terrain(tile) == self.sample.terrain(tile))
                && (numbered.contains(tile) || board.chit(tile) == self.sample.chit(tile))
        };
        let draws_from = |pool: &Pool| {
            is_drawn_from(pool.blank.iter().map(|&tile| board.terrain(tile)), &pool.terrains)
                && is_drawn_from(pool.numbered.iter().filter_map(|&tile| board.chit(tile)), &pool.chits)
        };
        board.tiles().all(keeps_what_is_fixed) && self.pools.iter().all(draws_from)
    }
}

fn is_drawn_from<T: Clone + PartialEq>(mut drawn: impl Iterator<Item = T>, bag: &[T]) -> bool {
    let mut left = bag.to_vec();
    drawn.all(|item| left.iter().position(|other| *other == item).map(|place| left.swap_remove(place)).is_some())
}
