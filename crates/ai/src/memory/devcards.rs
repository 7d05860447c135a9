//! Guessing development cards. One that has lain unplayed for long is likely to be a point.

use quayholm_rules::{BySeat, DevCard, DevCounts, Seat, Victory, View};
use rand::Rng;
use rand::seq::SliceRandom;

use crate::Event;

/// How likely a card that could be played is to be kept through one of its owner's turns.
const KEPT: f32 = 0.55;
/// The most turns of a card's age that count. Some players keep a card to the end, so waiting longer says no more.
const TELLING_TURNS: u8 = 4;

/// The ages of each seat's unplayed cards, oldest first. An age is how many of the seat's turns have begun since.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct DevcardAges(BySeat<Vec<u8>>);

impl DevcardAges {
    pub fn note(&mut self, event: Event) {
        match event {
            Event::TurnStarted { seat } => self.0[seat].iter_mut().for_each(|age| *age = age.saturating_add(1)),
            Event::Bought { seat, .. } | Event::Found { seat, .. } => self.0[seat].push(0),
            Event::Played { seat, .. } => {
                let ages = &mut self.0[seat];
                // The newest that could be played is the likeliest to have been.
                if let Some(played) = ages.iter().rposition(|&age| age > 0).or(ages.len().checked_sub(1)) {
                    ages.remove(played);
                }
            }
            _ => {}
        }
    }

    pub fn guess(&self, view: View, rng: &mut impl Rng) -> BySeat<DevCounts> {
        let mut unseen = unseen_devcards(view);
        let mut hands = BySeat::<DevCounts>::default();
        for seat in view.public.seats().without(view.seat).iter() {
            for slot in 0..usize::from(view.public.players[seat].devcards) {
                let age = self.0[seat].get(slot).map_or(0, |&age| age.min(TELLING_TURNS));
                let point_fits = hands[seat][DevCard::VictoryPoint] < most_hidden_points(view, seat);
                let weight = |&card: &DevCard| match card {
                    DevCard::VictoryPoint => f32::from(unseen[card]) * if point_fits { 1.0 } else { 1e-6 },
                    _ => f32::from(unseen[card]) * KEPT.powi(age.into()),
                };
                let card = *DevCard::ALL.choose_weighted(rng, weight).expect("a rival's card is an unseen one");
                unseen[card] -= 1;
                hands[seat][card] += 1;
            }
        }
        hands
    }
}

/// Returns the most point cards that `seat` is taken to hold. With any more, `seat` would most likely have won already.
fn most_hidden_points(view: View, seat: Seat) -> u8 {
    let options = &view.public.options;
    let may_wait_to_claim = options.victory == Victory::Claimed && view.public.flow.active == seat;
    (options.target - u8::from(!may_wait_to_claim)).saturating_sub(view.public.score(seat).total())
}

/// Returns the cards that are in the deck or in a rival's hand.
pub(crate) fn unseen_devcards(view: View) -> DevCounts {
    let mut unseen = if view.public.has_knights() { DevCounts::default() } else { view.board.deck() };
    for card in DevCard::ALL {
        let played: u8 = view.public.seats().iter().map(|seat| view.public.players[seat].played[card]).sum();
        unseen[card] -= played + view.hand.devcards.held()[card];
    }
    unseen
}
