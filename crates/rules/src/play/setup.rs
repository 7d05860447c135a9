//! Before the first turn: the roll for first player, and the rounds of free placements.

use super::Referee;
use crate::{BySeat, Cards, Fact, FactSink, IntersectionId, Phase, Seat, Step};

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
            flow.step = Step::SetupBuilding;
            self.facts.emit(Fact::FirstPlayerDetermined { seat: flow.first });
            self.enter(Phase::InitialPlacement);
        }
    }

    pub(super) fn finish_setup_building(&mut self, seat: Seat, corner: IntersectionId) {
        if self.public.setup_round() == 1 {
            let tiles = self.board.tiles_at(corner).iter();
            let cards: Cards = tiles.filter_map(|&tile| self.board.terrain(tile).resource()).collect();
            self.pay_out(seat, cards - self.public.bank.short_of(cards));
        }
        self.public.flow.step = Step::SetupLink;
        self.skip_impossible_setup_link();
    }

    pub(super) fn finish_setup_go(&mut self) {
        self.public.flow.setup_goes += 1;
        let round = self.public.setup_round();
        if round == self.public.setup_rounds() {
            return self.start_turn(self.public.flow.first);
        }
        self.public.flow.active = self.public.setup_seat();
        if round < 2 {
            self.public.flow.step = Step::SetupBuilding;
        } else {
            self.skip_impossible_setup_link();
        }
    }

    fn skip_impossible_setup_link(&mut self) {
        if self.public.road_sites(self.board, self.public.flow.active).is_empty() {
            self.finish_setup_go();
        }
    }
}
