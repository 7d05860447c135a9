//! Positions that are only supposed: what the table shows, with hands that somebody has guessed.

use crate::{Board, Cards, DevCounts, Hand, Phase, Position, Progress, Public, Seat, Step};

impl Hand {
    /// Makes a hand whose development cards are all from earlier turns.
    pub fn guessed(cards: Cards, devcards: DevCounts) -> Self {
        let mut hand = Self { cards, ..Self::default() };
        devcards.singly().for_each(|card| hand.devcards.add(card));
        hand.devcards.age();
        hand
    }
}

impl Public {
    /// Supposes that nothing is owed and no offer is open, so that the active player is free to build.
    pub fn skip_owed_steps(&mut self) {
        (self.flow.step, self.flow.offer, self.flow.gold) = (Step::Free, None, Default::default());
        if self.flow.phase == Phase::RollDice {
            self.flow.phase = Phase::Trading;
        }
        self.knights.duties.clear();
        (self.knights.displaced, self.knights.closed_edge) = (None, None);
    }
}

impl Position {
    /// Makes the position in which the table shows `public` and each seat holds `hand_of(seat)`.
    /// The sizes of the hands, the bank and the deck are made to agree with them.
    ///
    /// The caller must see to it that the hands hold no more cards than the game has.
    pub fn imagine(board: &Board, public: &Public, mut hand_of: impl FnMut(Seat) -> Hand) -> Self {
        let mut position = Self::undealt(board, *public);
        position.public.bank = public.full_bank(board);
        for seat in public.seats().iter() {
            let (hand, player) = (hand_of(seat), &mut position.public.players[seat]);
            player.hand_size = hand.cards.total() as u8;
            player.devcards = hand.devcards.held().total() as u8;
            for ((left, held), played) in position.deck.0.iter_mut().zip(hand.devcards.held().0).zip(player.played.0) {
                *left -= held + played;
            }
            position.public.bank -= hand.cards;
            position.hands[seat] = hand;
        }
        position.public.deck_size = position.deck.total() as u8;
        if public.has_knights() {
            position.imagine_progress();
        }
        position
    }

    /// Makes the progress decks hold whatever the hands do not, in no known order.
    fn imagine_progress(&mut self) {
        for seat in self.public.seats().iter() {
            let (held, unseen) = (self.hands[seat].progress, &mut self.progress_decks.unseen);
            self.public.knights.players[seat].progress = held.by_track();
            *unseen = unseen.without(held).expect("the hands hold no more cards than the game has");
        }
        let is_drawn = |card: &Progress| self.public.knights.landmarks[card.track() as usize].is_some();
        Progress::LANDMARKS.into_iter().filter(is_drawn).for_each(|card| self.progress_decks.unseen.remove(card));
        self.show_cards_for_task();
    }
}
