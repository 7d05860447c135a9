//! The commands that the expansion adds.

use serde::{Deserialize, Serialize};

use crate::{Cards, EdgeId, GameAction, Good, IntersectionId, Progress, Resource, Seat, TileId, Track};

/// A command of a game with knights. Those from `ChooseDeck` on only answer a [`Task`](crate::Task).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub enum KnightsMove<Tile = TileId, Corner = IntersectionId, Edge = EdgeId> {
    /// One exchange with the bank that has a commodity on a side. See [`GameAction::bank_trade`].
    TradeCommodity {
        give: Good,
        take: Good,
    },
    BuildWall(Corner),
    /// A purchase of the next level.
    Improve(Track),
    Recruit(Corner),
    Activate(Corner),
    Promote(Corner),
    /// A ready knight's move to an empty corner.
    MoveKnight {
        from: Corner,
        to: Corner,
    },
    /// A ready knight's move to the corner of a weaker rival.
    Displace {
        from: Corner,
        to: Corner,
    },
    /// A ready knight's chase of the robber, to land, or of the pirate, to sea.
    Chase {
        knight: Corner,
        to: Tile,
    },
    PlayProgress(ProgressPlay<Tile, Corner, Edge>),
    DiscardProgress(Progress),
    /// One of the swaps that Forced Swap allows.
    ForceSwap {
        partner: Seat,
        give: Resource,
    },
    ChooseDeck(Track),
    LoseCity(Corner),
    TakeRelief(Resource),
    PlaceMetropolis(Corner),
    Retreat(Corner),
    GiveCards(Cards),
    TakeCards(Cards),
    GiveUpKnight(Corner),
    PlaceTurncoat {
        corner: Corner,
        rank: u8,
    },
    Rebuild(Edge),
    TakeProgress(Progress),
    /// A pass on a task that is [optional](crate::Task::is_optional).
    Decline,
}

/// A progress card, with the choice that is made as it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum ProgressPlay<Tile = TileId, Corner = IntersectionId, Edge = EdgeId> {
    /// The red die, and then the other.
    Foresight([u8; 2]),
    Scaffolding(Track),
    WallCrew(Corner),
    NumberSwap([Tile; 2]),
    BumperCrop,
    RichSeam,
    CityGrant(Corner),
    RoadCrew,
    /// The first knight to promote.
    Training(Corner),
    ForcedSwap,
    FirstPick(Seat),
    MarketStall(Tile),
    MarketDay(Good),
    ResourceLevy(Resource),
    CommodityLevy(Good),
    Shakedown(Tile),
    Turncoat(Seat),
    RoadClosure(Edge),
    Eviction(Corner),
    Spoilage,
    Informant(Seat),
    Muster,
    Tribute,
}

impl From<KnightsMove> for GameAction {
    fn from(made: KnightsMove) -> Self {
        Self::Knights(made)
    }
}

impl From<ProgressPlay> for GameAction {
    fn from(play: ProgressPlay) -> Self {
        Self::Knights(KnightsMove::PlayProgress(play))
    }
}

impl GameAction {
    /// Returns the command for one exchange with the bank, of any goods.
    pub const fn bank_trade(give: Good, take: Good) -> Self {
        match (give.resource(), take.resource()) {
            (Some(give), Some(take)) => Self::TradeBank { give, take },
            _ => Self::Knights(KnightsMove::TradeCommodity { give, take }),
        }
    }

    /// Returns what is given and what is taken, if this is an exchange with the bank.
    pub const fn traded_with_bank(self) -> Option<(Good, Good)> {
        match self {
            Self::TradeBank { give, take } => Some((give.good(), take.good())),
            Self::Knights(KnightsMove::TradeCommodity { give, take }) => Some((give, take)),
            _ => None,
        }
    }
}

