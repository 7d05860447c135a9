//! Drawing dice.

use egui::{Color32, Rect, vec2};
use quayholm_rules::EventFace;

use super::cut::square;
use super::painter::Painter;
use crate::art::Icon;
use crate::looks;
use crate::theme::{CARD, DEEP_SEA, INK, WARNING, WHITE};

impl Painter<'_> {
    pub fn die(&self, rect: Rect, face: u8, red: bool) {
        let (body, pip) = if red { (WARNING, CARD) } else { (CARD, INK) };
        self.blank_die(rect, body);
        let pairs = [(2, vec2(1.0, -1.0)), (4, vec2(1.0, 1.0)), (6, vec2(1.0, 0.0))];
        let outer = pairs.into_iter().filter(|&(from, _)| face >= from).flat_map(|(_, step)| [step, -step]);
        for step in outer.chain((face % 2 == 1).then_some(vec2(0.0, 0.0))) {
            self.disc(rect.center() + step * rect.width() * 0.225 - vec2(0.0, 0.7), rect.width() * 0.088, pip);
        }
    }

    pub fn event_die(&mut self, rect: Rect, face: EventFace) {
        let style = face.track().map(looks::track);
        let (icon, fill, ink) = style.map_or((Icon::Barbarians, DEEP_SEA, WHITE), |it| (it.icon, it.fill, it.ink));
        self.blank_die(rect, fill);
        self.tinted(square(rect.center() - vec2(0.0, 0.7), rect.width() * 0.72), icon, ink);
    }

    fn blank_die(&self, rect: Rect, body: Color32) {
        self.fill(rect, 8.0, INK);
        self.fill(rect.shrink(1.5).with_max_y(rect.bottom() - 3.0), 6.5, body);
    }
}
