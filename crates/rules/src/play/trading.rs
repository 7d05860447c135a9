//! Offers, their answers, and trades with players and the bank.

use super::Referee;
use crate::{Answer, BySeat, Cards, Fact, FactSink, Good, Offer, Phase, Seat, Terms};

impl<Sink: FactSink> Referee<'_, Sink> {
    pub(super) fn open_offer(&mut self, seat: Seat, terms: Terms) {
        self.enter(Phase::Trading);
        let flow = &mut self.public.flow;
        flow.offers += 1;
        flow.offer = Some(Offer { id: flow.offers, terms, answers: BySeat::default() });
        self.facts.emit(Fact::Offered { seat, id: flow.offers, terms });
    }

    pub(super) fn answer(&mut self, seat: Seat, answer: Answer) {
        self.public.flow.offer.as_mut().expect("an answer is to an open offer").answers[seat] = Some(answer);
        self.facts.emit(Fact::Answered { seat, answer });
    }

    pub(super) fn trade(&mut self, seat: Seat, partner: Seat, terms: Terms) {
        self.hand_over(seat, partner, terms.give);
        self.hand_over(partner, seat, terms.want);
        self.facts.emit(Fact::Traded { seat, partner, terms });
    }

    pub(super) fn trade_with_bank(&mut self, seat: Seat, give: Good, take: Good) {
        let terms = Terms { give: Cards::of_good(give, self.public.players[seat].rate_of(give)), want: take.into() };
        self.return_to_bank(seat, terms.give);
        self.take_from_bank(seat, terms.want);
        self.facts.emit(Fact::TradedWithBank { seat, terms });
    }
}
