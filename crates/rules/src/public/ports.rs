//! The harbours: those that the map fixes, those placed so far, and those to come.

use super::Public;
use crate::{Board, EdgeSet, IntersectionId, Port, QueuedPort};

impl Public {
    /// Lists every port on the board.
    pub fn ports<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = Port> + Clone {
        let placed = self.placed_ports.iter().zip(board.port_queue());
        let placed = placed.filter_map(|(&edge, queued)| Some(Port { edge: edge?, resource: queued.resource }));
        board.ports().iter().copied().chain(placed)
    }

    pub fn port_at(&self, board: &Board, corner: IntersectionId) -> Option<Port> {
        self.ports(board).find(|port| board.ends(port.edge).contains(&corner))
    }

    /// Returns the ports still to be placed, the next one first.
    pub fn port_queue<'a>(&self, board: &'a Board) -> &'a [QueuedPort] {
        &board.port_queue()[self.placed_ports.len()..]
    }

    pub fn next_port(&self, board: &Board) -> Option<QueuedPort> {
        self.port_queue(board).first().copied()
    }

    /// Returns where the next port could go.
    pub(crate) fn port_sites(&self, board: &Board) -> EdgeSet {
        let Some(next) = self.next_port(board) else { return EdgeSet::EMPTY };
        let island = board.island(next.island).tiles;
        let free = self.chart.free_coast(board, self.ports(board).map(|port| port.edge));
        free.filter(|edge| board.tiles_beside(edge).into_iter().any(|tile| island.contains(tile)))
    }
}
