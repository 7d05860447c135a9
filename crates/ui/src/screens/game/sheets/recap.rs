//! "Since your last turn": as much as fits in a box, and all of it in a sheet.

use bevy::prelude::{App, Query, ResMut, With};
use egui::{Rect, vec2};
use quayholm_game::entities::{Covered, Player};
use quayholm_rules::Seat;

use super::frame::{SheetCanvas, header};
use crate::art::Icon;
use crate::control::Control;
use crate::screens::game::query::GameQuery;
use crate::screens::game::recap;
use crate::screens::game::sheet_slot::{ChosenSheet, Sheet, add_sheet, is_chosen};
use crate::theme::{ACTION, GAP, INK, RADIUS, RECESSED, TIGHT};
use crate::widgets::{Cut, Painter, Text, square};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    add_sheet(app, Sheet::Recap, is_chosen(Sheet::Recap), draw_sheet);
}

/// Draws the recap for `seat` in a box. If it does not fit, the box counts what is left and opens the sheet.
pub fn draw_recap(painter: &mut Painter, chosen: &mut ChosenSheet, game: &GameQuery, rect: Rect, seat: Seat) {
    painter.fill(rect, RADIUS, RECESSED);
    let (mut inside, sentences) = (rect.shrink2(vec2(10.0, 0.0)), recap::sentences(game, seat));
    let overflows = painter.as_many_as_fit(&sentences, inside.size()).1 > 0;
    let margin = overflows.then(|| inside.cut_right(22.0, TIGHT).center() + vec2(2.0, 0.0));
    let (shown, left_out) = painter.as_many_as_fit(&sentences, inside.size());
    if let Some(more) = margin {
        painter.lettering(more - vec2(0.0, 10.0), Text::body(&format!("+{left_out}")).heavy().colour(ACTION));
        painter.tinted(square(more + vec2(0.0, 11.0), 18.0), Icon::Next, ACTION);
        if painter.control(rect, Control::Recap, tr!("recap-open")).clicked() {
            chosen.0 = Some(Sheet::Recap);
        }
    }
    painter.prose(inside, &painter.set_prose(&shown, inside.size()), INK);
}

fn draw_sheet(
    mut canvas: SheetCanvas,
    mut chosen: ResMut<ChosenSheet>,
    game: GameQuery,
    covered: Query<&Player, With<Covered>>,
) {
    let (ref mut painter, mut rect) = canvas.painter(Sheet::Recap);
    header(painter, &mut chosen, &mut rect, tr!("recap-title"));
    let Some(seat) = game.viewer().or(covered.iter().next().map(|player| player.0)) else { return };
    painter.scroll(rect.shrink2(vec2(TIGHT, 0.0)), "recap", |painter, column| {
        for sentence in recap::sentences(&game, seat) {
            let prose = painter.set_prose(&sentence, column.size());
            painter.prose(column.cut_top(prose.height, GAP), &prose, INK);
        }
    });
}
