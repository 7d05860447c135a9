//! What a game over a network puts over the board: a lost connection, and the turn timer.

use egui::{Rect, vec2};

use super::scene::Scene;
use crate::pen::{Pen, Text};
use crate::theme::{INK, RADIUS, WARNING, WHITE};

/// In seconds: from when the timer shows, and from when it is red.
const SHOWN: u64 = 30;
const URGENT: u64 = 10;

pub(super) fn draw(pen: &Pen, scene: &Scene, board: Rect) {
    let Some(network) = scene.network.as_ref().filter(|_| scene.finished.is_none()) else { return };
    if !network.connected {
        let words = Text::body("Reconnecting to the host").heavy().colour(WHITE).centred();
        let banner = Rect::from_center_size(
            board.center_top() + vec2(0.0, 28.0),
            pen.measure(&words, f32::INFINITY) + vec2(28.0, 16.0),
        );
        pen.slab(banner, RADIUS, WARNING);
        pen.text(banner, words);
    } else if let Some(left) = network.seconds_left.filter(|&left| left <= SHOWN && scene.prompt().is_some()) {
        let dial = board.right_top() + vec2(-80.0, 28.0);
        pen.disc(dial, 22.0, WHITE);
        pen.disc(dial, 20.0, if left <= URGENT { WARNING } else { INK });
        pen.lettering(dial, Text::heading(&left.to_string()).colour(WHITE));
    }
}
