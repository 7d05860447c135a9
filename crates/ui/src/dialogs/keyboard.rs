//! Typing a name. Android's own keyboard never rises for this app, so it has one of its own.

use egui::{Event, Key, Rect, Sense, vec2};
use quayholm_rules::Seat;

use super::Frame;
use crate::pen::{Button, Cut, Pen, Text};
use crate::theme::{ACTION, CARD, GAP, Livery, RADIUS, SOFT_INK, TOUCH};

const MAX_NAME: usize = 16;
/// Ten keys of a finger's width do not fit across a phone, so there the letters run in order.
const NARROW: &[&str] = &["abcdefg", "hijklmn", "opqrstu", "vwxyz-'"];
const WIDE: &[&str] = &["qwertyuiop", "asdfghjkl'", "zxcvbnm-."];

/// Returns whether the name is done.
pub(super) fn draw(frame: &mut Frame, seat: Seat, typed: &mut String) -> bool {
    let pen = &mut *frame.pen;
    let area = pen.safe_area();
    let rows = if area.width() < 560.0 { NARROW } else { WIDE };
    let height = (rows.len() + 2) as f32 * (TOUCH + 4.0) + 28.0;
    let sheet = area.at_most(vec2(620.0, height));
    pen.fill(pen.screen(), 0.0, crate::theme::faded(crate::theme::DEEP_SEA, 0.88));
    pen.ui.interact(pen.screen(), pen.ui.id().with("scrim"), Sense::CLICK | Sense::DRAG);
    pen.panel(sheet, crate::theme::SHEET_RADIUS, "keyboard");
    let mut body = sheet.shrink2(vec2(5.0, 12.0));

    let mut header = body.cut_top(TOUCH, 12.0).shrink2(vec2(6.0, 0.0));
    frame.close |= Button::icon_only("Close", "icons/close").show(pen, header.cut_right(TOUCH, GAP));
    field(pen, header, seat, typed);

    // A word starts with a capital unless Shift says otherwise.
    let shift_id = pen.ui.id().with("shift");
    let mut shifted: bool = pen.ui.data(|data| data.get_temp(shift_id)).unwrap_or_default();
    let capital = (typed.is_empty() || typed.ends_with([' ', '-'])) != shifted;
    let mut keyed = String::new();
    for row in rows {
        for (place, letter) in body.cut_top(TOUCH, 4.0).columns(rows[0].len(), 2.0).zip(row.chars()) {
            let letter = if capital { letter.to_ascii_uppercase() } else { letter }.to_string();
            if Button::new(&letter).show(pen, place) {
                keyed = letter;
            }
        }
    }
    let mut last_row = body.cut_top(TOUCH, 0.0);
    shifted ^= Button::icon_only("Shift", "icons/shift").show(pen, last_row.cut_left(56.0, 4.0));
    let mut done = Button::new("Done").primary().show(pen, last_row.cut_right(96.0, 4.0));
    if Button::icon_only("Backspace", "icons/backspace").show(pen, last_row.cut_right(56.0, 4.0)) {
        typed.pop();
    }
    if Button::new("Space").show(pen, last_row) {
        keyed.push(' ');
    }
    for event in pen.ui.input(|input| input.events.clone()) {
        match event {
            Event::Text(text) => keyed.push_str(&text),
            Event::Key { key: Key::Backspace, pressed: true, .. } => _ = keyed.pop().or_else(|| typed.pop()),
            Event::Key { key: Key::Enter, pressed: true, .. } => done = true,
            _ => {}
        }
    }
    pen.ui.data_mut(|data| data.insert_temp(shift_id, shifted && keyed.is_empty()));

    let room = MAX_NAME.saturating_sub(typed.chars().count());
    if keyed.chars().count() > room {
        pen.notice.say(format!("A name has at most {MAX_NAME} letters."), Some(header));
    }
    typed.extend(keyed.chars().filter(|letter| !letter.is_control()).take(room));
    frame.close |= done;
    done
}

fn field(pen: &mut Pen, rect: Rect, seat: Seat, typed: &str) {
    pen.fill(rect, RADIUS, CARD);
    pen.outline(rect, RADIUS, 2.0, ACTION);
    let mut inside = rect.shrink2(vec2(10.0, 8.0));
    pen.badge(inside.cut_left(26.0, GAP).center(), 26.0, seat);
    let caret = if typed.is_empty() {
        pen.text(inside.with_min_x(inside.left() + 5.0), Text::heading(Livery::of(seat).name).colour(SOFT_INK));
        inside.left()
    } else {
        pen.text(inside, Text::heading(typed)).right() + 1.0
    };
    pen.fill(Rect::from_x_y_ranges(caret..=caret + 2.0, inside.shrink(3.0).y_range()), 1.0, ACTION);
}
