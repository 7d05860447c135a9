//! Words for places on the board.

use bevy::prelude::{App, IntoSystemConfigs, Update};
use egui::Pos2;
use quayholm_game::entities::Building;
use quayholm_rules::{GameAction, KnightsMove, ProgressPlay, SeatSet, Terrain, pips};

use super::view::{BoardCanvas, BoardSet};
use crate::board::{BoardEntities, BoardSource, HARBOUR_RADIUS, Located, Piece, PieceLook, TileLook, Trim, hex_under};
use crate::looks;
use crate::screens::game::query::GameQuery;
use crate::screens::game::spot::Spot;
use crate::widgets::square;
use crate::words::{Term, harbour, tr};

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
        return Some(piece_caption(look, Term::named(game.name(look.owner))));
    }
    if let Some(sign) = board.signs().into_iter().find(|sign| sign.point().distance(point) < SIGN_RADIUS) {
        return Some(sign.caption());
    }
    match board.harbours().find(|&(edge, _)| board.harbour_point(edge).distance(point) < 1.3 * HARBOUR_RADIUS) {
        Some((_, Some(good))) => Some(tr!("caption-special-harbour", good = good)),
        Some((_, None)) => Some(tr!("caption-general-harbour").into()),
        None => {
            let tile = board.tile(hex_under(point)).filter(|tile| tile.terrain != Terrain::Sea || tile.robbed)?;
            Some(paragraph(tile_caption(tile), knights_notes(game, tile)))
        }
    }
}

/// Sets whole sentences side by side.
fn paragraph(first: String, more: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    more.into_iter().fold(first, |words, next| words + " " + next.as_ref())
}

fn piece_caption(PieceLook { piece, trim, .. }: PieceLook, owner: Term) -> String {
    let Trim { has_wall, metropolis, has_fallen, readiness } = trim;
    let wall = has_wall.then_some(tr!("caption-wall"));
    match (piece, metropolis) {
        (Piece::Road(_), _) => tr!("caption-road", owner = owner),
        (Piece::Ship(_), _) => tr!("caption-ship", owner = owner),
        (Piece::Knight(_, rank), _) => {
            paragraph(tr!("caption-knight", owner = owner, rank = rank), [looks::readiness(readiness)])
        }
        _ if has_fallen => tr!("caption-fallen-city", owner = owner),
        (_, Some(track)) => paragraph(tr!("caption-metropolis", owner = owner, track = track), wall),
        (Piece::Building(_, Building::Town), _) => tr!("caption-town", owner = owner),
        (Piece::Building(..), _) => paragraph(tr!("caption-city", owner = owner), wall),
    }
}

/// Lists the sentences that a game with knights adds to a tile's caption.
fn knights_notes(game: &GameQuery, tile: TileLook) -> Vec<String> {
    let Some(public) = Some(game.public()).filter(|public| public.has_knights()) else { return Vec::new() };
    let commodity = tile.terrain.resource().and_then(|resource| resource.commodity());
    let commodity = commodity.map(|good| tr!("caption-commodity", good = good));
    let merchant = public.knights.merchant.filter(|&(_, stall)| game.board().tile_at(stall) == tile.at);
    let merchant = merchant.map(|(holder, _)| tr!("caption-merchant", owner = Term::named(game.name(holder))));
    commodity.into_iter().chain(merchant).collect()
}

fn tile_caption(tile: TileLook) -> String {
    match (tile.terrain, tile.chit) {
        (Terrain::Sea, _) => tr!("caption-pirate").into(),
        (Terrain::Fog, _) => tr!("caption-fog").into(),
        (terrain, None) if tile.awaits_chit => match terrain.resource() {
            Some(good) => tr!("caption-will-pay", good = good),
            None => tr!("caption-will-pay-any").into(),
        },
        (terrain, None) => tr!("caption-barren", terrain = terrain),
        (terrain, Some(chit)) => {
            let pays = match terrain.resource() {
                Some(good) => tr!("caption-pays", good = good, number = chit, count = pips(chit)),
                None => tr!("caption-pays-any", number = chit, count = pips(chit)),
            };
            let erupts = (terrain == Terrain::Volcano).then_some(tr!("caption-erupts"));
            paragraph(pays, erupts.into_iter().chain(tile.robbed.then_some(tr!("caption-robbed"))))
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
            Some(tr!("prompt-spot-drives-off", owner = Term::named(game.name(owner)), rank = knight.rank))
        }
        PlayProgress(MarketStall(tile)) => Some(match public.terrain(tile).resource() {
            Some(good) => tr!("prompt-spot-merchant", good = good),
            None => tr!("prompt-spot-merchant-no-good").into(),
        }),
        _ => None,
    }
}

fn describe_move(game: &GameQuery, action: GameAction) -> Option<String> {
    let (board, public) = (game.board(), game.public());
    match action {
        GameAction::BuildTown(corner) | GameAction::BuildCity(corner) => {
            let paying = || board.tiles_at(corner).iter().filter_map(|&tile| Some((tile, public.chit(tile)?)));
            let faces = paying().map(|(tile, _)| Term::from(public.face(tile)));
            let sources = faces.chain(public.port_at(board, corner).map(|port| harbour(port.resource)));
            let sources =
                sources.map(Term::words).reduce(|first, next| tr!("list-comma", first = first, next = next))?;
            let dots: u8 = paying().map(|(_, chit)| pips(chit)).sum();
            Some(tr!("prompt-spot-yield", count = dots, sources = sources))
        }
        GameAction::Knights(made) => describe_knights_move(game, made),
        GameAction::SwapChit(tile) => Some(tr!("prompt-spot-takes-number", face = public.face(tile))),
        GameAction::PlaceRobberPirate(tile) if !public.terrain(tile).is_land() => {
            let sailors = board.sides(tile).iter().filter_map(|&edge| public.ship_owner(edge)).collect();
            Some(if sailors == SeatSet::EMPTY {
                tr!("prompt-spot-no-ships").into()
            } else {
                tr!("prompt-spot-traps", players = game.who_all(sailors))
            })
        }
        GameAction::PlaceRobberPirate(tile) => {
            let blocked = public.seats().filter(|seat| public.yield_of(board, tile, seat) > 0);
            Some(if blocked.is_empty() {
                tr!("prompt-spot-blocks-nobody", face = public.face(tile))
            } else {
                tr!("prompt-spot-blocks", face = public.face(tile), players = game.who_all(blocked))
            })
        }
        _ => None,
    }
}
