//! Home: the island, and the ways into a game.

use bevy::prelude::{Commands, NextState, Res, ResMut};
use egui::{Rect, vec2};
use quayholm_game::entities::Occasion;
use quayholm_game::{SavedGame, Shelf, StartGame};
use quayholm_rules::Seat;

use super::Screen;
use crate::atlas::Atlas;
use crate::dialogs::{Back, Dialog, Dialogs};
use crate::pen::{Button, Canvas, Cut, Pen, Text, square};
use crate::settings::Settings;
use crate::shape::Shape;
use crate::theme::{DEEP_SEA, GAP, Livery, MIST, PAPER, TOUCH, WHITE, faded};

const ROW: f32 = 52.0;

pub(super) fn draw(
    mut canvas: Canvas,
    mut screen: ResMut<NextState<Screen>>,
    mut dialogs: ResMut<Dialogs>,
    mut back: ResMut<Back>,
    mut commands: Commands,
    shelf: Option<Res<Shelf>>,
    mut settings: ResMut<Settings>,
    atlas: Res<Atlas>,
) {
    let pen = &mut canvas.pen("home");
    pen.sea();
    let games = shelf.as_ref().map_or(&[][..], |shelf| shelf.games());
    let unfinished = games.iter().flatten().filter(|game| game.public().winner().is_none());
    // Learn takes up its own game again.
    let latest = unfinished.clone().find(|game| game.occasion() != Occasion::Lesson);
    let mut menu = lay_out(pen, 3 + u8::from(latest.is_some()));
    // The buttons would move under a finger when Continue came.
    if shelf.as_ref().is_some_and(|shelf| !shelf.has_listed()) {
        return pen.animate();
    }

    let mut quick = Button::new("Quick game");
    match latest {
        Some(game) => {
            if Button::new("Continue").icon("icons/play").primary().show(pen, menu.cut_top(ROW, GAP)) {
                commands.send_event(game.resume());
            }
        }
        None => quick = quick.primary(),
    }
    let mut pair = menu.cut_top(ROW, GAP);
    if quick.show(pen, pair.cut_left(pair.width() / 2.0 - GAP / 2.0, GAP)) {
        settings.lineup.begin(pen, &atlas, &mut commands);
    }
    if Button::new("New game").show(pen, pair) {
        screen.set(Screen::NewGame);
    }
    let mut pair = menu.cut_top(ROW, GAP);
    if Button::new("Learn").icon("icons/learn").show(pen, pair.cut_left(pair.width() / 2.0 - GAP / 2.0, GAP)) {
        let begun = unfinished.clone().find(|game| game.occasion() == Occasion::Lesson).map(SavedGame::resume);
        commands.send_event(begun.unwrap_or_else(|| {
            settings.lessons_seen.clear();
            StartGame::lesson([0, 1, 2].map(|seat| Livery::of(Seat::new(seat)).name))
        }));
    }
    if Button::new("Play together").show(pen, pair) {
        screen.set(Screen::Together);
    }

    let mut row = menu.cut_top(TOUCH, 0.0);
    let has_past = !games.is_empty() || settings.results.iter().next().is_some();
    if has_past
        && Button::new("Saved games").icon("icons/log").on_sea().show(pen, row.cut_left(row.width() * 0.58, GAP))
    {
        screen.set(Screen::Games);
    }
    let small =
        [("How to play", "icons/help", Dialog::Help { sea: false }), ("Settings", "icons/settings", Dialog::Settings)];
    for ((label, icon, dialog), place) in small.into_iter().zip(row.columns(2, GAP)) {
        let button = if has_past { Button::icon_only(label, icon) } else { Button::new(label).icon(icon) };
        if button.on_sea().show(pen, place) {
            dialogs.open(dialog);
        }
    }
    if back.take() {
        dialogs.open(Dialog::Quit);
    }
}

/// Draws the title and the island, and returns the place for `rows` of buttons.
fn lay_out(pen: &mut Pen, rows: u8) -> Rect {
    let menu_height = f32::from(rows) * (ROW + GAP) - GAP;
    let mut area = pen.safe_area().shrink(12.0);
    let (mut title, menu, island) = if pen.shape() == Shape::Portrait {
        area = area.at_most(vec2(440.0, 700.0));
        (
            area.cut_top(110.0, 0.0),
            area.cut_bottom(menu_height, GAP).shrink2(vec2(GAP, 0.0)),
            area.expand2(vec2(12.0, 0.0)),
        )
    } else {
        let roomy = pen.shape() == Shape::Desktop;
        area = area.at_most(vec2(1200.0, f32::INFINITY));
        let title_height = if roomy { 140.0 } else { 88.0 };
        let mut side = area
            .cut_right(if roomy { 360.0 } else { 300.0 }, GAP)
            .at_most(vec2(360.0, title_height + menu_height + GAP));
        (side.cut_top(title_height, GAP), side, area)
    };

    let scale = (island.size() / vec2(4.0, 3.0)).min_elem();
    let island = Rect::from_center_size(island.center(), vec2(4.0, 3.0) * scale);
    pen.tinted(square(island.left_top() + vec2(0.42, 0.3) * scale, scale * 0.55), "home/compass", faded(WHITE, 0.3));
    pen.picture(island, "home/island");

    let motto = title.cut_bottom(title.height() * 0.36, 0.0);
    let name = Text::sized("Quayholm", (title.height() * 0.86).min(title.width() / 5.3)).heavy();
    pen.lettering(title.center() + vec2(2.0, 4.0), name.colour(DEEP_SEA));
    pen.lettering(title.center(), name.colour(PAPER));
    pen.text(
        motto.with_max_y(motto.top() + 26.0),
        Text::body("Settle an island. Trade. Build. Win.").colour(MIST).centred(),
    );
    menu
}
