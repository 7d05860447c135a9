//! Where on the board a fact happened.

use egui::Pos2;
use quayholm_game::entities::Building;
use quayholm_rules::{Board, Fact, KnightsFact, Seat};

use super::spot::Spot;
use crate::board::{Located, Piece};

/// Returns the piece that `fact` put on the board, and its owner.
pub fn placed(fact: &Fact, board: &Board) -> Option<(Piece, Seat)> {
    match *fact {
        Fact::BuiltRoad { seat, edge, .. } => Some((Piece::Road(board.edge_at(edge)), seat)),
        Fact::BuiltShip { seat, edge, .. } | Fact::MovedShip { seat, to: edge, .. } => {
            Some((Piece::Ship(board.edge_at(edge)), seat))
        }
        Fact::BuiltTown { seat, corner, .. } => {
            Some((Piece::Building(board.intersection_at(corner), Building::Town), seat))
        }
        Fact::BuiltCity { seat, corner, .. } => {
            Some((Piece::Building(board.intersection_at(corner), Building::City), seat))
        }
        Fact::Knights(
            KnightsFact::Recruited { seat, corner, rank, .. } | KnightsFact::Promoted { seat, corner, rank, .. },
        ) => Some((Piece::Knight(board.intersection_at(corner), rank), seat)),
        _ => None,
    }
}

/// Returns where on the board `fact` happened, if anywhere.
pub fn place_of(fact: &Fact, board: &Board) -> Option<Pos2> {
    match *fact {
        Fact::RobberMoved { tile, .. }
        | Fact::PirateMoved { tile, .. }
        | Fact::DiscoverHex { tile, .. }
        | Fact::DiscoverChit { tile, .. }
        | Fact::SwappedChit { tile, .. }
        | Fact::Erupted { tile, .. } => Some(board.tile_at(tile).point()),
        Fact::TookGift { edge, .. } => Some(board.edge_at(edge).point()),
        Fact::PlacedPort { port, .. } => Some(board.edge_at(port.edge).point()),
        Fact::Knights(fact) => place_with_knights(fact, board),
        _ => placed(fact, board).map(|(piece, _)| piece.point()),
    }
}

fn place_with_knights(fact: KnightsFact, board: &Board) -> Option<Pos2> {
    use KnightsFact::*;
    match fact {
        Pillaged { corner, .. }
        | BuiltWall { corner, .. }
        | PlacedMetropolis { corner, .. }
        | Recruited { corner, .. }
        | Activated { corner, .. }
        | Promoted { corner, .. }
        | MovedKnight { to: corner, .. }
        | Displaced { corner, .. }
        | Retreated { to: corner, .. }
        | LostKnight { corner, .. }
        | Chased { corner, .. } => Some(board.intersection_at(corner).point()),
        RemovedLink { edge, .. } => Some(board.edge_at(edge).point()),
        PlayedProgress { play, .. } => Spot::of(play.into(), board).map(|spot| spot.point()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Map, samples};

    #[test]
    fn only_facts_that_happen_off_the_board_have_no_place() {
        let board = &Map::classic().preview();
        assert_eq!(
            samples::facts_where(board, |fact| super::place_of(&fact, board).is_none()),
            "PhaseChanged Rolled RolledSame FirstPlayerDetermined TurnStarted SpecialBuildStarted PortDiscarded \
             Produced Withheld EarnedGold PickedGold Discarded Robbed BoughtDevcard PlayedDevcard Levied Offered \
             Answered OfferWithdrawn Traded TradedWithBank LongestRouteChanged LargestArmyChanged IslandBonusChanged \
             TradeRoutesChanged GameEnded Knights PairedTurnStarted RegionBonusChanged FoundDevcard"
        );
        assert_eq!(
            samples::knights_facts_where(board, |fact| super::place_of(&fact, board).is_none()),
            "EventRolled Attacked EarnedDefenderPoint RobberWoke DrewProgress DiscardedProgress PlayedProgress Improved \
             TookRelief Gathered RobbedCommodity ForcedSwap Handed SawHand SawProgress TookProgress"
        );
    }
}
