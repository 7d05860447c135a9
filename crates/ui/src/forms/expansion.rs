//! The choice between the base game and an expansion.

use egui::{Rect, vec2};
use quayholm_rules::Expansion;

use crate::control::Control;
use crate::theme::{GAP, SOFT_INK, TIGHT, TOUCH};
use crate::widgets::{Cut, Painter, Text};
use crate::words::tr;

/// Cuts the choice from the top of `column`, and returns whether it has changed `expansion`.
pub(crate) fn expansion_row(painter: &mut Painter, column: &mut Rect, expansion: &mut Option<Expansion>) -> bool {
    let before = *expansion;
    let choices = [(None, tr!("form-base-game")), (Some(Expansion::Knights), tr!("form-knights"))];
    let choices = choices.map(|(choice, label)| (choice, Control::Expansion(choice), label));
    painter.segments(column.cut_top(TOUCH, if before.is_some() { TIGHT } else { GAP }), expansion, &choices);
    if before.is_some() {
        let mut inside = column.shrink2(vec2(2.0, 0.0));
        painter.paragraph(&mut inside, Text::caption(tr!("form-about-knights")).colour(SOFT_INK), GAP);
        column.min.y = inside.top();
    }
    *expansion != before
}

/// Returns a map's `title`, with the expansion that is played on it.
pub(crate) fn title_with(title: &str, expansion: Option<Expansion>) -> String {
    if expansion == Some(Expansion::Knights) { tr!("form-map-with-knights", map = title) } else { title.to_owned() }
}
