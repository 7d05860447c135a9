//! Stand-in cards for the hands that one seat cannot see, so that a position's own checks can be applied.

use super::{PlayerSnapshot, Snapshot};
use crate::{Answer, Board, Cards, MAX_SEATS, ProgressCards, Seat, Task, Track};

impl Snapshot {
    /// Returns a copy in which every hand but `viewer`'s is dealt in any way that fits, or `None` if none does.
    ///
    /// `hand_sizes` has each seat's number of resource cards and of development cards.
    pub fn with_stand_ins(&self, board: &Board, viewer: Seat, bank: Cards, hand_sizes: &[[u8; 2]]) -> Option<Self> {
        self.dealt_round(board, Some(viewer), bank, hand_sizes)
    }

    /// Does as [`Self::with_stand_ins`], and with no `viewer` deals every hand.
    pub(super) fn dealt_round(
        &self,
        board: &Board,
        viewer: Option<Seat>,
        bank: Cards,
        hand_sizes: &[[u8; 2]],
    ) -> Option<Self> {
        let nobody = PlayerSnapshot::default();
        let own = viewer.map_or(Some(&nobody), |viewer| self.players.get(viewer.index()));
        let own = own.filter(|_| self.players.len() <= MAX_SEATS)?;
        let rivals = (0..self.players.len()).map(Seat::new).filter(|&seat| Some(seat) != viewer);
        let mut seen = [bank, own.cards].into_iter().chain(rivals.clone().map(|seat| self.promised(seat, viewer)));
        let all = self.options.full_bank(board, self.players.len());
        let mut unseen = seen.try_fold(all, |left, cards| left.contains(cards).then(|| left - cards))?.goods_singly();

        let mut deck = self.options.full_deck(board);
        let played = self.players.iter().flat_map(|player| player.played.singly());
        for card in played.chain(own.devcards.iter().chain(&own.fresh_devcards).copied()) {
            deck[card] = deck[card].checked_sub(1)?;
        }
        // Points come last, and so are dealt to nobody who has shown that they hold none.
        let mut undrawn = deck.singly();

        let mut whole = self.clone();
        for seat in rivals {
            let (&[cards, devcards], promised) = (hand_sizes.get(seat.index())?, self.promised(seat, viewer));
            let player = &mut whole.players[seat.index()];
            let unknown = u32::from(cards).checked_sub(promised.total())?;
            player.cards = promised + unseen.by_ref().take(unknown as usize).collect();
            player.devcards = undrawn.by_ref().take(devcards.into()).collect();
        }
        Some(whole)
    }

    /// Gives each player progress cards that nobody is seen to have, until they hold so many of each deck.
    pub(super) fn deal_progress(&mut self, held: impl Iterator<Item = [u8; 3]>) -> Option<()> {
        let seen = self.players.iter().flat_map(|player| player.knights.progress.iter().copied());
        let mut unseen = ProgressCards::ALL.without(seen.collect())?;
        for (player, held) in self.players.iter_mut().zip(held) {
            let shown = player.knights.held().by_track();
            for track in Track::ALL {
                for _ in shown[track as usize]..held[track as usize] {
                    let card = unseen.of_track(track).find(|card| !card.is_landmark())?;
                    unseen.remove(card);
                    player.knights.progress.push(card);
                }
            }
        }
        Some(())
    }

    /// Returns what the open offer, or a First Pick of `viewer`'s, shows that `seat` holds.
    fn promised(&self, seat: Seat, viewer: Option<Seat>) -> Cards {
        if viewer.is_some_and(|viewer| self.knights.tasks.first() == Some(&(viewer, Task::FirstPick(seat)))) {
            return self.players[seat.index()].cards;
        }
        self.flow.offer.map_or(Cards::NONE, |offer| match offer.answers[seat] {
            _ if seat == self.flow.active => offer.terms.give,
            Some(Answer::Accept) => offer.terms.want,
            Some(Answer::Counter(terms)) => terms.give,
            Some(Answer::Reject) | None => Cards::NONE,
        })
    }
}
