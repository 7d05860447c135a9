//! Controls that set a value: segments, switches and steppers.

use std::ops::RangeInclusive;

use egui::{Rect, Sense, WidgetInfo, pos2, vec2};

use super::button::Button;
use super::cut::Cut;
use super::painter::Painter;
use super::text::Text;
use crate::art::Icon;
use crate::control::{Control, Count, Switch};
use crate::theme::{ACTION, BODY, CAPTION, CARD, CREASE, GAP, INK, PAPER, RADIUS, RECESSED, SOFT_INK, TOUCH};
use crate::words::tr;

impl Painter<'_> {
    /// Draws a row of choices, of which one is held down.
    pub fn segments<T: PartialEq + Copy>(&mut self, rect: Rect, value: &mut T, choices: &[(T, Control, &str)]) {
        self.fill(rect, RADIUS, RECESSED);
        // All shrink together, or one would look the more important.
        let room = rect.width() / choices.len() as f32 - 8.0;
        let widest = choices.iter().map(|(.., label)| self.measure(&Text::body(label).heavy(), f32::INFINITY).x);
        let size = (BODY * (room / widest.fold(room, f32::max))).floor().max(CAPTION / self.options.text_scale);
        for (cell, &(choice, control, label)) in rect.columns(choices.len(), 0.0).zip(choices) {
            let response = self.control(cell, control, label);
            if response.clicked() {
                *value = choice;
            }
            self.tell_state(&response, *value == choice);
            if *value == choice {
                self.fill(cell.shrink(2.0), RADIUS - 2.0, INK);
            }
            let ink = if *value == choice { PAPER } else { SOFT_INK };
            self.text(cell.shrink2(vec2(4.0, 2.0)), Text::sized(label, size).heavy().colour(ink).centred());
        }
    }

    pub fn switch(&mut self, rect: Rect, switch: Switch, label: &str, on: &mut bool) {
        let room = self.bare_switch(rect, switch, label, on);
        self.text(room.shrink2(vec2(0.0, 3.0)), Text::body(label));
    }

    /// Draws a switch at the right of `rect`, and returns the room beside it.
    pub fn bare_switch(&mut self, mut rect: Rect, switch: Switch, label: &str, on: &mut bool) -> Rect {
        let response = self.control(rect, Control::Switch(switch), label);
        *on ^= response.clicked();
        self.tell_state(&response, *on);
        let track = rect.cut_right(52.0, GAP).at_most(vec2(52.0, 30.0));
        let slid = self.glide(&response, *on, 0.1);
        self.fill(track, 15.0, CREASE.lerp_to_gamma(ACTION, slid));
        self.disc(pos2(egui::lerp(track.left() + 15.0..=track.right() - 15.0, slid), track.center().y), 12.0, CARD);
        rect
    }

    /// Draws a slider that sets `value`, from 0 to `most`, by a tap or a drag. Returns whether it is being touched.
    pub fn slider(&mut self, rect: Rect, control: Control, label: &str, value: &mut usize, most: usize) -> bool {
        let response = self.interact(rect, control, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::slider(true, *value as f64, label));
        let track = rect.shrink2(vec2(14.0, 0.0)).at_most(vec2(f32::INFINITY, 8.0));
        let touched = response.interact_pointer_pos();
        if let Some(at) = touched {
            *value = egui::remap_clamp(at.x, track.x_range(), 0.0..=most as f32).round() as usize;
        }
        let knob = pos2(egui::lerp(track.x_range(), *value as f32 / most.max(1) as f32), track.center().y);
        self.fill(track, 4.0, CREASE);
        self.fill(track.with_max_x(knob.x), 4.0, ACTION);
        self.disc(knob, 13.0, ACTION);
        self.disc(knob, 9.5, CARD);
        touched.is_some()
    }

    pub fn stepper(&mut self, mut rect: Rect, count: Count, label: &str, value: &mut u8, range: RangeInclusive<u8>) {
        let more = if *value < *range.end() { Ok(()) } else { Err(tr!("stepper-at-most")) };
        if Button::icon_only(Control::More(count), &tr!("stepper-more", label = label), Icon::Plus)
            .unless(more)
            .show(self, rect.cut_right(TOUCH, 0.0))
        {
            *value += 1;
        }
        self.text(rect.cut_right(44.0, 0.0), Text::heading(&value.to_string()).centred());
        let fewer = if *value > *range.start() { Ok(()) } else { Err(tr!("stepper-at-least")) };
        if Button::icon_only(Control::Fewer(count), &tr!("stepper-fewer", label = label), Icon::Minus)
            .unless(fewer)
            .show(self, rect.cut_right(TOUCH, GAP))
        {
            *value -= 1;
        }
        self.text(rect, Text::body(label));
    }
}
