//! What a desktop has room to show all the time: the bank, the awards and the rolls so far.

use egui::{Rect, vec2};

use super::layout::Layout;
use super::scene::Scene;
use crate::pen::{Cut, Pen, Text, square};
use crate::theme::{ACTION, CREASE, GAP, INK, SOFT_INK};

pub(super) fn draw(pen: &mut Pen, scene: &Scene, layout: &Layout) {
    if let Some(rect) = layout.ledger {
        draw_bank_and_awards(pen, scene, rect);
    }
    if let Some(rect) = layout.dice_chart {
        super::figures::dice::draw_rolls(pen, scene, rect);
    }
}

fn draw_bank_and_awards(pen: &mut Pen, scene: &Scene, mut rect: Rect) {
    let public = scene.public;
    let mut title = rect.cut_top(22.0, 4.0);
    pen.text(
        title.cut_right(120.0, 0.0),
        Text::caption(&format!("{} points win", public.options.target)).colour(SOFT_INK).right(),
    );
    pen.text(title, Text::body("Bank").heavy());
    pen.counted_stacks(rect.cut_top(56.0, GAP), public.bank);
    let awards = [
        ("icons/route", scene.route_award(), public.longest_route),
        ("icons/knight", "Largest Army", public.largest_army),
    ];
    for (mut row, (icon, name, holder)) in rect.rows(2, 0.0).zip(awards) {
        pen.tinted(square(row.cut_left(22.0, GAP).center(), 22.0), icon, ACTION);
        let place = row.cut_right(24.0, 4.0).center();
        match holder {
            Some(seat) => pen.badge(place, 24.0, seat),
            None => pen.ring(place, 11.0, 1.5, CREASE),
        }
        pen.text(
            row.at_most(vec2(f32::INFINITY, 26.0)),
            Text::body(name).colour(if holder.is_some() { INK } else { SOFT_INK }),
        );
    }
}
