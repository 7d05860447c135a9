//! Guessing progress cards: those that were seen in a hand are still there, and those played lie under their decks.

use quayholm_rules::{BySeat, Progress, ProgressCards, Prompt, Task, Track, View};
use rand::Rng;
use rand::seq::SliceRandom;

use crate::Event;

/// How likely a card that has gone under its deck is to be in a hand, beside one that nobody has seen.
const BURIED: f32 = 0.05;

#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct ProgressSeen {
    held: BySeat<ProgressCards>,
    played: ProgressCards,
}

impl ProgressSeen {
    pub fn note(&mut self, event: Event) {
        match event {
            Event::PlayedProgress { seat, card } => {
                self.held[seat].remove(card);
                add_within_deck(&mut self.played, card);
            }
            Event::SawProgress { owner, cards: Some(cards), .. } => self.held[owner] = cards,
            Event::TookProgress { seat, from, card: Some(card), .. } => {
                self.held[from].remove(card);
                add_within_deck(&mut self.held[seat], card);
            }
            _ => {}
        }
    }

    pub fn guess(&self, view: View, rng: &mut impl Rng) -> BySeat<ProgressCards> {
        let mut hands = BySeat::<ProgressCards>::default();
        let mut unseen = ProgressCards::ALL.without(view.hand.progress).expect("a hand is from the decks");
        Progress::LANDMARKS.into_iter().for_each(|card| unseen.remove(card));
        let shown = if let Some(Prompt::Task(Task::Inform(owner))) = view.prompt() { Some(owner) } else { None };
        let rivals = view.public.seats().without(view.seat);
        let room = |hands: &BySeat<ProgressCards>, seat, track| {
            usize::from(view.public.knights.players[seat].progress_of(track)) > hands[seat].of_track(track).count()
        };
        let remembered = rivals.iter().map(|seat| (seat, self.held[seat]));
        for (seat, known) in shown.map(|owner| (owner, view.hand.shown_progress)).into_iter().chain(remembered) {
            for card in known.singly() {
                if unseen.count(card) > 0 && room(&hands, seat, card.track()) {
                    unseen.remove(card);
                    hands[seat].add(card);
                }
            }
        }
        for (seat, track) in rivals.iter().flat_map(|seat| Track::ALL.map(|track| (seat, track))) {
            while room(&hands, seat, track) {
                let weight = |&card: &Progress| {
                    let (left, buried) = (unseen.count(card), self.played.count(card).min(unseen.count(card)));
                    f32::from(card.track() == track) * (f32::from(left - buried) + BURIED * f32::from(buried))
                };
                let card = *Progress::ALL.choose_weighted(rng, weight).expect("a rival's card is an unseen one");
                unseen.remove(card);
                hands[seat].add(card);
            }
        }
        hands
    }
}

/// Adds `card`, unless all its copies are there: cards come round again, and a host can tell of more than there are.
fn add_within_deck(cards: &mut ProgressCards, card: Progress) {
    if cards.count(card) < card.copies() {
        cards.add(card);
    }
}
