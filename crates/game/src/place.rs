//! Where on the board a move is made.

use quayholm_rules::{EdgeId, GameAction, IntersectionId, KnightsMove, ProgressPlay, TileId};

/// A tile, an intersection or an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Tile(TileId),
    Corner(IntersectionId),
    Edge(EdgeId),
}

impl Place {
    /// Returns the place whose [`Legal`](crate::entities::Legal) lists `action`. Of two places it is the second.
    pub fn of(action: GameAction) -> Option<Self> {
        use GameAction::*;
        Some(match action {
            PlaceRobberPirate(tile) | SwapChit(tile) => Self::Tile(tile),
            BuildTown(corner) | BuildCity(corner) => Self::Corner(corner),
            BuildRoad(edge) | BuildShip(edge) | MoveShip { to: edge, .. } | PlacePort(edge) => Self::Edge(edge),
            Knights(made) => return Self::of_knights_move(made),
            _ => return None,
        })
    }

    fn of_knights_move(made: KnightsMove) -> Option<Self> {
        use KnightsMove::*;
        use ProgressPlay::*;
        Some(match made {
            BuildWall(corner) | Recruit(corner) | Activate(corner) | Promote(corner) => Self::Corner(corner),
            MoveKnight { to, .. } | Displace { to, .. } | Retreat(to) => Self::Corner(to),
            LoseCity(corner) | PlaceMetropolis(corner) => Self::Corner(corner),
            GiveUpKnight(corner) | PlaceTurncoat { corner, .. } => Self::Corner(corner),
            PlayProgress(WallCrew(at) | CityGrant(at) | Training(at) | Eviction(at)) => Self::Corner(at),
            Chase { to, .. } | PlayProgress(NumberSwap([_, to]) | MarketStall(to) | Shakedown(to)) => Self::Tile(to),
            Rebuild(edge) | PlayProgress(RoadClosure(edge)) => Self::Edge(edge),
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Map, samples};

    #[test]
    fn only_actions_that_name_no_place_mark_none() {
        let (board, has_none) = (&Map::classic().preview(), |action| super::Place::of(action).is_none());
        assert_eq!(
            samples::actions_where(board, has_none),
            "RollDice BuyDevcard PlayDevcard LooseCards RobPlayer PickGold RollVolcanoDice TradeOffer AcceptOffer \
             CounterOffer RejectOffer TradePlayer WithdrawOffer EndTrade TradeBank ClaimVictory EndTurn Knights"
        );
        assert_eq!(
            samples::knights_moves_where(board, has_none),
            "TradeCommodity Improve PlayProgress DiscardProgress ForceSwap ChooseDeck TakeRelief GiveCards TakeCards \
             TakeProgress Decline"
        );
    }
}
