//! The controls of a replay: whose view, where in the game, and playing on from there.

use egui::{Key, Rect, vec2};
use quayholm_game::{Pace, Replay, Rewind};
use quayholm_rules::{Fact, GameAction, Seat};

use crate::pen::{Button, Cut, Pen, Text};
use crate::play::figures::hands;
use crate::play::{Desk, Order};
use crate::theme::{SOFT_INK, TIGHT, TOUCH};

pub(in crate::play) fn draw(pen: &mut Pen, desk: &mut Desk, mut rect: Rect) {
    let Some(replay) = desk.scene.replay else { return pen.animate() };
    let mut wanted = replay.shown();
    let (mut top, buttons, mut slider) =
        (rect.cut_top(TOUCH, TIGHT), rect.cut_bottom(TOUCH, 0.0), rect.cut_bottom(TOUCH, 0.0));
    draw_hands(pen, desk, rect, replay);

    let turn = desk.scene.public.flow.turn;
    let when = if turn == 0 { "Start".into() } else { format!("Turn {turn}") };
    pen.text(slider.cut_left(72.0, 0.0), Text::caption(&when).heavy().colour(SOFT_INK));
    if pen.slider(slider, "Position in the game", &mut wanted.moves, replay.played().len()) {
        desk.afterwards.playing = None;
    }
    draw_transport(pen, desk, buttons, replay, &mut wanted.moves);

    let close = top.cut_right(TOUCH, TIGHT);
    choose_viewer(pen, desk, top.cut_left(top.width() * 0.5 - 2.0, TIGHT), &mut wanted.viewer);
    if wanted != replay.shown() {
        desk.order = Some(Order::Rewind(wanted));
    }
    let unfinished = match (replay.shown().moves, desk.scene.public.winner()) {
        (0, _) => Err("The game has not begun here. Go on a little."),
        (_, Some(_)) => Err("The game is over here. Go back a little."),
        _ => Ok(()),
    };
    if Button::new("Play on from here").unless(unfinished).guarded().show(pen, top) {
        let person = desk.scene.people().next().map(|person| person.seat);
        let seat = wanted.viewer.or(person).unwrap_or(desk.scene.public.flow.active);
        desk.order = Some(Order::PlayOn(Rewind { viewer: Some(seat), ..replay.shown() }));
    }
    if Button::icon_only("Close", "icons/close").show(pen, close) {
        desk.leave_afterwards();
    }
}

fn draw_hands(pen: &mut Pen, desk: &Desk, rect: Rect, replay: &Replay) {
    match (replay.open_position(), desk.scene.view) {
        (Some(position), _) => hands::draw_open(pen, desk.scene, rect, position),
        (None, Some(view)) => {
            let mut rect = rect.at_most(vec2(f32::INFINITY, 110.0));
            pen.counted_stacks(rect.cut_top(66.0, TIGHT), view.hand.cards);
            let held: Vec<_> = view.hand.devcards.oldest_first().iter().map(ToString::to_string).collect();
            let words = if held.is_empty() { "No development cards".into() } else { held.join(", ") };
            match desk.afterwards.crux(desk.scene).map(|point| format!("It was better to {}.", point.words[1])) {
                Some(advice) => pen.text(rect, Text::caption(&advice).heavy().centred()),
                None => pen.text(rect, Text::caption(&words).colour(SOFT_INK).centred()),
            };
        }
        (None, None) => {}
    }
}

/// Each tap goes on to the next seat, and after the last to open hands.
fn choose_viewer(pen: &mut Pen, desk: &Desk, rect: Rect, viewer: &mut Option<Seat>) {
    let label = viewer.map_or("Open hands".into(), |seat| format!("As {}", desk.scene.name(seat)));
    if Button::new(&label).icon("icons/eye").key(Key::V).show(pen, rect) {
        *viewer = desk.scene.public.seats().iter().find(|&seat| Some(seat) > *viewer);
    }
}

fn draw_transport(pen: &mut Pen, desk: &mut Desk, rect: Rect, replay: &Replay, moves: &mut usize) {
    let (played, now) = (replay.played(), *moves);
    let begins_turn =
        |&moves: &usize| played[moves - 1].facts.iter().any(|fact| matches!(fact, Fact::TurnStarted { .. }));
    let playing = &mut desk.afterwards.playing;
    let (label, icon) = if playing.is_some() { ("Pause", "icons/pause") } else { ("Play", "icons/play") };
    let buttons = [
        ("Turn before", "icons/turn-back", Key::ArrowUp, Some((1..now).rfind(begins_turn).unwrap_or(0))),
        ("Move before", "icons/step-back", Key::ArrowLeft, Some(now.saturating_sub(1))),
        (label, icon, Key::Space, None),
        ("Next move", "icons/step-on", Key::ArrowRight, Some(played.len().min(now + 1))),
        (
            "Next turn",
            "icons/turn-on",
            Key::ArrowDown,
            Some((now + 1..played.len()).find(begins_turn).unwrap_or(played.len())),
        ),
    ];
    for (place, (label, icon, key, goal)) in rect.columns(buttons.len(), TIGHT).zip(buttons) {
        let button = Button::icon_only(label, icon).key(key);
        match ((if goal.is_none() { button.primary() } else { button }).show(pen, place), goal) {
            (true, Some(goal)) => (*moves, *playing) = (goal, None),
            (true, None) if playing.is_some() => *playing = None,
            (true, None) => (*moves, *playing) = (if now == played.len() { 0 } else { now + 1 }, Some(pen.now())),
            (false, _) => {}
        }
    }
    if let Some(since) = playing.take().filter(|_| *moves < played.len()) {
        let shown = now.checked_sub(1).map_or(GameAction::EndTurn, |last| played[last].action);
        // Even Instant must be slow enough to watch.
        let pace = if desk.pace == Pace::Normal { Pace::Normal } else { Pace::Fast };
        let due = *moves == now && pen.now() >= since + pace.pause_after(shown, desk.scene.public).as_secs_f64();
        *moves += usize::from(due);
        *playing = Some(if due { pen.now() } else { since });
        pen.animate();
    }
}
