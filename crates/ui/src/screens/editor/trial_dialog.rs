//! Try it: bots play on the map, one game after another, and the dialog sums their games up as they come.

use bevy::prelude::{App, Component, ResMut, Single, With};
use egui::{Rect, vec2};
use quayholm_ai::TrialGame;
use quayholm_game::Background;
use quayholm_rules::{Map, TileAt};

use super::work::Work;
use crate::dialogs::{DialogCanvas, OnTop, add_dialog};
use crate::theme::{ACTION, GAP, RECESSED, SOFT_INK, TIGHT, WARNING};
use crate::widgets::{Cut, Painter, Text};
use crate::words::tr;

const GAMES: usize = 60;
const BAR: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    add_dialog::<TrialDialog, _>(app, draw);
}

#[derive(Component)]
pub(super) struct TrialDialog {
    map: Map,
    games: Vec<TrialGame>,
    playing: Option<Background<TrialGame>>,
}

impl TrialDialog {
    pub fn new(map: Map) -> Self {
        Self { map, games: Vec::new(), playing: None }
    }

    fn seats(&self) -> usize {
        *self.map.seats().end()
    }

    /// Takes in a game that has ended, and begins the next. Returns whether any is still to come.
    fn go_on(&mut self) -> bool {
        if let Some(game) = self.playing.as_mut().and_then(Background::take) {
            self.games.push(game);
            self.playing = None;
        }
        if self.playing.is_none() && self.games.len() < GAMES {
            let (map, seats, seed) = (self.map.clone(), self.seats(), self.games.len() as u64);
            self.playing = Some(Background::begin(move |_| TrialGame::play(&map, seats, seed).unwrap_or_default()));
        }
        self.playing.is_some()
    }

    /// Lists the land that was built beside in one game of ten at most.
    fn unused(&self) -> Vec<TileAt> {
        let board = self.map.preview();
        let idle_in = |at| self.games.iter().filter(|game| game.unused.contains(at)).count();
        let land: Vec<_> = board.land().iter().map(|tile| board.tile_at(tile)).collect();
        land.iter().filter(|at| 10 * idle_in(at) >= 9 * self.games.len()).copied().collect()
    }
}

fn draw(mut canvas: DialogCanvas, mut trial: Single<&mut TrialDialog, With<OnTop>>, mut work: ResMut<Work>) {
    let ((painter, dialogs), is_running) = (&mut canvas.parts(), trial.go_on());
    let body = dialogs.frame(painter, tr!("trial-title"), vec2(340.0, 210.0 + trial.seats() as f32 * (BAR + TIGHT)));
    let (played, won) = (trial.games.len(), trial.games.iter().filter(|game| game.winner.is_some()).count());
    painter.scroll(body.shrink2(vec2(TIGHT, 0.0)), "trial", |painter, column| {
        let progress = tr!("trial-progress", played = played, games = GAMES, bots = trial.seats());
        painter.paragraph(column, Text::caption(&progress).colour(SOFT_INK), TIGHT);
        draw_bar(painter, column.cut_top(10.0, GAP), played as f32 / GAMES as f32);
        let rounds: u32 = trial.games.iter().filter(|game| game.winner.is_some()).map(|game| game.rounds).sum();
        if let Some(mean) = (rounds + won as u32 / 2).checked_div(won as u32) {
            painter.paragraph(column, Text::body(&tr!("trial-length", count = mean)), TIGHT);
        }
        if won < played {
            let words = tr!("trial-unfinished", count = played - won);
            painter.paragraph(column, Text::body(&words).colour(WARNING), TIGHT);
        }
        painter.paragraph(column, Text::body(tr!("trial-wins")).heavy(), TIGHT);
        for (place, name) in places().into_iter().enumerate().take(trial.seats()) {
            let (mut row, wins) =
                (column.cut_top(BAR, TIGHT), trial.games.iter().filter(|game| game.winner == Some(place)).count());
            painter.text(row.cut_left(72.0, 0.0), Text::caption(name));
            painter.text(row.cut_right(32.0, 0.0), Text::caption(&wins.to_string()).heavy().right());
            draw_bar(painter, row.shrink2(vec2(0.0, 5.0)), wins as f32 / won.max(1) as f32);
        }
        if is_running {
            return painter.animate();
        }
        let (board, draft) = (trial.map.preview(), &work.current.draft);
        let unused: Vec<_> = trial.unused().into_iter().map(|at| draft.place_of(&board, at)).collect();
        let words = match unused.len() {
            0 => tr!("trial-all-used").to_owned(),
            count => tr!("trial-unused", count = count),
        };
        painter.paragraph(column, Text::body(&words), 0.0);
        work.verdict().unused = unused;
    });
}

fn places() -> [&'static str; 6] {
    [
        tr!("trial-first"),
        tr!("trial-second"),
        tr!("trial-third"),
        tr!("trial-fourth"),
        tr!("trial-fifth"),
        tr!("trial-sixth"),
    ]
}

fn draw_bar(painter: &Painter, rect: Rect, share: f32) {
    painter.fill(rect, 5.0, RECESSED);
    painter.fill(rect.with_max_x(rect.left() + rect.width() * share), 5.0, ACTION);
}
