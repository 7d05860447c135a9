//! The settings.

use egui::vec2;
use quayholm_game::Pace;

use super::Frame;
use crate::Senses;
use crate::pen::{Cut, Text};
use crate::settings::{Settings, TextSize};
use crate::theme::{GAP, SOFT_INK, TOUCH};

const LABEL: f32 = 30.0;
const KEYS: &str = "Space rolls, E ends the turn, T trades, C opens your cards, 1 to 5 build, M takes a ship, H hints and Ctrl+Z undoes. Arrows choose a place and Enter confirms. Tab reaches everything else.";

pub(super) fn draw(frame: &mut Frame, settings: &mut Settings, senses: Senses) {
    let keys = Text::caption(KEYS).colour(SOFT_INK);
    let switches = 3.0 + f32::from(senses.buzz.is_some());
    let height = 2.0 * (LABEL + TOUCH + GAP) + switches * TOUCH + frame.pen.measure(&keys, 310.0).y + GAP;
    let body = frame.begin("Settings", vec2(340.0, height));
    frame.pen.scroll(body, "settings", |pen, column| {
        pen.text(column.cut_top(LABEL, 0.0), Text::body("Text size").colour(SOFT_INK));
        let sizes = [(TextSize::Normal, "100%"), (TextSize::Large, "115%"), (TextSize::Largest, "130%")];
        pen.segments(column.cut_top(TOUCH, GAP), &mut settings.text_size, &sizes);
        pen.text(column.cut_top(LABEL, 0.0), Text::body("Pace of the bots").colour(SOFT_INK));
        let paces = [(Pace::Normal, "Normal"), (Pace::Fast, "Fast"), (Pace::Instant, "Instant")];
        pen.segments(column.cut_top(TOUCH, GAP), &mut settings.pace, &paces);
        pen.switch(column.cut_top(TOUCH, 0.0), "Sound", &mut settings.sound);
        if senses.buzz.is_some() {
            pen.switch(column.cut_top(TOUCH, 0.0), "Vibration", &mut settings.vibration);
        }
        pen.switch(column.cut_top(TOUCH, 0.0), "Reduced motion", &mut settings.reduced_motion);
        pen.switch(column.cut_top(TOUCH, 0.0), "Keyboard play", &mut settings.keyboard);
        pen.paragraph(column, keys, 0.0);
    });
}
