//! Where ships may go, and which links are free to move.

use super::Public;
use crate::{Board, EdgeId, EdgeSet, IntersectionId, IntersectionSet, Seat};

impl Public {
    /// Returns where `seat` could put a new ship, cost aside.
    pub fn ship_sites(&self, board: &Board, seat: Seat) -> EdgeSet {
        if !board.has_ships() {
            return EdgeSet::EMPTY;
        }
        self.within_setup_go(board, seat, self.berths(board, seat, self.players[seat].ship_reach))
    }

    /// Returns where `seat`'s ship on `from` could be put down, if it were lifted.
    pub fn ship_destinations(&self, board: &Board, seat: Seat, from: EdgeId) -> EdgeSet {
        self.berths(board, seat, board.ends_of(self.players[seat].ships.without(from)))
    }

    pub(crate) fn pirate_waters(&self, board: &Board) -> EdgeSet {
        self.pirate.iter().flat_map(|&tile| board.sides(tile)).copied().collect()
    }

    /// Says whether `seat`'s link on `edge` is at a loose end or on a ring, and not on a line between two of their
    /// buildings or knights.
    pub(crate) fn link_is_open(&self, board: &Board, seat: Seat, edge: EdgeId) -> bool {
        let (player, knights) = (&self.players[seat], self.knights.players[seat].corners_where(|_| true));
        let is_stranded = |end| board.ways(end).iter().all(|&(way, _)| way == edge || !player.has_link(way));
        if board.ends(edge).into_iter().any(|end| knights.contains(end) && is_stranded(end)) {
            return false;
        }
        let alike = if player.ships.contains(edge) { player.ships } else { player.roads };
        let network = Network { board, links: alike.without(edge), buildings: player.buildings() | knights };
        let ends @ [one, other] = board.ends(edge);
        let loose = |end| !network.buildings.contains(end) && network.onward(end).next().is_none();
        if ends.into_iter().any(loose) {
            return true;
        }
        network.joins(one, other, IntersectionSet::EMPTY)
            && !network.moors(one, Some(other), ends.into_iter().collect())
    }

    /// Returns the free edges of sea that lead on from `seat`'s buildings, or from ships that reach these corners.
    fn berths(&self, board: &Board, seat: Seat, ship_reach: IntersectionSet) -> EdgeSet {
        let moorings = self.players[seat].buildings() | (ship_reach - self.players[seat].barred);
        (board.edges_from(moorings) & self.chart.by_sea) - self.linked - self.pirate_waters(board)
    }
}

/// One player's buildings, their knights counted as such, and their roads or ships but for the one in question.
struct Network<'a> {
    board: &'a Board,
    links: EdgeSet,
    buildings: IntersectionSet,
}

impl Network<'_> {
    fn onward(&self, corner: IntersectionId) -> impl Iterator<Item = IntersectionId> {
        self.board.ways(corner).iter().filter(|&&(edge, _)| self.links.contains(edge)).map(|&(_, far)| far)
    }

    /// Says whether links lead from `corner` to `goal` with none of the buildings in between.
    fn joins(&self, corner: IntersectionId, goal: IntersectionId, mut passed: IntersectionSet) -> bool {
        passed.insert(corner);
        let is_open = |far| !passed.contains(far) && !self.buildings.contains(far);
        self.onward(corner).any(|far| far == goal || is_open(far) && self.joins(far, goal, passed))
    }

    /// Says whether links lead from `corner` to a building and, sharing no corner with those, from `then` to another.
    fn moors(&self, corner: IntersectionId, then: Option<IntersectionId>, mut passed: IntersectionSet) -> bool {
        passed.insert(corner);
        if self.buildings.contains(corner) {
            return then.is_none_or(|other| self.moors(other, None, passed));
        }
        self.onward(corner).any(|far| !passed.contains(far) && self.moors(far, then, passed))
    }
}
