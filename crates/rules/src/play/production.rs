//! Paying out a roll.

use super::Referee;
use crate::{Cards, Fact, FactSink, MAX_SEATS, Seat, Withholder};

const USUAL_SEATS: usize = 4;

impl<Sink: FactSink> Referee<'_, Sink> {
    pub(super) fn produce(&mut self, total: u8) {
        let owed = self.public.income[usize::from(total)];
        let all_owed: Cards = owed.values().copied().sum();
        if self.public.bank.contains(all_owed) {
            // An empty seat is owed nothing, and a loop of a known length unrolls.
            let seats = if usize::from(self.public.seat_count) <= USUAL_SEATS { USUAL_SEATS } else { MAX_SEATS };
            for seat in Seat::all().take_while(|seat| seat.index() < seats) {
                self.pay_out(seat, owed[seat]);
            }
        } else {
            self.ration(total, all_owed);
        }
        if Sink::LISTENING {
            self.report_robbed_hex(total);
        }
        if !self.public.chart.golden.is_empty() {
            self.produce_gold(total);
        }
    }

    #[cold]
    fn ration(&mut self, total: u8, all_owed: Cards) {
        let (owed, bank) = (self.public.income[usize::from(total)], self.public.bank);
        for seat in self.public.seats().iter() {
            let cards = rationed(owed[seat], all_owed, bank);
            self.pay_out(seat, cards);
            self.report_withheld(seat, owed[seat] - cards, Withholder::Bank);
        }
    }

    pub(super) fn pay_out(&mut self, seat: Seat, cards: Cards) {
        self.take_from_bank(seat, cards);
        if !cards.is_empty() {
            self.facts.emit(Fact::Produced { seat, cards });
        }
    }

    fn report_robbed_hex(&mut self, total: u8) {
        let Some(tile) = self.public.robber.filter(|&tile| self.public.chit(tile) == Some(total)) else { return };
        for seat in self.public.seats().iter() {
            self.report_withheld(seat, self.public.harvest(self.board, tile, seat), Withholder::Robber);
        }
    }

    fn report_withheld(&mut self, seat: Seat, cards: Cards, by: Withholder) {
        if !cards.is_empty() {
            self.facts.emit(Fact::Withheld { seat, cards, by });
        }
    }
}

/// Returns what one player gets from a short bank: of a good that runs out, the rest if nobody else
/// is owed it, or none.
#[cold]
fn rationed(owed: Cards, all_owed: Cards, bank: Cards) -> Cards {
    let share = |(good, count): (_, u8)| {
        let (left, claimed) = (bank.count_of(good), all_owed.count_of(good));
        if claimed <= left || claimed == count { Cards::of_good(good, count.min(left)) } else { Cards::NONE }
    };
    owed.goods().map(share).sum()
}
