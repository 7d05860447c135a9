//! Saying what has gone wrong.

use bevy::prelude::{App, Component, Single, With};
use egui::vec2;

use super::frame::DialogCanvas;
use super::stack::{OnTop, add_dialog};
use crate::widgets::Text;

pub(super) fn plugin(app: &mut App) {
    add_dialog::<Problem, _>(app, draw);
}

/// A dialog that only has to be read.
#[derive(Component)]
pub(crate) struct Problem {
    pub title: &'static str,
    pub detail: String,
}

fn draw(mut canvas: DialogCanvas, problem: Single<&Problem, With<OnTop>>) {
    let (painter, dialogs) = &mut canvas.parts();
    let detail = Text::body(&problem.detail);
    let size = vec2(328.0, painter.measure(&detail, 312.0).y + 12.0);
    let body = dialogs.frame(painter, problem.title, size).shrink2(vec2(4.0, 0.0));
    painter.scroll(body, "problem", |painter, column| painter.paragraph(column, detail, 0.0));
}
