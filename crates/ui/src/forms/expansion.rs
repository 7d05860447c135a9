//! The choice between the base game and an expansion.

use egui::Rect;
use quayholm_rules::Expansion;

use super::rows::note;
use crate::control::Control;
use crate::theme::{GAP, TIGHT, TOUCH};
use crate::widgets::{Cut, Painter};
use crate::words::tr;

/// Cuts the choice from the top of `column`, and returns whether it has changed `expansion`.
pub(crate) fn expansion_row(painter: &mut Painter, column: &mut Rect, expansion: &mut Option<Expansion>) -> bool {
    let before = *expansion;
    let choices = [(None, tr!("form-base-game")), (Some(Expansion::Knights), tr!("form-knights"))];
    let choices = choices.map(|(choice, label)| (choice, Control::Expansion(choice), label));
    painter.segments(column.cut_top(TOUCH, if before.is_some() { TIGHT } else { GAP }), expansion, &choices);
    if before.is_some() {
        note(painter, column, tr!("form-about-knights"));
    }
    *expansion != before
}

/// Returns a map's `title`, with the expansion that is played on it.
pub(crate) fn title_with(title: &str, expansion: Option<Expansion>) -> String {
    if expansion == Some(Expansion::Knights) { tr!("form-map-with-knights", map = title) } else { title.to_owned() }
}
