//! What all dialogs are drawn on.

use egui::{Rect, Sense, vec2};

use super::Dialog;
use crate::pen::{Button, Cut, Pen, Text};
use crate::theme::{DEEP_SEA, GAP, SHEET_RADIUS, TOUCH, faded};

/// A dialog's paper, and what is asked of the stack when its frame is done.
pub(super) struct Frame<'a, 'b> {
    pub pen: &'a mut Pen<'b>,
    pub close: bool,
    pub open: Option<Dialog>,
}

impl Frame<'_, '_> {
    /// Draws the paper and the title, and returns the room below, which is no larger than `room`.
    pub fn begin(&mut self, title: &str, room: egui::Vec2) -> Rect {
        const PADDING: f32 = 12.0;
        let pen = &mut *self.pen;
        let screen = pen.screen();
        pen.fill(screen, 0.0, faded(DEEP_SEA, 0.88 * pen.entrance("scrim", 0.15)));
        self.close |= pen.ui.interact(screen, pen.ui.id().with("scrim"), Sense::CLICK | Sense::DRAG).clicked();
        let sheet =
            pen.safe_area().shrink(GAP / 2.0).at_most(room + vec2(0.0, TOUCH + GAP) + egui::Vec2::splat(2.0 * PADDING));
        pen.panel(sheet, SHEET_RADIUS, "dialog");
        let mut body = sheet.shrink(PADDING);
        let mut header = body.cut_top(TOUCH, GAP);
        self.close |= Button::icon_only("Close", "icons/close").show(pen, header.cut_right(TOUCH, GAP));
        pen.text(header.with_min_x(header.left() + 4.0), Text::heading(title));
        body
    }

    /// Asks before something that cannot be taken back, and returns whether to go ahead.
    pub fn confirm(&mut self, question: &str, detail: &str, deed: &str) -> bool {
        let detail = Text::body(detail);
        let height = self.pen.measure(&detail, 300.0).y;
        let mut body = self.begin(question, vec2(320.0, height + 20.0 + TOUCH));
        let mut buttons = body.cut_bottom(TOUCH, 12.0);
        self.pen.text(body.shrink2(vec2(4.0, 0.0)), detail);
        self.close |= Button::new("Cancel").show(self.pen, buttons.cut_left(buttons.width() / 2.0 - 4.0, GAP));
        Button::new(deed).danger().guarded().show(self.pen, buttons)
    }
}
