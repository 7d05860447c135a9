//! Trade routes: pairs of buildings on different islands that links join, and who scores each.

use std::collections::VecDeque;

use tinyvec::ArrayVec;

use crate::{Board, EdgeSet, Id, IntersectionId, IntersectionSet, Player, Public, Seat};

/// The most trade routes that score: several times what a whole table can build on any map that looks like a place.
/// Further routes would not score.
pub(crate) const MAX_TRADE_ROUTES: usize = 96;

/// A list of trade routes, in the order of their ends.
pub(crate) type TradeRoutes = ArrayVec<[TradeRoute; MAX_TRADE_ROUTES]>;

/// A point for joining two buildings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TradeRoute {
    /// The corners of the two buildings, in board order.
    pub ends: [IntersectionId; 2],
    pub seat: Seat,
}

impl Public {
    /// Returns the routes that are scored at present.
    pub fn trade_routes(&self) -> &[TradeRoute] {
        &self.trade_routes
    }

    /// Returns the links on the shortest ways between a route's ends; none if it is broken and has yet to be recounted.
    pub fn trade_route_links(&self, board: &Board, route: TradeRoute) -> EdgeSet {
        let [from, to] = route.ends;
        let owners = route.ends.into_iter().filter_map(|end| self.building_owner(end));
        let links = owners.fold(EdgeSet::EMPTY, |links, seat| links | self.players[seat].links());
        Paths::new(board, self.built, links, from).shortest_to(to)
    }

    pub(crate) fn set_trade_routes(&mut self, routes: TradeRoutes) {
        self.trade_routes = routes;
        for seat in self.seats().iter() {
            self.players[seat].trade_points = routes.iter().filter(|route| route.seat == seat).count() as u8;
        }
    }

    pub(crate) fn find_trade_routes(&self, board: &Board) -> TradeRoutes {
        let mut routes = Vec::new();
        for seat in self.seats().iter() {
            for partner in self.seats().iter().filter(|&partner| partner >= seat) {
                self.find_routes_between(board, seat, partner, &mut routes);
            }
        }
        routes.sort();
        routes.dedup();
        routes.into_iter().take(MAX_TRADE_ROUTES).collect()
    }

    fn find_routes_between(&self, board: &Board, seat: Seat, partner: Seat, routes: &mut Vec<TradeRoute>) {
        let (ours, theirs) = (&self.players[seat], &self.players[partner]);
        // Islands are parted by sea, which only ships cross; and a route needs its two owners' pieces to meet.
        let extent = |player: &Player| player.buildings() | player.reach | player.ship_reach;
        if (ours.ships | theirs.ships).is_empty() || (extent(ours) & extent(theirs)).is_empty() {
            return;
        }
        for from in ours.buildings().iter() {
            let paths = Paths::new(board, self.built, ours.links() | theirs.links(), from);
            let reached = theirs.buildings().iter().filter(|&to| paths.distance(to).is_some());
            for to in reached.filter(|&to| to != from && board.island_at(to) != board.island_at(from)) {
                let links = paths.shortest_to(to);
                let claim = |&seat: &Seat| {
                    let own = links & self.players[seat].links();
                    (own.len(), self.link_order.iter().rposition(|&edge| own.contains(edge)))
                };
                let seat = std::cmp::max_by_key(seat, partner, claim);
                routes.push(TradeRoute { ends: [from.min(to), from.max(to)], seat });
            }
        }
    }
}

/// How far some links lead from one building without passing another.
struct Paths<'a> {
    board: &'a Board,
    links: EdgeSet,
    /// The buildings at which a path ends.
    stops: IntersectionSet,
    distances: [Option<u8>; IntersectionSet::CAPACITY],
}

impl<'a> Paths<'a> {
    fn new(board: &'a Board, built: IntersectionSet, links: EdgeSet, from: IntersectionId) -> Self {
        let mut paths = Self { board, links, stops: built.without(from), distances: [None; _] };
        let mut frontier = VecDeque::from([(from, 0)]);
        while let Some((corner, distance)) = frontier.pop_front() {
            if paths.distance(corner).is_none() {
                paths.distances[corner.index()] = Some(distance);
                if !paths.stops.contains(corner) {
                    let onward = board.ways(corner).iter().filter(|&&(edge, _)| links.contains(edge));
                    frontier.extend(onward.map(|&(_, far)| (far, distance + 1)));
                }
            }
        }
        paths
    }

    fn distance(&self, corner: IntersectionId) -> Option<u8> {
        self.distances[corner.index()]
    }

    /// Returns every link that lies on some shortest way to `corner`.
    fn shortest_to(&self, corner: IntersectionId) -> EdgeSet {
        let mut found = EdgeSet::EMPTY;
        let Some(before) = self.distance(corner).and_then(|distance| distance.checked_sub(1)) else { return found };
        for &(edge, far) in self.board.ways(corner) {
            if self.links.contains(edge) && !self.stops.contains(far) && self.distance(far) == Some(before) {
                found = found | self.shortest_to(far);
                found.insert(edge);
            }
        }
        found
    }
}
