//! Drawing what lies over everything: the bubble that explains a control, and rings round controls.

use bevy::prelude::{App, IntoSystemConfigs, Update};
use egui::{Rect, Vec2, vec2};

use crate::sets::UiSet;
use crate::theme::{ACTION, GAP, INK, PAPER, RADIUS};
use crate::widgets::{Canvas, Painter, Text};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(UiSet::Overlay));
}

pub(crate) const WIDEST_BUBBLE: f32 = 306.0;

fn draw(mut canvas: Canvas) {
    let painter = &mut canvas.painter("overlay");
    painter.overlay.spotlight = None;
    for (control, colour) in std::mem::take(&mut painter.overlay.rings) {
        painter.outline(control.expand(3.5), RADIUS + 3.5, 5.5, if colour == ACTION { PAPER } else { INK });
        painter.outline(control.expand(2.5), RADIUS + 2.5, 3.5, colour);
    }

    let (now, pressed) = painter.ui.input(|input| (input.time, input.pointer.any_pressed()));
    let Some(mut bubble) = painter.overlay.bubble.take().filter(|bubble| bubble.since.is_none() || !pressed) else {
        return;
    };
    let (bounds, size) = (painter.safe_area().shrink(GAP), painter.bubble_size(&bubble.words, WIDEST_BUBBLE));
    let centre = match bubble.about {
        Some(about) if about.top() - size.y - GAP > bounds.top() => about.center_top() - vec2(0.0, size.y / 2.0 + GAP),
        Some(about) => about.center_bottom() + vec2(0.0, size.y / 2.0 + GAP),
        None if bubble.aloft => bounds.center_top() + vec2(0.0, 72.0 + size.y / 2.0),
        None => bounds.center(),
    };
    painter.bubble(Rect::from_center_size(bounds.shrink2(size / 2.0).clamp(centre), size), &bubble.words);
    if now < *bubble.since.get_or_insert(now) + bubble.stays {
        painter.animate();
        painter.overlay.bubble = Some(bubble);
    }
}

impl Painter<'_> {
    pub fn bubble_size(&self, words: &str, widest: f32) -> Vec2 {
        let margins = vec2(26.0, 20.0);
        self.measure(&Text::body(words), widest - margins.x) + margins
    }

    pub fn bubble(&self, rect: Rect, words: &str) {
        self.slab(rect.expand(1.5), RADIUS + 1.5, PAPER);
        self.fill(rect, RADIUS, INK);
        self.text(rect.shrink2(vec2(12.0, 8.0)), Text::body(words).colour(PAPER));
    }
}
