//! Building roads, towns and cities, and what follows from each.

use super::Referee;
use crate::{Cards, EdgeId, Fact, FactSink, IntersectionId, Item, Phase, Seat, Step};

impl<Sink: FactSink> Referee<'_, Sink> {
    pub(super) fn build_road(&mut self, seat: Seat, edge: EdgeId) {
        let paid = self.pay_for_piece(seat, Item::Road);
        self.public.put_road(self.board, seat, edge);
        self.facts.emit(Fact::BuiltRoad { seat, edge, paid });

        let through = self.public.route_through(self.board, seat, edge);
        if through > self.public.players[seat].route_length {
            self.public.players[seat].route_length = through;
            self.award_longest_route();
        }
        if self.public.flow.step == Step::SetupLink {
            return self.finish_setup_go();
        }
        self.public.flow.free_links = self.public.flow.free_links.saturating_sub(1);
        self.resume_turn();
        self.check_for_win();
    }

    pub(super) fn build_town(&mut self, seat: Seat, corner: IntersectionId) {
        let paid = self.pay_for_piece(seat, Item::Town);
        self.public.put_town(self.board, seat, corner);
        self.facts.emit(Fact::BuiltTown { seat, corner, paid });

        let cut = self.public.seats().without(seat).filter(|rival| self.public.players[rival].reach.contains(corner));
        for rival in cut.iter() {
            self.public.players[rival].route_length = self.public.measure_route(self.board, rival);
        }
        self.award_longest_route();
        self.finish_building(seat, corner);
    }

    pub(super) fn build_city(&mut self, seat: Seat, corner: IntersectionId) {
        let paid = self.pay_for_piece(seat, Item::City);
        self.public.put_city(self.board, seat, corner);
        self.facts.emit(Fact::BuiltCity { seat, corner, paid });
        self.finish_building(seat, corner);
    }

    /// Buying anything ends trading.
    pub(super) fn pay_for(&mut self, seat: Seat, item: Item) {
        self.enter(Phase::Building);
        self.return_to_bank(seat, item.cost());
    }

    /// Returns what was paid: nothing for a piece that is owed.
    fn pay_for_piece(&mut self, seat: Seat, item: Item) -> Cards {
        if self.public.flow.step != Step::Free {
            return Cards::NONE;
        }
        self.pay_for(seat, item);
        self.public.flow.built = true;
        item.cost()
    }

    fn finish_building(&mut self, seat: Seat, corner: IntersectionId) {
        if self.public.flow.step == Step::SetupBuilding {
            self.finish_setup_building(seat, corner);
        } else {
            self.check_for_win();
        }
    }

    fn award_longest_route(&mut self) {
        let (new, length) = self.public.route_leader();
        let old = std::mem::replace(&mut self.public.longest_route, new);
        if old != new {
            self.facts.emit(Fact::LongestRouteChanged { old, new, length });
        }
    }
}
