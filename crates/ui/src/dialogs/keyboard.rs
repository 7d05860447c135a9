//! Our own keyboard, since Android's never rises for this app. A desktop's keys type here too.

use bevy::prelude::{App, EventWriter, IntoSystemConfigs, Res, Single, With, not};
use egui::{Event, Key, Rect, vec2};

use super::frame::DialogCanvas;
use super::stack::{OnTop, add_dialog};
use super::text_entry::{TextEntry, Typed, system_types};
use crate::art::Icon;
use crate::control::Control;
use crate::platform::Services;
use crate::theme::{ACTION, CARD, GAP, RADIUS, SHEET_RADIUS, SOFT_INK, TOUCH};
use crate::widgets::{Button, Cut, Painter, Text};

pub(super) fn plugin(app: &mut App) {
    add_dialog::<TextEntry, _>(app, draw.run_if(not(system_types)));
}

/// The rows of keys: letters, then digits and signs. On a phone they are narrower than a finger, as every phone's are.
const LAYERS: [[&str; 3]; 2] =
    [["qwertyuiop", "asdfghjkl'", "zxcvbnm-.?"], ["1234567890", ".:/-_[],!?", "@()+=#&%*\""]];

fn draw(
    mut canvas: DialogCanvas,
    mut entry: Single<&mut TextEntry, With<OnTop>>,
    mut typed: EventWriter<Typed>,
    services: Res<Services>,
) {
    let (painter, dialogs) = &mut canvas.parts();
    let TextEntry { field, text, shifted, shows_signs, is_new } = &mut **entry;
    // Keys type here.
    painter.options.keys = false;
    let (area, (hint, limit)) = (painter.safe_area(), field.hint_and_limit());
    let clipboard = services.copy.zip(services.paste);
    let height_in_rows = LAYERS[0].len() + 2 + usize::from(clipboard.is_some());
    let sheet = area.at_most(vec2(620.0, height_in_rows as f32 * (TOUCH + 4.0) + 28.0));
    painter.scrim(1.0);
    painter.panel(sheet, SHEET_RADIUS, "keyboard");
    let mut body = sheet.shrink2(vec2(5.0, 12.0));

    let mut header = body.cut_top(TOUCH, 12.0).shrink2(vec2(6.0, 0.0));
    let closed = Button::icon_only(Control::Close, "Close", Icon::Close).show(painter, header.cut_right(TOUCH, GAP));
    draw_line(painter, header, text, hint);

    let (mut copies, mut pastes) = (false, false);
    if clipboard.is_some() {
        let mut row = body.cut_top(TOUCH, 4.0);
        let copy =
            Button::new(Control::Copy, "Copy").unless(if text.is_empty() { Err("Nothing is typed.") } else { Ok(()) });
        copies = copy.show(painter, row.cut_left(row.width() / 2.0 - 1.0, 2.0));
        pastes = Button::new(Control::Paste, "Paste").show(painter, row);
    }

    let (rows, capital) = (LAYERS[usize::from(*shows_signs)], field.wants_capital(text) != *shifted);
    let mut keyed = String::new();
    for row in rows {
        for (place, letter) in body.cut_top(TOUCH, 4.0).columns(row.len(), 2.0).zip(row.chars()) {
            let letter = if capital { letter.to_ascii_uppercase() } else { letter };
            if Button::new(Control::Letter(letter), &letter.to_string()).show(painter, place) {
                keyed.push(letter);
            }
        }
    }
    let mut last_row = body.cut_top(TOUCH, 0.0);
    *shifted ^= Button::icon_only(Control::Shift, "Shift", Icon::Shift).show(painter, last_row.cut_left(TOUCH, 2.0));
    *shows_signs ^= Button::new(Control::Signs, if *shows_signs { "abc" } else { "123" })
        .show(painter, last_row.cut_left(56.0, 2.0));
    let mut done = Button::new(Control::DoneTyping, "Done").primary().show(painter, last_row.cut_right(88.0, 2.0));
    if Button::icon_only(Control::Backspace, "Backspace", Icon::Backspace).show(painter, last_row.cut_right(56.0, 2.0))
    {
        text.pop();
    }
    if Button::new(Control::Letter(' '), "Space").show(painter, last_row) {
        keyed.push(' ');
    }
    let just_opened = std::mem::take(is_new);
    for event in painter.ui.input(|input| if just_opened { Vec::new() } else { input.events.clone() }) {
        match event {
            Event::Text(more) => keyed.push_str(&more),
            Event::Key { key: Key::Backspace, pressed: true, .. } => _ = keyed.pop().or_else(|| text.pop()),
            Event::Key { key: Key::Enter, pressed: true, repeat: false, .. } => done = true,
            Event::Key { key: Key::C, pressed: true, modifiers, .. } if modifiers.command_only() => copies = true,
            Event::Key { key: Key::V, pressed: true, modifiers, .. } if modifiers.command_only() => pastes = true,
            _ => {}
        }
    }
    if let Some((copy, paste)) = clipboard {
        if copies && !text.is_empty() {
            copy(text);
        }
        match pastes.then(paste) {
            // A field is one line.
            Some(Some(pasted)) => keyed.push_str(&pasted.trim().replace("\r\n", " ").replace(['\n', '\t'], " ")),
            Some(None) => painter.overlay.say("There is no text to paste.", Some(header)),
            None => {}
        }
    }
    *shifted &= keyed.is_empty();

    let room = limit.saturating_sub(text.chars().count());
    if keyed.chars().count() > room {
        painter.overlay.say(format!("It can have at most {limit} characters."), Some(header));
    }
    text.extend(keyed.chars().filter(|letter| !letter.is_control()).take(room));
    if done {
        typed.send(Typed { field: *field, text: text.trim().to_owned() });
    }
    if done || closed {
        dialogs.close();
    }
}

/// Draws the line that is being typed. A long line slides left, so that its end stays in view.
fn draw_line(painter: &mut Painter, rect: Rect, typed: &str, hint: &str) {
    painter.fill(rect, RADIUS, CARD);
    painter.outline(rect, RADIUS, 2.0, ACTION);
    let inside = rect.shrink2(vec2(12.0, 8.0));
    let painter = &mut painter.within(inside, "line");
    let text = Text::sized(typed, 18.0).heavy();
    let width = painter.measure(&text, f32::INFINITY).x;
    let caret = (inside.left() + width).min(inside.right() - 2.0);
    if typed.is_empty() {
        painter.text(inside.with_min_x(inside.left() + 5.0), Text::sized(hint, 18.0).colour(SOFT_INK));
    }
    painter.text(Rect::from_x_y_ranges(caret - width..=caret + 8.0, inside.y_range()), text);
    painter.fill(Rect::from_x_y_ranges(caret..=caret + 2.0, inside.shrink(3.0).y_range()), 1.0, ACTION);
}
