//! The choice between the base game and an expansion.

use egui::{Rect, vec2};
use quayholm_rules::Expansion;

use crate::control::Control;
use crate::theme::{GAP, SOFT_INK, TIGHT, TOUCH};
use crate::widgets::{Cut, Painter, Text};

pub(crate) const KNIGHTS_TITLE: &str = "Knights and barbarians";
const ABOUT_KNIGHTS: &str = "A longer game: raise knights against the barbarians, and improve your cities.";

/// Cuts the choice from the top of `column`, and returns whether it has changed `expansion`.
pub(crate) fn expansion_row(painter: &mut Painter, column: &mut Rect, expansion: &mut Option<Expansion>) -> bool {
    let before = *expansion;
    let choices = [(None, "Base game"), (Some(Expansion::Knights), "Knights")];
    let choices = choices.map(|(choice, label)| (choice, Control::Expansion(choice), label));
    painter.segments(column.cut_top(TOUCH, if before.is_some() { TIGHT } else { GAP }), expansion, &choices);
    if before.is_some() {
        let mut inside = column.shrink2(vec2(2.0, 0.0));
        painter.paragraph(&mut inside, Text::caption(ABOUT_KNIGHTS).colour(SOFT_INK), GAP);
        column.min.y = inside.top();
    }
    *expansion != before
}

/// Returns a map's `title`, with the expansion that is played on it.
pub(crate) fn title_with(title: &str, expansion: Option<Expansion>) -> String {
    expansion.map_or(title.to_owned(), |expansion| format!("{title} with {expansion}"))
}
