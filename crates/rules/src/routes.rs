//! The length of a player's longest route, and who holds the award for it.

use crate::{Board, EdgeId, EdgeSet, IntersectionId, Public, Seat, SeatSet};

/// The shortest route that earns the award.
const AWARD_LENGTH: u8 = 5;

impl Public {
    /// The longest walk over `seat`'s links that uses `edge`. A new link can only lengthen walks through itself.
    pub(crate) fn route_through(&self, board: &Board, seat: Seat, edge: EdgeId) -> u8 {
        let mut walk = Walk { board, public: self, seat, unused: self.players[seat].links() };
        walk.unused.remove(edge);
        let [one, other] = board.ends(edge);
        // Most new links are dead ends; starting from that end leaves a single search.
        let dead_end = |corner| board.ways(corner).iter().all(|&(edge, _)| !walk.unused.contains(edge));
        let (start, other) = if dead_end(one) { (one, other) } else { (other, one) };
        let by_ship = self.players[seat].ships.contains(edge);
        1 + walk.longest((start, by_ship), Some((other, by_ship)))
    }

    pub(crate) fn remeasure_routes(&mut self, board: &Board, seats: SeatSet) {
        for seat in seats.iter() {
            let lengths = self.players[seat].links().iter().map(|edge| self.route_through(board, seat, edge));
            self.players[seat].route_length = lengths.max().unwrap_or(0);
        }
    }

    /// Who should hold the award, given the lengths and who holds it now; and the greatest length.
    pub(crate) fn route_leader(&self) -> (Option<Seat>, u8) {
        let greatest = self.seats().iter().map(|seat| self.players[seat].route_length).max().unwrap_or(0);
        let leaders = self.seats().filter(|seat| self.players[seat].route_length == greatest);
        let holder = match self.longest_route {
            _ if greatest < AWARD_LENGTH => None,
            Some(holder) if leaders.contains(holder) => Some(holder),
            _ => leaders.first().filter(|_| leaders.len() == 1),
        };
        (holder, greatest)
    }
}

/// Where a walk has got to, and whether it came by ship.
type Arrival = (IntersectionId, bool);

struct Walk<'a> {
    board: &'a Board,
    public: &'a Public,
    seat: Seat,
    unused: EdgeSet,
}

impl Walk<'_> {
    /// The most unused links in one walk from `corner` plus, if given, a second walk from `then`.
    fn longest(&mut self, (corner, by_ship): Arrival, then: Option<Arrival>) -> u8 {
        let mut best = then.map_or(0, |other| self.longest(other, None));
        if self.public.blocks(corner, self.seat) {
            return best;
        }
        // Roads and ships join only at a building, and one that does not block is the player's own.
        let (ships, may_change) = (&self.public.players[self.seat].ships, self.public.built.contains(corner));
        for &(edge, far) in self.board.ways(corner) {
            if self.unused.contains(edge) && (may_change || ships.contains(edge) == by_ship) {
                self.unused.remove(edge);
                best = best.max(1 + self.longest((far, ships.contains(edge)), then));
                self.unused.insert(edge);
            }
        }
        best
    }
}
