//! Moves that are made on the board.

use egui::Pos2;
use quayholm_game::Place;
use quayholm_game::entities::Building;
use quayholm_rules::{Board, EdgeAt, GameAction, IntersectionAt, KnightsMove, ProgressPlay, TileAt};

use crate::board::{Located, Piece};

/// A move that is made by pointing at the board.
#[derive(Clone, Copy, PartialEq)]
pub struct Spot {
    pub action: GameAction,
    pub mark: Mark,
}

/// What a spot is drawn as.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Piece(Piece),
    Tile(TileAt),
    Harbour(EdgeAt),
    /// A corner or an edge, whatever stands there.
    Corner(IntersectionAt),
    Edge(EdgeAt),
}

impl Spot {
    pub fn of(action: GameAction, board: &Board) -> Option<Self> {
        let building = |corner, kind| Mark::Piece(Piece::Building(board.intersection_at(corner), kind));
        let mark = match action {
            GameAction::BuildTown(corner) => building(corner, Building::Town),
            GameAction::BuildCity(corner)
            | GameAction::Knights(KnightsMove::PlayProgress(ProgressPlay::CityGrant(corner))) => {
                building(corner, Building::City)
            }
            GameAction::BuildRoad(edge) => Mark::Piece(Piece::Road(board.edge_at(edge))),
            GameAction::BuildShip(edge) | GameAction::MoveShip { to: edge, .. } => {
                Mark::Piece(Piece::Ship(board.edge_at(edge)))
            }
            GameAction::PlacePort(edge) => Mark::Harbour(board.edge_at(edge)),
            _ => match Place::of(action)? {
                Place::Tile(tile) => Mark::Tile(board.tile_at(tile)),
                Place::Corner(corner) => Mark::Corner(board.intersection_at(corner)),
                Place::Edge(edge) => Mark::Edge(board.edge_at(edge)),
            },
        };
        Some(Self { action, mark })
    }
}

impl Located for Spot {
    fn point(&self) -> Pos2 {
        match self.mark {
            Mark::Piece(piece) => piece.point(),
            Mark::Tile(tile) => tile.point(),
            Mark::Corner(corner) => corner.point(),
            Mark::Harbour(edge) | Mark::Edge(edge) => edge.point(),
        }
    }
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Map, samples};

    #[test]
    fn only_actions_that_name_no_place_have_no_spot() {
        let board = &Map::classic().preview();
        assert_eq!(
            samples::actions_where(board, |action| super::Spot::of(action, board).is_none()),
            "RollDice BuyDevcard PlayDevcard LooseCards RobPlayer PickGold RollVolcanoDice TradeOffer AcceptOffer \
             CounterOffer RejectOffer TradePlayer WithdrawOffer EndTrade TradeBank ClaimVictory EndTurn Knights"
        );
    }
}
