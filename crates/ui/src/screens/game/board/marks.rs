//! Marks on the board: where a move can be made, what it would look like, and what deserves a glance.

use bevy::prelude::{App, Condition, IntoSystemConfigs, Res, Resource, Update, in_state, not};
use egui::{Color32, Pos2, vec2};
use quayholm_game::GamePhase;
use quayholm_game::entities::Building;
use quayholm_rules::{Fact, GameAction, Seat, TileId};

use super::knight_marks::{draw_outcome, draw_swapped};
use super::picking::Hovered;
use super::view::{BoardCanvas, BoardSet};
use crate::art::Icon;
use crate::board::{
    BoardEntities, BoardSource, BoardTransform, DETAIL, Located, Piece, draw_badge, draw_piers, draw_token, token_disc,
};
use crate::control::Control;
use crate::screens::game::placement::{Placing, Tool, has_tool};
use crate::screens::game::places::placed;
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::{GameUiSet, Mode, after_the_roll, reset};
use crate::screens::game::spot::{Mark, Spot};
use crate::theme::{ACTION, GOLD, INK, WARNING, WHITE, faded};
use crate::widgets::{Painter, square};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BetterMove>().add_systems(
        Update,
        (
            reset::<BetterMove>.in_set(GameUiSet::Follow),
            ring_new_pieces.in_set(BoardSet::NewPieces).run_if(not(has_tool).and(not(in_state(GamePhase::Ended)))),
            underlay.in_set(BoardSet::Underlay),
            ring_spots::<true>.in_set(BoardSet::TileRings).run_if(has_tool),
            (island_medals, mark_ships.run_if(after_the_roll)).chain().in_set(BoardSet::Ships),
            ring_spots::<false>.in_set(BoardSet::Rings).run_if(has_tool),
            (draw_choice.run_if(has_tool), draw_better_move.run_if(in_state(Mode::Replay))).in_set(BoardSet::Ghosts),
        ),
    );
}

/// The move that the coach would have made where a replay stands in this frame, and for whom.
#[derive(Resource, Default)]
pub struct BetterMove(pub Option<(GameAction, Seat)>);

/// Rings the spots that are tiles, which lie under the numbers, or else the others, which lie over the pieces.
fn ring_spots<const TILES: bool>(
    mut canvas: BoardCanvas,
    (game, board, placing): (GameQuery, BoardEntities, Placing),
    hovered: Res<Hovered>,
) {
    let in_view = canvas.view.response.rect;
    let (painter, transform) = &mut canvas.painter(("rings", TILES));
    for (index, spot) in placing.spots(&game).into_iter().enumerate() {
        if matches!(spot.mark, Mark::Tile(_)) == TILES && in_view.contains(transform.place(&spot)) {
            painter.describe(
                square(transform.place(&spot), 2.0),
                Control::Place(index),
                tr!("table-mark-ringed-place"),
            );
            if ![placing.spot, hovered.0].contains(&Some(spot)) {
                ring_spot(painter, &game, &board, spot, *transform);
            }
        }
    }
}

fn draw_choice(
    mut canvas: BoardCanvas,
    (game, board, placing): (GameQuery, BoardEntities, Placing),
    hovered: Res<Hovered>,
) {
    let (painter, transform) = &mut canvas.painter("ghosts");
    let Some(seat) = game.viewer() else { return };
    for spot in placing.spot.into_iter().chain(hovered.0) {
        draw_ghost(painter, &game, &board, spot, seat, *transform);
    }
    if let (Some(Tool::SwapWith(_)), Some(Spot { action: GameAction::Knights(made), .. })) =
        (placing.tool(), hovered.0.or(placing.spot))
    {
        draw_swapped(painter, &game, made, *transform);
    }
}

fn draw_better_move(mut canvas: BoardCanvas, game: GameQuery, board: BoardEntities, better: Res<BetterMove>) {
    let (painter, transform) = &mut canvas.painter("better move");
    if let Some((spot, seat)) = better.0.and_then(|(action, seat)| Some((Spot::of(action, game.board())?, seat))) {
        draw_ghost(painter, &game, &board, spot, seat, *transform);
    }
}

fn ring_spot(painter: &Painter, game: &GameQuery, board: &BoardEntities, spot: Spot, transform: BoardTransform) {
    let (middle, tile) = (transform.place(&spot), transform.tile);
    // There may be fifty of these, and the land must show between them.
    let (centre, radius) = match spot.mark {
        Mark::Tile(at) if board.tile(at.hex()).is_some_and(|tile| tile.terrain.is_land()) => {
            let (centre, radius) = token_disc(middle, tile);
            if tile < DETAIL {
                return painter.disc(centre, radius + 1.8, GOLD);
            }
            (centre, radius + 3.5)
        }
        Mark::Piece(Piece::Building(_, Building::City)) if game.public().flow.turn > 0 => {
            (middle, 0.28 * transform.piece_scale())
        }
        Mark::Corner(_) | Mark::Edge(_) if board.pieces().any(|look| look.piece.point() == spot.point()) => {
            (middle, transform.piece_scale() * if matches!(spot.mark, Mark::Edge(_)) { 0.2 } else { 0.35 })
        }
        _ => (middle, (0.075 * tile).max(3.0)),
    };
    painter.ring(centre, radius + 1.0, 4.0, faded(INK, 0.8));
    painter.ring(centre, radius, 2.2, WHITE);
}

