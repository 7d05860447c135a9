//! Building roads, ships, towns and cities, and moving ships.

use super::Referee;
use crate::{Cards, EdgeId, Fact, FactSink, IntersectionId, Item, Seat, SeatSet, Step};

impl<Sink: FactSink> Referee<'_, Sink> {
    pub(super) fn build_road(&mut self, seat: Seat, edge: EdgeId) {
        let paid = self.pay_for_piece(seat, Item::Road);
        self.public.put_road(self.board, seat, edge);
        self.facts.emit(Fact::BuiltRoad { seat, edge, paid });
        self.finish_link(seat, edge);
    }

    pub(super) fn build_ship(&mut self, seat: Seat, edge: EdgeId) {
        let paid = self.pay_for_piece(seat, Item::Ship);
        self.public.put_ship(self.board, seat, edge);
        self.public.fresh_ships.insert(edge);
        self.facts.emit(Fact::BuiltShip { seat, edge, paid });
        self.finish_link(seat, edge);
    }

    pub(super) fn move_ship(&mut self, seat: Seat, from: EdgeId, to: EdgeId) {
        self.end_trading();
        self.public.flow.ship_moved = true;
        self.public.lift_ship(self.board, seat, from);
        self.public.put_ship(self.board, seat, to);
        self.facts.emit(Fact::MovedShip { seat, from, to });
        self.public.remeasure_routes(self.board, SeatSet::only(seat));
        self.follow_link(to);
    }

    pub(super) fn build_town(&mut self, seat: Seat, corner: IntersectionId) {
        let paid = self.pay_for_piece(seat, Item::Town);
        self.public.put_town(self.board, seat, corner);
        self.facts.emit(Fact::BuiltTown { seat, corner, paid });

        // Where two links meet, it cuts a rival's route, and joins its owner's roads to their ships.
        let changed = self.public.seats().filter(|anyone| {
            let player = &self.public.players[anyone];
            let links = self.board.ways(corner).iter().filter(|&&(edge, _)| player.has_link(edge));
            (anyone != seat || player.ship_reach.contains(corner)) && links.count() > 1
        });
        self.public.remeasure_routes(self.board, changed);
        self.finish_building(seat, corner);
    }

    pub(super) fn build_city(&mut self, seat: Seat, corner: IntersectionId) {
        let paid = self.pay_for_piece(seat, Item::City);
        self.raise_city(seat, corner, paid);
    }

    pub(super) fn raise_city(&mut self, seat: Seat, corner: IntersectionId, paid: Cards) {
        self.public.put_city(self.board, seat, corner);
        self.facts.emit(Fact::BuiltCity { seat, corner, paid });
        self.finish_building(seat, corner);
    }

    /// Makes `seat` pay `price`. Buying anything ends trading, but getting it free does not.
    pub(super) fn pay(&mut self, seat: Seat, price: Cards) {
        if !price.is_empty() {
            self.end_trading();
            self.return_to_bank(seat, price);
        }
    }

    /// Makes `seat` pay for a piece, and returns what was paid: nothing for a piece that is owed.
    fn pay_for_piece(&mut self, seat: Seat, item: Item) -> Cards {
        if self.public.flow.step != Step::Free {
            return Cards::NONE;
        }
        self.pay(seat, item.cost());
        self.public.flow.built = true;
        item.cost()
    }

    pub(super) fn grant_free_links(&mut self) {
        self.public.flow.free_links = 2;
        self.resume();
    }

    fn finish_link(&mut self, seat: Seat, edge: EdgeId) {
        let through = self.public.route_through(self.board, seat, edge);
        let length = &mut self.public.players[seat].route_length;
        *length = through.max(*length);
        self.public.flow.free_links = self.public.flow.free_links.saturating_sub(1);
        self.follow_link(edge);
    }

    fn finish_building(&mut self, seat: Seat, corner: IntersectionId) {
        self.review_island_bonus(seat, corner);
        if self.public.flow.step == Step::SetupBuilding {
            self.finish_setup_building(seat, corner);
        } else {
            self.score_and_resume();
        }
    }
}
