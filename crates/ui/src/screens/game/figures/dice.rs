//! The rolls against what fair dice would give.

use egui::{Rect, vec2};
use quayholm_rules::pips;

use super::tallies::Tallies;
use crate::screens::game::query::GameQuery;
use crate::theme::{ACTION, GAP, INK, SOFT_INK, WARNING, lighter};
use crate::widgets::{Cut, Painter, Text};
use crate::words::{decimal, tr};

/// The rolls before which it is too soon to say anything.
const FEW_ROLLS: u32 = 12;

/// Says in one sentence which total is furthest from its share.
fn lead(counts: [u32; 13]) -> String {
    let rolls: u32 = counts.iter().sum();
    let usual = |total: u8| (rolls * u32::from(pips(total)) + 18) / 36;
    let oddest =
        (2..=12).max_by_key(|&total| counts[usize::from(total)].abs_diff(usual(total))).expect("there are totals");
    match (counts[usize::from(oddest)], usual(oddest)) {
        _ if rolls < FEW_ROLLS => tr!("figures-dice-too-soon").into(),
        (count, usual) if count.abs_diff(usual) <= 2 => tr!("figures-dice-as-usual").into(),
        (count, usual) => tr!("figures-dice-oddest", total = oddest, count = count, usual = usual),
    }
}

pub fn draw_lead(painter: &Painter, game: &GameQuery, tallies: &Tallies, column: &mut Rect) {
    painter.paragraph(column, Text::body(&lead(tallies.rolls(game))).heavy(), GAP);
}

/// Draws a bar for each total, with a mark where fair dice would have it on average.
pub fn draw_rolls(painter: &mut Painter, game: &GameQuery, tallies: &Tallies, mut rect: Rect) {
    let counts = tallies.rolls(game);
    let rolls: u32 = counts.iter().sum();
    let tallest = counts.into_iter().fold(rolls.div_ceil(6).max(4), u32::max) as f32;
    let mut title = rect.cut_top(22.0, 2.0);
    let key =
        painter.text(title.cut_right(96.0, 0.0), Text::caption(tr!("figures-key-usual")).colour(SOFT_INK).right());
    painter.fill(Rect::from_center_size(key.left_center() - vec2(13.0, 0.0), vec2(16.0, 2.0)), 1.0, INK);
    let so_far = match game.table().public.rolls_left() {
        Some(left) => tr!("figures-dice-rolls-of-deck", count = rolls, left = left),
        None => tr!("figures-dice-rolls", count = rolls),
    };
    painter.text(title, Text::body(&so_far).heavy());
    for (mut column, total) in rect.columns(11, 4.0).zip(2..=12_u8) {
        let (ink, count) = (if matches!(total, 6 | 8) { WARNING } else { SOFT_INK }, counts[usize::from(total)]);
        let expected = rolls as f32 * f32::from(pips(total)) / 36.0;
        let response = painter.ui.interact(column, painter.ui.id().with(("total", total)), egui::Sense::CLICK);
        painter.explain(&response, column, || {
            tr!("figures-dice-bar", total = total, count = count, usual = decimal(&format!("{expected:.1}")))
        });
        painter.lettering(column.cut_bottom(18.0, 0.0).center(), Text::caption(&total.to_string()).colour(ink));
        let level = |count: f32| column.bottom() - column.height() * count / tallest;
        painter.fill(column.shrink2(vec2(2.0, 0.0)).with_min_y(level(count as f32)), 3.0, lighter(ACTION));
        painter.fill(Rect::from_x_y_ranges(column.x_range(), level(expected) - 1.0..=level(expected) + 1.0), 1.0, INK);
    }
}

#[cfg(test)]
mod tests {
    use super::lead;

    #[test]
    fn the_lead_names_the_oddest_total_if_any_is_odd() {
        let mut counts = [0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];
        assert_eq!(lead(counts), "Every number has come up about as often as usual.");
        (counts[8], counts[3], counts[11]) = (1, 4, 4);
        assert_eq!(lead(counts), "The 8 has come up 1 time, where 5 would be usual.");
    }
}
