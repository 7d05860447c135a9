//! Drawing fog that thins away, lava that runs to a corner, and the ripple round a new piece.

use bevy::prelude::{AnyOf, App, IntoSystemConfigs, Query, Update, any_with_component};
use egui::emath::easing;
use egui::{Rect, vec2};
use quayholm_game::entities::{Edge, Intersection, Tile};

use super::view::{BoardCanvas, BoardSet};
use crate::art::TileArt;
use crate::board::Located;
use crate::board::animation::{Animation, Clearing, Landing, Lava};
use crate::theme::{GOLD, WARNING, WHITE, faded};

pub(super) fn plugin(app: &mut App) {
    let effects = (
        draw_ripples.run_if(any_with_component::<Animation<Landing>>),
        draw_fog.run_if(any_with_component::<Animation<Clearing>>),
        draw_lava.run_if(any_with_component::<Animation<Lava>>),
    );
    app.add_systems(Update, effects.chain().in_set(BoardSet::Effects));
}

fn draw_ripples(mut canvas: BoardCanvas, pieces: Query<(AnyOf<(&Edge, &Intersection)>, &Animation<Landing>)>) {
    let (painter, transform) = &mut canvas.painter("ripples");
    for ((edge, corner), landing) in &pieces {
        let Some(point) = edge.map(|edge| edge.at.point()).or(corner.map(|corner| corner.at.point())) else { continue };
        let spread = easing::cubic_out(landing.progress());
        painter.ring(
            transform.to_screen(point),
            transform.tile * (0.2 + 0.45 * spread),
            4.0,
            faded(WHITE, 1.0 - spread),
        );
    }
}

fn draw_fog(mut canvas: BoardCanvas, tiles: Query<(&Tile, &Animation<Clearing>)>) {
    let (painter, transform) = &mut canvas.painter("fog");
    for (tile, clearing) in &tiles {
        let cloud = Rect::from_center_size(transform.place(&tile.at), vec2(0.93, 1.07) * transform.tile);
        painter.tinted(cloud, TileArt::Fog, faded(WHITE, (1.0 - clearing.progress()).powi(2)));
    }
}

fn draw_lava(mut canvas: BoardCanvas, tiles: Query<(&Tile, &Animation<Lava>)>) {
    let (painter, transform) = &mut canvas.painter("lava");
    for (tile, lava) in &tiles {
        let (crater, end, gone) = (transform.place(&tile.at), transform.to_screen(lava.kind.0), lava.progress());
        let (front, heat) = (crater.lerp(end, easing::cubic_out((gone * 3.0).min(1.0))), (3.0 - gone * 3.0).min(1.0));
        for (width, colour) in [(0.26, WARNING), (0.13, GOLD)] {
            painter.bar([crater, front], transform.tile * width, faded(colour, heat));
            painter.disc(front, transform.tile * width * (0.6 + gone), faded(colour, heat));
        }
    }
}
