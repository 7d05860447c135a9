//! The dialog of costs and rules.

use bevy::prelude::{App, Component, Res, Single, With};
use egui::{Rect, vec2};
use quayholm_game::entities::Table;
use quayholm_rules::{Cards, DevCard, Item, Seat};
use strum::VariantArray;

use super::rules_text::sections;
use crate::art::Picture;
use crate::control::Control;
use crate::dialogs::{DialogCanvas, OnTop, add_dialog};
use crate::looks;
use crate::settings::Settings;
use crate::theme::{ACTION, GAP, RADIUS, RECESSED, SOFT_INK, TOUCH};
use crate::topics::Topic;
use crate::widgets::{Cut, Painter, Text, square};

const COSTS: [(Item, &str); 4] = [
    (Item::Road, "Joins your roads or buildings."),
    (Item::Town, "1 point. On your road, two edges from any building."),
    (Item::City, "2 points. Replaces a settlement and collects double."),
    (Item::Devcard, "A development card."),
];

pub(super) fn plugin(app: &mut App) {
    add_dialog::<HelpDialog, _>(app, draw);
}

#[derive(Component, Default)]
pub(crate) struct HelpDialog {
    shows_map_rules: bool,
}

/// Draws the rules of the game on the table, or with none those of the next game.
fn draw(
    mut canvas: DialogCanvas,
    mut help: Single<&mut HelpDialog, With<OnTop>>,
    table: Option<Single<&Table>>,
    settings: Res<Settings>,
) {
    let (painter, dialogs) = &mut canvas.parts();
    let options = table.map_or(settings.lineup.options, |table| table.public.options);
    let mut body = dialogs.frame(painter, "Costs and rules", vec2(520.0, 640.0));
    let pages = [(false, Control::BasicRules, "Every game"), (true, Control::MapRules, "Some maps")];
    painter.segments(body.cut_top(TOUCH, GAP), &mut help.shows_map_rules, &pages);
    if help.shows_map_rules {
        return painter.scroll(body, "topics", |painter, column| {
            cost(painter, column, Item::Ship, "Joins your ships or buildings, on sea maps.");
            column.cut_top(GAP, 0.0);
            for (picture, name, words) in Topic::VARIANTS.iter().map(|topic| topic.page()) {
                entry(painter, column, picture, name, words);
            }
        });
    }
    painter.scroll(body, "help", |painter, column| {
        for (item, use_of) in COSTS {
            cost(painter, column, item, use_of);
        }
        for (title, entries) in sections(&options) {
            column.cut_top(GAP, 0.0);
            painter.paragraph(column, Text::heading(title).colour(ACTION), GAP);
            for (picture, name, words) in entries {
                entry(painter, column, picture, name, &words);
            }
        }
        for card in DevCard::ALL {
            let (picture, words) = looks::devcard(card);
            entry(painter, column, picture.into(), &card.to_string(), words);
        }
    });
}

fn cost(painter: &mut Painter, column: &mut Rect, item: Item, use_of: &str) {
    let (picture, name) = looks::item(item);
    let use_of = Text::caption(use_of).colour(SOFT_INK);
    let row = column.cut_top(46.0 + painter.measure(&use_of, column.width() - 68.0).y, 4.0);
    painter.fill(row, RADIUS, RECESSED);
    let mut row = row.shrink2(vec2(GAP, 6.0));
    painter.piece(square(row.cut_left(44.0, GAP).center(), 44.0), picture, Seat::new(0), 1.0);
    let mut top = row.cut_top(32.0, 0.0);
    painter.cost(top.cut_right(27.0 * item.cost().total() as f32, 0.0), item.cost(), Cards::NONE);
    painter.text(top, Text::body(name).heavy());
    painter.text(row, use_of);
}

fn entry(painter: &mut Painter, column: &mut Rect, picture: Picture, name: &str, words: &str) {
    let mut beside = *column;
    let place = beside.cut_left(44.0, 10.0).cut_top(44.0, 0.0);
    painter.illustration(place, picture);
    painter.paragraph(&mut beside, Text::body(name).heavy(), 0.0);
    painter.paragraph(&mut beside, Text::body(words).colour(SOFT_INK), 0.0);
    column.min.y = beside.top().max(place.bottom()) + 12.0;
}
