//! The commands that players send.

use serde::{Deserialize, Serialize};

use crate::{
    Board, Cards, DevCard, EdgeAt, EdgeId, IntersectionAt, IntersectionId, KnightsMove, Resource, Seat, TileAt, TileId,
};

/// A player's command. It is refused and changes nothing, or it is applied whole.
///
/// Places are ids of the game's board; [`WrittenAction`] has coordinates in their stead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
// With a narrower tag a move is copied in odd pieces, and reading it back stalls the processor.
#[repr(u64)]
pub enum GameAction<Tile = TileId, Corner = IntersectionId, Edge = EdgeId> {
    RollDice,
    BuildTown(Corner),
    BuildCity(Corner),
    BuildRoad(Edge),
    BuildShip(Edge),
    MoveShip {
        from: Edge,
        to: Edge,
    },
    BuyDevcard,
    PlayDevcard(Play),
    /// A discard of these cards after a seven.
    LooseCards(Cards),
    /// A move of the robber or the pirate. Land moves the robber, and sea the pirate.
    PlaceRobberPirate(Tile),
    RobPlayer(Seat),
    /// A choice of these cards for all the sender's picks of gold.
    PickGold(Cards),
    RollVolcanoDice,
    /// A move of this hex's number to the hex that is waiting for one.
    SwapChit(Tile),
    /// A placement of the next port of the queue.
    PlacePort(Edge),
    /// An offer to every opponent, in place of any open one.
    TradeOffer(Terms),
    AcceptOffer {
        id: u32,
    },
    /// An answer to an offer that proposes other terms. The terms are seen from the sender's side.
    CounterOffer {
        id: u32,
        terms: Terms,
    },
    RejectOffer {
        id: u32,
    },
    /// The closing of the deal that `partner` agreed to. The terms are seen from the sender's side.
    TradePlayer {
        id: u32,
        partner: Seat,
        terms: Terms,
    },
    /// A withdrawal, which closes the open offer and does nothing else.
    WithdrawOffer,
    EndTrade,
    /// One exchange with the bank, at the sender's best rate.
    TradeBank {
        give: Resource,
        take: Resource,
    },
    ClaimVictory,
    EndTurn,
    /// A command that only a game with knights has.
    Knights(KnightsMove<Tile, Corner, Edge>),
}

/// A command as files and messages spell it.
pub type WrittenAction = GameAction<TileAt, IntersectionAt, EdgeAt>;

/// A development card, with the choice that it calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Play {
    Soldier,
    RoadBuilding,
    YearOfPlenty(Cards),
    Monopoly(Resource),
    VictoryPoint,
}

impl Play {
    pub const fn card(self) -> DevCard {
        match self {
            Self::Soldier => DevCard::Soldier,
            Self::RoadBuilding => DevCard::RoadBuilding,
            Self::YearOfPlenty(_) => DevCard::YearOfPlenty,
            Self::Monopoly(_) => DevCard::Monopoly,
            Self::VictoryPoint => DevCard::VictoryPoint,
        }
    }
}

/// A trade, seen from one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub give: Cards,
    pub want: Cards,
}

impl Terms {
    /// Returns the same trade, seen from the other side.
    pub const fn flipped(self) -> Self {
        Self { give: self.want, want: self.give }
    }
}

impl GameAction {
    pub fn written(self, board: &Board) -> WrittenAction {
        self.respell(
            |tile| Some(board.tile_at(tile)),
            |corner| Some(board.intersection_at(corner)),
            |edge| Some(board.edge_at(edge)),
        )
        .expect("every id has coordinates")
    }
}

impl WrittenAction {
    /// Returns the command with `board`'s ids for its places, or `None` if it names a place that `board` lacks.
    pub fn on(self, board: &Board) -> Option<GameAction> {
        self.respell(|at| board.find_tile(at), |at| board.find_intersection(at), |at| board.find_edge(at))
    }
}

impl<Tile, Corner, Edge> GameAction<Tile, Corner, Edge> {
    fn respell<T, C, E>(
        self,
        tile: impl Fn(Tile) -> Option<T>,
        corner: impl Fn(Corner) -> Option<C>,
        edge: impl Fn(Edge) -> Option<E>,
    ) -> Option<GameAction<T, C, E>> {
        use GameAction::*;
        Some(match self {
            BuildTown(at) => BuildTown(corner(at)?),
            BuildCity(at) => BuildCity(corner(at)?),
            BuildRoad(at) => BuildRoad(edge(at)?),
            BuildShip(at) => BuildShip(edge(at)?),
            MoveShip { from, to } => MoveShip { from: edge(from)?, to: edge(to)? },
            PlacePort(at) => PlacePort(edge(at)?),
            SwapChit(at) => SwapChit(tile(at)?),
            PlaceRobberPirate(at) => PlaceRobberPirate(tile(at)?),
            Knights(made) => Knights(made.respell(tile, corner, edge)?),
            RollDice => RollDice,
            BuyDevcard => BuyDevcard,
            PlayDevcard(play) => PlayDevcard(play),
            LooseCards(cards) => LooseCards(cards),
            RobPlayer(victim) => RobPlayer(victim),
            PickGold(cards) => PickGold(cards),
            RollVolcanoDice => RollVolcanoDice,
            TradeOffer(terms) => TradeOffer(terms),
            AcceptOffer { id } => AcceptOffer { id },
            CounterOffer { id, terms } => CounterOffer { id, terms },
            RejectOffer { id } => RejectOffer { id },
            TradePlayer { id, partner, terms } => TradePlayer { id, partner, terms },
            WithdrawOffer => WithdrawOffer,
            EndTrade => EndTrade,
            TradeBank { give, take } => TradeBank { give, take },
            ClaimVictory => ClaimVictory,
            EndTurn => EndTurn,
        })
    }
}
