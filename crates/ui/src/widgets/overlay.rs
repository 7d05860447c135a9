//! What controls leave behind as they are drawn: a bubble, rings, and their own identities.

use bevy::prelude::{ResMut, Resource};
use egui::{Color32, Id, Rect};

use crate::control::Control;

/// The seconds for which a bubble stays after a tap.
const LINGER: f64 = 3.0;

/// What is to be drawn over everything at the end of the frame.
#[derive(Resource, Default)]
pub(crate) struct Overlay {
    pub bubble: Option<Bubble>,
    /// The control that a hint or the lesson points at in this frame.
    pub spotlight: Option<Control>,
    pub rings: Vec<(Rect, Color32)>,
}

pub(crate) struct Bubble {
    pub words: String,
    /// What it points at, or `None` for the middle of the screen.
    pub about: Option<Rect>,
    pub aloft: bool,
    pub stays: f64,
    pub since: Option<f64>,
}

impl Overlay {
    pub fn say(&mut self, words: impl Into<String>, about: Option<Rect>) {
        self.bubble = Some(Bubble { words: words.into(), about, aloft: false, stays: LINGER, since: None });
    }

    /// Shows a bubble that nobody asked for. It keeps to the top of the screen, clear of the controls.
    pub fn announce(&mut self, words: String) {
        self.bubble = Some(Bubble { words, about: None, aloft: true, stays: 2.0 * LINGER, since: None });
    }

    /// Shows a bubble beside `about` for this frame only, and only if there is nothing else to say.
    pub fn hint(&mut self, words: String, about: Rect) {
        self.bubble.get_or_insert(Bubble { words, about: Some(about), aloft: false, stays: 0.0, since: None });
    }

    /// Rings a control, for this frame only.
    pub fn ring(&mut self, control: Rect, colour: Color32) {
        self.rings.push((control, colour));
    }

    pub fn clear(&mut self) {
        self.bubble = None;
    }
}

/// Every control of this frame, with the id that egui and assistive tools know it by.
#[derive(Resource, Default)]
pub struct ShownControls(pub Vec<(Id, Control)>);

pub(super) fn forget_controls(mut shown: ResMut<ShownControls>) {
    shown.0.clear();
}
