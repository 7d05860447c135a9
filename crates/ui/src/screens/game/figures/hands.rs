//! Everybody's goods in one table: as far as public events prove them, or in a replay as they were.

use egui::{Rect, vec2};
use quayholm_ai::coach::Holding;
use quayholm_rules::{Cards, Good, Hand, Position, Seat};

use super::tallies::Tallies;
use crate::art::Picture;
use crate::control::Control;
use crate::looks;
use crate::screens::game::query::GameQuery;
use crate::theme::{GAP, INK, RECESSED, SOFT_INK};
use crate::widgets::{Cut, Painter, Text, square};
use crate::words::{Noun, tr};

pub fn draw_tracker(painter: &mut Painter, game: &GameQuery, tallies: &Tallies, column: &mut Rect) {
    let bounds = |seat| {
        let Holding { least, most, .. } = tallies.holdings(game)[seat];
        [least, most]
    };
    draw_goods(painter, game, column.cut_top(28.0 * (game.seats().len() + 1) as f32, 4.0), 0.0, bounds);
    let note = tr!("figures-hands-note");
    painter.paragraph(column, Text::caption(note).colour(SOFT_INK), 0.0);
}

/// Lists the development or progress cards of a hand, each with its picture and its name.
pub fn held_cards(hand: &Hand) -> Vec<(Picture, String)> {
    let devcards = hand.devcards.oldest_first().iter().map(|&card| (looks::devcard(card).0.into(), card.label()));
    devcards.chain(hand.progress.singly().map(|card| (looks::progress(card).into(), card.label()))).collect()
}

pub fn draw_open(painter: &mut Painter, game: &GameQuery, rect: Rect, position: &Position) {
    let spare = (rect.width() * 0.26).floor();
    for (seat, row) in draw_goods(painter, game, rect, spare, |seat| [position.hand(seat).cards; 2]) {
        let held = held_cards(position.hand(seat));
        let side = row.height().min(24.0);
        let step = ((row.width() - side) / held.len() as f32).min(side);
        for (place, &(picture, _)) in held.iter().enumerate() {
            let centre = row.left_center() + vec2(side / 2.0 + step * place as f32, 0.0);
            painter.picture(square(centre, side), picture);
        }
        let names = || held.iter().map(|(_, name)| name.as_str()).collect::<Vec<_>>().join(", ");
        if !held.is_empty() {
            let response = painter.ui.interact(row, painter.ui.id().with(("held", seat)), egui::Sense::CLICK);
            painter.explain(&response, row, names);
        }
    }
}

/// Draws a row of goods for each seat. `bounds` gives the least and the most that a seat holds. Returns the `spare`
/// room at the end of each row.
fn draw_goods(
    painter: &mut Painter,
    game: &GameQuery,
    rect: Rect,
    spare: f32,
    bounds: impl Fn(Seat) -> [Cards; 2],
) -> Vec<(Seat, Rect)> {
    const BADGE: f32 = 30.0;
    let mut rows = rect.rows(game.seats().len() + 1, 0.0);
    let mut heading = rows.next().expect("there is a row for it");
    heading.cut_left(BADGE, 0.0);
    heading.cut_right(spare, 0.0);
    for (good, cell) in Painter::stack_places(heading, game.public().goods()) {
        painter.picture(square(cell.center(), cell.size().min_elem().min(28.0)), looks::good(good).0);
    }
    let draw_row = |(seat, mut row): (Seat, Rect)| {
        let [least, most] = bounds(seat);
        let holding = tr!("figures-hands-holding", name = game.name(seat), least = least, most = most);
        painter.describe(row, Control::Holding(seat), &holding);
        if seat.index() % 2 == 0 {
            painter.fill(row, GAP, RECESSED);
        }
        painter.badge(row.cut_left(BADGE, 0.0).center(), (row.height() - 2.0).min(22.0), seat);
        let spare = row.cut_right(spare, 0.0);
        for (good, cell) in Painter::stack_places(row, game.public().goods()) {
            draw_count(painter, cell, good, [least, most]);
        }
        (seat, spare)
    };
    game.seats().iter().zip(rows).map(draw_row).collect()
}

fn draw_count(painter: &Painter, cell: Rect, good: Good, bounds: [Cards; 2]) {
    let [least, most] = bounds.map(|cards| cards.count_of(good));
    let words = if least == most { least.to_string() } else { format!("{least}–{most}") };
    let text = if least > 0 { Text::body(&words).heavy().colour(INK) } else { Text::body(&words).colour(SOFT_INK) };
    painter.text(cell, text.centred());
}
