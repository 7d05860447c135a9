//! A lesson, or a page of the help, the first time that its subject comes up.

use egui::{Rect, vec2};
use quayholm_game::entities::Occasion;
use strum::VariantArray;

use super::{BUTTONS, TIGHT};
use crate::lessons::Lesson;
use crate::pen::{Button, Cut, Pen, Text};
use crate::play::scene::Scene;
use crate::play::{Desk, Order};
use crate::settings::Settings;
use crate::theme::GAP;
use crate::topics::Topic;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::play) enum Tip {
    Lesson(Lesson),
    Topic(Topic),
}

impl Tip {
    /// What has come up that this device has not been told about.
    pub fn due(scene: &Scene, settings: &Settings) -> Option<Self> {
        let (view, prompt) = scene.view.zip(scene.prompt())?;
        let lessons = if scene.table.occasion == Occasion::Lesson { Lesson::VARIANTS } else { &[] };
        let lesson =
            lessons.iter().find(|lesson| !settings.lessons_seen.contains(lesson) && lesson.is_due(view, prompt));
        let topic =
            || Topic::VARIANTS.iter().find(|topic| !settings.tips_seen.contains(topic) && topic.is_met(view, prompt));
        lesson.copied().map(Self::Lesson).or_else(|| topic().copied().map(Self::Topic))
    }
}

pub(super) fn draw(pen: &mut Pen, desk: &mut Desk, mut rect: Rect, tip: Tip) {
    let mut buttons = rect.cut_bottom(BUTTONS, TIGHT);
    let (picture, name, words) = match tip {
        Tip::Topic(topic) => topic.page(),
        Tip::Lesson(lesson) => {
            if Button::new("Skip").guarded().show(pen, buttons.cut_left(buttons.width() * 0.3, TIGHT)) {
                pen.notice.announce("Learn will go on from here whenever you like.".into());
                desk.order = Some(Order::Leave);
            }
            lesson.page()
        }
    };
    if Button::new("Got it").primary().guarded().show(pen, buttons) {
        desk.order = Some(Order::Dismiss(tip));
    }
    let mut rect = rect.shrink2(vec2(TIGHT, 0.0));
    let mut title = rect.cut_top(56.0, TIGHT);
    pen.illustration(title.cut_left(56.0, GAP), picture);
    pen.text(title, Text::heading(name));
    let words = Text::body(words);
    pen.text(rect.cut_top(rect.height().min(pen.measure(&words, rect.width()).y + 12.0), 0.0), words);
}
