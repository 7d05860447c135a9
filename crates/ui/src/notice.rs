//! What lies over everything: the bubble that explains a control or says why it cannot be used, and rings round controls.

use bevy::prelude::{App, IntoSystemConfigs, Resource, Update};
use egui::{Color32, Rect, Vec2, vec2};

use crate::UiSet;
use crate::pen::{Canvas, Pen, Text};
use crate::theme::{ACTION, GAP, INK, PAPER, RADIUS};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Notice>().add_systems(Update, draw.in_set(UiSet::Notice));
}

/// Seconds for which a bubble stays after a tap.
const LINGER: f64 = 3.0;
pub(crate) const WIDEST_BUBBLE: f32 = 306.0;

#[derive(Resource, Default)]
pub(crate) struct Notice {
    bubble: Option<Bubble>,
    /// For this frame: how the label starts of a control to point at.
    pub spotlight: Option<String>,
    rings: Vec<(Rect, Color32)>,
}

struct Bubble {
    words: String,
    /// What it points at, or `None` for the middle of the screen.
    about: Option<Rect>,
    aloft: bool,
    stays: f64,
    since: Option<f64>,
}

impl Notice {
    pub fn say(&mut self, words: impl Into<String>, about: Option<Rect>) {
        self.bubble = Some(Bubble { words: words.into(), about, aloft: false, stays: LINGER, since: None });
    }

    /// For what nobody asked: it keeps to the top of the screen, clear of the controls.
    pub fn announce(&mut self, words: String) {
        self.bubble = Some(Bubble { words, about: None, aloft: true, stays: 2.0 * LINGER, since: None });
    }

    /// For this frame only, and only if there is nothing else to say.
    pub fn hint(&mut self, words: String, about: Rect) {
        self.bubble.get_or_insert(Bubble { words, about: Some(about), aloft: false, stays: 0.0, since: None });
    }

    /// For this frame only.
    pub fn ring(&mut self, control: Rect, colour: Color32) {
        self.rings.push((control, colour));
    }

    pub fn clear(&mut self) {
        self.bubble = None;
    }
}

fn draw(mut canvas: Canvas) {
    let pen = canvas.pen("notice");
    pen.notice.spotlight = None;
    for (control, colour) in std::mem::take(&mut pen.notice.rings) {
        pen.outline(control.expand(3.5), RADIUS + 3.5, 5.5, if colour == ACTION { PAPER } else { INK });
        pen.outline(control.expand(2.5), RADIUS + 2.5, 3.5, colour);
    }

    let (now, pressed) = pen.ui.input(|input| (input.time, input.pointer.any_pressed()));
    let Some(mut bubble) = pen.notice.bubble.take().filter(|bubble| bubble.since.is_none() || !pressed) else { return };
    let (bounds, size) = (pen.safe_area().shrink(GAP), pen.bubble_size(&bubble.words, WIDEST_BUBBLE));
    let centre = match bubble.about {
        Some(about) if about.top() - size.y - GAP > bounds.top() => about.center_top() - vec2(0.0, size.y / 2.0 + GAP),
        Some(about) => about.center_bottom() + vec2(0.0, size.y / 2.0 + GAP),
        None if bubble.aloft => bounds.center_top() + vec2(0.0, 72.0 + size.y / 2.0),
        None => bounds.center(),
    };
    pen.bubble(Rect::from_center_size(bounds.shrink2(size / 2.0).clamp(centre), size), &bubble.words);
    if now < *bubble.since.get_or_insert(now) + bubble.stays {
        pen.animate();
        pen.notice.bubble = Some(bubble);
    }
}

impl Pen<'_> {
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
