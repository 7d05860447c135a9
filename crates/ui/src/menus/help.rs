//! The dialog of costs and rules.

use bevy::prelude::{App, Commands, Component, Res, Single, With};
use egui::{Rect, vec2};
use quayholm_game::entities::Table;
use quayholm_rules::{Cards, DevCard, Item, Seat};
use strum::VariantArray;

use super::knights_text;
use super::rules_text::{Entry, sections};
use crate::art::{Icon, Picture};
use crate::control::Control;
use crate::dialogs::{DialogCanvas, OnTop, add_dialog};
use crate::learning::Learn;
use crate::looks;
use crate::settings::Settings;
use crate::theme::{ACTION, GAP, RADIUS, RECESSED, SOFT_INK, TOUCH};
use crate::topics::Topic;
use crate::widgets::{Button, Cut, Painter, Text, square};
use crate::words::{Noun, tr};

fn costs() -> [(Item, &'static str); 4] {
    [
        (Item::Road, tr!("help-use-road")),
        (Item::Town, tr!("help-use-town")),
        (Item::City, tr!("help-use-city")),
        (Item::Devcard, tr!("help-use-devcard")),
    ]
}

pub(super) fn plugin(app: &mut App) {
    add_dialog::<HelpDialog, _>(app, draw);
}

#[derive(Component, Default)]
pub(crate) struct HelpDialog {
    /// The page that has been chosen, by its control.
    page: Option<Control>,
}

/// Draws the rules of the game on the table, or with none those of the next game.
fn draw(
    mut commands: Commands,
    mut canvas: DialogCanvas,
    mut help: Single<&mut HelpDialog, With<OnTop>>,
    table: Option<Single<&Table>>,
    settings: Res<Settings>,
) {
    let (painter, dialogs) = &mut canvas.parts();
    let options = table.as_ref().map_or(settings.lineup.options, |table| table.public.options);
    let mut body = dialogs.frame(painter, tr!("help-title"), vec2(520.0, 640.0));
    let pages = [
        (Control::BasicRules, tr!("help-tab-every-game")),
        (Control::MapRules, tr!("help-tab-some-maps")),
        (Control::KnightsRules, tr!("help-tab-knights")),
    ];
    let is_played = table.is_some() && options.has_knights();
    let page = help.page.get_or_insert(if is_played { Control::KnightsRules } else { Control::BasicRules });
    painter.segments(body.cut_top(TOUCH, GAP), page, &pages.map(|(control, label)| (control, control, label)));
    if *page == Control::KnightsRules {
        return painter.scroll(body, "knights", |painter, column| {
            let learn = Button::new(Control::LearnKnights, tr!("help-learn-knights")).icon(Icon::Learn);
            if table.is_none() && learn.show(painter, column.cut_top(TOUCH, GAP)) {
                commands.trigger(Learn::Knights);
                dialogs.close_all();
            }
            knights_text::costs().into_iter().for_each(|(item, use_of)| cost(painter, column, item, use_of));
            draw_sections(painter, column, knights_text::sections());
        });
    } else if *page == Control::MapRules {
        return painter.scroll(body, "topics", |painter, column| {
            cost(painter, column, Item::Ship, tr!("help-use-ship"));
            column.cut_top(GAP, 0.0);
            for (picture, name, words) in
                Topic::VARIANTS.iter().filter(|topic| !topic.is_about_knights()).map(|topic| topic.page())
            {
                entry(painter, column, picture, name, words);
            }
        });
    }
    painter.scroll(body, "help", |painter, column| {
        let has_devcards = !options.has_knights();
        for (item, use_of) in costs().into_iter().filter(|&(item, _)| has_devcards || item != Item::Devcard) {
            cost(painter, column, item, use_of);
        }
        draw_sections(painter, column, sections(&options));
        for card in DevCard::ALL.into_iter().filter(|_| has_devcards) {
            let (picture, words) = looks::devcard(card);
            entry(painter, column, picture.into(), card.name(), words);
        }
    });
}

fn draw_sections(
    painter: &mut Painter,
    column: &mut Rect,
    sections: impl IntoIterator<Item = (&'static str, Vec<Entry>)>,
) {
    for (title, entries) in sections {
        column.cut_top(GAP, 0.0);
        painter.paragraph(column, Text::heading(title).colour(ACTION), GAP);
        for (picture, name, words) in entries {
            entry(painter, column, picture, &name, &words);
        }
    }
}

fn cost(painter: &mut Painter, column: &mut Rect, item: Item, use_of: &str) {
    let name = looks::item(item).1;
    let use_of = Text::caption(use_of).colour(SOFT_INK);
    let row = column.cut_top(46.0 + painter.measure(&use_of, column.width() - 68.0).y, 4.0);
    painter.fill(row, RADIUS, RECESSED);
    let mut row = row.shrink2(vec2(GAP, 6.0));
    painter.item(square(row.cut_left(44.0, GAP).center(), 44.0), item, Seat::new(0), 1.0);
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
