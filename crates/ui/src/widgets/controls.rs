//! Making a part of the screen something to tap, or naming it to assistive tools.

use egui::accesskit::{self, Role, Toggled};
use egui::{KeyboardShortcut, Rect, Response, Sense, WidgetInfo, WidgetType};

use super::painter::Painter;
use crate::control::Control;
use crate::theme::{ACTION, GOLD, LONG_PRESS};

impl Painter<'_> {
    /// Makes `rect` something to tap. `label` names it to assistive tools.
    pub fn control(&mut self, rect: Rect, control: Control, label: &str) -> Response {
        let response = self.interact(rect, control, self.sense());
        self.highlight(&response, control);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
        response.on_hover_cursor(egui::CursorIcon::PointingHand)
    }

    /// Says whether the control was tapped. With a reason why not, it shows that in place of acting.
    pub fn tapped(&mut self, response: &Response, why_not: Option<&str>) -> bool {
        self.tapped_or_keyed(response, None, why_not)
    }

    pub fn tapped_or_keyed(
        &mut self,
        response: &Response,
        key: Option<KeyboardShortcut>,
        why_not: Option<&str>,
    ) -> bool {
        let pressed = response.clicked() || key.is_some_and(|key| self.pressed_together(key));
        let Some(reason) = why_not else { return pressed };
        self.ui.ctx().accesskit_node_builder(response.id, |node| node.set_disabled());
        if pressed {
            self.overlay.say(reason, Some(response.rect));
        }
        false
    }

    /// Names something that is only to be looked at.
    pub fn describe(&mut self, rect: Rect, control: Control, label: &str) {
        let response = self.interact(rect, control, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, label));
    }

    /// Tells assistive tools whether a control that stays down is down.
    pub fn tell_state(&self, response: &Response, on: bool) {
        let state = if on { Toggled::True } else { Toggled::False };
        self.ui.ctx().accesskit_node_builder(response.id, |node| node.set_toggled(state));
    }

    /// Gives `words` to assistive tools as plain text, unless a dialog covers them.
    pub(super) fn read_out(&self, rect: Rect, words: &str) {
        if self.options.on_top && !words.trim().is_empty() {
            let id = self.ui.id().with((words, rect.left() as i32, rect.top() as i32));
            self.ui.ctx().accesskit_node_builder(id, |node| {
                let [left, top, right, bottom] = [rect.left(), rect.top(), rect.right(), rect.bottom()].map(f64::from);
                node.set_role(Role::Label);
                node.set_value(words);
                node.set_bounds(accesskit::Rect::new(left, top, right, bottom));
            });
        }
    }

    pub(super) fn interact(&mut self, rect: Rect, control: Control, sense: Sense) -> Response {
        let id = self.ui.id().with(control);
        self.shown.0.push((id, control));
        // A dialog stops taps from reaching it, but would not stop a screen reader.
        if !self.options.on_top {
            self.ui.ctx().accesskit_node_builder(id, |node| node.set_hidden());
        }
        self.ui.interact(rect, id, sense)
    }

    /// Shows `words` beside `about` while a mouse rests on the control, or after a long press.
    pub fn explain(&mut self, response: &Response, about: Rect, words: impl FnOnce() -> String) {
        if response.long_touched() {
            self.overlay.say(words(), Some(about));
        } else if response.is_pointer_button_down_on() {
            self.animate();
        } else if response.hovered() {
            let (rested, clicked_since) = self.ui.input(|input| {
                let rested = input.pointer.time_since_last_movement();
                (f64::from(rested), input.pointer.time_since_last_click() <= rested + 0.2)
            });
            match (clicked_since, rested >= LONG_PRESS) {
                (false, true) => self.overlay.hint(words(), about),
                (false, false) => self.animate(),
                (true, _) => {}
            }
        }
    }

    /// Rings a control that has the focus, or that a hint or a lesson points at.
    fn highlight(&mut self, response: &Response, control: Control) {
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let pointed_at = self.options.on_top && self.overlay.spotlight == Some(control);
        if let Some(colour) = response.has_focus().then_some(ACTION).or(pointed_at.then_some(GOLD)) {
            self.overlay.ring(response.interact_rect, colour);
        }
    }
}
