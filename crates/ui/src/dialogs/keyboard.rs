//! Typing. Android's own keyboard never rises for this app, so it has one of its own.

use egui::{Event, Key, Rect, Sense, vec2};
use quayholm_net::protocol::GameId;
use quayholm_rules::Seat;

use super::Frame;
use crate::pen::{Button, Cut, Pen, Text};
use crate::theme::{ACTION, CARD, DEEP_SEA, GAP, Livery, RADIUS, SHEET_RADIUS, SOFT_INK, TOUCH, faded};

/// Letters, then digits and signs. Ten keys of a finger's width do not fit across a phone, so there they run in order.
const NARROW: [&[&str]; 2] =
    [&["abcdefg", "hijklmn", "opqrstu", "vwxyz-'"], &["12345.:", "67890/-", ",!?@_[]", "()+=#&%"]];
const WIDE: [&[&str]; 2] = [&["qwertyuiop", "asdfghjkl'", "zxcvbnm-.?"], &["1234567890", ".:/-_[],!?", "@()+=#&%*\""]];

/// What is being typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Field {
    Seat(Seat),
    OwnName,
    Guest,
    Address,
    NewPassword,
    Password(GameId),
    Chat,
}

/// Sent as an event when it is done.
#[derive(bevy::prelude::Event, Clone, Debug)]
pub(crate) struct Typed {
    pub field: Field,
    pub text: String,
}

impl Field {
    /// What shows while it is empty, and the most characters that it takes.
    fn hint_and_limit(self) -> (&'static str, usize) {
        match self {
            Self::Seat(seat) => (Livery::of(seat).name, 16),
            Self::OwnName => ("Your name", 16),
            Self::Guest => ("Their name", 16),
            Self::Address => ("The host's address", 255),
            Self::NewPassword => ("Choose a password", 64),
            Self::Password(_) => ("The table's password", 64),
            Self::Chat => ("Your message", 500),
        }
    }

    fn wants_capital(self, so_far: &str) -> bool {
        match self {
            Self::Seat(_) | Self::OwnName | Self::Guest => so_far.is_empty() || so_far.ends_with([' ', '-']),
            Self::Chat => so_far.is_empty(),
            Self::Address | Self::NewPassword | Self::Password(_) => false,
        }
    }
}

/// Returns whether it is done.
pub(super) fn draw(frame: &mut Frame, Typed { field, text }: &mut Typed) -> bool {
    let pen = &mut *frame.pen;
    // Keys type here.
    pen.manner.keys = false;
    let (area, (hint, limit)) = (pen.safe_area(), field.hint_and_limit());
    let layers = if area.width() < 560.0 { NARROW } else { WIDE };
    let sheet = area.at_most(vec2(620.0, (layers[0].len() + 2) as f32 * (TOUCH + 4.0) + 28.0));
    pen.fill(pen.screen(), 0.0, faded(DEEP_SEA, 0.88));
    pen.ui.interact(pen.screen(), pen.ui.id().with("scrim"), Sense::CLICK | Sense::DRAG);
    pen.panel(sheet, SHEET_RADIUS, "keyboard");
    let mut body = sheet.shrink2(vec2(5.0, 12.0));

    let mut header = body.cut_top(TOUCH, 12.0).shrink2(vec2(6.0, 0.0));
    frame.close |= Button::icon_only("Close", "icons/close").show(pen, header.cut_right(TOUCH, GAP));
    draw_line(pen, header, text, hint);

    let memory = pen.ui.id().with(hint);
    let (mut shifted, mut signs) =
        pen.ui.data(|data| data.get_temp(memory)).unwrap_or((false, *field == Field::Address));
    let (rows, capital) = (layers[usize::from(signs)], field.wants_capital(text) != shifted);
    let mut keyed = String::new();
    for row in rows {
        for (place, letter) in body.cut_top(TOUCH, 4.0).columns(row.len(), 2.0).zip(row.chars()) {
            let letter = if capital { letter.to_ascii_uppercase() } else { letter }.to_string();
            if Button::new(&letter).show(pen, place) {
                keyed = letter;
            }
        }
    }
    let mut last_row = body.cut_top(TOUCH, 0.0);
    shifted ^= Button::icon_only("Shift", "icons/shift").show(pen, last_row.cut_left(TOUCH, 2.0));
    signs ^= Button::new(if signs { "abc" } else { "123" }).show(pen, last_row.cut_left(56.0, 2.0));
    let mut done = Button::new("Done").primary().show(pen, last_row.cut_right(88.0, 2.0));
    if Button::icon_only("Backspace", "icons/backspace").show(pen, last_row.cut_right(56.0, 2.0)) {
        text.pop();
    }
    if Button::new("Space").show(pen, last_row) {
        keyed.push(' ');
    }
    // The key that opened it is still among this frame's events.
    let just_opened = pen.elapsed(("typing", hint), f64::EPSILON) == 0.0;
    for event in pen.ui.input(|input| if just_opened { Vec::new() } else { input.events.clone() }) {
        match event {
            Event::Text(more) => keyed.push_str(&more),
            Event::Key { key: Key::Backspace, pressed: true, .. } => _ = keyed.pop().or_else(|| text.pop()),
            Event::Key { key: Key::Enter, pressed: true, repeat: false, .. } => done = true,
            _ => {}
        }
    }
    pen.ui.data_mut(|data| data.insert_temp(memory, (shifted && keyed.is_empty(), signs)));

    let room = limit.saturating_sub(text.chars().count());
    if keyed.chars().count() > room {
        pen.notice.say(format!("It can have at most {limit} characters."), Some(header));
    }
    text.extend(keyed.chars().filter(|letter| !letter.is_control()).take(room));
    frame.close |= done;
    done
}

/// A long line slides left, so that its end stays in view.
fn draw_line(pen: &mut Pen, rect: Rect, typed: &str, hint: &str) {
    pen.fill(rect, RADIUS, CARD);
    pen.outline(rect, RADIUS, 2.0, ACTION);
    let inside = rect.shrink2(vec2(12.0, 8.0));
    let pen = &mut pen.within(inside, "line");
    let text = Text::sized(typed, 18.0).heavy();
    let width = pen.measure(&text, f32::INFINITY).x;
    let caret = (inside.left() + width).min(inside.right() - 2.0);
    if typed.is_empty() {
        pen.text(inside.with_min_x(inside.left() + 5.0), Text::sized(hint, 18.0).colour(SOFT_INK));
    }
    pen.text(Rect::from_x_y_ranges(caret - width..=caret + 8.0, inside.y_range()), text);
    pen.fill(Rect::from_x_y_ranges(caret..=caret + 2.0, inside.shrink(3.0).y_range()), 1.0, ACTION);
}
