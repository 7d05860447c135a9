//! What an author should know of a map that loads: that nobody can win it, or that it is odd.

use std::fmt;

use super::deal::Recipe;
use crate::play::ARMY_SIZE;
use crate::public::AWARD_POINTS;
use crate::routes::AWARD_LENGTH;
use crate::{Board, DevCard, Gift, TileAt, TileSet};

/// The trade routes that a player can count on making, where they score.
const LIKELY_TRADE_ROUTES: u32 = 3;

/// Something amiss with a map that can still be dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MapWarning {
    /// No hex that can be built on ever has a number.
    NoIncome,
    /// No player can have more than `most` points.
    TargetOutOfReach { target: u8, most: u32 },
    /// More than `likely` points take every piece, and then every award or luck with the cards.
    TargetBarelyInReach { target: u8, likely: u32 },
    /// These hexes have a fixed 6 or 8, beside another.
    RedsTouch(Vec<TileAt>),
}

impl MapWarning {
    /// Says whether it means that no game on the map can end.
    pub(crate) fn is_fatal(&self) -> bool {
        matches!(self, Self::NoIncome | Self::TargetOutOfReach { .. })
    }

    pub fn hexes(&self) -> &[TileAt] {
        if let Self::RedsTouch(hexes) = self { hexes } else { &[] }
    }
}

impl fmt::Display for MapWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoIncome => write!(f, "nobody can win, since no land to build on has a number: give some of it one"),
            Self::TargetOutOfReach { target, most } => {
                write!(f, "nobody can reach {target} points, since there are only {most}: lower the target")
            }
            Self::TargetBarelyInReach { target, likely } => {
                write!(f, "{target} points are barely in reach, and games may never end: {likely} would be safer")
            }
            Self::RedsTouch(_) => write!(f, "a 6 or an 8 lies beside another, which makes a very rich corner"),
        }
    }
}

/// Lists the warnings, the gravest first.
pub(super) fn find(recipe: &Recipe, target: u8) -> Vec<MapWarning> {
    let board = &recipe.sample;
    let [likely, most] = points_in_reach(board);
    let of_target = match u32::from(target) {
        _ if !has_income(board) => Some(MapWarning::NoIncome),
        points if points > most => Some(MapWarning::TargetOutOfReach { target, most }),
        points if points > likely => Some(MapWarning::TargetBarelyInReach { target, likely }),
        _ => None,
    };
    let touching =
        board.land().filter(|tile| board.chart.face(tile).is_red() && board.chart.has_red_neighbour(board, tile));
    let touching: Vec<_> = touching.iter().map(|tile| board.tile_at(tile)).collect();
    of_target.into_iter().chain((!touching.is_empty()).then_some(MapWarning::RedsTouch(touching))).collect()
}

fn open_ground(board: &Board) -> TileSet {
    (board.land() | board.chart.fog).filter(|tile| !board.closed_corners().contains(board.corners(tile)[0]))
}

fn has_income(board: &Board) -> bool {
    let (open, bags) = (open_ground(board), board.bags());
    let is_found_later = |hexes: TileSet, numbers: &[u8]| !(open & hexes).is_empty() && !numbers.is_empty();
    let awaiting = board.chart.numberless - board.barren();
    open.iter().any(|tile| board.chit(tile).is_some())
        || is_found_later(board.chart.fog, &bags.fog_chits)
        || is_found_later(awaiting | board.chart.fog, &bags.reserve_chits)
}

/// Returns the points that one player can have with good play, and those that nobody can pass.
fn points_in_reach(board: &Board) -> [u32; 2] {
    let (pieces, deck, open) = (board.pieces(), board.deck(), open_ground(board));
    // No two buildings are neighbours, so every second corner at most has one.
    let sites = (board.corners_of(open).len() as u32).div_ceil(2);
    let buildings = u32::from(pieces.towns + pieces.cities).min(sites);
    let built = buildings + u32::from(pieces.cities).min(buildings);

    let links = pieces.roads + if board.has_ships() { pieces.ships } else { 0 };
    let awards = u32::from(links >= AWARD_LENGTH) + u32::from(deck[DevCard::Soldier] >= ARMY_SIZE);
    let islands = board.islands().filter(|&island| !(board.island(island).tiles & open).is_empty()).count() as u32;
    let for_islands = u32::from(board.island_bonus()) * islands.min(buildings).saturating_sub(1);
    let for_regions: u32 = board.regions().map(|(region, _)| u32::from(region.bonus)).sum();
    let gifts = board.gifts().iter().filter(|&&(_, gift)| gift == Gift::Point).count() as u32;
    let has_routes = u32::from(board.scores_trade_routes() && islands > 1);

    let (sure, award) = (built + for_islands + for_regions, u32::from(AWARD_POINTS));
    [
        sure + award * awards.min(1) + gifts / 2 + has_routes * LIKELY_TRADE_ROUTES,
        sure + award * awards + gifts + u32::from(deck[DevCard::VictoryPoint]) + has_routes * 2 * u32::from(links),
    ]
}
