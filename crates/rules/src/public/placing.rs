//! Putting pieces on the board, and keeping the tables that follow from them up to date.

use super::Public;
use crate::{Board, Cards, EdgeId, EdgeSet, IntersectionId, IntersectionSet, Resource, Seat, Step, TileId};

impl Public {
    /// Where `seat` could found a town, cost aside: two edges from any building and, after the setup, on its own road.
    pub fn town_sites(&self, board: &Board, seat: Seat) -> IntersectionSet {
        let within = if self.flow.phase.is_turn() { self.players[seat].reach } else { board.intersections().collect() };
        within - self.crowded
    }

    /// Where `seat` could lay a road, cost aside.
    pub fn road_sites(&self, board: &Board, seat: Seat) -> EdgeSet {
        let player = &self.players[seat];
        if self.flow.step != Step::SetupLink || self.setup_round() == 2 {
            return player.road_sites;
        }
        // The distance rule keeps earlier roads away from the building just placed.
        let just_placed = (player.towns | player.cities) - player.reach;
        player.road_sites & just_placed.iter().flat_map(|corner| board.ways(corner)).map(|&(edge, _)| edge).collect()
    }

    /// Whether a rival's building stands on `corner`, so that `seat`'s roads end there.
    pub(crate) fn blocks(&self, corner: IntersectionId, seat: Seat) -> bool {
        self.built.contains(corner) && !self.players[seat].has_building(corner)
    }

    pub(crate) fn put_road(&mut self, board: &Board, seat: Seat, edge: EdgeId) {
        self.linked.insert(edge);
        for anyone in self.seats().iter() {
            self.players[anyone].road_sites.remove(edge);
        }
        self.players[seat].roads.insert(edge);
        self.players[seat].stock.roads -= 1;
        for end in board.ends(edge) {
            self.players[seat].reach.insert(end);
            self.review_road_sites(board, seat, end);
        }
    }

    pub(crate) fn put_town(&mut self, board: &Board, seat: Seat, corner: IntersectionId) {
        self.players[seat].towns.insert(corner);
        self.players[seat].stock.towns -= 1;
        self.built.insert(corner);
        self.crowded.insert(corner);
        for &(_, neighbour) in board.ways(corner) {
            self.crowded.insert(neighbour);
        }
        for anyone in self.seats().iter() {
            self.review_road_sites(board, anyone, corner);
        }
        if let Some(port) = board.port_at(corner) {
            for (rate, resource) in self.players[seat].rates.iter_mut().zip(Resource::ALL) {
                match port.resource {
                    None => *rate = (*rate).min(3),
                    Some(taken) if taken == resource => *rate = 2,
                    Some(_) => {}
                }
            }
        }
        self.add_income(board, seat, corner);
    }

    /// Puts a city on `corner`, in place of `seat`'s town or on empty ground.
    pub(crate) fn put_city(&mut self, board: &Board, seat: Seat, corner: IntersectionId) {
        if !self.built.contains(corner) {
            self.put_town(board, seat, corner);
        }
        let player = &mut self.players[seat];
        player.towns.remove(corner);
        player.stock.towns += 1;
        player.cities.insert(corner);
        player.stock.cities -= 1;
        self.add_income(board, seat, corner);
    }

    pub(crate) fn put_robber(&mut self, board: &Board, tile: TileId) {
        if let Some(freed) = self.robber.replace(tile) {
            self.change_income_from(board, freed, |income, cards| *income += cards);
        }
        self.change_income_from(board, tile, |income, cards| *income -= cards);
    }

    fn review_road_sites(&mut self, board: &Board, seat: Seat, corner: IntersectionId) {
        for &(edge, far) in board.ways(corner) {
            let open = !self.linked.contains(edge) && (self.leads_on(seat, corner) || self.leads_on(seat, far));
            self.players[seat].road_sites.set(edge, open);
        }
    }

    fn leads_on(&self, seat: Seat, corner: IntersectionId) -> bool {
        let player = &self.players[seat];
        if self.built.contains(corner) { player.has_building(corner) } else { player.reach.contains(corner) }
    }

    fn add_income(&mut self, board: &Board, seat: Seat, corner: IntersectionId) {
        for &tile in board.tiles_at(corner).iter().filter(|&&tile| Some(tile) != self.robber) {
            if let Some((chit, resource)) = board.chit(tile).zip(board.terrain(tile).resource()) {
                self.income[usize::from(chit)][seat] += Cards::one(resource);
            }
        }
    }

    fn change_income_from(&mut self, board: &Board, tile: TileId, change: impl Fn(&mut Cards, Cards)) {
        let Some((chit, resource)) = board.chit(tile).zip(board.terrain(tile).resource()) else { return };
        for seat in self.seats().iter() {
            let cards = Cards::of(resource, self.yield_of(board, tile, seat));
            change(&mut self.income[usize::from(chit)][seat], cards);
        }
    }
}
