//! Who has offered and traded what. All of it is public.

use quayholm_rules::{Answer, BySeat, Seat, Terms};

use crate::Event;

#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Dealings {
    /// The number of offers and counters that each seat has made in this turn.
    proposed: BySeat<u8>,
    /// The number of trades that each seat has been party to in this turn.
    closed: BySeat<u8>,
    /// Whether each seat has traded with the bank in this turn.
    banked: BySeat<bool>,
    /// The terms that each seat has proposed, seen from its side, and that led to no trade.
    spurned: BySeat<Vec<Terms>>,
    /// Whether each seat's latest such terms are new with the latest offer, and so may yet be taken up.
    pending: BySeat<bool>,
    /// How many more cards each seat has had from each other than it gave them.
    surplus: BySeat<BySeat<i32>>,
}

impl Dealings {
    pub fn note(&mut self, event: Event) {
        if matches!(event, Event::Offered { .. }) {
            self.pending = BySeat::default();
        }
        match event {
            Event::TurnStarted { .. } => (self.proposed, self.closed, self.banked) = Default::default(),
            Event::Banked { seat, paid, got } => self.banked[seat] |= !paid.is_empty() && !got.is_empty(),
            Event::Offered { seat, terms } | Event::Answered { seat, answer: Answer::Counter(terms) } => {
                self.proposed[seat] = self.proposed[seat].saturating_add(1);
                self.pending[seat] = !self.was_spurned(seat, terms);
                self.spurned[seat].extend(self.pending[seat].then_some(terms));
            }
            Event::Traded { seat, partner, terms } => {
                for (one, other, terms) in [(seat, partner, terms), (partner, seat, terms.flipped())] {
                    self.spurned[one].pop_if(|latest| self.pending[one] && *latest == terms);
                    self.closed[one] = self.closed[one].saturating_add(1);
                    self.surplus[one][other] = self.surplus_after(one, other, terms);
                }
            }
            _ => {}
        }
    }

    pub fn proposed_this_turn(&self, seat: Seat) -> u8 {
        self.proposed[seat]
    }

    pub fn closed_this_turn(&self, seat: Seat) -> u8 {
        self.closed[seat]
    }

    pub fn has_banked_this_turn(&self, seat: Seat) -> bool {
        self.banked[seat]
    }

    pub fn was_spurned(&self, seat: Seat, terms: Terms) -> bool {
        self.spurned[seat].contains(&terms)
    }

    /// Returns how many cards `seat` would be up on `partner` over the whole game, after one more trade.
    pub fn surplus_after(&self, seat: Seat, partner: Seat, terms: Terms) -> i32 {
        self.surplus[seat][partner] + terms.want.total() as i32 - terms.give.total() as i32
    }
}
