//! A slow twin for each value that the rules keep up to date, worked out from the pieces alone.

use crate::stage::*;

pub fn agree(board: &Board, public: &Public) {
    for seat in public.seats().iter() {
        let (twin, player) = (Twin { board, public, seat }, &public.players[seat]);
        assert_eq!(player.route_length, twin.route_length(), "{seat:?}'s length");
        assert_eq!(public.town_sites(board, seat), twin.town_sites(), "{seat:?}'s town sites");
        // A starting road is tied to the building just placed, which the pieces alone do not tell.
        if public.flow.step != Step::SetupLink {
            assert_eq!(public.road_sites(board, seat), twin.road_sites(), "{seat:?}'s road sites");
        }
        for total in 2..=12 {
            assert_eq!(public.income(total, seat), twin.income(total), "{seat:?}'s income from {total}");
        }
        for resource in Resource::ALL {
            assert_eq!(player.rate(resource), twin.rate(resource), "{seat:?}'s rate for {resource}");
        }
    }
}

struct Twin<'a> {
    board: &'a Board,
    public: &'a Public,
    seat: Seat,
}

impl Twin<'_> {
    fn route_length(&self) -> u8 {
        let roads = self.public.players[self.seat].roads;
        self.board.intersections().map(|corner| self.longest_walk(corner, roads)).max().unwrap()
    }

    fn longest_walk(&self, from: IntersectionId, unused: EdgeSet) -> u8 {
        let ways = self.board.ways(from).iter().filter(|&&(edge, _)| unused.contains(edge));
        let lengths = ways.map(|&(edge, far)| match self.public.building_owner(far) {
            Some(owner) if owner != self.seat => 1,
            _ => 1 + self.longest_walk(far, unused - EdgeSet::from_iter([edge])),
        });
        lengths.max().unwrap_or(0)
    }

    fn has_road_at(&self, corner: IntersectionId) -> bool {
        self.board.ways(corner).iter().any(|&(edge, _)| self.public.link_owner(edge) == Some(self.seat))
    }

    fn town_sites(&self) -> IntersectionSet {
        let empty = |corner| self.public.building_owner(corner).is_none();
        (self.board.intersections())
            .filter(|&corner| self.has_road_at(corner) || !self.public.flow.phase.is_turn())
            .filter(|&corner| empty(corner) && self.board.ways(corner).iter().all(|&(_, far)| empty(far)))
            .collect()
    }

    fn road_sites(&self) -> EdgeSet {
        let supports = |corner| match self.public.building_owner(corner) {
            Some(owner) => owner == self.seat,
            None => self.has_road_at(corner),
        };
        (self.board.edges())
            .filter(|&edge| self.public.link_owner(edge).is_none() && self.board.ends(edge).into_iter().any(supports))
            .collect()
    }

    fn income(&self, total: u8) -> Cards {
        let player = &self.public.players[self.seat];
        (player.towns.iter().chain(player.cities.iter()).chain(player.cities.iter()))
            .flat_map(|corner| self.board.tiles_at(corner))
            .filter(|&&tile| self.board.chit(tile) == Some(total) && self.public.robber != Some(tile))
            .filter_map(|&tile| self.board.terrain(tile).resource())
            .collect()
    }

    fn rate(&self, resource: Resource) -> u8 {
        let settled = |corner| self.public.building_owner(corner) == Some(self.seat);
        let has_port = |kind| {
            self.board
                .ports()
                .iter()
                .any(|port| port.resource == kind && self.board.ends(port.edge).into_iter().any(settled))
        };
        match (has_port(Some(resource)), has_port(None)) {
            (true, _) => 2,
            (false, true) => 3,
            (false, false) => 4,
        }
    }
}
