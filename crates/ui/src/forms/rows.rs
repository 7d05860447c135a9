//! Rows for a map, for the person's name, for a note, and for a file that cannot be opened.

use egui::{Rect, Response, vec2};
use quayholm_game::BadFile;
use quayholm_rules::{Expansion, Preset};

use crate::art::Icon;
use crate::board::draw_thumbnail;
use crate::control::Control;
use crate::dialogs::{Dialogs, Field, TextEntry};
use crate::map_catalog::CatalogEntry;
use crate::theme::{ACTION, CARD, GAP, SOFT_INK, WARNING};
use crate::widgets::{Cut, Painter, Text, square};
use crate::words::{sentence, tr};

const THUMBNAIL: f32 = 125.0;

/// Draws a button with the chosen map, or `otherwise` if there is no picture of it.
pub(crate) fn map_button(
    painter: &mut Painter,
    rect: Rect,
    entry: Option<&CatalogEntry>,
    expansion: Option<Expansion>,
    otherwise: &str,
) -> Response {
    let response = painter.control(rect, Control::ChangeMap, tr!("form-change-map"));
    let mut face = painter.key_cap(&response, CARD, true).shrink(6.0);
    painter.tinted(square(face.cut_right(24.0, 2.0).center(), 20.0), Icon::Next, SOFT_INK);
    match entry {
        Some(entry) => draw_map_card(painter, face, entry, expansion, false),
        None => _ = painter.text(face, Text::body(otherwise).heavy().centred()),
    }
    response
}

/// Returns the height that [`draw_map_card`] needs for a map's blurb, at `width`.
pub(crate) fn map_card_height(painter: &Painter, entry: &CatalogEntry, width: f32) -> f32 {
    let blurb = painter.smallest(entry.blurb());
    (50.0 + painter.measure(&blurb, width - THUMBNAIL - 10.0).y).max(THUMBNAIL)
}

pub(crate) fn draw_map_card(
    painter: &mut Painter,
    mut rect: Rect,
    entry: &CatalogEntry,
    expansion: Option<Expansion>,
    with_blurb: bool,
) {
    let side = rect.height().min(THUMBNAIL);
    let (map, picture) = (&entry.map, rect.cut_left(side, 10.0).at_most(vec2(side, side)));
    if painter.ui.is_rect_visible(picture) {
        draw_thumbnail(painter, picture, &entry.board, entry.position.public());
    }
    if !with_blurb {
        rect = rect.at_most(vec2(f32::INFINITY, 54.0));
    }
    // In the list of maps a pencil ends the title's line.
    let title = rect.cut_top(28.0, 0.0).with_max_x(rect.right() - if with_blurb { 26.0 } else { 0.0 });
    painter.text(title, Text::sized(entry.title(), 18.0).heavy());
    let (seats, target) = (map.seats(), map.options_with(Preset::Standard, expansion).target);
    let facts = match seats.into_inner() {
        (fewest, most) if fewest < most => tr!("form-map-facts-range", fewest = fewest, most = most, points = target),
        (_, players) => tr!("form-map-facts", players = players, points = target),
    };
    painter.text(rect.cut_top(22.0, 0.0), Text::caption(&facts).colour(ACTION));
    match &entry.flaw {
        _ if !with_blurb => {}
        Some(flaw) => _ = painter.text(rect, Text::caption(&sentence(flaw)).colour(WARNING)),
        None if map.blurb().is_empty() => _ = painter.text(rect, Text::caption(tr!("form-own-map")).colour(SOFT_INK)),
        None => _ = painter.text(rect, Text::caption(entry.blurb()).colour(SOFT_INK)),
    }
}

/// Cuts a row from the top of `column` that shows the person's name, and lets them change it.
pub(crate) fn name_row(painter: &mut Painter, column: &mut Rect, name: &str, dialogs: &mut Dialogs) {
    let (row, title) = (column.cut_top(60.0, GAP), if name.is_empty() { tr!("form-give-name") } else { name });
    if painter.entry(row, Control::OwnName, tr!("form-your-name"), Icon::Edit, title, tr!("form-about-name")).clicked()
    {
        dialogs.open(TextEntry::new(Field::OwnName, name));
    }
}

/// Draws the row for a file that cannot be opened, and returns whether it was tapped.
pub(crate) fn bad_file_row(painter: &mut Painter, row: Rect, place: usize, bad: &BadFile) -> bool {
    let name = &bad.path.file_name().unwrap_or_default().to_string_lossy();
    let (label, detail) = (tr!("form-bad-file", file = name.to_string()), tr!("form-bad-file-detail"));
    painter.entry(row, Control::BadFile(place), &label, Icon::Warning, name, detail).clicked()
}

/// Cuts a few words about the row above from the top of `column`.
pub(super) fn note(painter: &Painter, column: &mut Rect, words: &str) {
    let mut inside = column.shrink2(vec2(2.0, 0.0));
    painter.paragraph(&mut inside, Text::caption(words).colour(SOFT_INK), GAP);
    column.min.y = inside.top();
}
