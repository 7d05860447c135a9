//! What happened: the results and events that commands lead to, and who may see them.

use crate::{
    Answer, BySeat, Cards, DevCard, EdgeId, IntersectionId, Phase, Play, Resource, Seat, SeatSet, Terms, TileId,
};

/// One thing that happened. As emitted it is the host's alone; pass on only [`Fact::seen_by`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fact {
    PhaseChanged {
        phase: Phase,
        seat: Seat,
    },
    Rolled {
        seat: Seat,
        dice: [u8; 2],
    },
    RolledSame {
        total: u8,
        seats: SeatSet,
    },
    FirstPlayerDetermined {
        seat: Seat,
    },
    TurnStarted {
        seat: Seat,
        turn: u32,
    },
    BuiltRoad {
        seat: Seat,
        edge: EdgeId,
        paid: Cards,
    },
    BuiltTown {
        seat: Seat,
        corner: IntersectionId,
        paid: Cards,
    },
    BuiltCity {
        seat: Seat,
        corner: IntersectionId,
        paid: Cards,
    },
    /// Cards from a roll, or from the second starting building.
    Produced {
        seat: Seat,
        cards: Cards,
    },
    /// Cards that a roll would have paid.
    Withheld {
        seat: Seat,
        cards: Cards,
        by: Withholder,
    },
    Discarded {
        seat: Seat,
        cards: Cards,
    },
    RobberMoved {
        seat: Seat,
        tile: TileId,
    },
    /// Only thief and victim see the card.
    Robbed {
        thief: Seat,
        victim: Seat,
        card: Option<Resource>,
    },
    /// Only the buyer sees the card.
    BoughtDevcard {
        seat: Seat,
        card: Option<DevCard>,
    },
    PlayedDevcard {
        seat: Seat,
        play: Play,
    },
    /// What one opponent handed over to a Monopoly.
    Levied {
        seat: Seat,
        from: Seat,
        cards: Cards,
    },
    Offered {
        seat: Seat,
        id: u32,
        terms: Terms,
    },
    Answered {
        seat: Seat,
        answer: Answer,
    },
    OfferWithdrawn {
        seat: Seat,
    },
    Traded {
        seat: Seat,
        partner: Seat,
        terms: Terms,
    },
    TradedWithBank {
        seat: Seat,
        terms: Terms,
    },
    LongestRouteChanged {
        old: Option<Seat>,
        new: Option<Seat>,
        length: u8,
    },
    LargestArmyChanged {
        old: Option<Seat>,
        new: Seat,
        count: u8,
    },
    GameEnded {
        winner: Seat,
        scores: BySeat<u8>,
        victory_cards: BySeat<u8>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Withholder {
    Robber,
    /// The bank had too few.
    Bank,
}

impl Fact {
    /// This fact as `viewer` may know it; `None` is an onlooker.
    pub fn seen_by(self, viewer: Option<Seat>) -> Self {
        // No wildcard: each new fact forces a decision about its privacy.
        match self {
            Self::Robbed { thief, victim, card } => {
                Self::Robbed { thief, victim, card: card.filter(|_| viewer == Some(thief) || viewer == Some(victim)) }
            }
            Self::BoughtDevcard { seat, card } => {
                Self::BoughtDevcard { seat, card: card.filter(|_| viewer == Some(seat)) }
            }
            Self::PhaseChanged { .. }
            | Self::Rolled { .. }
            | Self::RolledSame { .. }
            | Self::FirstPlayerDetermined { .. }
            | Self::TurnStarted { .. }
            | Self::BuiltRoad { .. }
            | Self::BuiltTown { .. }
            | Self::BuiltCity { .. }
            | Self::Produced { .. }
            | Self::Withheld { .. }
            | Self::Discarded { .. }
            | Self::RobberMoved { .. }
            | Self::PlayedDevcard { .. }
            | Self::Levied { .. }
            | Self::Offered { .. }
            | Self::Answered { .. }
            | Self::OfferWithdrawn { .. }
            | Self::Traded { .. }
            | Self::TradedWithBank { .. }
            | Self::LongestRouteChanged { .. }
            | Self::LargestArmyChanged { .. }
            | Self::GameEnded { .. } => self,
        }
    }
}

/// Where facts go: a `Vec` to keep them, or `()` to play at full speed without them.
pub trait FactSink {
    /// Whether facts that take work to find are worth finding.
    const LISTENING: bool = true;

    fn emit(&mut self, fact: Fact);
}

impl FactSink for Vec<Fact> {
    fn emit(&mut self, fact: Fact) {
        self.push(fact);
    }
}

impl FactSink for () {
    const LISTENING: bool = false;

    fn emit(&mut self, _: Fact) {}
}
