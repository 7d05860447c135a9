//! Suggesting another level of bot, after a game that makes a run of wins or losses.

use bevy::prelude::{App, Commands, Condition, IntoSystemConfigs, Res, Update, in_state, not, resource_exists};
use egui::vec2;
use quayholm_game::entities::Occasion;
use quayholm_game::{GamePhase, Online};

use super::layout::Layout;
use super::play_on::Rematch;
use super::query::GameQuery;
use super::schedule::{Layer, Mode};
use crate::control::Control;
use crate::looks;
use crate::settings::{Settings, Suggestion};
use crate::theme::{ACTION, CARD, GAP, SOFT_INK};
use crate::widgets::{Canvas, Cut, Text, square};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    let is_over = in_state(GamePhase::Ended).and(in_state(Mode::Play)).and(not(resource_exists::<Online>));
    app.add_systems(Update, draw.in_set(Layer::Banner).run_if(is_over));
}

fn draw(mut commands: Commands, mut canvas: Canvas, game: GameQuery, layout: Res<Layout>, settings: Res<Settings>) {
    let levels: Vec<_> = game.players().filter_map(|player| player.controller.level()).collect();
    let counts = game.people().len() == 1
        && game.players().all(|player| !player.has_resigned)
        && game.table().occasion == Occasion::Match;
    let Some(Suggestion { level, run }) = settings.results.suggestion(&levels).filter(|_| counts) else { return };
    let (painter, label) = (&mut canvas.painter("next level"), tr!("table-try-level", level = level));
    let width = (painter.measure(&Text::caption(&label).heavy(), f32::INFINITY).x + 48.0 + 3.0 * GAP).max(250.0);
    let rect = layout.board.shrink(GAP).cut_bottom(60.0, 0.0).at_most(vec2(width, 60.0));
    let response = painter.control(rect, Control::TryLevel, &label);
    let mut face = painter.key_cap(&response, CARD, true).shrink2(vec2(GAP, 4.0));
    painter.picture(square(face.cut_left(44.0, GAP).center(), 44.0), looks::bot(level).0);
    let why = if run > 0 { tr!("table-winning-run", count = run) } else { tr!("table-easier-game").into() };
    painter.text(face.cut_top(22.0, 0.0), Text::caption(&why).colour(SOFT_INK));
    painter.text(face, Text::body(&label).heavy().colour(ACTION));
    if response.clicked() {
        commands.trigger(Rematch(Some(level)));
    }
}
