//! Costs, scoring and the rules, in our own words.

use egui::{Rect, vec2};
use quayholm_rules::{Cards, DevCard, Item, Seat};
use strum::VariantArray;

use super::Frame;
use crate::pen::{Cut, Pen, Text, square};
use crate::theme::{self, ACTION, GAP, RADIUS, RECESSED, SOFT_INK, TOUCH};
use crate::topics::Topic;

const COSTS: [(Item, &str); 4] = [
    (Item::Road, "Joins your roads or buildings."),
    (Item::Town, "1 point. On your road, two edges from any building."),
    (Item::City, "2 points. Replaces a settlement and collects double."),
    (Item::Devcard, "A development card."),
];

/// Each section's title, then its entries: a picture, a name and a few sentences.
type Section = (&'static str, &'static [(&'static str, &'static str, &'static str)]);

const RULES: &[Section] = &[
    (
        "Winning",
        &[
            ("icons/points", "Points", "Be the first to reach the target, usually 10 points, on your own turn."),
            (
                "icons/route",
                "Longest Road",
                "2 points for the longest unbroken road of 5 or more. A rival's building cuts a road.",
            ),
            ("icons/knight", "Largest Army", "2 points for having played the most knights, and at least 3."),
        ],
    ),
    (
        "Playing",
        &[
            (
                "icons/play",
                "Starting",
                "Everyone places a settlement and a road, then again in reverse order. Your second settlement brings one of each good around it.",
            ),
            (
                "icons/dice",
                "A turn",
                "Roll, then trade and build as much as you like. Tiles with the number rolled pay every building beside them. The more dots a number has, the more often it comes.",
            ),
            (
                "pieces/robber",
                "A seven",
                "Anyone holding more than 7 goods discards half. Then move the robber, whose tile pays nothing, and steal a card from someone built beside it.",
            ),
            (
                "icons/trade",
                "Trading with players",
                "On your turn, make an offer. Each player may accept, counter or say no, and you choose whom to deal with.",
            ),
            (
                "icons/bank",
                "Trading with the bank",
                "Give 4 of one good for 1 of another. A building at a harbour makes that 3, or 2 for the harbour's own good.",
            ),
            (
                "icons/card",
                "Development cards",
                "Play one a turn, before or after rolling, but not on the turn you bought it.",
            ),
        ],
    ),
];

pub(super) fn draw(frame: &mut Frame, sea: &mut bool) {
    let mut body = frame.begin("Costs and rules", vec2(520.0, 640.0));
    frame.pen.segments(body.cut_top(TOUCH, GAP), sea, &[(false, "Every game"), (true, "Some maps")]);
    if *sea {
        return frame.pen.scroll(body, "topics", |pen, column| {
            cost(pen, column, Item::Ship, "Joins your ships or buildings, on sea maps.");
            column.cut_top(GAP, 0.0);
            for (picture, name, words) in Topic::VARIANTS.iter().map(|topic| topic.page()) {
                entry(pen, column, picture, name, words);
            }
        });
    }
    frame.pen.scroll(body, "help", |pen, column| {
        for (item, use_of) in COSTS {
            cost(pen, column, item, use_of);
        }
        for &(title, entries) in RULES {
            column.cut_top(GAP, 0.0);
            pen.paragraph(column, Text::heading(title).colour(ACTION), GAP);
            for &(picture, name, words) in entries {
                entry(pen, column, picture, name, words);
            }
        }
        for card in DevCard::ALL {
            let (picture, words) = theme::devcard(card);
            entry(pen, column, picture, &card.to_string(), words);
        }
    });
}

fn cost(pen: &mut Pen, column: &mut Rect, item: Item, use_of: &str) {
    let (picture, name) = theme::item(item);
    let use_of = Text::caption(use_of).colour(SOFT_INK);
    let row = column.cut_top(46.0 + pen.measure(&use_of, column.width() - 68.0).y, 4.0);
    pen.fill(row, RADIUS, RECESSED);
    let mut row = row.shrink2(vec2(GAP, 6.0));
    pen.piece(square(row.cut_left(44.0, GAP).center(), 44.0), picture, Seat::new(0), 1.0);
    let mut top = row.cut_top(32.0, 0.0);
    pen.cost(top.cut_right(27.0 * item.cost().total() as f32, 0.0), item.cost(), Cards::NONE);
    pen.text(top, Text::body(name).heavy());
    pen.text(row, use_of);
}

fn entry(pen: &mut Pen, column: &mut Rect, picture: &str, name: &str, words: &str) {
    let mut beside = *column;
    let place = beside.cut_left(44.0, 10.0).cut_top(44.0, 0.0);
    pen.illustration(place, picture);
    pen.paragraph(&mut beside, Text::body(name).heavy(), 0.0);
    pen.paragraph(&mut beside, Text::body(words).colour(SOFT_INK), 0.0);
    column.min.y = beside.top().max(place.bottom()) + 12.0;
}
