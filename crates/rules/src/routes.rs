//! The length of a player's longest route, and who holds the award for it.

use crate::{Board, EdgeId, EdgeSet, IntersectionId, IntersectionSet, Public, Seat, SeatSet, Stock};

/// The shortest route that earns the award.
const AWARD_LENGTH: u8 = 5;

impl Public {
    /// The longest walk over `seat`'s links that uses `edge`. A new link can only lengthen walks through itself.
    pub(crate) fn route_through(&self, board: &Board, seat: Seat, edge: EdgeId) -> u8 {
        let player = &self.players[seat];
        let barred = self.built - player.buildings();
        let ships = Some(&player.ships).filter(|_| player.stock.ships < Stock::FULL.ships);
        let mut walk = Walk { board, built: &self.built, barred, ships, unused: player.links() };
        walk.unused.remove(edge);
        let [one, other] = board.ends(edge);
        // Most new links are dead ends; starting from that end leaves a single search.
        let dead_end = |corner| board.ways(corner).iter().all(|&(edge, _)| !walk.unused.contains(edge));
        let (start, other) = if dead_end(one) { (one, other) } else { (other, one) };
        let by_ship = player.ships.contains(edge);
        1 + walk.longest_pair((start, by_ship), (other, by_ship))
    }

    pub(crate) fn remeasure_routes(&mut self, board: &Board, seats: SeatSet) {
        for seat in seats.iter() {
            let lengths = self.players[seat].links().iter().map(|edge| self.route_through(board, seat, edge));
            self.players[seat].route_length = lengths.max().unwrap_or(0);
        }
    }

    /// Who should hold the award, given the lengths and who holds it now; and the greatest length.
    pub(crate) fn route_leader(&self) -> (Option<Seat>, u8) {
        let greatest = self.players.values().map(|player| player.route_length).fold(0, u8::max);
        let leads = |seat| self.players[seat].route_length == greatest;
        let holder = match self.longest_route {
            _ if greatest < AWARD_LENGTH => None,
            Some(holder) if leads(holder) => Some(holder),
            _ => Some(SeatSet::from_fn(leads)).filter(|leaders| leaders.len() == 1).and_then(SeatSet::first),
        };
        (holder, greatest)
    }
}

/// Where a walk has got to, and whether it came by ship.
type Arrival = (IntersectionId, bool);

struct Walk<'a> {
    board: &'a Board,
    built: &'a IntersectionSet,
    /// Rivals' buildings, where a route ends.
    barred: IntersectionSet,
    /// `None` for a player who has only roads.
    ships: Option<&'a EdgeSet>,
    unused: EdgeSet,
}

impl Walk<'_> {
    /// The most unused links in one walk from `at` plus a second walk from `then`.
    fn longest_pair(&mut self, at: Arrival, then: Arrival) -> u8 {
        self.longest(then).max(self.longest_step(at, |walk, far| walk.longest_pair(far, then)))
    }

    /// The most unused links in one walk from `at`.
    fn longest(&mut self, at: Arrival) -> u8 {
        self.longest_step(at, Self::longest)
    }

    /// The best that comes of taking one link from `at` and going `onward`.
    #[inline(always)]
    fn longest_step(&mut self, at: Arrival, onward: impl Fn(&mut Self, Arrival) -> u8) -> u8 {
        let mut best = 0;
        let (ways, mut open) = (self.board.ways(at.0), self.open_ways(at));
        while open != 0 {
            let (edge, far) = ways[open.trailing_zeros() as usize];
            open &= open - 1;
            self.unused.remove(edge);
            best = best.max(1 + onward(self, (far, self.ships.is_some_and(|ships| ships.contains(edge)))));
            self.unused.insert(edge);
        }
        best
    }

    /// A bit for each way that a walk can go on by, since a branch on each would often be guessed wrong.
    #[inline(always)]
    fn open_ways(&self, (corner, by_ship): Arrival) -> u8 {
        let ways = self.board.ways(corner);
        let among = |links: &EdgeSet| {
            let bit = |way: usize| ways.get(way).map_or(0, |&(edge, _)| u8::from(links.contains(edge)) << way);
            bit(0) | bit(1) | bit(2)
        };
        let unused = if self.barred.contains(corner) { 0 } else { among(&self.unused) };
        // Roads and ships join only at a building, and one that does not bar the way is the player's own.
        let Some(ships) = self.ships.filter(|_| !self.built.contains(corner)) else { return unused };
        unused & if by_ship { among(ships) } else { !among(ships) }
    }
}