impl<Tile, Corner, Edge> KnightsMove<Tile, Corner, Edge> {
    /// Says whether it only spends its maker's cards or moves their own pieces, and shows nobody anything new.
    pub(crate) fn is_own_affair(&self) -> bool {
        use KnightsMove::*;
        match self {
            TradeCommodity { .. } | BuildWall(_) | Improve(_) | PlaceMetropolis(_) => true,
            Recruit(_) | Activate(_) | Promote(_) | MoveKnight { .. } => true,
            Displace { .. } | Chase { .. } | PlayProgress(_) | DiscardProgress(_) | ForceSwap { .. } => false,
            ChooseDeck(_) | LoseCity(_) | TakeRelief(_) | Retreat(_) | GiveCards(_) | TakeCards(_) => false,
            GiveUpKnight(_) | PlaceTurncoat { .. } | Rebuild(_) | TakeProgress(_) | Decline => false,
        }
    }

    pub(crate) fn respell<T, C, E>(
        self,
        tile: impl Fn(Tile) -> Option<T>,
        corner: impl Fn(Corner) -> Option<C>,
        edge: impl Fn(Edge) -> Option<E>,
    ) -> Option<KnightsMove<T, C, E>> {
        use KnightsMove::*;
        Some(match self {
            BuildWall(at) => BuildWall(corner(at)?),
            Recruit(at) => Recruit(corner(at)?),
            Activate(at) => Activate(corner(at)?),
            Promote(at) => Promote(corner(at)?),
            MoveKnight { from, to } => MoveKnight { from: corner(from)?, to: corner(to)? },
            Displace { from, to } => Displace { from: corner(from)?, to: corner(to)? },
            Chase { knight, to } => Chase { knight: corner(knight)?, to: tile(to)? },
            PlayProgress(play) => PlayProgress(play.respell(Some, tile, corner, edge)?),
            LoseCity(at) => LoseCity(corner(at)?),
            PlaceMetropolis(at) => PlaceMetropolis(corner(at)?),
            Retreat(at) => Retreat(corner(at)?),
            GiveUpKnight(at) => GiveUpKnight(corner(at)?),
            PlaceTurncoat { corner: at, rank } => PlaceTurncoat { corner: corner(at)?, rank },
            Rebuild(at) => Rebuild(edge(at)?),
            TradeCommodity { give, take } => TradeCommodity { give, take },
            Improve(track) => Improve(track),
            DiscardProgress(card) => DiscardProgress(card),
            ForceSwap { partner, give } => ForceSwap { partner, give },
            ChooseDeck(track) => ChooseDeck(track),
            TakeRelief(resource) => TakeRelief(resource),
            GiveCards(cards) => GiveCards(cards),
            TakeCards(cards) => TakeCards(cards),
            TakeProgress(card) => TakeProgress(card),
            Decline => Decline,
        })
    }
}

impl<Tile, Corner, Edge> ProgressPlay<Tile, Corner, Edge> {
    pub(crate) fn respell<T, C, E>(
        self,
        seat: impl Fn(Seat) -> Option<Seat>,
        tile: impl Fn(Tile) -> Option<T>,
        corner: impl Fn(Corner) -> Option<C>,
        edge: impl Fn(Edge) -> Option<E>,
    ) -> Option<ProgressPlay<T, C, E>> {
        use ProgressPlay::*;
        Some(match self {
            WallCrew(at) => WallCrew(corner(at)?),
            NumberSwap([one, other]) => NumberSwap([tile(one)?, tile(other)?]),
            CityGrant(at) => CityGrant(corner(at)?),
            Training(at) => Training(corner(at)?),
            MarketStall(at) => MarketStall(tile(at)?),
            Shakedown(at) => Shakedown(tile(at)?),
            RoadClosure(at) => RoadClosure(edge(at)?),
            Eviction(at) => Eviction(corner(at)?),
            FirstPick(rival) => FirstPick(seat(rival)?),
            Turncoat(rival) => Turncoat(seat(rival)?),
            Informant(rival) => Informant(seat(rival)?),
            Foresight(dice) => Foresight(dice),
            Scaffolding(track) => Scaffolding(track),
            MarketDay(good) => MarketDay(good),
            ResourceLevy(resource) => ResourceLevy(resource),
            CommodityLevy(good) => CommodityLevy(good),
            BumperCrop => BumperCrop,
            RichSeam => RichSeam,
            RoadCrew => RoadCrew,
            ForcedSwap => ForcedSwap,
            Spoilage => Spoilage,
            Muster => Muster,
            Tribute => Tribute,
        })
    }
}
