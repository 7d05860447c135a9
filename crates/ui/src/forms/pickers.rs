//! The lists from which a seat's player and a person's colour are picked.

use egui::{Rect, vec2};
use quayholm_ai::Level;
use quayholm_game::entities::Controller;
use strum::VariantArray;

use crate::control::Control;
use crate::dialogs::Dialogs;
use crate::looks;
use crate::palette::Colour;
use crate::theme::{ACTION, CARD, GAP, RADIUS, RECESSED, TIGHT};
use crate::widgets::{Cut, Painter, Text, square};
use crate::words::{Noun, Term, tr};

const ROW: f32 = 64.0;

/// Draws a dialog of the kinds of player that are `offered`. It closes when one is picked, and returns that.
pub(crate) fn pick_controller(
    painter: &mut Painter,
    dialogs: &mut Dialogs,
    current: Controller,
    offered: impl Fn(Controller) -> bool,
) -> Option<Controller> {
    let bots = |plans| {
        Level::VARIANTS.iter().filter(move |level| level.remembers() == plans).map(|&level| Controller::Bot(level))
    };
    let usual: Vec<_> = [Controller::Local].into_iter().chain(bots(true)).filter(|&choice| offered(choice)).collect();
    let classic: Vec<_> = bots(false).collect();
    let height = (usual.len() + classic.len()) as f32 * (ROW + TIGHT) + 40.0;
    let (body, mut picked) = (dialogs.frame(painter, tr!("form-who-sits-here"), vec2(420.0, height)), None);
    painter.scroll(body, "occupants", |painter, column| {
        for (place, &choice) in usual.iter().chain(&classic).enumerate() {
            if place == usual.len() {
                painter.section(column, tr!("form-classic-bots"));
            }
            if draw_controller(painter, column, choice, choice == current) {
                picked = Some(choice);
            }
        }
    });
    picked.inspect(|_| dialogs.close())
}

fn draw_controller(painter: &mut Painter, column: &mut Rect, choice: Controller, is_current: bool) -> bool {
    let response = painter.control(column.cut_top(ROW, TIGHT), Control::Controller(choice), looks::title(choice));
    let face = painter.key_cap(&response, CARD, true);
    if is_current {
        painter.outline(face, RADIUS, 3.0, ACTION);
    }
    let mut face = face.shrink2(vec2(GAP, 4.0));
    painter.portrait(square(face.cut_left(44.0, GAP).center(), 44.0), "", choice);
    let about = choice.level().map_or(tr!("form-plays-here"), |level| looks::bot(level).2);
    painter.titled(face, looks::title(choice), about);
    response.clicked()
}

/// Draws a dialog of the colours. `claimant` names whoever else has a claim to one. It closes when one is picked, and
/// returns that.
pub(crate) fn pick_colour(
    painter: &mut Painter,
    dialogs: &mut Dialogs,
    current: Colour,
    claimant: impl Fn(Colour) -> Option<String>,
) -> Option<Colour> {
    let (body, mut picked) = (dialogs.frame(painter, tr!("form-your-colour"), vec2(300.0, 184.0)), None);
    for (place, &colour) in body.rows(2, GAP).flat_map(|row| row.columns(3, GAP)).zip(Colour::VARIANTS) {
        let (name, why_not) =
            (colour.label(), claimant(colour).map(|name| tr!("form-colour-taken", player = Term::named(&name))));
        let response = painter.control(place, Control::Colour(colour), &name);
        let mut face = painter.key_cap(&response, if why_not.is_none() { CARD } else { RECESSED }, why_not.is_none());
        if colour == current {
            painter.outline(face, RADIUS, 3.0, ACTION);
        }
        painter.text(face.cut_bottom(30.0, 0.0), Text::body(&name).centred());
        painter.swatch(face.center() + vec2(0.0, 3.0), 40.0, colour);
        if painter.tapped(&response, why_not.as_deref()) {
            picked = Some(colour);
        }
    }
    picked.inspect(|_| dialogs.close())
}
