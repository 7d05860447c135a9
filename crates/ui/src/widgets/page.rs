//! A page of paper on the sea, with a title and a way back.

use egui::{Rect, Vec2, vec2};

use super::button::Button;
use super::cut::Cut;
use super::painter::Painter;
use super::text::Text;
use crate::art::Icon;
use crate::control::Control;
use crate::theme::{ACTION, GAP, SHEET_RADIUS, TOUCH};
use crate::words::tr;

/// The room on a page that has been drawn.
pub struct Page {
    /// The room beside its button, in which the title stands.
    pub header: Rect,
    pub body: Rect,
    /// Whether its Back button was pressed.
    pub closed: bool,
}

impl Painter<'_> {
    pub fn page(&mut self, title: &str, size: Vec2) -> Page {
        self.sea();
        let sheet = self.safe_area().shrink(GAP / 2.0).at_most(size);
        self.panel(sheet, SHEET_RADIUS, "page");
        let mut body = sheet.shrink2(vec2(12.0, 10.0));
        let mut header = body.cut_top(TOUCH, GAP);
        let closed =
            Button::icon_only(Control::Back, tr!("common-back"), Icon::Back).show(self, header.cut_left(TOUCH, 12.0));
        self.text(header, Text::heading(title));
        Page { header, body, closed }
    }

    /// Cuts the heading of a part of a page from the top of `column`.
    pub fn section(&self, column: &mut Rect, words: &str) {
        column.cut_top(GAP, 0.0);
        self.paragraph(column, Text::sized(words, 18.0).heavy().colour(ACTION), 4.0);
    }
}
