//! The bank, the awards and the rolls so far, which a desktop has room to show all the time.

use bevy::prelude::{App, IntoSystemConfigs, Res, Single, Update};
use egui::{Rect, vec2};
use quayholm_game::entities::Bank;
use quayholm_rules::{Seat, Track};

use super::figures::dice::draw_rolls;
use super::layout::Layout;
use super::query::GameQuery;
use super::schedule::Layer;
use crate::art::Icon;
use crate::looks;
use crate::theme::{ACTION, CREASE, GAP, INK, SOFT_INK};
use crate::widgets::{Canvas, Cut, Painter, Text, square};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_bank_and_awards, draw_dice_chart).chain().in_set(Layer::Bank));
}

fn draw_dice_chart(mut canvas: Canvas, game: GameQuery, layout: Res<Layout>) {
    layout.dice_chart.inspect(|&rect| draw_rolls(&mut canvas.painter("dice chart"), &game, rect));
}

fn draw_bank_and_awards(mut canvas: Canvas, game: GameQuery, layout: Res<Layout>, bank: Single<&Bank>) {
    layout.bank.inspect(|&rect| draw(&mut canvas.painter("bank"), &game, *bank, rect));
}

pub fn draw(painter: &mut Painter, game: &GameQuery, bank: &Bank, mut rect: Rect) {
    let mut title = rect.cut_top(22.0, 4.0);
    painter.text(
        title.cut_right(120.0, 0.0),
        Text::caption(&format!("{} points win", game.public().options.target)).colour(SOFT_INK).right(),
    );
    painter.text(title, Text::body("Bank").heavy());
    painter.counted_stacks(rect.cut_top(56.0, GAP), game.public().goods(), **bank);
    let awards = [
        (Icon::Route, game.route_award(), game.seats_where(|player| player.has_longest_route).first()),
        (Icon::Knight, "Largest Army", game.seats_where(|player| player.has_largest_army).first()),
    ];
    let has_knights = game.public().has_knights();
    for (mut row, (icon, name, holder)) in rect.rows(2, 0.0).zip(awards) {
        if has_knights && icon == Icon::Knight {
            return draw_knights_awards(painter, game, row);
        }
        painter.tinted(square(row.cut_left(22.0, GAP).center(), 22.0), icon, ACTION);
        draw_holder(painter, row.cut_right(24.0, 4.0), holder);
        painter.text(
            row.at_most(vec2(f32::INFINITY, 26.0)),
            Text::body(name).colour(if holder.is_some() { INK } else { SOFT_INK }),
        );
    }
}

/// Draws who holds each metropolis and the merchant.
fn draw_knights_awards(painter: &mut Painter, game: &GameQuery, row: Rect) {
    let knights = &game.public().knights;
    let metropolis = |track| {
        (looks::track(track).icon, format!("The {track} metropolis"), knights.metropolis(track).map(|held| held.0))
    };
    let merchant = (Icon::Merchant, "The merchant".to_owned(), knights.merchant.map(|held| held.0));
    for (cell, (icon, name, holder)) in
        row.columns(4, 4.0).zip(Track::ALL.map(metropolis).into_iter().chain([merchant]))
    {
        let response = painter.ui.interact(cell, painter.ui.id().with(&name), egui::Sense::CLICK);
        painter
            .explain(&response, cell, || format!("{name}: {}", holder.map_or("nobody's yet", |seat| game.name(seat))));
        let mut pair = cell.at_most(vec2(48.0, 24.0));
        painter.tinted(square(pair.cut_left(22.0, 2.0).center(), 22.0), icon, ACTION);
        draw_holder(painter, pair, holder);
    }
}

fn draw_holder(painter: &mut Painter, place: Rect, holder: Option<Seat>) {
    match holder {
        Some(seat) => painter.badge(place.center(), 24.0, seat),
        None => painter.ring(place.center(), 11.0, 1.5, CREASE),
    }
}
