//! The screens before a game.

mod games;
mod home;
mod new_game;

use bevy::prelude::*;
use egui::{Rect, vec2};
use quayholm_game::GamePhase;

use crate::UiSet;
use crate::dialogs::Back;
use crate::pen::{Button, Cut, Pen, Text};
use crate::theme::{GAP, SHEET_RADIUS, TOUCH};

pub(crate) fn plugin(app: &mut App) {
    app.add_sub_state::<Screen>().add_systems(
        Update,
        (
            home::draw.run_if(in_state(Screen::Home)),
            new_game::draw.run_if(in_state(Screen::NewGame)),
            games::draw.run_if(in_state(Screen::Games)),
        )
            .in_set(UiSet::Screen),
    );
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(GamePhase = GamePhase::Lobby)]
enum Screen {
    #[default]
    Home,
    NewGame,
    Games,
}

/// Draws a page of paper on the sea, with a way home. Returns the room beside its title, and the room below.
fn page(pen: &mut Pen, title: &str, size: egui::Vec2, back: &mut Back, screen: &mut NextState<Screen>) -> (Rect, Rect) {
    pen.sea();
    let sheet = pen.safe_area().shrink(GAP / 2.0).at_most(size);
    pen.panel(sheet, SHEET_RADIUS, "page");
    let mut body = sheet.shrink2(vec2(12.0, 10.0));
    let mut header = body.cut_top(TOUCH, GAP);
    if Button::icon_only("Back", "icons/back").show(pen, header.cut_left(TOUCH, 12.0)) || back.take() {
        screen.set(Screen::Home);
    }
    pen.text(header, Text::heading(title));
    (header, body)
}
