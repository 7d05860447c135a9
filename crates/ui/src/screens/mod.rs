//! The screens before a game.

mod games;
mod home;
pub(crate) mod house_rules;
mod maps;
mod new_game;

use bevy::prelude::*;
use egui::{Rect, vec2};
use quayholm_game::{BadFile, GamePhase};

pub(crate) use self::maps::map_button;
use crate::UiSet;
use crate::dialogs::Back;
use crate::pen::{Button, Cut, Pen, Text};
use crate::theme::{GAP, SHEET_RADIUS, TOUCH};

pub(crate) fn plugin(app: &mut App) {
    app.add_sub_state::<Screen>().add_systems(OnEnter(Screen::Maps), crate::atlas::look_for_maps).add_systems(
        Update,
        (
            home::draw.run_if(in_state(Screen::Home)),
            new_game::draw.run_if(in_state(Screen::NewGame)),
            maps::draw.run_if(in_state(Screen::Maps)),
            games::draw.run_if(in_state(Screen::Games)),
        )
            .in_set(UiSet::Screen),
    );
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(GamePhase = GamePhase::Lobby)]
pub(crate) enum Screen {
    #[default]
    Home,
    NewGame,
    Maps,
    Games,
    Together,
}

/// Draws a page of paper on the sea, with a way back. Returns the room beside its title, and the room below.
pub(crate) fn page(
    pen: &mut Pen,
    title: &str,
    size: egui::Vec2,
    back: &mut Back,
    go_back: impl FnOnce(),
) -> (Rect, Rect) {
    let (header, body, closed) = sheet_of_paper(pen, title, size);
    if closed || back.take() {
        go_back();
    }
    (header, body)
}

/// A [`page`] for one who sees to the Back key, and is told whether the button was pressed.
pub(crate) fn sheet_of_paper(pen: &mut Pen, title: &str, size: egui::Vec2) -> (Rect, Rect, bool) {
    pen.sea();
    let sheet = pen.safe_area().shrink(GAP / 2.0).at_most(size);
    pen.panel(sheet, SHEET_RADIUS, "page");
    let mut body = sheet.shrink2(vec2(12.0, 10.0));
    let mut header = body.cut_top(TOUCH, GAP);
    let closed = Button::icon_only("Back", "icons/back").show(pen, header.cut_left(TOUCH, 12.0));
    pen.text(header, Text::heading(title));
    (header, body, closed)
}

/// A row for a file that cannot be opened. Returns whether it was tapped.
fn bad_file(pen: &mut Pen, row: Rect, bad: &BadFile) -> bool {
    let name = &bad.path.file_name().unwrap_or_default().to_string_lossy();
    pen.entry(row, &format!("Cannot open {name}"), "icons/warning", name, "Cannot be opened. Tap for why.").clicked()
}
