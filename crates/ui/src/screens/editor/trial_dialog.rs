//! Try it: bots play on the map, one game after another, and the dialog sums their games up as they come.

use bevy::prelude::{App, Component, ResMut, Single, With};
use egui::{Rect, vec2};
use quayholm_ai::TrialGame;
use quayholm_game::Background;
use quayholm_rules::narration::counted;
use quayholm_rules::{Map, TileAt};

use super::work::Work;
use crate::dialogs::{DialogCanvas, OnTop, add_dialog};
use crate::theme::{ACTION, GAP, RECESSED, SOFT_INK, TIGHT, WARNING};
use crate::widgets::{Cut, Painter, Text};

const GAMES: usize = 60;
const PLACES: [&str; 6] = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth"];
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
    let body = dialogs.frame(painter, "Bots try it", vec2(340.0, 210.0 + trial.seats() as f32 * (BAR + TIGHT)));
    let (played, won) = (trial.games.len(), trial.games.iter().filter(|game| game.winner.is_some()).count());
    painter.scroll(body.shrink2(vec2(TIGHT, 0.0)), "trial", |painter, column| {
        let progress = format!("{played} of {GAMES} games, of {} casual bots", trial.seats());
        painter.paragraph(column, Text::caption(&progress).colour(SOFT_INK), TIGHT);
        draw_bar(painter, column.cut_top(10.0, GAP), played as f32 / GAMES as f32);
        let rounds: u32 = trial.games.iter().filter(|game| game.winner.is_some()).map(|game| game.rounds).sum();
        if let Some(mean) = (rounds + won as u32 / 2).checked_div(won as u32) {
            painter.paragraph(column, Text::body(&format!("A game takes about {}.", counted(mean, "round"))), TIGHT);
        }
        if won < played {
            let words = format!("{} never ended: try a lower target.", counted((played - won) as u32, "game"));
            painter.paragraph(column, Text::body(&words).colour(WARNING), TIGHT);
        }
        painter.paragraph(column, Text::body("Wins by starting order").heavy(), TIGHT);
        for (place, name) in PLACES.iter().enumerate().take(trial.seats()) {
            let (mut row, wins) =
                (column.cut_top(BAR, TIGHT), trial.games.iter().filter(|game| game.winner == Some(place)).count());
            painter.text(row.cut_left(72.0, 0.0), Text::caption(name));
            painter.text(row.cut_right(32.0, 0.0), Text::caption(&wins.to_string()).heavy().right());
            draw_bar(painter, row.shrink2(vec2(0.0, 5.0)), wins as f32 / won.max(1) as f32);
        }
        if is_running {
            return painter.animate();
        }
        let (board, draft) = (trial.map.preview(), &work.sheet.draft);
        let unused: Vec<_> = trial.unused().into_iter().map(|at| draft.place_of(&board, at)).collect();
        let words = match unused.len() as u32 {
            0 => "All the land was used.".to_owned(),
            count => format!("Hardly anybody used {}, now darkened on the map.", counted(count, "tile")),
        };
        painter.paragraph(column, Text::body(&words), 0.0);
        work.verdict().unused = unused;
    });
}

fn draw_bar(painter: &Painter, rect: Rect, share: f32) {
    painter.fill(rect, 5.0, RECESSED);
    painter.fill(rect.with_max_x(rect.left() + rect.width() * share), 5.0, ACTION);
}
