//! What happened: the results and events that commands lead to, and who may see them.

mod written;

use serde::{Deserialize, Serialize};

pub use self::written::WrittenFact;
use crate::{
    Answer, BySeat, Cards, DevCard, EdgeId, Face, Gift, IntersectionId, IslandId, KnightsFact, Phase, Play, Port,
    QueuedPort, Resource, Seat, SeatSet, Terms, TileId,
};

/// One thing that happened. As emitted it is the host's alone; pass on only [`Fact::seen_by`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Fact<Tile = TileId, Corner = IntersectionId, Edge = EdgeId, Isle = IslandId> {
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
    /// The start of one seat's slot between two turns.
    SpecialBuildStarted {
        seat: Seat,
    },
    PlacedPort {
        seat: Seat,
        port: Port<Edge>,
    },
    /// The discarding of a port whose island had no coast left for it.
    PortDiscarded {
        port: QueuedPort<Isle>,
    },
    BuiltShip {
        seat: Seat,
        edge: Edge,
        paid: Cards,
    },
    MovedShip {
        seat: Seat,
        from: Edge,
        to: Edge,
    },
    BuiltRoad {
        seat: Seat,
        edge: Edge,
        paid: Cards,
    },
    BuiltTown {
        seat: Seat,
        corner: Corner,
        paid: Cards,
    },
    BuiltCity {
        seat: Seat,
        corner: Corner,
        paid: Cards,
    },
    /// A payment of cards from a roll, or from the second starting building.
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
    /// An award of picks of gold from a roll, or from the second starting building.
    EarnedGold {
        seat: Seat,
        picks: u8,
    },
    PickedGold {
        seat: Seat,
        cards: Cards,
    },
    /// A volcano's eruption. `seat` rolled the die. `loss` names whose building stood on the corner that it chose.
    Erupted {
        seat: Seat,
        tile: Tile,
        die: u8,
        corner: Corner,
        loss: Option<(Seat, Ruin)>,
    },
    DiscoverHex {
        seat: Seat,
        tile: Tile,
        face: Face,
        reward: Option<Reward>,
    },
    DiscoverChit {
        seat: Seat,
        tile: Tile,
        chit: u8,
    },
    SwappedChit {
        seat: Seat,
        donor: Tile,
        tile: Tile,
        chit: u8,
    },
    Discarded {
        seat: Seat,
        cards: Cards,
    },
    RobberMoved {
        seat: Seat,
        tile: Tile,
    },
    PirateMoved {
        seat: Seat,
        tile: Tile,
    },
    /// The theft of a card. Only thief and victim see the card.
    Robbed {
        thief: Seat,
        victim: Seat,
        card: Option<Resource>,
    },
    /// The purchase of a development card. Only the buyer sees the card.
    BoughtDevcard {
        seat: Seat,
        card: Option<DevCard>,
    },
    PlayedDevcard {
        seat: Seat,
        play: Play,
    },
    /// What one opponent handed over to a Monopoly, or to a progress card's levy.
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
    IslandBonusChanged {
        seat: Seat,
        island: Isle,
        points: u8,
        gained: bool,
    },
    /// A change in who scores a trade route.
    /// There is one for each pair of buildings whose point is won, lost or taken over.
    TradeRoutesChanged {
        ends: [Corner; 2],
        old: Option<Seat>,
        new: Option<Seat>,
    },
    GameEnded {
        winner: Seat,
        scores: BySeat<u8>,
        victory_cards: BySeat<u8>,
    },
    /// A fact that only a game with knights has.
    Knights(KnightsFact<Tile, Corner, Edge>),
    /// The start of the second of two paired turns.
    PairedTurnStarted {
        seat: Seat,
    },
    /// The winning or losing of the bonus for one of the board's regions, counted from 0.
    RegionBonusChanged {
        seat: Seat,
        region: u8,
        gained: bool,
    },
    TookGift {
        seat: Seat,
        edge: Edge,
        gift: Gift,
    },
    /// The draw of a development card that was a gift. Only its finder sees the card.
    FoundDevcard {
        seat: Seat,
        card: Option<DevCard>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Withholder {
    Robber,
    /// The bank, which had too few.
    Bank,
}

/// What lifting fog earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Reward {
    Card(Resource),
    /// One pick of gold.
    Pick,
}

/// What an eruption did to a building.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Ruin {
    Town,
    CityToTown,
    /// The loss of a whole city, whose owner had no town to put in its place.
    City,
}

impl Fact {
    /// Returns this fact as `viewer` may know it; `None` is an onlooker.
    pub fn seen_by(self, viewer: Option<Seat>) -> Self {
        // No wildcard: each new fact forces a decision about its privacy.
        match self {
            Self::Robbed { thief, victim, card } => {
                Self::Robbed { thief, victim, card: card.filter(|_| viewer == Some(thief) || viewer == Some(victim)) }
            }
            Self::BoughtDevcard { seat, card } => {
                Self::BoughtDevcard { seat, card: card.filter(|_| viewer == Some(seat)) }
            }
            Self::FoundDevcard { seat, card } => {
                Self::FoundDevcard { seat, card: card.filter(|_| viewer == Some(seat)) }
            }
            Self::Knights(fact) => fact.seen_by(viewer),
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
            | Self::SpecialBuildStarted { .. }
            | Self::PlacedPort { .. }
            | Self::PortDiscarded { .. }
            | Self::BuiltShip { .. }
            | Self::MovedShip { .. }
            | Self::EarnedGold { .. }
            | Self::PickedGold { .. }
            | Self::Erupted { .. }
            | Self::DiscoverHex { .. }
            | Self::DiscoverChit { .. }
            | Self::SwappedChit { .. }
            | Self::PirateMoved { .. }
            | Self::IslandBonusChanged { .. }
            | Self::TradeRoutesChanged { .. }
            | Self::PairedTurnStarted { .. }
            | Self::RegionBonusChanged { .. }
            | Self::TookGift { .. }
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
