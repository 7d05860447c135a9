//! Words for places on the board.

use bevy::prelude::{App, IntoSystemConfigs, Update};
use egui::Pos2;
use quayholm_game::entities::Building;
use quayholm_rules::narration::{counted, harbour};
use quayholm_rules::{GameAction, Knight, KnightsMove, ProgressPlay, SeatSet, Terrain, pips};

use super::view::{BoardCanvas, BoardSet};
use crate::board::{BoardEntities, BoardSource, HARBOUR_RADIUS, Located, Piece, PieceLook, TileLook, Trim, hex_under};
use crate::looks;
use crate::screens::game::query::GameQuery;
use crate::screens::game::spot::Spot;
use crate::widgets::square;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, explain.in_set(BoardSet::Explain));
}

/// The distance from a piece's middle within which its caption shows, in tile widths.
const PIECE_RADIUS: f32 = 0.14;
const SIGN_RADIUS: f32 = 0.24;

/// Says what is under a resting mouse or finger.
fn explain(mut canvas: BoardCanvas, game: GameQuery, board: BoardEntities) {
    let response = canvas.view.response.clone();
    let (painter, transform) = &mut canvas.painter("captions");
    let Some(at) = painter.ui.input(|input| input.pointer.latest_pos()) else { return };
    if let Some(words) = caption(&game, &board, transform.to_plane(at)) {
        painter.explain(&response, square(at, 40.0), || words);
    }
}

fn caption(game: &GameQuery, board: &BoardEntities, point: Pos2) -> Option<String> {
    if let Some(look) = board.pieces().find(|look| look.piece.point().distance(point) < PIECE_RADIUS) {
        return Some(piece_caption(look, game.name(look.owner)));
    }
    if let Some(sign) = board.signs().into_iter().find(|sign| sign.point().distance(point) < SIGN_RADIUS) {
        return Some(sign.caption());
    }
    match board.harbours().find(|&(edge, _)| board.harbour_point(edge).distance(point) < 1.3 * HARBOUR_RADIUS) {
        Some((_, Some(good))) => Some(format!("Harbour. Build at either pier to trade 2 {good} for any 1 good.")),
        Some((_, None)) => Some("Harbour. Build at either pier to trade 3 of a good for any 1 other.".into()),
        None => {
            let tile = board.tile(hex_under(point)).filter(|tile| tile.terrain != Terrain::Sea || tile.robbed)?;
            Some(tile_caption(tile) + &knights_note(game, tile).unwrap_or_default())
        }
    }
}

fn piece_caption(PieceLook { piece, trim, .. }: PieceLook, owner: &str) -> String {
    let Trim { has_wall, metropolis, has_fallen, readiness } = trim;
    let wall = if has_wall { " Its wall keeps 2 more cards safe from a 7." } else { "" };
    match (piece, metropolis) {
        (Piece::Road(_), _) => format!("{owner}'s road."),
        (Piece::Ship(_), _) => format!("{owner}'s ship."),
        (Piece::Knight(_, rank), _) => {
            format!("{owner}'s {} knight. {}", Knight::rank_name(rank), looks::readiness(readiness))
        }
        _ if has_fallen => format!("{owner}'s fallen city. It counts as a settlement until it is built again."),
        (_, Some(track)) => format!("{owner}'s {track} metropolis: 4 points, and safe from the barbarians.{wall}"),
        (Piece::Building(_, Building::Town), _) => format!("{owner}'s settlement: 1 point, and 1 card from each tile."),
        (Piece::Building(..), _) => format!("{owner}'s city: 2 points, and 2 cards from each tile.{wall}"),
    }
}

/// Returns what a game with knights adds to a tile's caption.
fn knights_note(game: &GameQuery, tile: TileLook) -> Option<String> {
    let public = Some(game.public()).filter(|public| public.has_knights())?;
    let commodity = tile.terrain.resource().and_then(|resource| resource.commodity());
    let commodity = commodity.map(|good| format!(" A city's second card is {good}."));
    let merchant = public.knights.merchant.filter(|&(_, stall)| game.board().tile_at(stall) == tile.at);
    let merchant = merchant.map(|(holder, _)| format!(" {}'s merchant: 1 point, and 2:1 for this.", game.name(holder)));
    Some(commodity.into_iter().chain(merchant).collect())
}

