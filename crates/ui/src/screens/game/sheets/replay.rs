//! The controls of a replay: whose view, where in the game, and playing on from there.

use bevy::prelude::{
    App, Commands, Condition, Event, IntoSystemConfigs, NextState, Res, ResMut, Resource, Trigger, Update, in_state,
};
use egui::{Rect, vec2};
use quayholm_ai::coach::TurningPoint;
use quayholm_game::{Pace, Replay, Rewind};
use quayholm_rules::{Fact, GameAction, Seat};

use super::frame::SheetCanvas;
use crate::art::Icon;
use crate::control::Control;
use crate::navigation::{Back, back_is_pressed};
use crate::screens::game::board::BetterMove;
use crate::screens::game::figures::hands;
use crate::screens::game::play_on::PlayOn;
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::{BackSet, GameUiSet, Mode, ScopedState};
use crate::screens::game::sheet_slot::{Sheet, add_sheet};
use crate::settings::Settings;
use crate::theme::{SOFT_INK, TIGHT, TOUCH};
use crate::widgets::{Button, Cut, Painter, Text};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.init_table_state::<Playback>().add_observer(open).add_observer(close).add_systems(
        Update,
        (
            go_back.in_set(BackSet::Mode).run_if(in_state(Mode::Replay).and(back_is_pressed)),
            mark_better_move.in_set(GameUiSet::Claim).run_if(in_state(Mode::Replay)),
        ),
    );
    add_sheet(app, Sheet::Replay, in_state(Mode::Replay), draw);
}

/// An event that opens the replay, perhaps at one of the review's turning points. It is triggered.
#[derive(Event)]
pub struct OpenReplay {
    pub from: Rewind,
    pub turning_point: Option<TurningPoint>,
}

#[derive(Event)]
struct CloseReplay;

#[derive(Resource, Default)]
struct Playback {
    /// When the replay last moved on by itself, unless it is paused.
    playing: Option<f64>,
    /// The turning point that it was opened at.
    opened_at: Option<TurningPoint>,
}

impl Playback {
    /// Returns the turning point at which the replay stands, if it does.
    fn turning_point(&self, replay: &Replay) -> Option<&TurningPoint> {
        self.opened_at.as_ref().filter(|point| point.moves == replay.shown().moves)
    }
}

fn open(open: Trigger<OpenReplay>, mut commands: Commands, mut mode: ResMut<NextState<Mode>>) {
    commands.insert_resource(Playback { playing: None, opened_at: open.turning_point.clone() });
    commands.send_event(open.from);
    mode.set(Mode::Replay);
}

fn close(
    _: Trigger<CloseReplay>,
    mut commands: Commands,
    mut mode: ResMut<NextState<Mode>>,
    mut playback: ResMut<Playback>,
    game: GameQuery,
) {
    playback.playing = None;
    commands.send_event(Rewind { moves: usize::MAX, viewer: game.people().first() });
    // A turning point leads back to the others.
    mode.set(if playback.opened_at.is_some() { Mode::Review } else { Mode::Play });
}

fn go_back(mut commands: Commands, mut back: ResMut<Back>) {
    back.take();
    commands.trigger(CloseReplay);
}

fn mark_better_move(mut better: ResMut<BetterMove>, playback: Res<Playback>, game: GameQuery) {
    better.0 = game.replay().and_then(|replay| playback.turning_point(replay)).map(|point| (point.better, point.seat));
}

fn draw(
    mut commands: Commands,
    mut canvas: SheetCanvas,
    mut playback: ResMut<Playback>,
    game: GameQuery,
    settings: Res<Settings>,
) {
    let (ref mut painter, mut rect) = canvas.painter(Sheet::Replay);
    let Some(replay) = game.replay() else { return painter.animate() };
    let mut wanted = replay.shown();
    let (mut top, buttons, mut slider) =
        (rect.cut_top(TOUCH, TIGHT), rect.cut_bottom(TOUCH, 0.0), rect.cut_bottom(TOUCH, 0.0));
    draw_hands(painter, &game, rect, replay, playback.turning_point(replay));

    let turn = game.public().flow.turn;
    let when = if turn == 0 { tr!("sheet-replay-start").into() } else { tr!("sheet-replay-turn", number = turn) };
    painter.text(slider.cut_left(72.0, 0.0), Text::caption(&when).heavy().colour(SOFT_INK));
    if painter.slider(slider, Control::Timeline, tr!("sheet-replay-position"), &mut wanted.moves, replay.played().len())
    {
        playback.playing = None;
    }
    // Even Instant must be slow enough to watch.
    let pace = if settings.pace == Pace::Normal { Pace::Normal } else { Pace::Fast };
    draw_transport(painter, &game, buttons, replay, pace, &mut playback.playing, &mut wanted.moves);

    let close = top.cut_right(TOUCH, TIGHT);
    choose_viewer(painter, &game, top.cut_left(top.width() * 0.5 - 2.0, TIGHT), &mut wanted.viewer);
    if wanted != replay.shown() {
        commands.send_event(wanted);
    }
    let unfinished = match (replay.shown().moves, game.public().winner()) {
        (0, _) => Err(tr!("sheet-replay-not-begun")),
        (_, Some(_)) => Err(tr!("sheet-replay-over")),
        _ => Ok(()),
    };
    if Button::new(Control::PlayOn, tr!("sheet-replay-play-on")).unless(unfinished).guarded().show(painter, top) {
        let seat = wanted.viewer.or(game.people().first()).unwrap_or(game.active());
        commands.trigger(PlayOn { moves: replay.shown().moves, seat });
    }
    if Button::icon_only(Control::Close, tr!("common-close"), Icon::Close).show(painter, close) {
        commands.trigger(CloseReplay);
    }
}