fn draw_ghost(
    painter: &mut Painter,
    game: &GameQuery,
    board: &BoardEntities,
    spot: Spot,
    seat: Seat,
    transform: BoardTransform,
) {
    let (public, centre) = (game.public(), transform.place(&spot));
    match spot.mark {
        Mark::Piece(piece) => piece.draw_ghost(painter, transform, seat),
        Mark::Harbour(edge) => {
            let kind = public.next_port(game.board()).and_then(|port| port.resource);
            draw_piers(painter, board, transform, edge);
            draw_badge(painter, board, transform, edge, kind);
            painter.dashed_ring(transform.to_screen(board.harbour_point(edge)), transform.tile * 0.38);
        }
        Mark::Tile(_) => {
            painter.polygon(transform.hexagon(centre, -0.03), faded(WHITE, 0.12));
            outline_tile(painter, transform, centre, WHITE);
        }
        Mark::Corner(_) | Mark::Edge(_) => {}
    }
    match spot.action {
        GameAction::Knights(made) => draw_outcome(painter, game, (spot, made), seat, transform),
        GameAction::PlaceRobberPirate(tile) if public.terrain(tile).is_land() => {
            painter.robber(transform, centre, 0.75)
        }
        GameAction::PlaceRobberPirate(_) => painter.pirate(transform, centre, 0.75),
        GameAction::SwapChit(donor) => {
            if let Some((number, to)) = public.chit(donor).zip(public.awaiting_chit()) {
                let to = centre_of(game, to, transform);
                painter.bar([centre.lerp(to, 0.12), to], 5.0, INK);
                painter.bar([centre.lerp(to, 0.12), to], 2.5, WHITE);
                draw_token(painter, to, transform.tile, Some(number));
            }
        }
        _ => {}
    }
}

fn centre_of(game: &GameQuery, tile: TileId, transform: BoardTransform) -> Pos2 {
    transform.place(&game.board().tile_at(tile))
}

fn outline_tile(painter: &Painter, transform: BoardTransform, centre: Pos2, colour: Color32) {
    for (width, colour) in [(5.5, INK), (3.0, colour)] {
        painter.ui.painter().add(egui::Shape::closed_line(transform.hexagon(centre, -0.03), (width, colour)));
    }
}

/// Draws what lies under the pieces: trade routes, and the tile that the game is waiting on.
fn underlay(mut canvas: BoardCanvas, game: GameQuery) {
    let (painter, transform) = &mut canvas.painter("underlay");
    let (board, public) = (game.board(), game.public());
    for edge in public.trade_routes().iter().flat_map(|&route| public.trade_route_links(board, route).iter()) {
        painter.bar(board.edge_at(edge).ends().map(|end| transform.place(&end)), transform.tile * 0.3, GOLD);
    }
    for (tile, colour) in [(public.erupting(), WARNING), (public.awaiting_chit(), GOLD)] {
        tile.inspect(|&tile| outline_tile(painter, *transform, centre_of(&game, tile, *transform), colour));
    }
}

/// Draws a medal beside one building on each island that earns its owner the bonus.
fn island_medals(mut canvas: BoardCanvas, game: GameQuery) {
    let (painter, transform) = &mut canvas.painter("island medals");
    let (board, public) = (game.board(), game.public());
    for seat in public.seats().iter() {
        let first_on =
            |island| public.players[seat].buildings().iter().find(|&corner| board.island_at(corner) == Some(island));
        for corner in public.bonus_islands(board, seat).iter().filter_map(first_on) {
            let (centre, radius) = (
                transform.place(&board.intersection_at(corner)) + vec2(0.22, -0.26) * transform.tile,
                (transform.tile * 0.14).max(7.0),
            );
            painter.medal(centre, radius, board.island_bonus());
        }
    }
}

/// Rings the ship that is being moved, or puts an arrow on each that could be.
fn mark_ships(mut canvas: BoardCanvas, game: GameQuery, placing: Placing) {
    let (painter, transform) = &mut canvas.painter("ships");
    if let Some(Tool::Sail(ship)) = placing.tool() {
        painter.dashed_ring(transform.place(&game.board().edge_at(ship)), transform.tile * 0.34);
    }
    for (index, ship) in game.movable_ships().iter().filter(|_| placing.tool().is_none()).enumerate() {
        let middle = transform.place(&game.board().edge_at(ship));
        let (centre, radius) = (middle + vec2(0.2, 0.16) * transform.tile, (transform.tile * 0.12).max(6.0));
        painter.describe(square(middle, 2.0), Control::MovableShip(index), tr!("table-mark-movable-ship"));
        painter.roundel(centre, 2.0 * radius, Icon::Next, ACTION, WHITE);
    }
}

/// Rings what the others have built since the viewer last rolled or built.
fn ring_new_pieces(mut canvas: BoardCanvas, game: GameQuery, board: BoardEntities) {
    let (painter, transform) = &mut canvas.painter("new pieces");
    let Some(viewer) = game.viewer() else { return };
    let own_move = |fact: &Fact| {
        matches!(fact, Fact::Rolled { seat, .. } if *seat == viewer)
            || placed(fact, game.board()).is_some_and(|(_, owner)| owner == viewer)
    };
    let recent =
        game.log().iter().rev().take_while(|fact| !own_move(fact)).filter_map(|fact| placed(fact, game.board()));
    for (piece, _) in recent.filter(|&placed| board.pieces().any(|look| (look.piece, look.owner) == placed)) {
        let radius = transform.tile * if matches!(piece, Piece::Road(_)) { 0.21 } else { 0.3 };
        painter.disc(transform.place(&piece), radius, faded(GOLD, 0.4));
        painter.ring(transform.place(&piece), radius, 2.0, WHITE);
    }
}
