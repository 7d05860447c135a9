//! The bank, the awards and the rolls so far, which a desktop has room to show all the time.

use bevy::prelude::{App, IntoSystemConfigs, Res, Single, Update};
use egui::{Rect, vec2};
use quayholm_game::entities::Bank;
use quayholm_rules::{Seat, Track};

use super::figures::dice::draw_rolls;
use super::figures::tallies::Tallies;
use super::layout::Layout;
use super::query::GameQuery;
use super::schedule::Layer;
use crate::art::Icon;
use crate::looks;
use crate::theme::{ACTION, CREASE, GAP, INK, SOFT_INK};
use crate::widgets::{Canvas, Cut, Painter, Text, square};
use crate::words::{Term, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_bank_and_awards, draw_dice_chart).chain().in_set(Layer::Bank));
}

fn draw_dice_chart(mut canvas: Canvas, game: GameQuery, tallies: Res<Tallies>, layout: Res<Layout>) {
    layout.dice_chart.inspect(|&rect| draw_rolls(&mut canvas.painter("dice chart"), &game, &tallies, rect));
}

fn draw_bank_and_awards(mut canvas: Canvas, game: GameQuery, layout: Res<Layout>, bank: Single<&Bank>) {
    layout.bank.inspect(|&rect| draw(&mut canvas.painter("bank"), &game, *bank, rect));
}

pub fn draw(painter: &mut Painter, game: &GameQuery, bank: &Bank, mut rect: Rect) {
    let mut title = rect.cut_top(22.0, 4.0);
    let target = tr!("table-target", count = game.public().options.target);
    let target = Text::caption(&target).colour(SOFT_INK).right();
    let width = (painter.measure(&target, f32::INFINITY).x + 1.0).min(title.width() * 0.75).max(120.0);
    painter.text(title.cut_right(width, 0.0), target);
    painter.text(title, Text::body(tr!("table-bank")).heavy());
    painter.counted_stacks(rect.cut_top(56.0, GAP), game.public().goods(), **bank);
    let awards = [
        (Icon::Route, game.route_award(), game.seats_where(|player| player.has_longest_route).first()),
        (Icon::Knight, tr!("table-largest-army"), game.seats_where(|player| player.has_largest_army).first()),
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
    let metropolis = |track| (Some(track), knights.metropolis(track).map(|held| held.0));
    let merchant = (None, knights.merchant.map(|held| held.0));
    for (cell, (track, holder)) in row.columns(4, 4.0).zip(Track::ALL.map(metropolis).into_iter().chain([merchant])) {
        let icon = track.map_or(Icon::Merchant, |track| looks::track(track).icon);
        let response = painter.ui.interact(cell, painter.ui.id().with(("award", track)), egui::Sense::CLICK);
        painter.explain(&response, cell, || match (track, holder.map(|seat| Term::named(game.name(seat)))) {
            (Some(track), Some(player)) => tr!("table-metropolis-holder", track = track, player = player),
            (Some(track), None) => tr!("table-metropolis-unheld", track = track),
            (None, Some(player)) => tr!("table-merchant-holder", player = player),
            (None, None) => tr!("table-merchant-unheld").into(),
        });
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
