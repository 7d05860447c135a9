//! Everybody's goods in one table: as far as public events prove them, or in a replay as they were.

use egui::{Rect, vec2};
use quayholm_ai::coach::Holding;
use quayholm_rules::{Cards, Position, Resource, Seat};

use crate::pen::{Cut, Pen, Text, square};
use crate::play::scene::Scene;
use crate::theme::{self, GAP, INK, RECESSED, SOFT_INK};

pub(super) fn draw_tracker(pen: &mut Pen, scene: &Scene, column: &mut Rect) {
    let bounds = |seat| {
        let Holding { least, most, .. } = scene.holdings()[seat];
        [least, most]
    };
    draw_goods(pen, scene, column.cut_top(28.0 * (scene.cast.len() + 1) as f32, 4.0), 0.0, bounds);
    let note = "Counted from what everybody saw. A theft leaves a range.";
    pen.paragraph(column, Text::caption(note).colour(SOFT_INK), 0.0);
}

pub(in crate::play) fn draw_open(pen: &mut Pen, scene: &Scene, rect: Rect, position: &Position) {
    let spare = (rect.width() * 0.26).floor();
    for (seat, row) in draw_goods(pen, scene, rect, spare, |seat| [position.hand(seat).cards; 2]) {
        let held = position.hand(seat).devcards.oldest_first();
        let side = row.height().min(24.0);
        let step = ((row.width() - side) / held.len() as f32).min(side);
        for (place, &card) in held.iter().enumerate() {
            let centre = row.left_center() + vec2(side / 2.0 + step * place as f32, 0.0);
            pen.picture(square(centre, side), theme::devcard(card).0);
        }
        let names = || held.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
        if !held.is_empty() {
            let response = pen.ui.interact(row, pen.ui.id().with(("held", seat)), egui::Sense::CLICK);
            pen.explain(&response, row, names);
        }
    }
}

/// `bounds` gives the least and the most that a seat holds. Returns the `spare` room at the end of each row.
fn draw_goods(
    pen: &mut Pen,
    scene: &Scene,
    rect: Rect,
    spare: f32,
    bounds: impl Fn(Seat) -> [Cards; 2],
) -> Vec<(Seat, Rect)> {
    const BADGE: f32 = 30.0;
    let mut rows = rect.rows(scene.cast.len() + 1, 0.0);
    let mut heading = rows.next().expect("there is a row for it");
    heading.cut_left(BADGE, 0.0);
    heading.cut_right(spare, 0.0);
    for (good, cell) in Pen::stack_places(heading) {
        pen.picture(square(cell.center(), cell.height().min(28.0)), theme::good(good).0);
    }
    let draw_row = |(seat, mut row): (Seat, Rect)| {
        let [least, most] = bounds(seat);
        pen.describe(row, &format!("{} holds from {least} to {most}", scene.name(seat)), seat);
        if seat.index() % 2 == 0 {
            pen.fill(row, GAP, RECESSED);
        }
        pen.badge(row.cut_left(BADGE, 0.0).center(), (row.height() - 2.0).min(22.0), seat);
        let spare = row.cut_right(spare, 0.0);
        for (good, cell) in Pen::stack_places(row) {
            draw_count(pen, cell, good, [least, most]);
        }
        (seat, spare)
    };
    scene.public.seats().iter().zip(rows).map(draw_row).collect()
}

fn draw_count(pen: &Pen, cell: Rect, good: Resource, bounds: [Cards; 2]) {
    let [least, most] = bounds.map(|cards| cards.count(good));
    let words = if least == most { least.to_string() } else { format!("{least}–{most}") };
    let text = if least > 0 { Text::body(&words).heavy().colour(INK) } else { Text::body(&words).colour(SOFT_INK) };
    pen.text(cell, text.centred());
}
