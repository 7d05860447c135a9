//! Gold and volcanoes: earning picks, taking them, and eruptions.

use super::Referee;
use crate::{Cards, Fact, FactSink, Ruin, Seat, TileSet};

impl<Sink: FactSink> Referee<'_, Sink> {
    pub(super) fn produce_gold(&mut self, total: u8) {
        let (board, public) = (self.board, &mut *self.public);
        let rolled = public.chart.golden.filter(|tile| public.chit(tile) == Some(total));
        let settled = |tile| board.corners(tile).iter().any(|&corner| public.built.contains(corner));
        public.eruptions = (rolled & public.chart.volcanoes()).filter(settled);
        let paying: TileSet = rolled - public.robber.into_iter().collect();
        for seat in public.seats().iter() {
            self.earn_gold(seat, paying.iter().map(|tile| self.public.yield_of(board, tile, seat)).sum());
        }
    }

    pub(super) fn earn_gold(&mut self, seat: Seat, picks: u8) {
        if picks > 0 {
            self.public.owe_gold(seat, picks);
            self.facts.emit(Fact::EarnedGold { seat, picks });
        }
    }

    pub(super) fn pick_gold(&mut self, seat: Seat, cards: Cards) {
        self.public.flow.gold[seat] = 0;
        self.take_from_bank(seat, cards);
        self.facts.emit(Fact::PickedGold { seat, cards });
        self.resume();
    }

    pub(super) fn erupt(&mut self, seat: Seat, die: u8) {
        let tile = self.public.erupting().expect("the die is rolled for a volcano");
        self.public.eruptions.remove(tile);
        let corner = self.board.corners(tile)[usize::from(die - 1)];
        let owner = self.public.building_owner(corner).filter(|_| self.public.knights.metropolis_at(corner).is_none());
        let loss = owner.map(|owner| {
            let player = &self.public.players[owner];
            let ruin = match player.cities.contains(corner) {
                true if player.stock.towns > 0 => Ruin::CityToTown,
                true => Ruin::City,
                false => Ruin::Town,
            };
            (owner, ruin)
        });
        self.facts.emit(Fact::Erupted { seat, tile, die, corner, loss });
        if let Some((owner, ruin)) = loss {
            self.public.remove_building(self.board, owner, corner);
            if ruin == Ruin::CityToTown {
                self.public.put_town(self.board, owner, corner);
            }
            self.public.remeasure_routes(self.board, self.public.seats());
            self.review_island_bonus(owner, corner);
        }
        self.score_and_resume();
    }
}
