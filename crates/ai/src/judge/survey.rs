//! Finding the free sites within a seat's reach.
//! It is the costliest part of judging, and most moves leave it as it was.

use quayholm_rules::{Board, BySeat, EdgeSet, IntersectionId, IntersectionSet, Player, Public};

use super::Judge;
use super::route::RouteRoom;

/// The most roads away that sites are looked for.
const FURTHEST_BY_ROAD: u8 = 3;
pub(super) const FURTHEST_BY_SHIP: u8 = 6;

/// What is taken on the board, and what each seat could take now.
#[derive(Default)]
pub(super) struct Ground {
    pub built: IntersectionSet,
    knights: IntersectionSet,
    pub linked: EdgeSet,
    pub town_sites: BySeat<IntersectionSet>,
}

impl Ground {
    pub fn new(board: &Board, public: &Public) -> Self {
        let mut ground = Self { knights: public.knights.corners(), ..Self::default() };
        for seat in public.seats().iter() {
            ground.built = ground.built | public.players[seat].buildings();
            ground.linked = ground.linked | public.players[seat].links();
            ground.town_sites[seat] = public.town_sites(board, seat);
        }
        ground
    }
}

/// One seat's latest survey.
#[derive(Default)]
pub(super) struct Survey {
    /// The free sites, each with the links that it would take to get there, the nearest first.
    pub sites: Vec<(IntersectionId, u8)>,
    /// The number of edges that a link could go on at once.
    pub openings: u8,
    /// How its route could grow, once somebody has asked.
    pub route_room: Option<RouteRoom>,
    /// The edges that were looked at.
    crossed: EdgeSet,
    basis: Basis,
    queue: Vec<Arrival>,
}

/// All that a survey's result hangs on.
#[derive(Default, PartialEq)]
struct Basis {
    built: IntersectionSet,
    buildings: IntersectionSet,
    /// Everybody's knights, which take up sites, then the rivals', which also bar the way.
    knights: [IntersectionSet; 2],
    /// The seat's roads, then its ships.
    links: [EdgeSet; 2],
    obstacles: EdgeSet,
}

#[derive(Clone, Copy)]
struct Arrival {
    corner: IntersectionId,
    /// The means of getting there: 0 by road, 1 by ship.
    by: u8,
    away: u8,
}

impl Survey {
    /// Walks again if anything that matters has changed, and says whether it had.
    pub fn refresh(&mut self, judge: &Judge, ground: &Ground, player: &Player, own_knights: IntersectionSet) -> bool {
        let knights = [ground.knights, ground.knights - own_knights];
        let (buildings, links) = (player.buildings(), [player.roads, player.ships]);
        let basis = Basis { built: ground.built, buildings, knights, links, obstacles: ground.linked & self.crossed };
        let has_changed = basis != self.basis;
        if has_changed {
            (self.basis, self.route_room) = (basis, None);
            self.walk(judge, ground, player);
            self.basis.obstacles = ground.linked & self.crossed;
        }
        has_changed
    }

    /// Returns the fewest ships that it would take to get to either of `corners`, if they are within reach.
    pub fn ships_to(&self, corners: [IntersectionId; 2]) -> Option<u8> {
        let by_ship = self.queue.iter().filter(|arrival| arrival.by == 1 && corners.contains(&arrival.corner));
        by_ship.map(|arrival| arrival.away).min()
    }

    /// Finds the sites and counts the openings.
    /// One breadth-first walk serves roads and ships, so that each site is met first by its shortest way.
    fn walk(&mut self, judge: &Judge, ground: &Ground, player: &Player) {
        let (board, atlas) = (judge.board, &judge.atlas);
        let passable = [atlas.for_roads, atlas.for_ships];
        let furthest = [FURTHEST_BY_ROAD.min(player.stock.roads), FURTHEST_BY_SHIP.min(player.stock.ships)];
        let barred = ground.built | self.basis.knights[1];
        let mut seen = [barred; 2];
        let mut unlisted = atlas.habitable - ground.built - ground.knights;
        self.sites.clear();
        self.queue.clear();
        (self.openings, self.crossed) = (0, EdgeSet::EMPTY);
        for by in 0..=u8::from(board.has_ships()) {
            self.queue.extend(self.basis.buildings.iter().map(|corner| Arrival { corner, by, away: 0 }));
            let ends: IntersectionSet =
                self.basis.links[usize::from(by)].iter().flat_map(|link| board.ends(link)).collect();
            self.queue.extend((ends - barred).iter().map(|corner| Arrival { corner, by, away: 0 }));
            seen[usize::from(by)] = ends | barred;
        }
        let mut next = 0;
        while let Some(&Arrival { corner, by, away }) = self.queue.get(next) {
            next += 1;
            let (means, mut crowded) = (usize::from(by), false);
            for &(edge, far) in board.ways(corner) {
                crowded |= ground.built.contains(far);
                if (away < furthest[means]) & passable[means].contains(edge) & !seen[means].contains(far) {
                    self.crossed.insert(edge);
                    if !ground.linked.contains(edge) {
                        seen[means].insert(far);
                        self.openings = self.openings.saturating_add(u8::from(away == 0));
                        self.queue.push(Arrival { corner: far, by, away: away + 1 });
                    }
                }
            }
            if !crowded & unlisted.contains(corner) {
                unlisted.remove(corner);
                self.sites.push((corner, away));
            }
        }
    }
}
