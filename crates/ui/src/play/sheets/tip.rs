//! A page of the help, the first time that its subject comes up.

use egui::{Rect, vec2};

use super::{BUTTONS, TIGHT};
use crate::pen::{Button, Cut, Pen, Text};
use crate::play::{Desk, Order};
use crate::theme::GAP;
use crate::topics::Topic;

pub(super) fn draw(pen: &mut Pen, desk: &mut Desk, mut rect: Rect, topic: Topic) {
    let (picture, name, words) = topic.page();
    if Button::new("Got it").primary().guarded().show(pen, rect.cut_bottom(BUTTONS, TIGHT)) {
        desk.order = Some(Order::Dismiss(topic));
    }
    let mut rect = rect.shrink2(vec2(TIGHT, 0.0));
    let mut title = rect.cut_top(56.0, TIGHT);
    pen.illustration(title.cut_left(56.0, GAP), picture);
    pen.text(title, Text::heading(name));
    let words = Text::body(words);
    pen.text(rect.cut_top(rect.height().min(pen.measure(&words, rect.width()).y + 12.0), 0.0), words);
}
