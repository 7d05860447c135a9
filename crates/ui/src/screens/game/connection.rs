//! What says that moves are on their way, and what a game over a network adds: a lost connection, the turn timer.

use bevy::prelude::{App, Condition, IntoSystemConfigs, Real, Res, Time, Update, not, resource_exists};
use egui::{Rect, vec2};
use quayholm_game::{Finished, Online};

use super::layout::Layout;
use super::outbox::nothing_is_on_its_way;
use super::query::GameQuery;
use super::schedule::Layer;
use crate::art::Icon;
use crate::control::Control;
use crate::theme::{GAP, GOLD, INK, RADIUS, WARNING, WHITE};
use crate::widgets::{Canvas, Cut, Painter, Text, square};
use crate::words::tr;

/// The seconds left from which the timer's bar runs down, and from which it is red.
const LAST_STRETCH: u64 = 60;
const URGENT: u64 = 15;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        describe_sending.run_if(not(nothing_is_on_its_way)),
        draw_status.run_if(resource_exists::<Online>.and(not(resource_exists::<Finished>))),
    );
    app.add_systems(Update, systems.chain().in_set(Layer::Connection));
}

fn describe_sending(mut canvas: Canvas, layout: Res<Layout>) {
    canvas.painter("sending").describe(layout.sheet, Control::Sending, tr!("network-sending"));
}

fn draw_status(mut canvas: Canvas, game: GameQuery, layout: Res<Layout>, online: Res<Online>, time: Res<Time<Real>>) {
    let (painter, board) = (&mut canvas.painter("connection"), layout.board);
    let asked = game.viewer().filter(|_| game.prompt().is_some());
    let seconds_left = asked.and_then(|seat| online.time_left(seat, time.elapsed())).map(|left| left.as_secs());
    if !online.is_connected() {
        let words = Text::body(tr!("network-reconnecting")).heavy().colour(WHITE).centred();
        let size = painter.measure(&words, board.width() - 28.0) + vec2(28.0, 16.0);
        let banner = Rect::from_center_size(board.center_top() + vec2(0.0, (size.y / 2.0).max(28.0)), size);
        painter.slab(banner, RADIUS, WARNING);
        painter.text(banner, words);
    } else if let Some((strip, left)) = layout.timer.zip(seconds_left) {
        draw_timer(painter, strip, left);
    }
}

/// Draws the time left, beside a bar that runs down over its last stretch.
fn draw_timer(painter: &mut Painter, mut strip: Rect, left: u64) {
    let (fill, ink) = if left <= URGENT { (WARNING, WHITE) } else { (GOLD, INK) };
    let (mut dial, words) = (strip.cut_left(88.0, GAP), format!("{}:{:02}", left / 60, left % 60));
    painter.describe(dial, Control::Timer, &tr!("network-time-left", time = &words));
    painter.fill(dial, RADIUS, fill);
    painter.tinted(square(dial.cut_left(32.0, 0.0).center() + vec2(2.0, 0.0), 18.0), Icon::Wait, ink);
    painter.lettering(dial.center() - vec2(4.0, 0.0), Text::heading(&words).colour(ink));
    let (track, share) =
        (strip.at_most(vec2(f32::INFINITY, 10.0)), left.min(LAST_STRETCH) as f32 / LAST_STRETCH as f32);
    painter.fill(track.expand(2.0), 7.0, WHITE);
    painter.fill(track, 5.0, INK);
    painter.fill(track.with_max_x(egui::lerp(track.x_range(), share)), 5.0, fill);
}
