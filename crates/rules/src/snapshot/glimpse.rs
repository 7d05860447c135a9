//! One seat's view written out in plain form, for a player on another device.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{BadSnapshot, Snapshot, require};
use crate::{Answer, Board, BySeat, Cards, DevCard, DevCounts, OwnedView, Player, Position, Public, Seat, View};

/// It is made from a [`View`], and so cannot hold what that seat may not see. It may hold nonsense;
/// [`Glimpse::open`] refuses that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Glimpse {
    seat: Seat,
    /// With every other seat's hand left empty.
    position: Snapshot,
    bank: Cards,
    /// In seat order.
    counts: Vec<Counts>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Counts {
    cards: u8,
    devcards: u8,
    /// Those of the development cards that were turned over as points when the game ended.
    revealed_points: u8,
}

impl Counts {
    fn of(public: &Public) -> Vec<Self> {
        let players = public.seats().iter().map(|seat| &public.players[seat]);
        let count = |player: &Player| Self {
            cards: player.hand_size,
            devcards: player.devcards,
            revealed_points: player.revealed_points,
        };
        players.map(count).collect()
    }
}

impl View<'_> {
    pub fn glimpse(&self) -> Glimpse {
        let hands = BySeat::from_fn(|seat| if seat == self.seat { *self.hand } else { Default::default() });
        Glimpse {
            seat: self.seat,
            position: Position { public: *self.public, hands, deck: DevCounts::default() }.snapshot(self.board),
            bank: self.public.bank,
            counts: Counts::of(self.public),
        }
    }
}

impl Glimpse {
    /// Deals the unseen cards in any way that fits, so that a position's own checks apply, and then forgets them.
    pub fn open(&self, board: &Arc<Board>) -> Result<OwnedView, BadSnapshot> {
        let whole = self.with_stand_ins(board).ok_or(BadSnapshot::Impossible("the cards do not add up"))?;
        let position = Position::from_snapshot(board, &whole)?;
        let public = position.public();
        require(Counts::of(public) == self.counts && public.bank == self.bank, "the cards do not add up")?;
        Ok(position.owned_view(board, self.seat))
    }

    fn with_stand_ins(&self, board: &Board) -> Option<Snapshot> {
        let mut whole = self.position.clone();
        let own = whole.players.get(self.seat.index()).filter(|_| whole.players.len() <= crate::MAX_SEATS)?;
        let rivals = (0..whole.players.len()).map(Seat::new).filter(|&seat| seat != self.seat);
        let mut seen = [self.bank, own.cards].into_iter().chain(rivals.clone().map(|seat| self.promised(seat)));
        let mut unseen =
            seen.try_fold(board.bank(), |left, cards| left.contains(cards).then(|| left - cards))?.singly();

        let mut deck = board.deck();
        let played = whole.players.iter().flat_map(|player| player.played.singly());
        for card in played.chain(own.devcards.iter().chain(&own.fresh_devcards).copied()) {
            deck[card] = deck[card].checked_sub(1)?;
        }
        // Points come last, and so are dealt to nobody who has shown that they hold none.
        let mut undrawn = deck.singly();

        for seat in rivals {
            let (counts, promised) = (self.counts.get(seat.index())?, self.promised(seat));
            let player = &mut whole.players[seat.index()];
            let unknown = u32::from(counts.cards).checked_sub(promised.total())?;
            player.cards = promised + unseen.by_ref().take(unknown as usize).collect();
            player.devcards =
                undrawn.by_ref().take(counts.devcards.checked_sub(counts.revealed_points)?.into()).collect();
            player.devcards.extend(std::iter::repeat_n(DevCard::VictoryPoint, counts.revealed_points.into()));
        }
        Some(whole)
    }

    /// What the open offer shows that `seat` holds.
    fn promised(&self, seat: Seat) -> Cards {
        let flow = &self.position.flow;
        flow.offer.map_or(Cards::NONE, |offer| match offer.answers[seat] {
            _ if seat == flow.active => offer.terms.give,
            Some(Answer::Accept) => offer.terms.want,
            Some(Answer::Counter(terms)) => terms.give,
            Some(Answer::Reject) | None => Cards::NONE,
        })
    }
}