fn draw_hands(
    painter: &mut Painter,
    game: &GameQuery,
    rect: Rect,
    replay: &Replay,
    turning_point: Option<&TurningPoint>,
) {
    match (replay.open_position(), game.view()) {
        (Some(position), _) => hands::draw_open(painter, game, rect, position),
        (None, Some(view)) => {
            let mut rect = rect.at_most(vec2(f32::INFINITY, 110.0));
            painter.counted_stacks(rect.cut_top(66.0, TIGHT), view.public.goods(), view.hand.cards);
            let held: Vec<_> = hands::held_cards(view.hand).into_iter().map(|(_, name)| name).collect();
            let words = match held.is_empty() {
                true if view.public.has_knights() => tr!("sheet-replay-no-progress-cards").into(),
                true => tr!("sheet-replay-no-development-cards").into(),
                false => held.join(", "),
            };
            match turning_point.map(|point| tr!("sheet-replay-better-move", better = &point.deeds[1])) {
                Some(advice) => painter.text(rect, Text::caption(&advice).heavy().centred()),
                None => painter.text(rect, Text::caption(&words).colour(SOFT_INK).centred()),
            };
        }
        (None, None) => {}
    }
}

/// Draws the button that chooses whose view is shown. Each tap goes on to the next seat, and after the last to open
/// hands.
fn choose_viewer(painter: &mut Painter, game: &GameQuery, rect: Rect, viewer: &mut Option<Seat>) {
    let label = viewer
        .map_or(tr!("sheet-replay-open-hands").into(), |seat| tr!("sheet-replay-as-player", name = game.name(seat)));
    if Button::new(Control::Viewer, &label).icon(Icon::Eye).show(painter, rect) {
        *viewer = game.seats().iter().find(|&seat| Some(seat) > *viewer);
    }
}

fn draw_transport(
    painter: &mut Painter,
    game: &GameQuery,
    rect: Rect,
    replay: &Replay,
    pace: Pace,
    playing: &mut Option<f64>,
    moves: &mut usize,
) {
    let (played, now) = (replay.played(), *moves);
    let begins_turn =
        |&moves: &usize| played[moves - 1].facts.iter().any(|fact| matches!(fact, Fact::TurnStarted { .. }));
    let (label, icon) = if playing.is_some() {
        (tr!("sheet-replay-pause"), Icon::Pause)
    } else {
        (tr!("sheet-replay-play"), Icon::Play)
    };
    let buttons = [
        (
            tr!("sheet-replay-turn-before"),
            Icon::TurnBack,
            Control::TurnBefore,
            Some((1..now).rfind(begins_turn).unwrap_or(0)),
        ),
        (tr!("sheet-replay-move-before"), Icon::StepBack, Control::MoveBefore, Some(now.saturating_sub(1))),
        (label, icon, Control::PlayOrPause, None),
        (tr!("sheet-replay-next-move"), Icon::StepOn, Control::NextMove, Some(played.len().min(now + 1))),
        (
            tr!("sheet-replay-next-turn"),
            Icon::TurnOn,
            Control::NextTurn,
            Some((now + 1..played.len()).find(begins_turn).unwrap_or(played.len())),
        ),
    ];
    for (place, (label, icon, control, goal)) in rect.columns(buttons.len(), TIGHT).zip(buttons) {
        let button = Button::icon_only(control, label, icon);
        match ((if goal.is_none() { button.primary() } else { button }).show(painter, place), goal) {
            (true, Some(goal)) => (*moves, *playing) = (goal, None),
            (true, None) if playing.is_some() => *playing = None,
            (true, None) => (*moves, *playing) = (if now == played.len() { 0 } else { now + 1 }, Some(painter.now())),
            (false, _) => {}
        }
    }
    if let Some(since) = playing.take().filter(|_| *moves < played.len()) {
        let shown = now.checked_sub(1).map_or(GameAction::EndTurn, |last| played[last].action);
        let due = *moves == now && painter.now() >= since + pace.pause_after(shown, game.public()).as_secs_f64();
        *moves += usize::from(due);
        *playing = Some(if due { painter.now() } else { since });
        painter.animate();
    }
}
