//! Choosing a person or a level of bot for a seat.

use bevy::prelude::{App, Component, ResMut, Single, With};
use egui::vec2;
use quayholm_ai::Level;
use quayholm_game::entities::Controller;
use quayholm_rules::Seat;
use strum::VariantArray;

use crate::control::Control;
use crate::dialogs::{DialogCanvas, OnTop, add_dialog};
use crate::looks;
use crate::settings::Settings;
use crate::theme::{ACTION, CARD, GAP, RADIUS, SOFT_INK};
use crate::widgets::{Cut, Text, square};

const ROW: f32 = 76.0;

pub(super) fn plugin(app: &mut App) {
    add_dialog::<SeatDialog, _>(app, draw);
}

#[derive(Component)]
pub(super) struct SeatDialog(pub Seat);

fn draw(mut canvas: DialogCanvas, dialog: Single<&SeatDialog, With<OnTop>>, mut settings: ResMut<Settings>) {
    let ((painter, dialogs), seat) = (&mut canvas.parts(), dialog.0.index());
    let choices = std::iter::once(Controller::Local).chain(Level::VARIANTS.iter().map(|&level| Controller::Bot(level)));
    let body = dialogs.frame(painter, "Who sits here?", vec2(400.0, choices.clone().count() as f32 * (ROW + 4.0)));
    painter.scroll(body, "occupants", |painter, column| {
        for choice in choices {
            let response = painter.control(column.cut_top(ROW, 4.0), Control::Controller(choice), looks::title(choice));
            let face = painter.key_cap(&response, CARD, true);
            if choice == settings.lineup.seats[seat].controller {
                painter.outline(face, RADIUS, 3.0, ACTION);
            }
            let mut face = face.shrink2(vec2(10.0, 5.0));
            painter.portrait(square(face.cut_left(44.0, GAP).center(), 44.0), choice);
            painter.text(face.cut_top(26.0, 0.0), Text::body(looks::title(choice)).heavy());
            let about = choice.level().map_or("Plays on this device.", |level| looks::bot(level).2);
            painter.text(face, Text::caption(about).colour(SOFT_INK));
            if response.clicked() {
                settings.lineup.seats[seat].controller = choice;
                dialogs.close();
            }
        }
    });
}
