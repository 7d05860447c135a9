//! Putting pieces on the board, and keeping the tables that follow from them up to date.

use super::{PLAIN_RATES, Public};
use crate::{
    Board, BySeat, Cards, EdgeId, EdgeSet, Id, IntersectionId, IntersectionSet, Resource, Seat, SeatSet, Step, TileId,
};

impl Public {
    /// Returns where `seat` could found a town, cost aside: two edges from any building and, after the
    /// setup, on its own link.
    pub fn town_sites(&self, board: &Board, seat: Seat) -> IntersectionSet {
        let player = &self.players[seat];
        if self.flow.phase.is_opening() {
            self.chart.setup_corners(board) - self.crowded
        } else {
            ((player.reach | player.ship_reach) & self.chart.ashore) - self.crowded
        }
    }

    /// Returns where `seat` could lay a road, cost aside.
    pub fn road_sites(&self, board: &Board, seat: Seat) -> EdgeSet {
        self.within_setup_go(board, seat, self.players[seat].road_sites)
    }

    /// Says whether `seat` has a road or a ship left, and somewhere to put it.
    pub(crate) fn can_link(&self, board: &Board, seat: Seat) -> bool {
        let stock = self.players[seat].stock;
        stock.roads > 0 && !self.road_sites(board, seat).is_empty()
            || stock.ships > 0 && !self.ship_sites(board, seat).is_empty()
    }

    /// Narrows `sites` to those beside the starting building just placed, while its link is owed.
    pub(super) fn within_setup_go(&self, board: &Board, seat: Seat, sites: EdgeSet) -> EdgeSet {
        let tied = self.flow.step == Step::SetupLink && self.setup_round() != 2;
        if tied { sites & self.beside_new_building(board, seat) } else { sites }
    }

    fn beside_new_building(&self, board: &Board, seat: Seat) -> EdgeSet {
        // The distance rule keeps earlier links away from that building.
        let player = &self.players[seat];
        let mut edges = EdgeSet::EMPTY;
        for corner in (player.buildings() - player.reach - player.ship_reach).iter() {
            edges.extend(board.ways(corner).iter().map(|&(edge, _)| edge));
        }
        edges
    }

    pub(crate) fn put_road(&mut self, board: &Board, seat: Seat, edge: EdgeId) {
        self.occupy(board, edge);
        self.players[seat].roads.insert(edge);
        self.players[seat].stock.roads -= 1;
        for end in board.ends(edge) {
            if !self.players[seat].reach.contains(end) {
                self.players[seat].reach.insert(end);
                self.review_road_sites(board, seat, end);
            }
        }
    }

    pub(crate) fn put_ship(&mut self, board: &Board, seat: Seat, edge: EdgeId) {
        self.occupy(board, edge);
        let player = &mut self.players[seat];
        player.ships.insert(edge);
        player.stock.ships -= 1;
        player.ship_reach.extend(board.ends(edge));
    }

    pub(crate) fn lift_road(&mut self, board: &Board, seat: Seat, edge: EdgeId) {
        self.vacate(edge);
        let player = &mut self.players[seat];
        player.roads.remove(edge);
        player.stock.roads += 1;
        player.reach = board.ends_of(player.roads);
        self.retabulate(board);
    }

    pub(crate) fn lift_ship(&mut self, board: &Board, seat: Seat, edge: EdgeId) {
        self.vacate(edge);
        let player = &mut self.players[seat];
        player.ships.remove(edge);
        player.stock.ships += 1;
        player.ship_reach = board.ends_of(player.ships);
        for anyone in self.seats().iter() {
            self.review_road_sites(board, anyone, board.ends(edge)[0]);
        }
    }

    pub(crate) fn put_town(&mut self, board: &Board, seat: Seat, corner: IntersectionId) {
        self.players[seat].towns.insert(corner);
        self.players[seat].stock.towns -= 1;
        self.tabulate_town(board, seat, corner);
    }

    /// Puts a city on `corner`, in place of `seat`'s town or on empty ground.
    pub(crate) fn put_city(&mut self, board: &Board, seat: Seat, corner: IntersectionId) {
        if !self.built.contains(corner) {
            self.put_town(board, seat, corner);
        }
        let player = &mut self.players[seat];
        player.towns.remove(corner);
        player.cities.insert(corner);
        if self.knights.fallen.contains(corner) {
            self.knights.fallen.remove(corner);
        } else {
            player.stock.towns += 1;
            player.stock.cities -= 1;
        }
        self.add_city_income(board, seat, corner);
    }

    pub(crate) fn put_robber(&mut self, board: &Board, tile: TileId) {
        if let Some(freed) = self.robber.replace(tile) {
            self.change_income_from(board, freed, |income, cards| *income += cards);
        }
        self.change_income_from(board, tile, |income, cards| *income -= cards);
    }

