//! The barbarians' attack.

use crate::play::Referee;
use crate::{BySeat, FactSink, IntersectionId, KnightsFact, Readiness, Seat, Task};

impl<Sink: FactSink> Referee<'_, Sink> {
    pub(super) fn attack(&mut self) {
        let (rewarded, pillaged) = (self.public.would_be_rewarded(), self.public.would_be_pillaged());
        self.tell(KnightsFact::Attacked {
            strength: self.public.barbarian_strength(),
            defence: self.public.knights.defence(),
            contributions: BySeat::from_fn(|seat| self.public.knights.players[seat].contribution()),
        });
        for seat in self.public.turn_order() {
            let knights = &mut self.public.knights;
            knights.players[seat].knights.iter_mut().for_each(|knight| knight.readiness = Readiness::Inactive);
            if pillaged.contains(seat) {
                knights.owe(seat, Task::LoseCity);
            } else if rewarded.contains(seat) && rewarded.len() > 1 {
                knights.owe(seat, Task::ChooseDeck);
            } else if rewarded.contains(seat) {
                let points = &mut knights.players[seat].defender_points;
                *points = points.saturating_add(1);
                self.tell(KnightsFact::EarnedDefenderPoint { seat });
            }
        }
        self.public.knights.barbarians = 0;
        if std::mem::take(&mut self.public.knights.robber_sleeps) {
            self.wake_robber();
        }
    }

    fn wake_robber(&mut self) {
        if let Some(tile) = self.board.robber_start() {
            self.public.put_robber(self.board, tile);
        }
        self.public.pirate = self.board.pirate_start();
        self.tell(KnightsFact::RobberWoke);
    }

    pub(super) fn pillage(&mut self, seat: Seat, corner: IntersectionId) {
        let fallen = self.public.players[seat].stock.towns == 0;
        self.public.reduce_city(self.board, seat, corner, fallen);
        self.tell(KnightsFact::Pillaged { seat, corner, fallen });
        self.resume();
    }
}
