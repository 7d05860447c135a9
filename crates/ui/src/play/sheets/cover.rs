//! Passing a shared device on. It shows only what the whole table knows.

use egui::{Key, Rect, vec2};
use quayholm_rules::{Prompt, Seat};

use super::TIGHT;
use crate::pen::{Cut, Pen, Text};
use crate::play::{Desk, Order, recap};
use crate::theme::{ACTION, GAP, RADIUS, SOFT_INK, WHITE, faded};

/// In seconds: too long for a stray tap, too short to be a chore.
const HOLD: f64 = 0.35;

pub(super) fn draw(pen: &mut Pen, desk: &mut Desk, mut rect: Rect, seat: Seat) {
    let scene = desk.scene;
    let button = rect.cut_bottom(60.0, GAP);
    let mut title = rect.cut_top(76.0, GAP).shrink2(vec2(TIGHT, 0.0));
    pen.badge(title.cut_left(52.0, 12.0).center(), 52.0, seat);
    let why = match scene.cast[seat.index()].asked {
        Some(Prompt::Discard { .. }) => "to discard",
        Some(Prompt::PickGold { .. }) => "to spend their gold",
        Some(Prompt::SpecialBuild) => "to build between turns",
        Some(Prompt::Roll) => "for their turn",
        _ => "to go on",
    };
    pen.text(title.cut_top(50.0, 0.0), Text::heading(&format!("Pass to {}", scene.name(seat))));
    pen.text(title, Text::body(why).colour(SOFT_INK));
    recap::draw(pen, scene, rect, seat);

    let response = pen.control(button, "Hold to reveal");
    let face = pen.key_cap(&response, ACTION, true);
    let keyed = pen.held(Key::Enter, ("cover", seat));
    if response.is_pointer_button_down_on() || keyed {
        let held = pen.elapsed("hold", HOLD);
        pen.fill(face.with_max_x(egui::lerp(face.x_range(), held)), RADIUS, faded(WHITE, 0.25));
        if held == 1.0 {
            desk.order = Some(Order::Uncover(seat));
        }
    }
    pen.text(face.shrink(TIGHT), Text::sized("Hold to reveal", 18.0).heavy().colour(WHITE).centred());
    pen.tapped(&response, None).then(|| pen.notice.say("Keep it pressed for a moment.", Some(button)));
}