    pub(crate) fn remove_building(&mut self, board: &Board, seat: Seat, corner: IntersectionId) {
        let player = &mut self.players[seat];
        let is_city_piece = (player.cities | self.knights.fallen).contains(corner);
        *if is_city_piece { &mut player.stock.cities } else { &mut player.stock.towns } += 1;
        self.knights.fallen.remove(corner);
        self.knights.walls.remove(corner);
        player.towns.remove(corner);
        player.cities.remove(corner);
        self.retabulate(board);
    }

    /// Works the tables out afresh, after one of the rare changes: to a hex or a knight, or a piece lost.
    pub(crate) fn retabulate(&mut self, board: &Board) {
        (self.built, self.income) = Default::default();
        self.crowded = board.closed_corners();
        self.yields.fill(BySeat::default());
        for seat in self.seats().iter() {
            let player = &mut self.players[seat];
            (player.rates, player.lasting_rates) = (PLAIN_RATES, PLAIN_RATES);
            (player.road_sites, player.barred) = Default::default();
        }
        for seat in self.seats().iter() {
            let (buildings, cities) = (self.players[seat].buildings(), self.players[seat].cities);
            buildings.iter().for_each(|corner| self.tabulate_town(board, seat, corner));
            cities.iter().for_each(|corner| self.add_city_income(board, seat, corner));
        }
        self.tabulate_gifts(board);
        if self.has_knights() {
            self.tabulate_knights();
            self.tabulate_bargains();
        }
        for seat in self.seats().iter() {
            self.players[seat].reach.iter().for_each(|corner| self.review_road_sites(board, seat, corner));
        }
    }

    fn occupy(&mut self, board: &Board, edge: EdgeId) {
        self.linked.insert(edge);
        for anyone in Seat::all() {
            self.players[anyone].road_sites.remove(edge);
        }
        if board.scores_trade_routes() {
            self.link_order.push(edge);
        }
    }

    fn vacate(&mut self, edge: EdgeId) {
        self.linked.remove(edge);
        self.link_order.retain(|&link| link != edge);
    }

    fn tabulate_town(&mut self, board: &Board, seat: Seat, corner: IntersectionId) {
        self.built.insert(corner);
        self.crowded.insert(corner);
        for &(_, neighbour) in board.ways(corner) {
            self.crowded.insert(neighbour);
        }
        for rival in self.seats().without(seat).iter() {
            self.players[rival].barred.insert(corner);
        }
        for anyone in SeatSet::from_fn(|anyone| (anyone == seat) | self.players[anyone].reach.contains(corner)).iter() {
            self.review_road_sites(board, anyone, corner);
        }
        if let Some(port) = self.port_at(board, corner) {
            self.players[seat].use_harbour(port.resource);
        }
        self.add_income(board, seat, corner, Cards::one);
    }

    fn review_road_sites(&mut self, board: &Board, seat: Seat, corner: IntersectionId) {
        let from_here = self.leads_on(seat, corner);
        for &(edge, far) in board.ways(corner) {
            let free = self.chart.by_land.contains(edge) & !self.linked.contains(edge);
            let open = free & (from_here || self.leads_on(seat, far));
            self.players[seat].road_sites.set(edge, open);
        }
    }

    fn leads_on(&self, seat: Seat, corner: IntersectionId) -> bool {
        let player = &self.players[seat];
        player.has_building(corner) | (player.reach.contains(corner) & !player.barred.contains(corner))
    }

    /// Adds what a city collects beyond a town.
    fn add_city_income(&mut self, board: &Board, seat: Seat, corner: IntersectionId) {
        let has_knights = self.has_knights();
        self.add_income(board, seat, corner, |resource| {
            resource.commodity().filter(|_| has_knights).unwrap_or(resource.good()).into()
        });
    }

    fn add_income(&mut self, board: &Board, seat: Seat, corner: IntersectionId, card: impl Fn(Resource) -> Cards) {
        for &tile in board.tiles_at(corner) {
            self.yields[tile.index()][seat] += 1;
            if let Some((chit, resource)) = self.chit(tile).zip(self.terrain(tile).resource())
                && Some(tile) != self.robber
            {
                self.income[usize::from(chit)][seat] += card(resource);
            }
        }
    }

    fn change_income_from(&mut self, board: &Board, tile: TileId, change: impl Fn(&mut Cards, Cards)) {
        let Some(chit) = self.chit(tile) else { return };
        for seat in Seat::all() {
            let cards = self.harvest(board, tile, seat);
            change(&mut self.income[usize::from(chit)][seat], cards);
        }
    }
}
