//! What the sheets are made of.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use egui::{Rect, vec2};
use quayholm_rules::{Good, Terms};

use crate::art::{Icon, Picture};
use crate::control::Control;
use crate::looks;
use crate::screens::game::layout::Layout;
use crate::screens::game::sheet_slot::ChosenSheet;
use crate::theme::{GAP, RADIUS, RECESSED, TIGHT, TOUCH};
use crate::widgets::{Button, Canvas, Cut, Painter, Text, square};
use crate::words::tr;

/// The height of a sheet's row of buttons.
pub const BUTTONS: f32 = 52.0;

/// What a system needs in order to draw a sheet.
#[derive(SystemParam)]
pub struct SheetCanvas<'w, 's> {
    canvas: Canvas<'w, 's>,
    layout: Res<'w, Layout>,
}

impl SheetCanvas<'_, '_> {
    /// Returns a painter and the sheet's room, which slides in whenever `subject` is new.
    pub fn painter(&mut self, subject: impl std::hash::Hash) -> (Painter<'_>, Rect) {
        let mut painter = self.canvas.painter("sheet");
        painter.ui.shrink_clip_rect(self.layout.sheet.expand(6.0));
        let slide = 12.0 * (1.0 - painter.entrance(("sheet", subject), 0.2));
        (painter, self.layout.sheet.translate(vec2(0.0, slide)))
    }
}

/// Cuts a title and a way out from the top of `rect`.
pub fn header(painter: &mut Painter, chosen: &mut ChosenSheet, rect: &mut Rect, title: &str) {
    let mut row = rect.cut_top(TOUCH, TIGHT);
    close_button(painter, chosen, row.cut_right(TOUCH, TIGHT));
    painter.text(row.with_min_x(row.left() + TIGHT), Text::heading(title));
}

pub fn close_button(painter: &mut Painter, chosen: &mut ChosenSheet, rect: Rect) {
    if Button::icon_only(Control::Close, tr!("common-close"), Icon::Close).show(painter, rect) {
        chosen.close();
    }
}

/// Draws a picture with a few words beside it.
pub fn captioned(painter: &mut Painter, mut rect: Rect, picture: impl Into<Picture>, words: &str) {
    let side = rect.height().min(104.0);
    painter.illustration(square(rect.cut_left(side, GAP).center(), side), picture);
    painter.text(rect, Text::body(words));
}

/// Cuts a row for one side of a trade from the top of `rect`, names it, and returns the rest of it.
pub fn labelled(painter: &Painter, rect: &mut Rect, label: &str, height: f32) -> Rect {
    let mut row = rect.cut_top(height, TIGHT);
    // Both sides have room for the longer name, and are set in one size.
    let names = [tr!("trade-you-get"), tr!("trade-you-give")];
    let needs = |text: Text| painter.measure(&text.heavy(), f32::INFINITY).x.ceil();
    let least = names.map(|name| needs(painter.smallest(name))).into_iter().fold(0.0, f32::max);
    let room = row.cut_left((least + 2.0).max(if row.width() > 280.0 { 76.0 } else { 62.0 }), 2.0);
    let both_fit = names.iter().all(|name| needs(Text::body(name)) <= room.width());
    let label = if both_fit { Text::body(label) } else { painter.smallest(label) };
    painter.text(room.at_most(vec2(f32::INFINITY, 26.0)), label.heavy());
    row
}

/// Cuts a row for each side of a trade from the top of `rect`.
pub fn draw_terms(painter: &mut Painter, rect: &mut Rect, terms: Terms, height: f32) {
    let Terms { give, want } = terms;
    for (control, label, spoken, cards) in [
        (Control::TermsToGet, tr!("trade-you-get"), tr!("trade-you-get-cards", cards = want), want),
        (Control::TermsToGive, tr!("trade-you-give"), tr!("trade-you-give-cards", cards = give), give),
    ] {
        let mut row = labelled(painter, rect, label, height);
        painter.describe(row, control, &spoken);
        painter.fill(row, RADIUS, RECESSED);
        let width = (row.width() / cards.goods().count() as f32).min(58.0);
        for good in Good::SHOWN.into_iter().filter(|&good| cards.count_of(good) > 0) {
            let (place, count) = (row.cut_left(width, 0.0), cards.count_of(good));
            match width < 36.0 {
                true => painter.counted_good(place, good, count),
                false => painter.chosen_card(place, looks::good(good).0, count),
            }
        }
    }
}
