//! Before the first turn: the roll for first player, the ports, and the rounds of free placements.

use super::Referee;
use crate::{BySeat, Cards, EdgeId, Fact, FactSink, IntersectionId, Phase, Port, Seat, Step};

impl<Sink: FactSink> Referee<'_, Sink> {
    pub(super) fn roll_for_first(&mut self, seat: Seat, total: u8) {
        let flow = &mut self.public.flow;
        flow.step = Step::Free;
        flow.first_rolls[seat] = total;
        if let Some(next) = flow.contenders.iter().find(|&seat| flow.first_rolls[seat] == 0) {
            flow.active = next;
            return;
        }
        let highest = flow.contenders.iter().map(|seat| flow.first_rolls[seat]).fold(0, u8::max);
        flow.contenders = flow.contenders.filter(|seat| flow.first_rolls[seat] == highest);
        flow.active = flow.contenders.first().expect("somebody rolled the highest total");
        flow.first_rolls = BySeat::default();
        if flow.contenders.len() > 1 {
            self.facts.emit(Fact::RolledSame { total: highest, seats: flow.contenders });
        } else {
            flow.first = flow.active;
            self.facts.emit(Fact::FirstPlayerDetermined { seat: flow.first });
            self.await_port();
        }
    }

    pub(super) fn place_port(&mut self, seat: Seat, edge: EdgeId) {
        let resource = self.public.next_port(self.board).expect("a port is placed from the queue").resource;
        self.public.placed_ports.push(Some(edge));
        self.facts.emit(Fact::PlacedPort { seat, port: Port { edge, resource } });
        self.public.flow.active = seat.after(1, self.public.seat_count);
        self.await_port();
    }

    /// Asks for the next port that has a place or, with none left, for the first town.
    fn await_port(&mut self) {
        while let Some(port) = self.public.next_port(self.board) {
            if !self.public.port_sites(self.board).is_empty() {
                self.public.flow.step = Step::PlacePort;
                return self.enter(Phase::PlacePorts);
            }
            self.public.placed_ports.push(None);
            self.facts.emit(Fact::PortDiscarded { port });
        }
        self.public.flow.active = self.public.flow.first;
        self.public.flow.step = Step::SetupBuilding;
        self.enter(Phase::InitialPlacement);
    }

    pub(super) fn finish_setup_building(&mut self, seat: Seat, corner: IntersectionId) {
        if self.public.setup_round() == 1 {
            let terrains = self.board.tiles_at(corner).iter().map(|&tile| self.public.terrain(tile));
            let picks = terrains.clone().filter(|terrain| terrain.yields_gold()).count() as u8;
            let cards: Cards = terrains.filter_map(|terrain| terrain.resource()).collect();
            self.pay_out(seat, cards - self.public.bank.short_of(cards));
            self.earn_gold(seat, picks);
        }
        self.public.flow.setup_link_waits = true;
        self.resume();
    }

    /// Moves on once a starting piece and all that it brings are done with.
    pub(super) fn resume_setup(&mut self) {
        if std::mem::take(&mut self.public.flow.setup_link_waits) {
            self.await_setup_link();
        } else {
            self.finish_setup_go();
        }
    }

    fn finish_setup_go(&mut self) {
        self.public.flow.setup_goes += 1;
        let round = self.public.setup_round();
        if round == self.public.setup_rounds() {
            return self.start_turn(self.public.flow.first);
        }
        self.public.flow.active = self.public.setup_seat();
        if round < 2 {
            self.public.flow.step = Step::SetupBuilding;
        } else {
            self.await_setup_link();
        }
    }

    fn await_setup_link(&mut self) {
        self.public.flow.step = Step::SetupLink;
        if !self.public.can_link(self.board, self.public.flow.active) {
            self.finish_setup_go();
        }
    }
}
