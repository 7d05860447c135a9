//! Keys: short cuts, and a focus that Tab moves from control to control.

use egui::{Event, Key, Modifiers, Response, Sense};

use super::Pen;
use crate::theme::{ACTION, GOLD};

impl Pen<'_> {
    /// Whether `key` went down by itself in this frame. Space and Enter belong to the focus, if there is one.
    pub fn pressed(&self, key: Key) -> bool {
        let taken = matches!(key, Key::Space | Key::Enter) && self.ui.memory(|memory| memory.focused().is_some());
        !taken && self.pressed_with(Modifiers::NONE, key)
    }

    /// Only arrows repeat: a key held too long must not make a second move.
    pub fn pressed_with(&self, held: Modifiers, wanted: Key) -> bool {
        let repeats = matches!(wanted, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown);
        let is_it = |event: &Event| {
            matches!(*event, Event::Key { key, pressed: true, repeat, modifiers, .. }
                if key == wanted && modifiers.matches_logically(held) && (repeats || !repeat))
        };
        self.hears_keys() && self.ui.input(|input| input.events.iter().any(is_it))
    }

    /// Whether `key` is down, and went down after `name` came up: one left down from an earlier choice does not count.
    pub fn held(&self, key: Key, name: impl std::hash::Hash) -> bool {
        let down = self.hears_keys() && self.ui.input(|input| input.key_down(key));
        let down_for = if down { self.shown_for((&name, key)) } else { f64::INFINITY };
        down_for < self.shown_for(name)
    }

    pub fn drop_focus(&self) {
        self.ui.memory_mut(|memory| memory.stop_text_input());
    }

    fn hears_keys(&self) -> bool {
        self.manner.keys && self.manner.on_top
    }

    pub(super) fn sense(&self) -> Sense {
        if self.hears_keys() { Sense::CLICK | Sense::FOCUSABLE } else { Sense::CLICK }
    }

    /// Rings a control that has the focus, or that a hint or a lesson points at.
    pub(super) fn highlight(&mut self, response: &Response, label: &str) {
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let pointed_at =
            self.manner.on_top && self.notice.spotlight.as_ref().is_some_and(|start| label.starts_with(start));
        if let Some(colour) = response.has_focus().then_some(ACTION).or(pointed_at.then_some(GOLD)) {
            self.notice.ring(response.interact_rect, colour);
        }
    }
}
