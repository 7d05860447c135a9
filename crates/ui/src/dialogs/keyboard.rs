//! Our own keyboard, since Android's never rises for this app. A desktop's keys type here too.

use bevy::prelude::{App, EventWriter, IntoSystemConfigs, Res, Single, With, not};
use egui::{Event, Key, Rect, vec2};

use super::frame::DialogCanvas;
use super::key_layers::{Layer, ROWS};
use super::stack::{OnTop, add_dialog};
use super::text_entry::{TextEntry, Typed, system_types};
use crate::art::Icon;
use crate::control::Control;
use crate::platform::Services;
use crate::theme::{ACTION, CARD, GAP, INK, RADIUS, SHEET_RADIUS, SOFT_INK, TOUCH};
use crate::widgets::{Button, Cut, Painter, Text};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    add_dialog::<TextEntry, _>(app, draw.run_if(not(system_types)));
}

fn draw(
    mut canvas: DialogCanvas,
    mut entry: Single<&mut TextEntry, With<OnTop>>,
    mut typed: EventWriter<Typed>,
    services: Res<Services>,
) {
    let (painter, dialogs) = &mut canvas.parts();
    let TextEntry { field, text, shifted, layer, is_new } = &mut **entry;
    // Keys type here.
    painter.options.keys = false;
    let (area, (hint, limit)) = (painter.safe_area(), field.hint_and_limit());
    let clipboard = services.copy.zip(services.paste);
    let height_in_rows = ROWS + 2 + usize::from(clipboard.is_some());
    let sheet = area.at_most(vec2(620.0, height_in_rows as f32 * (TOUCH + 4.0) + 28.0));
    painter.scrim(1.0);
    painter.panel(sheet, SHEET_RADIUS, "keyboard");
    let mut body = sheet.shrink2(vec2(5.0, 12.0));

    let mut header = body.cut_top(TOUCH, 12.0).shrink2(vec2(6.0, 0.0));
    let closed =
        Button::icon_only(Control::Close, tr!("common-close"), Icon::Close).show(painter, header.cut_right(TOUCH, GAP));
    draw_line(painter, header, text, hint);

    let (mut copies, mut pastes) = (false, false);
    if clipboard.is_some() {
        let mut row = body.cut_top(TOUCH, 4.0);
        let copy = Button::new(Control::Copy, tr!("keyboard-copy")).unless(if text.is_empty() {
            Err(tr!("keyboard-nothing-to-copy"))
        } else {
            Ok(())
        });
        copies = copy.show(painter, row.cut_left(row.width() / 2.0 - 1.0, 2.0));
        pastes = Button::new(Control::Paste, tr!("keyboard-paste")).show(painter, row);
    }

    let is_capital = field.wants_capital(text) != *shifted;
    let mut keyed = String::new();
    for row in layer.rows() {
        for (place, letter) in body.cut_top(TOUCH, 4.0).columns(row.chars().count(), 2.0).zip(row.chars()) {
            let letter = if is_capital { capital(letter) } else { letter };
            if Button::new(Control::Letter(letter), &letter.to_string()).show(painter, place) {
                keyed.push(letter);
            }
        }
    }
    // An accented letter is seldom followed by another.
    if *layer == Layer::Accents && !keyed.is_empty() {
        *layer = Layer::Letters;
    }
    let mut last_row = body.cut_top(TOUCH, 0.0);
    let shift = Button::icon_only(Control::Shift, tr!("keyboard-shift"), Icon::Shift);
    *shifted ^= shift.show(painter, last_row.cut_left(TOUCH, 2.0));
    for (other, control, sample) in [(Layer::Signs, Control::Signs, "123"), (Layer::Accents, Control::Accents, "àéü")]
    {
        let (next, sample) = if *layer == other { (Layer::Letters, "abc") } else { (other, sample) };
        if Button::new(control, sample).show(painter, last_row.cut_left(TOUCH, 2.0)) {
            *layer = next;
        }
    }
    let done = Button::new(Control::DoneTyping, tr!("common-done")).primary();
    let mut done = done.show(painter, last_row.cut_right(88.0, 2.0));
    let backspace = Button::icon_only(Control::Backspace, tr!("keyboard-backspace"), Icon::Backspace);
    if backspace.show(painter, last_row.cut_right(TOUCH, 2.0)) {
        text.pop();
    }
    if space_bar(painter, last_row) {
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
            Some(None) => painter.overlay.say(tr!("keyboard-nothing-to-paste"), Some(header)),
            None => {}
        }
    }
    *shifted &= keyed.is_empty();

    let room = limit.saturating_sub(text.chars().count());
    if keyed.chars().count() > room {
        painter.overlay.say(tr!("keyboard-too-long", count = limit), Some(header));
    }
    text.extend(keyed.chars().filter(|letter| !letter.is_control()).take(room));
    if done {
        typed.send(Typed { field: *field, text: text.trim().to_owned() });
    }
    if done || closed {
        dialogs.close();
    }
}

fn capital(letter: char) -> char {
    // Unicode makes two letters of this one, and a key types one.
    if letter == 'ß' { 'ẞ' } else { letter.to_uppercase().next().unwrap_or(letter) }
}

/// Draws the space bar, with its name if there is room and otherwise a line. Returns whether it was pressed.
fn space_bar(painter: &mut Painter, rect: Rect) -> bool {
    let name = tr!("keyboard-space");
    let response = painter.control(rect, Control::Letter(' '), name);
    let face = painter.key_cap(&response, CARD, true).shrink2(vec2(5.0, 2.0));
    let name = Text::body(name).heavy().centred();
    if painter.fits(&name, face.width()) {
        painter.text(face, name);
    } else {
        painter.fill(face.at_most(vec2(28.0, 3.0)), 1.5, INK);
    }
    response.clicked()
}

/// Draws the line that is being typed. A long line slides left, so that its end stays in view.
fn draw_line(painter: &mut Painter, rect: Rect, typed: &str, hint: &str) {
    painter.fill(rect, RADIUS, CARD);
    painter.outline(rect, RADIUS, 2.0, ACTION);
    // A long hint has just room for two small lines.
    let inside = rect.shrink2(vec2(12.0, 7.0));
    let painter = &mut painter.within(inside, "line");
    let text = Text::sized(typed, 18.0).heavy();
    let width = painter.measure(&text, f32::INFINITY).x;
    let caret = (inside.left() + width).min(inside.right() - 2.0);
    if typed.is_empty() {
        painter.text(inside.with_min_x(inside.left() + 5.0), Text::sized(hint, 18.0).colour(SOFT_INK));
    }
    painter.text(Rect::from_x_y_ranges(caret - width..=caret + 8.0, inside.y_range()), text);
    painter.fill(Rect::from_x_y_ranges(caret..=caret + 2.0, inside.shrink(4.0).y_range()), 1.0, ACTION);
}