fn tile_caption(tile: TileLook) -> String {
    let robbed = if tile.robbed { " The robber blocks it." } else { "" };
    let pay = tile.terrain.resource().map_or("any good".into(), |good| good.to_string());
    match (tile.terrain, tile.chit) {
        (Terrain::Sea, _) => "The pirate. No ship can come or go beside it.".into(),
        (Terrain::Fog, _) => "Fog. Reach it with a road or a ship to see what is there.".into(),
        (_, None) if tile.awaits_chit => format!("Will pay {pay}, once a road or a ship brings it a number."),
        (terrain, None) => format!("This {terrain} tile pays nothing."),
        (terrain, Some(chit)) => {
            let erupts = if terrain == Terrain::Volcano { " Then it erupts." } else { "" };
            format!("Pays {pay} on a roll of {chit}, which comes {} in 36 times.{erupts}{robbed}", pips(chit))
        }
    }
}

/// Returns what choosing `spot` would bring, if there is anything to say.
pub fn describe_spot(game: &GameQuery, spot: Spot) -> Option<String> {
    describe_move(game, spot.action)
}

fn describe_knights_move(game: &GameQuery, made: KnightsMove) -> Option<String> {
    use KnightsMove::*;
    use ProgressPlay::*;
    let public = game.public();
    match made {
        Chase { to, .. } | PlayProgress(Shakedown(to)) => describe_move(game, GameAction::PlaceRobberPirate(to)),
        LoseCity(corner) | PlayProgress(CityGrant(corner)) => describe_move(game, GameAction::BuildCity(corner)),
        Displace { to, .. } | PlayProgress(Eviction(to)) => {
            let (owner, knight) = public.knights.knight_at(to)?;
            Some(format!("Drives off {}'s {} knight", game.name(owner), Knight::rank_name(knight.rank)))
        }
        PlayProgress(MarketStall(tile)) => Some(match public.terrain(tile).resource() {
            Some(good) => format!("A point, and {good} at 2:1"),
            None => "A point, and nothing to trade".into(),
        }),
        _ => None,
    }
}

fn describe_move(game: &GameQuery, action: GameAction) -> Option<String> {
    let (board, public) = (game.board(), game.public());
    match action {
        GameAction::BuildTown(corner) | GameAction::BuildCity(corner) => {
            let paying = || board.tiles_at(corner).iter().filter_map(|&tile| Some((tile, public.chit(tile)?)));
            let mut parts: Vec<_> = paying().map(|(tile, _)| public.face(tile).to_string()).collect();
            parts.extend(public.port_at(board, corner).map(|port| harbour(port.resource)));
            let dots: u8 = paying().map(|(_, chit)| pips(chit)).sum();
            Some(format!("{}: {}", counted(dots, "dot"), parts.join(", "))).filter(|_| !parts.is_empty())
        }
        GameAction::Knights(made) => describe_knights_move(game, made),
        GameAction::SwapChit(tile) => Some(format!("Takes the number from {} for good", public.face(tile))),
        GameAction::PlaceRobberPirate(tile) if !public.terrain(tile).is_land() => {
            let sailors = board.sides(tile).iter().filter_map(|&edge| public.ship_owner(edge)).collect();
            Some(if sailors == SeatSet::EMPTY {
                "The pirate finds no ships there".into()
            } else {
                format!("The pirate traps {}", game.names(sailors))
            })
        }
        GameAction::PlaceRobberPirate(tile) => {
            let blocked = public.seats().filter(|seat| public.yield_of(board, tile, seat) > 0);
            let whom = if blocked.is_empty() { "nobody".into() } else { game.names(blocked) };
            Some(format!("Blocks {} for {whom}", public.face(tile)))
        }
        _ => None,
    }
}
