//! One seat's view written out in plain form, for a player on another device.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{BadSnapshot, Snapshot, require};
use crate::{Board, BySeat, Cards, DevCard, Hand, OwnedView, Player, Position, Prompt, Public, Seat, Task, View};

/// One seat's view in plain form, for a player on another device. It is made from a [`View`], and so cannot hold what
/// that seat may not see. It may hold nonsense; [`Glimpse::open`] refuses that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Glimpse {
    /// Whose view it is, or `None` for an onlooker's.
    seat: Option<Seat>,
    /// The position, with every other seat's hand left empty but for what a progress card is showing.
    position: Snapshot,
    bank: Cards,
    /// The counts of each seat's cards, in seat order.
    counts: Vec<Counts>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Counts {
    cards: u8,
    devcards: u8,
    /// Those of the development cards that were turned over as points when the game ended.
    revealed_points: u8,
    /// How many progress cards they hold of the science, the trade and the politics deck.
    #[serde(default, skip_serializing_if = "holds_none")]
    progress: [u8; 3],
}

fn holds_none(progress: &[u8; 3]) -> bool {
    *progress == [0; 3]
}

impl Counts {
    fn of(public: &Public) -> Vec<Self> {
        let count = |seat| {
            let Player { hand_size, devcards, revealed_points, .. } = public.players[seat];
            Self { cards: hand_size, devcards, revealed_points, progress: public.knights.players[seat].progress }
        };
        public.seats().iter().map(count).collect()
    }
}

impl View<'_> {
    pub fn glimpse(&self) -> Glimpse {
        let mut hands = BySeat::from_fn(|seat| if seat == self.seat { *self.hand } else { Hand::default() });
        if let Some(Prompt::Task(Task::FirstPick(owner) | Task::Inform(owner))) = self.prompt() {
            (hands[owner].cards, hands[owner].progress) = (self.hand.shown_cards, self.hand.shown_progress);
        }
        Glimpse::of(self.board, self.public, Some(self.seat), hands)
    }
}

impl Public {
    /// Returns what an onlooker may see, which is no hand at all.
    pub fn glimpse(&self, board: &Board) -> Glimpse {
        Glimpse::of(board, self, None, BySeat::default())
    }
}

impl Glimpse {
    fn of(board: &Board, public: &Public, seat: Option<Seat>, hands: BySeat<Hand>) -> Self {
        let position = Position { hands, ..Position::undealt(board, *public) }.snapshot(board);
        Self { seat, position, bank: public.bank, counts: Counts::of(public) }
    }

    /// Returns whose view it is, or `None` if it is an onlooker's.
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// Checks the glimpse, and returns the view that it describes. An onlooker's is the first seat's, with no hand.
    /// It deals the unseen cards in any way that fits, so that a position's own checks apply, and then forgets them.
    pub fn open(&self, board: &Arc<Board>) -> Result<OwnedView, BadSnapshot> {
        let whole = self.with_stand_ins(board).ok_or(BadSnapshot::Impossible("the cards do not add up"))?;
        let position = Position::from_stand_ins(board, &whole)?;
        let public = position.public();
        require(Counts::of(public) == self.counts && public.bank == self.bank, "the cards do not add up")?;
        let view = position.owned_view(board, self.seat.unwrap_or_default());
        Ok(OwnedView { hand: self.seat.map_or(Hand::default(), |_| view.hand), ..view })
    }

    fn with_stand_ins(&self, board: &Board) -> Option<Snapshot> {
        let hidden = |counts: &Counts| Some([counts.cards, counts.devcards.checked_sub(counts.revealed_points)?]);
        let hidden: Vec<_> = self.counts.iter().map(hidden).collect::<Option<_>>()?;
        let mut whole = self.position.dealt_round(board, self.seat, self.bank, &hidden)?;
        for (seat, (player, counts)) in whole.players.iter_mut().zip(&self.counts).enumerate() {
            let shown = if Some(seat) == self.seat.map(Seat::index) { 0 } else { counts.revealed_points };
            player.devcards.extend(std::iter::repeat_n(DevCard::VictoryPoint, shown.into()));
        }
        whole.deal_progress(self.counts.iter().map(|counts| counts.progress))?;
        Some(whole)
    }
}
