//! The list of saved games, under the results against each level of bot.

use bevy::prelude::{Commands, NextState, Res, ResMut};
use egui::{Rect, vec2};
use quayholm_game::entities::Occasion;
use quayholm_game::{SavedGame, Shelf};

use super::Screen;
use crate::chart::Chart;
use crate::dialogs::{Back, Dialog, Dialogs};
use crate::pen::{Button, Canvas, Cut, Pen, Text, square};
use crate::settings::{Occupant, Settings};
use crate::theme::{CARD, GAP, SOFT_INK, TOUCH};

const ROW: f32 = 104.0;

pub(super) fn draw(
    mut commands: Commands,
    mut canvas: Canvas,
    mut screen: ResMut<NextState<Screen>>,
    mut dialogs: ResMut<Dialogs>,
    mut back: ResMut<Back>,
    shelf: Option<Res<Shelf>>,
    settings: Res<Settings>,
) {
    let pen = &mut canvas.pen("games");
    let (_, body) = super::page(pen, "Saved games", vec2(600.0, 760.0), &mut back, || screen.set(Screen::Home));
    let games = shelf.as_ref().map_or(&[][..], |shelf| shelf.games());
    if games.is_empty() && shelf.as_ref().is_none_or(|shelf| shelf.is_idle()) {
        pen.text(body, Text::body("Games are kept here as you play them.").colour(SOFT_INK).centred());
    }
    pen.scroll(body, "games", |pen, column| {
        draw_results(pen, column, &settings);
        for (index, game) in games.iter().enumerate() {
            let mut row = column.cut_top(if game.is_ok() { ROW } else { 64.0 }, GAP);
            if !pen.ui.is_rect_visible(row) {
                continue;
            }
            let pen = &mut pen.within(row, index);
            match game {
                Ok(game) => {
                    if Button::icon_only("Delete game", "icons/trash").show(pen, row.cut_right(TOUCH, 4.0)) {
                        dialogs.open(Dialog::Delete(game.clone()));
                    }
                    if draw_game(pen, row, game) {
                        commands.send_event(game.resume());
                    }
                }
                Err(bad) if super::bad_file(pen, row, bad) => {
                    let detail = format!("{bad}.\n\nThe file has been left as it is.");
                    dialogs.open(Dialog::Problem { title: "Cannot open this game", detail });
                }
                Err(_) => {}
            }
        }
    });
}

fn draw_results(pen: &mut Pen, column: &mut Rect, settings: &Settings) {
    for (level, tally) in settings.results.iter() {
        let (mut row, bot) = (column.cut_top(36.0, 2.0).shrink2(vec2(4.0, 0.0)), Occupant::Bot(level));
        pen.portrait(square(row.cut_left(32.0, GAP).center(), 32.0), bot);
        let score = format!("won {} of {}", tally.won, tally.played);
        pen.text(row.cut_right(row.width() * 0.42, 0.0), Text::body(&score).heavy().right());
        pen.text(row, Text::body(&format!("Against {level} bots")));
    }
    column.cut_top(if settings.results.iter().next().is_some() { GAP } else { 0.0 }, 0.0);
}

/// Returns whether it was tapped.
fn draw_game(pen: &mut Pen, row: Rect, game: &SavedGame) -> bool {
    let public = game.public();
    let names: Vec<_> = game.players().map(|(name, _)| name).collect();
    let state = match (public.winner(), public.flow.turn) {
        (Some(winner), _) => format!("{} won", names[winner.index()]),
        (None, 0) => format!("{}, just begun", game.board().title()),
        (None, turn) => format!("{}, turn {turn}", game.board().title()),
    };
    let response = pen.control(row, &format!("Open game: {state}"));
    let mut face = pen.key_cap(&response, CARD, true).shrink(5.0);
    Chart::of(game.board(), public).draw_thumbnail(pen, face.cut_left(face.height(), GAP));
    pen.text(face.cut_top(26.0, 0.0), Text::body(&state).heavy());
    let date = jiff::Zoned::try_from(game.saved_at()).map(|at| at.strftime("%-d %b %Y, %H:%M").to_string());
    let kind = match game.occasion() {
        Occasion::Lesson => Some("Learn"),
        Occasion::SecondTry => Some("Played on from another game"),
        _ => game.seal().is_none().then_some("Dice unverified"),
    };
    for line in [date.ok().as_deref(), kind].into_iter().flatten() {
        pen.text(face.cut_bottom(19.0, 0.0), Text::caption(line).colour(SOFT_INK));
    }
    pen.text(face, Text::caption(&names.join(", ")));
    response.clicked()
}
