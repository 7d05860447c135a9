//! The seven: discards, the robber's or the pirate's move and the theft.

use super::Referee;
use crate::{Cards, Fact, FactSink, Good, KnightsFact, Phase, Seat, SeatSet, Step, TileId};

impl<Sink: FactSink> Referee<'_, Sink> {
    pub(super) fn roll_seven(&mut self) {
        let mut anyone = false;
        for seat in Seat::all() {
            let half = self.public.players[seat].hand_size / 2;
            let owed = if self.public.over_discard_limit(seat) { half } else { 0 };
            self.public.flow.discards[seat] = owed;
            anyone |= owed > 0;
        }
        self.await_discards(anyone);
    }

    pub(super) fn discard(&mut self, seat: Seat, cards: Cards) {
        self.return_to_bank(seat, cards);
        let others = SeatSet::from_fn(|anyone| self.public.flow.discards[anyone] > 0).without(seat);
        self.public.flow.discards[seat] = 0;
        self.facts.emit(Fact::Discarded { seat, cards });
        self.await_discards(!others.is_empty());
    }

    /// Asks for the discards or, with none owed, for the robber's move, if they were for a seven and it is awake.
    /// It is told whether any are owed, since reading all the counts just after writing one stalls the processor.
    fn await_discards(&mut self, owed: bool) {
        if !owed && (self.public.flow.phase != Phase::RollDice || self.public.knights.robber_sleeps) {
            return self.resume();
        }
        self.public.flow.step = if owed { Step::Discards } else { Step::MoveRobber };
    }

    pub(super) fn move_robber(&mut self, seat: Seat, tile: TileId) {
        let at_sea = self.public.chart.sea.contains(tile);
        if at_sea {
            self.public.pirate = Some(tile);
            self.facts.emit(Fact::PirateMoved { seat, tile });
        } else {
            self.public.put_robber(self.board, tile);
            self.facts.emit(Fact::RobberMoved { seat, tile });
        }
        if self.public.victims(self.board, tile, seat).is_empty() {
            self.resume();
        } else {
            self.public.flow.step = Step::Rob;
            self.public.flow.pirate_robs = at_sea;
        }
    }

    pub(super) fn steal(&mut self, thief: Seat, victim: Seat, card: Good) {
        self.public.flow.pirate_robs = false;
        self.hand_over(victim, thief, card.into());
        match card.resource() {
            None => self.tell(KnightsFact::RobbedCommodity { thief, victim, card }),
            card => self.facts.emit(Fact::Robbed { thief, victim, card }),
        }
        self.resume();
    }
}
