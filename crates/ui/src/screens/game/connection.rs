//! What says that moves are on their way, and what a game over a network adds: chat, a lost connection, the turn timer.

use bevy::prelude::{App, Condition, IntoSystemConfigs, Real, Res, Time, Update, not, resource_exists};
use egui::{Rect, vec2};
use quayholm_game::{Finished, Online};

use super::layout::Layout;
use super::outbox::nothing_is_on_its_way;
use super::query::GameQuery;
use super::schedule::Layer;
use crate::control::Control;
use crate::dialogs::Dialogs;
use crate::network::ChatButton;
use crate::theme::{INK, RADIUS, WARNING, WHITE};
use crate::widgets::{Canvas, Text};

/// The seconds left from which the timer shows, and from which it is red.
const SHOWN: u64 = 30;
const URGENT: u64 = 10;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        draw_chat_button.run_if(resource_exists::<Online>),
        describe_sending.run_if(not(nothing_is_on_its_way)),
        draw_status.run_if(resource_exists::<Online>.and(not(resource_exists::<Finished>))),
    );
    app.add_systems(Update, systems.chain().in_set(Layer::Connection));
}

fn draw_chat_button(mut canvas: Canvas, mut dialogs: Dialogs, chat: ChatButton, layout: Res<Layout>) {
    chat.show(&mut canvas.painter("chat"), layout.corners.chat, &mut dialogs);
}

fn describe_sending(mut canvas: Canvas, layout: Res<Layout>) {
    canvas.painter("sending").describe(layout.sheet, Control::Sending, "Sending a move");
}

fn draw_status(mut canvas: Canvas, game: GameQuery, layout: Res<Layout>, online: Res<Online>, time: Res<Time<Real>>) {
    let (painter, board) = (canvas.painter("connection"), layout.board);
    let asked = game.viewer().filter(|_| game.prompt().is_some());
    let seconds_left = asked.and_then(|seat| online.time_left(seat, time.elapsed())).map(|left| left.as_secs());
    if !online.is_connected() {
        let words = Text::body("Reconnecting to the host").heavy().colour(WHITE).centred();
        let banner = Rect::from_center_size(
            board.center_top() + vec2(0.0, 28.0),
            painter.measure(&words, f32::INFINITY) + vec2(28.0, 16.0),
        );
        painter.slab(banner, RADIUS, WARNING);
        painter.text(banner, words);
    } else if let Some(left) = seconds_left.filter(|&left| left <= SHOWN) {
        let dial = board.right_top() + vec2(-80.0, 28.0);
        painter.disc(dial, 22.0, WHITE);
        painter.disc(dial, 20.0, if left <= URGENT { WARNING } else { INK });
        painter.lettering(dial, Text::heading(&left.to_string()).colour(WHITE));
    }
}
