//! Each seat's cards against what was to be expected, and what the robber cost them.

use egui::Rect;

use crate::pen::{Cut, Pen, Text};
use crate::play::scene::Scene;
use crate::theme::{GAIN, GAP, INK, RECESSED, SOFT_INK, WARNING};

const COLUMNS: [&str; 4] = ["Got", "Due", "Dice", "Robber"];
const BADGE: f32 = 30.0;

pub(in crate::play) fn draw(pen: &mut Pen, scene: &Scene, column: &mut Rect) {
    let name = if column.width() > 420.0 { 130.0 } else { 0.0 };
    let mut heading = column.cut_top(24.0, 0.0);
    heading.cut_left(BADGE + name, 0.0);
    for (cell, title) in heading.columns(COLUMNS.len(), 0.0).zip(COLUMNS) {
        pen.text(cell, Text::caption(title).colour(SOFT_INK).centred());
    }
    for seat in scene.public.seats().iter() {
        let (luck, mut row) = (scene.luck()[seat], column.cut_top(28.0, 0.0));
        if seat.index() % 2 == 0 {
            pen.fill(row, GAP, RECESSED);
        }
        pen.badge(row.cut_left(BADGE, 0.0).center(), 22.0, seat);
        if name > 0.0 {
            pen.text(row.cut_left(name, 0.0), Text::body(scene.name(seat)));
        }
        let due = luck.expected.round() as i64;
        let signed = |cards: i64| match cards {
            0 => ("0".to_owned(), SOFT_INK),
            1.. => (format!("+{cards}"), GAIN),
            _ => (format!("−{}", -cards), WARNING),
        };
        let cells = [
            (luck.received.to_string(), INK),
            (due.to_string(), INK),
            signed(i64::from(luck.received + luck.blocked) - due),
            signed(-i64::from(luck.blocked + luck.stolen)),
        ];
        for (cell, (words, ink)) in row.columns(cells.len(), 0.0).zip(cells) {
            pen.text(cell, Text::body(&words).heavy().colour(ink).centred());
        }
    }
    column.cut_top(4.0, 0.0);
    let key = "Cards got from rolls, and due from average dice. Then what the dice added, and what the robber blocked or stole.";
    pen.paragraph(column, Text::caption(key).colour(SOFT_INK), 0.0);
}
