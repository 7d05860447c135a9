//! Each seat's cards against what was to be expected, and what the robber cost them.

use egui::{Rect, vec2};
use quayholm_ai::coach::Luck;

use super::tallies::Tallies;
use crate::screens::game::query::GameQuery;
use crate::theme::{ACTION, CREASE, GAIN, GAP, INK, RECESSED, SOFT_INK, WARNING, lighter};
use crate::widgets::{Cut, Painter, Text};
use crate::words::tr;

const BADGE: f32 = 30.0;

/// Returns the cards that the dice gave beyond the usual, and those that the robber blocked or stole.
fn balance(luck: Luck) -> (i64, u32) {
    (i64::from(luck.received + luck.blocked) - luck.expected.round() as i64, luck.blocked + luck.stolen)
}

/// Says in one sentence how the viewer has fared, or with none the luckiest seat.
pub fn draw_lead(painter: &Painter, game: &GameQuery, tallies: &Tallies, column: &mut Rect) {
    let of = |seat| balance(tallies.luck(game)[seat]);
    let Some(seat) = game.viewer().or(game.seats().iter().max_by_key(|&seat| of(seat).0)) else { return };
    let (who, (dice, robber)) = (game.who(seat), of(seat));
    let count = dice.unsigned_abs();
    let lead = match (dice, robber) {
        (0, 0) => tr!("figures-luck-as-usual", player = who),
        (0, _) => tr!("figures-luck-as-usual-robbed", player = who, robbed = robber),
        (1.., 0) => tr!("figures-luck-more", player = who, count = count),
        (1.., _) => tr!("figures-luck-more-robbed", player = who, count = count, robbed = robber),
        (_, 0) => tr!("figures-luck-fewer", player = who, count = count),
        _ => tr!("figures-luck-fewer-robbed", player = who, count = count, robbed = robber),
    };
    painter.paragraph(column, Text::body(&lead).heavy(), GAP);
}

pub fn draw(painter: &mut Painter, game: &GameQuery, tallies: &Tallies, column: &mut Rect) {
    let name = if column.width() > 420.0 { 130.0 } else { 0.0 };
    let mut heading = column.cut_top(24.0, 0.0);
    heading.cut_left(BADGE + name, 0.0);
    let titles =
        [tr!("figures-luck-got"), tr!("figures-luck-usual"), tr!("figures-luck-dice"), tr!("figures-luck-robber")];
    for (cell, title) in heading.columns(titles.len(), 0.0).zip(titles) {
        painter.text(cell, Text::caption(title).colour(SOFT_INK).centred());
    }
    for seat in game.seats().iter() {
        let (luck, mut row) = (tallies.luck(game)[seat], column.cut_top(28.0, 0.0));
        if seat.index() % 2 == 0 {
            painter.fill(row, GAP, RECESSED);
        }
        painter.badge(row.cut_left(BADGE, 0.0).center(), 22.0, seat);
        if name > 0.0 {
            painter.text(row.cut_left(name, 0.0), Text::body(game.name(seat)));
        }
        let (dice, robber) = balance(luck);
        let signed = |cards: i64| match cards {
            0 => ("0".to_owned(), SOFT_INK),
            1.. => (format!("+{cards}"), GAIN),
            _ => (format!("−{}", -cards), WARNING),
        };
        let cells = [
            (luck.received.to_string(), INK),
            (luck.expected.round().to_string(), INK),
            signed(dice),
            signed(-i64::from(robber)),
        ];
        for (cell, (words, ink)) in row.columns(cells.len(), 0.0).zip(cells) {
            painter.text(cell, Text::body(&words).heavy().colour(ink).centred());
        }
    }
    column.cut_top(4.0, 0.0);
    let key = tr!("figures-luck-note");
    painter.paragraph(column, Text::caption(key).colour(SOFT_INK), 0.0);
}

/// Draws a bar for each seat: what it got, then what the robber blocked, and a mark at what was due.
pub fn draw_bars(painter: &mut Painter, game: &GameQuery, tallies: &Tallies, column: &mut Rect) {
    let reach = |seat| {
        let luck = tallies.luck(game)[seat];
        luck.expected.max((luck.received + luck.blocked) as f32)
    };
    let longest = game.seats().iter().map(reach).fold(1.0, f32::max);
    let mut key = column.cut_top(24.0, 4.0);
    for (words, colour, width) in [
        (tr!("figures-key-got"), lighter(ACTION), 14.0),
        (tr!("figures-key-blocked"), CREASE, 14.0),
        (tr!("figures-key-usual"), INK, 3.0),
    ] {
        painter.fill(key.cut_left(width, 5.0).shrink2(vec2(0.0, 5.0)), 3.0, colour);
        key.min.x = painter.text(key, Text::caption(words).colour(SOFT_INK)).right() + 16.0;
    }
    for seat in game.seats().iter() {
        let (luck, mut row) = (tallies.luck(game)[seat], column.cut_top(30.0, 4.0));
        painter.badge(row.cut_left(BADGE, 4.0).center(), 22.0, seat);
        let (bar, end) = (row.shrink2(vec2(0.0, 5.0)), |cards: f32| row.left() + (row.width() - 3.0) * cards / longest);
        painter.fill(bar.with_max_x(end((luck.received + luck.blocked) as f32)), 4.0, CREASE);
        painter.fill(bar.with_max_x(end(luck.received as f32)), 4.0, lighter(ACTION));
        painter.fill(row.with_min_x(end(luck.expected)).with_max_x(end(luck.expected) + 3.0), 1.5, INK);
    }
    column.cut_top(GAP, 0.0);
}
