//! What all dialogs are drawn on.

use bevy::ecs::system::SystemParam;
use egui::{Rect, Response, Sense, vec2};

use super::stack::Dialogs;
use crate::art::Icon;
use crate::control::Control;
use crate::theme::{DEEP_SEA, GAP, SHEET_RADIUS, TOUCH, faded};
use crate::widgets::{Button, Canvas, Cut, Painter, Text};
use crate::words::tr;

const PADDING: f32 = 12.0;

/// What a system needs in order to draw a dialog.
#[derive(SystemParam)]
pub(crate) struct DialogCanvas<'w, 's> {
    canvas: Canvas<'w, 's>,
    dialogs: Dialogs<'w, 's>,
}

impl<'w, 's> DialogCanvas<'w, 's> {
    pub fn parts(&mut self) -> (Painter<'_>, &mut Dialogs<'w, 's>) {
        let mut painter = self.canvas.painter("dialog");
        painter.options.on_top = true;
        (painter, &mut self.dialogs)
    }
}

impl Painter<'_> {
    /// Dims all that lies below, and takes its taps.
    pub(super) fn scrim(&mut self, strength: f32) -> Response {
        self.fill(self.screen(), 0.0, faded(DEEP_SEA, 0.88 * strength));
        self.ui.interact(self.screen(), self.ui.id().with("scrim"), Sense::CLICK | Sense::DRAG)
    }
}

impl Dialogs<'_, '_> {
    /// Draws a dialog's paper, its title and its ways out. Returns the room below, which is no larger than `room`.
    pub fn frame(&mut self, painter: &mut Painter, title: &str, room: egui::Vec2) -> Rect {
        let scrim = painter.scrim(painter.entrance("scrim", 0.15));
        let size = room + vec2(0.0, TOUCH + GAP) + egui::Vec2::splat(2.0 * PADDING);
        let sheet = painter.safe_area().shrink(GAP / 2.0).at_most(size);
        painter.panel(sheet, SHEET_RADIUS, "dialog");
        let mut body = sheet.shrink(PADDING);
        let mut header = body.cut_top(TOUCH, GAP);
        let close = Button::icon_only(Control::Close, tr!("common-close"), Icon::Close);
        if close.show(painter, header.cut_right(TOUCH, GAP)) || scrim.clicked() {
            self.close();
        }
        painter.text(header.with_min_x(header.left() + 4.0), Text::heading(title));
        body
    }

    /// Draws a dialog of a few sentences, and returns the row for its buttons, which lies `gap` below them.
    pub fn question(&mut self, painter: &mut Painter, title: &str, detail: &str, gap: f32) -> Rect {
        let detail = Text::body(detail);
        let height = painter.measure(&detail, 300.0).y;
        let mut body = self.frame(painter, title, vec2(320.0, height + 20.0 + TOUCH));
        let buttons = body.cut_bottom(TOUCH, gap);
        painter.text(body.shrink2(vec2(4.0, 0.0)), detail);
        buttons
    }
}
