//! The speech bubble that explains a control, or says why it cannot be used.

use bevy::prelude::{App, IntoSystemConfigs, Resource, Update};
use egui::{Rect, pos2, vec2};

use crate::UiSet;
use crate::pen::{Canvas, Text};
use crate::theme::{GAP, INK, PAPER, RADIUS};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Notice>().add_systems(Update, draw.in_set(UiSet::Notice));
}

/// Seconds for which a bubble stays after a tap.
pub const LINGER: f64 = 3.0;
const WIDEST: f32 = 300.0;

#[derive(Resource, Default)]
pub(crate) struct Notice(Option<Bubble>);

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
        self.0 = Some(Bubble { words: words.into(), about, aloft: false, stays: LINGER, since: None });
    }

    /// For what nobody asked: it keeps to the top of the screen, clear of the controls.
    pub fn announce(&mut self, words: String) {
        self.0 = Some(Bubble { words, about: None, aloft: true, stays: 2.0 * LINGER, since: None });
    }

    /// For this frame only, and only if there is nothing else to say.
    pub fn hint(&mut self, words: String, about: Rect) {
        self.0.get_or_insert(Bubble { words, about: Some(about), aloft: false, stays: 0.0, since: None });
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }
}

fn draw(mut canvas: Canvas) {
    let pen = canvas.pen("notice");
    let (now, pressed) = pen.ui.input(|input| (input.time, input.pointer.any_pressed()));
    let Some(mut bubble) = pen.notice.0.take().filter(|bubble| bubble.since.is_none() || !pressed) else { return };

    let bounds = pen.safe_area().shrink(GAP);
    let text = Text::body(&bubble.words).colour(PAPER);
    let size = pen.measure(&text, WIDEST) + vec2(26.0, 20.0);
    let centre = match bubble.about {
        Some(about) if about.top() - size.y - GAP > bounds.top() => about.center_top() - vec2(0.0, size.y / 2.0 + GAP),
        Some(about) => about.center_bottom() + vec2(0.0, size.y / 2.0 + GAP),
        None if bubble.aloft => bounds.center_top() + vec2(0.0, 72.0 + size.y / 2.0),
        None => bounds.center(),
    };
    let room = bounds.shrink2(size / 2.0);
    let rect =
        Rect::from_center_size(pos2(centre.x.min(room.right()).max(room.left()), centre.y.min(room.bottom())), size);
    pen.slab(rect.expand(1.5), RADIUS + 1.5, PAPER);
    pen.fill(rect, RADIUS, INK);
    pen.text(rect.shrink2(vec2(12.0, 8.0)), text);

    if now < *bubble.since.get_or_insert(now) + bubble.stays {
        pen.animate();
        pen.notice.0 = Some(bubble);
    }
}
