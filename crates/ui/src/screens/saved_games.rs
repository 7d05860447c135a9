//! The list of saved games, under the results against each level of bot.

use bevy::prelude::{App, Commands, EventReader, IntoSystemConfigs, NextState, Res, ResMut, Update, World, in_state};
use egui::{Rect, vec2};
use quayholm_game::entities::{Controller, Occasion};
use quayholm_game::{SavedGame, Storage};

use crate::art::Icon;
use crate::board::draw_thumbnail;
use crate::control::Control;
use crate::dialogs::{Confirm, Dialogs, Problem};
use crate::forms::bad_file_row;
use crate::navigation::{Back, Screen};
use crate::platform::{DeviceEvent, Services};
use crate::sets::UiSet;
use crate::settings::Settings;
use crate::theme::{CARD, GAP, SOFT_INK, TOUCH};
use crate::widgets::{Button, Canvas, Cut, Page, Painter, Text, square};
use crate::words::{InWords, Term, board_title, tr};

const ROW: f32 = 104.0;
const NOTE: f32 = 19.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (import.in_set(UiSet::Listen), draw.in_set(UiSet::Screen)).run_if(in_state(Screen::SavedGames)),
    );
}

fn import(mut events: EventReader<DeviceEvent>, mut storage: Option<ResMut<Storage>>, mut dialogs: Dialogs) {
    for event in events.read() {
        if let (DeviceEvent::File { name, contents }, Some(storage)) = (event, &mut storage)
            && let Err(bad) = storage.import(name.as_ref(), contents)
        {
            dialogs.open(Problem {
                title: tr!("saved-cannot-open"),
                detail: tr!("fault-sentence", cause = bad.in_words()),
            });
        }
    }
}

fn draw(
    mut commands: Commands,
    mut canvas: Canvas,
    mut screen: ResMut<NextState<Screen>>,
    mut dialogs: Dialogs,
    mut back: ResMut<Back>,
    storage: Option<Res<Storage>>,
    (settings, services): (Res<Settings>, Res<Services>),
) {
    let painter = &mut canvas.painter("games");
    let Page { mut body, closed, .. } = painter.page(tr!("saved-title"), vec2(600.0, 760.0));
    if closed || back.take() {
        screen.set(Screen::Home);
    }
    if let Some(pick_file) = services.pick_file {
        Button::new(Control::OpenFile, tr!("saved-open-file"))
            .show(painter, body.cut_bottom(TOUCH, GAP))
            .then(pick_file);
    }
    let games = storage.as_ref().map_or(&[][..], |storage| storage.games());
    if games.is_empty() && storage.as_ref().is_none_or(|storage| storage.is_idle()) {
        painter.text(body, Text::body(tr!("saved-none-yet")).colour(SOFT_INK).centred());
    }
    painter.scroll(body, "games", |painter, column| {
        draw_results(painter, column, &settings);
        for (index, game) in games.iter().enumerate() {
            let mut row = column.cut_top(game.as_ref().map_or(64.0, row_height), GAP);
            if !painter.ui.is_rect_visible(row) {
                continue;
            }
            let painter = &mut painter.within(row, index);
            match game {
                Ok(game) => {
                    let players = game.public().seats().iter().zip(game.players());
                    painter.options.palette =
                        settings.palette(players.map(|(seat, (name, controller))| (seat, name, controller)));
                    let mut side = row.cut_right(TOUCH, 4.0);
                    if let Some(download) = services.download {
                        let button =
                            Button::icon_only(Control::DownloadGame(index), tr!("saved-download"), Icon::Download);
                        button.show(painter, side.cut_top(ROW / 2.0 - 2.0, 4.0)).then(|| download(game.path()));
                    }
                    if Button::icon_only(Control::DeleteGame(index), tr!("saved-delete-game"), Icon::Trash)
                        .show(painter, side)
                    {
                        dialogs.open(confirm_deletion(game.clone()));
                    }
                    if draw_game(painter, row, index, game) {
                        commands.send_event(game.resume());
                    }
                }
                Err(bad) if bad_file_row(painter, row, index, bad) => {
                    let detail = tr!("saved-left-alone", cause = bad.in_words());
                    dialogs.open(Problem { title: tr!("saved-cannot-open"), detail });
                }
                Err(_) => {}
            }
        }
    });
}

fn confirm_deletion(game: SavedGame) -> Confirm {
    Confirm {
        question: tr!("saved-delete-question"),
        detail: tr!("saved-delete-detail").into(),
        button: (Control::Delete, tr!("saved-delete")),
        on_yes: Box::new(move |commands| {
            let game = game.clone();
            commands.queue(move |world: &mut World| world.resource_mut::<Storage>().delete(&game));
        }),
    }
}

fn draw_results(painter: &mut Painter, column: &mut Rect, settings: &Settings) {
    for (level, tally) in settings.results.iter() {
        let (mut row, bot) = (column.cut_top(36.0, 2.0).shrink2(vec2(4.0, 0.0)), Controller::Bot(level));
        painter.portrait(square(row.cut_left(32.0, GAP).center(), 32.0), "", bot);
        let score = tr!("saved-tally", won = tally.won, played = tally.played);
        painter.text(row.cut_right(row.width() * 0.42, 0.0), Text::body(&score).heavy().right());
        painter.text(row, Text::body(&tr!("saved-against", level = level)));
    }
    column.cut_top(if settings.results.iter().next().is_some() { GAP } else { 0.0 }, 0.0);
}

/// Lists what sets a game apart, a line for each.
fn notes(game: &SavedGame) -> impl Iterator<Item = &'static str> {
    let kind = match game.occasion() {
        Occasion::Lesson => Some(tr!("saved-lesson")),
        Occasion::SecondTry => Some(tr!("saved-second-try")),
        _ => game.seal().is_none().then_some(tr!("saved-unverified")),
    };
    kind.into_iter().chain(game.public().has_knights().then_some(tr!("saved-with-knights")))
}

fn row_height(game: &SavedGame) -> f32 {
    ROW + NOTE * notes(game).skip(1).count() as f32
}

/// Draws a saved game's row, and returns whether it was tapped.
fn draw_game(painter: &mut Painter, row: Rect, index: usize, game: &SavedGame) -> bool {
    let public = game.public();
    let names: Vec<_> = game.players().map(|(name, _)| name).collect();
    let state = match (public.winner(), public.flow.turn) {
        (Some(winner), _) => tr!("saved-won", player = Term::named(names[winner.index()])),
        (None, 0) => tr!("saved-just-begun", map = board_title(game.board().title())),
        (None, turn) => tr!("saved-at-turn", map = board_title(game.board().title()), turn = turn),
    };
    let response = painter.control(row, Control::SavedGame(index), &tr!("saved-open-game", state = &state));
    let mut face = painter.key_cap(&response, CARD, true).shrink(5.0);
    let side = face.height() - (row.height() - ROW);
    draw_thumbnail(painter, square(face.cut_left(side, GAP).center(), side), game.board(), public);
    painter.text(face.cut_top(26.0, 0.0), Text::body(&state).heavy());
    let date = jiff::Zoned::try_from(game.saved_at()).map(|at| {
        tr!("saved-date", day = at.day(), month = at.month(), year = at.year(), time = at.strftime("%H:%M").to_string())
    });
    for line in date.into_iter().chain(notes(game).map(String::from)) {
        painter.text(face.cut_bottom(NOTE, 0.0), Text::caption(&line).colour(SOFT_INK));
    }
    painter.text(face, Text::caption(&names.join(", ")));
    response.clicked()
}
