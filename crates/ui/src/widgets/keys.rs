//! Keys: short cuts, and a focus that Tab moves from control to control.

use egui::{Event, Key, KeyboardShortcut, Modifiers, Sense};

use super::painter::Painter;

impl Painter<'_> {
    /// Says whether `key` went down by itself in this frame.
    pub fn pressed(&self, key: Key) -> bool {
        self.pressed_together(KeyboardShortcut::new(Modifiers::NONE, key))
    }

    /// Says whether a short cut was pressed in this frame. Space and Enter belong to the focus, if there is one.
    pub(super) fn pressed_together(
        &self,
        KeyboardShortcut { modifiers: held, logical_key: wanted }: KeyboardShortcut,
    ) -> bool {
        let taken = matches!(wanted, Key::Space | Key::Enter) && self.ui.memory(|memory| memory.focused().is_some());
        // A key held too long must not make a second move.
        let repeats = matches!(wanted, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown);
        let is_it = |event: &Event| {
            matches!(*event, Event::Key { key, pressed: true, repeat, modifiers, .. }
                if key == wanted && modifiers.matches_logically(held) && (repeats || !repeat))
        };
        !taken && self.hears_keys() && self.ui.input(|input| input.events.iter().any(is_it))
    }

    /// Says whether `key` is down, and went down after `name` came up: one left down from an earlier choice does not
    /// count.
    pub fn held(&self, key: Key, name: impl std::hash::Hash) -> bool {
        let down = self.hears_keys() && self.ui.input(|input| input.key_down(key));
        let down_for = if down { self.shown_for((&name, key)) } else { f64::INFINITY };
        down_for < self.shown_for(name)
    }

    pub fn drop_focus(&self) {
        self.ui.memory_mut(|memory| memory.stop_text_input());
    }

    fn hears_keys(&self) -> bool {
        self.options.keys && self.options.on_top
    }

    pub(super) fn sense(&self) -> Sense {
        if self.hears_keys() { Sense::CLICK | Sense::FOCUSABLE } else { Sense::CLICK }
    }
}
