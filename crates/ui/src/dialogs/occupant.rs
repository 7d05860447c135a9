//! Choosing a person or a level of bot for a seat.

use egui::vec2;
use quayholm_ai::Level;
use strum::VariantArray;

use super::Frame;
use crate::pen::{Cut, Text, square};
use crate::settings::Occupant;
use crate::theme::{self, ACTION, CARD, GAP, RADIUS, SOFT_INK};

const ROW: f32 = 76.0;

pub(super) fn draw(frame: &mut Frame, occupant: &mut Occupant) {
    let choices = std::iter::once(Occupant::Person).chain(Level::VARIANTS.iter().map(|&level| Occupant::Bot(level)));
    let body = frame.begin("Who sits here?", vec2(400.0, choices.clone().count() as f32 * (ROW + 4.0)));
    frame.pen.scroll(body, "occupants", |pen, column| {
        for choice in choices {
            let response = pen.control(column.cut_top(ROW, 4.0), choice.title());
            let face = pen.key_cap(&response, CARD, true);
            if choice == *occupant {
                pen.outline(face, RADIUS, 3.0, ACTION);
            }
            let mut face = face.shrink2(vec2(10.0, 5.0));
            pen.portrait(square(face.cut_left(44.0, GAP).center(), 44.0), choice);
            pen.text(face.cut_top(26.0, 0.0), Text::body(choice.title()).heavy());
            let about = if let Occupant::Bot(level) = choice { theme::bot(level).1 } else { "Plays on this device." };
            pen.text(face, Text::caption(about).colour(SOFT_INK));
            if response.clicked() {
                *occupant = choice;
                frame.close = true;
            }
        }
    });
}
