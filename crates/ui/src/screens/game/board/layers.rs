//! Drawing the tiles and pieces of the game on the table.

use bevy::prelude::{App, IntoSystemConfigs, Query, Update, With};
use egui::emath::easing;
use egui::{Pos2, vec2};
use quayholm_game::entities::{Merchant, Pirate, Robber, Tile};

use super::view::{BoardCanvas, BoardSet};
use crate::board::animation::{Animation, Hop, Landing};
use crate::board::{self, BoardEntities, BoardSource, Located};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            draw_island.in_set(BoardSet::Island),
            draw_links.in_set(BoardSet::Links),
            (draw_signs, draw_pirate).chain().in_set(BoardSet::Signs),
            (draw_merchant, draw_buildings, draw_robber).chain().in_set(BoardSet::Buildings),
        ),
    );
}

fn draw_island(mut canvas: BoardCanvas, entities: BoardEntities) {
    let (painter, transform) = &mut canvas.painter("island");
    board::draw_island(painter, &entities, *transform);
}

fn draw_links(mut canvas: BoardCanvas, entities: BoardEntities) {
    let (painter, transform) = &mut canvas.painter("links");
    board::draw_links(painter, &entities, *transform);
}

fn draw_signs(mut canvas: BoardCanvas, entities: BoardEntities) {
    let (painter, transform) = &mut canvas.painter("signs");
    board::draw_signs(painter, &entities, *transform);
}

fn draw_buildings(mut canvas: BoardCanvas, entities: BoardEntities) {
    let (painter, transform) = &mut canvas.painter("buildings");
    board::draw_buildings(painter, &entities, *transform);
}

/// Returns where a thief that is bound for `to` set out from, and how far along it is.
fn journey(hop: Option<&Animation<Hop>>, to: Pos2) -> (Pos2, f32) {
    hop.map_or((to, 1.0), |hop| (hop.kind.0, easing::cubic_out(hop.progress())))
}

fn draw_robber(mut canvas: BoardCanvas, tiles: Query<(&Tile, Option<&Animation<Hop>>), With<Robber>>) {
    let (painter, transform) = &mut canvas.painter("robber");
    for (tile, hop) in &tiles {
        let (from, along) = journey(hop, tile.at.point());
        let point = from.lerp(tile.at.point(), along) - vec2(0.0, 2.0 * along * (1.0 - along));
        painter.robber(*transform, transform.to_screen(point), 1.0);
    }
}

fn draw_merchant(mut canvas: BoardCanvas, tiles: Query<(&Tile, &Merchant, Option<&Animation<Landing>>)>) {
    let (painter, transform) = &mut canvas.painter("merchant");
    for (tile, merchant, landing) in &tiles {
        let point = tile.at.point() - vec2(0.0, landing.map_or(0.0, Animation::height));
        painter.merchant(*transform, transform.to_screen(point), **merchant, 1.0);
    }
}

fn draw_pirate(
    mut canvas: BoardCanvas,
    tiles: Query<(&Tile, Option<&Animation<Hop>>), With<Pirate>>,
    board: BoardEntities,
) {
    let (painter, transform) = &mut canvas.painter("pirate");
    for (tile, hop) in &tiles {
        let to = tile.at.point();
        let (from, along) = journey(hop, to);
        let by_harbour = board.harbours().any(|(edge, _)| board.harbour_point(edge).distance(to) < 0.1);
        let berth = if by_harbour { to + vec2(0.3, -0.36) } else { to };
        painter.pirate(*transform, transform.to_screen(from.lerp(berth, along)), 1.0);
    }
}
