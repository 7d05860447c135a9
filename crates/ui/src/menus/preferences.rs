//! The dialog of settings.

use bevy::prelude::{App, Component, DetectChangesMut, Res, ResMut};
use egui::vec2;
use quayholm_game::Pace;

use crate::control::{Control, Switch, TextSize};
use crate::dialogs::{DialogCanvas, add_dialog};
use crate::platform::Feedback;
use crate::settings::Settings;
use crate::theme::{GAP, SOFT_INK, TOUCH};
use crate::widgets::{Cut, Text};

const LABEL: f32 = 30.0;
const KEYS: &str = "Space rolls, E ends the turn, T trades, C opens your cards, 1 to 5 build, M takes a ship, H hints and Ctrl+Z undoes. Arrows choose a place and Enter confirms. Tab reaches everything else.";

pub(super) fn plugin(app: &mut App) {
    add_dialog::<SettingsDialog, _>(app, draw);
}

#[derive(Component)]
pub(crate) struct SettingsDialog;

fn draw(mut canvas: DialogCanvas, mut saved: ResMut<Settings>, feedback: Res<Feedback>) {
    let ((painter, dialogs), mut settings) = (&mut canvas.parts(), saved.clone());
    let keys = Text::caption(KEYS).colour(SOFT_INK);
    let switches = 3.0 + f32::from(feedback.buzz.is_some());
    let height = 2.0 * (LABEL + TOUCH + GAP) + switches * TOUCH + painter.measure(&keys, 310.0).y + GAP;
    let body = dialogs.frame(painter, "Settings", vec2(340.0, height));
    painter.scroll(body, "settings", |painter, column| {
        painter.text(column.cut_top(LABEL, 0.0), Text::body("Text size").colour(SOFT_INK));
        let sizes = [(TextSize::Normal, "100%"), (TextSize::Large, "115%"), (TextSize::Largest, "130%")];
        painter.segments(
            column.cut_top(TOUCH, GAP),
            &mut settings.text_size,
            &sizes.map(|(size, label)| (size, Control::TextSize(size), label)),
        );
        painter.text(column.cut_top(LABEL, 0.0), Text::body("Pace of the bots").colour(SOFT_INK));
        let paces = [(Pace::Normal, "Normal"), (Pace::Fast, "Fast"), (Pace::Instant, "Instant")];
        painter.segments(
            column.cut_top(TOUCH, GAP),
            &mut settings.pace,
            &paces.map(|(pace, label)| (pace, Control::Pace(pace), label)),
        );
        painter.switch(column.cut_top(TOUCH, 0.0), Switch::Sound, "Sound", &mut settings.sound);
        if feedback.buzz.is_some() {
            painter.switch(column.cut_top(TOUCH, 0.0), Switch::Vibration, "Vibration", &mut settings.vibration);
        }
        painter.switch(
            column.cut_top(TOUCH, 0.0),
            Switch::ReducedMotion,
            "Reduced motion",
            &mut settings.reduced_motion,
        );
        painter.switch(column.cut_top(TOUCH, 0.0), Switch::Keyboard, "Keyboard play", &mut settings.keyboard);
        painter.paragraph(column, keys, 0.0);
    });
    saved.set_if_neq(settings);
}
