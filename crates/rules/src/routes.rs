//! The length of a player's longest route, and who holds the award for it.

use crate::{Board, EdgeId, EdgeSet, Id, IntersectionId, IntersectionSet, Public, Seat, SeatSet};

/// The shortest route that earns the award.
pub(crate) const AWARD_LENGTH: u8 = 5;

impl Public {
    /// Measures the longest walk over `seat`'s links that uses `edge`.
    /// A new link can only lengthen walks through itself.
    pub(crate) fn route_through(&self, board: &Board, seat: Seat, edge: EdgeId) -> u8 {
        let player = &self.players[seat];
        let barred = player.barred;
        let ships = Some(&player.ships).filter(|_| player.stock.ships < self.full_stock.ships);
        if let (None, Some(edge_bits)) = (ships, board.edge_bits()) {
            return RoadWalk { board, edge_bits, barred }.through(edge, player.roads.low_bits());
        }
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

    /// Returns who should hold the award, given the lengths and who holds it now; and the greatest length.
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

/// A [`Walk`] over roads alone on a small board, where the unused ones fit in two registers.
struct RoadWalk<'a> {
    board: &'a Board,
    edge_bits: &'a [u128],
    barred: IntersectionSet,
}

impl RoadWalk<'_> {
    fn through(&self, edge: EdgeId, roads: u128) -> u8 {
        let ([one, other], unused) = (self.board.ends(edge), roads & !(1 << edge.index()));
        let (start, then) = if self.open_ways(one, unused) == 0 { (one, other) } else { (other, one) };
        1 + if self.open_ways(start, unused) == 0 {
            self.longest(then, unused)
        } else {
            self.longest_pair(start, then, unused)
        }
    }

    fn longest_pair(&self, at: IntersectionId, then: IntersectionId, unused: u128) -> u8 {
        let (mut open, mut best) = (self.open_ways(at, unused), self.longest(then, unused));
        while open != 0 {
            let (far, taken) = self.take_first(at, &mut open);
            best = best.max(1 + self.longest_pair(far, then, unused ^ taken));
        }
        best
    }

    /// Returns the most unused roads in one walk from `at`. It calls itself only at a fork.
    fn longest(&self, mut at: IntersectionId, mut unused: u128) -> u8 {
        let (mut open, mut walked, mut best) = (self.open_ways(at, unused), 0, 0);
        while open != 0 {
            let (far, taken) = self.take_first(at, &mut open);
            if open == 0 {
                (at, unused, walked) = (far, unused ^ taken, walked + 1);
                open = self.open_ways(at, unused);
            } else {
                best = best.max(walked + 1 + self.longest(far, unused ^ taken));
            }
        }
        best.max(walked)
    }

    /// Takes one way out of `open`, and returns where it leads and its bit.
    fn take_first(&self, at: IntersectionId, open: &mut u128) -> (IntersectionId, u128) {
        let taken = *open & open.wrapping_neg();
        *open ^= taken;
        (self.board.far_end(taken.trailing_zeros(), at), taken)
    }

    fn open_ways(&self, at: IntersectionId, unused: u128) -> u128 {
        if self.barred.contains(at) { 0 } else { self.edge_bits[at.index()] & unused }
    }
}

/// Where a walk has got to, and whether it came by ship.
type Arrival = (IntersectionId, bool);

struct Walk<'a> {
    board: &'a Board,
    built: &'a IntersectionSet,
    /// The rivals' buildings and knights, where a route ends.
    barred: IntersectionSet,
    /// The player's ships, or `None` for a player who has only roads.
    ships: Option<&'a EdgeSet>,
    unused: EdgeSet,
}

impl Walk<'_> {
    /// Returns the most unused links in one walk from `at` plus a second walk from `then`.
    fn longest_pair(&mut self, at: Arrival, then: Arrival) -> u8 {
        self.longest(then).max(self.longest_step(at, |walk, far| walk.longest_pair(far, then)))
    }

    /// Returns the most unused links in one walk from `at`.
    fn longest(&mut self, at: Arrival) -> u8 {
        self.longest_step(at, Self::longest)
    }

    /// Returns the best that comes of taking one link from `at` and going `onward`.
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

    /// Returns a bit for each way that a walk can go on by, since a branch on each would often be guessed wrong.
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
