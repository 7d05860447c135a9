//! Where ships may go, and which of them are free to move.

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

    /// Says whether `seat`'s ship on `edge` is at a loose end or on a ring, and not on a line between two buildings.
    pub(crate) fn ship_is_open(&self, board: &Board, seat: Seat, edge: EdgeId) -> bool {
        let player = &self.players[seat];
        let fleet = Fleet { board, ships: player.ships.without(edge), buildings: player.buildings() };
        let ends @ [one, other] = board.ends(edge);
        let loose = |end| !fleet.buildings.contains(end) && fleet.onward(end).next().is_none();
        if ends.into_iter().any(loose) {
            return true;
        }
        fleet.joins(one, other, IntersectionSet::EMPTY) && !fleet.moors(one, Some(other), ends.into_iter().collect())
    }

    /// Returns the free edges of sea that lead on from `seat`'s buildings, or from ships that reach these corners.
    fn berths(&self, board: &Board, seat: Seat, ship_reach: IntersectionSet) -> EdgeSet {
        let moorings = self.players[seat].buildings() | (ship_reach - self.built);
        (board.edges_from(moorings) & self.chart.by_sea) - self.linked - self.pirate_waters(board)
    }
}

/// One player's buildings, and their ships but for the one in question.
struct Fleet<'a> {
    board: &'a Board,
    ships: EdgeSet,
    buildings: IntersectionSet,
}

impl Fleet<'_> {
    fn onward(&self, corner: IntersectionId) -> impl Iterator<Item = IntersectionId> {
        self.board.ways(corner).iter().filter(|&&(edge, _)| self.ships.contains(edge)).map(|&(_, far)| far)
    }

    /// Says whether ships lead from `corner` to `goal` with none of the buildings in between.
    fn joins(&self, corner: IntersectionId, goal: IntersectionId, mut passed: IntersectionSet) -> bool {
        passed.insert(corner);
        let open_water = |far| !passed.contains(far) && !self.buildings.contains(far);
        self.onward(corner).any(|far| far == goal || open_water(far) && self.joins(far, goal, passed))
    }

    /// Says whether ships lead from `corner` to a building and, sharing no corner with those, from `then` to another.
    fn moors(&self, corner: IntersectionId, then: Option<IntersectionId>, mut passed: IntersectionSet) -> bool {
        passed.insert(corner);
        if self.buildings.contains(corner) {
            return then.is_none_or(|other| self.moors(other, None, passed));
        }
        self.onward(corner).any(|far| !passed.contains(far) && self.moors(far, then, passed))
    }
}
