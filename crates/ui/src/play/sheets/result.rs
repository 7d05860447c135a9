//! The end of a game: who won, and where everyone's points came from.

use std::cmp::Reverse;

use egui::{Rect, vec2};
use quayholm_game::Rewind;
use quayholm_game::entities::Occasion;
use quayholm_rules::{Score, Seat};

use super::{BUTTONS, TIGHT};
use crate::pen::{Button, Cut, Pen, Text, square};
use crate::play::afterwards::review::Page;
use crate::play::scene::Scene;
use crate::play::{Desk, Order};
use crate::theme::{CARD, CREASE, GAP, GOLD, INK, RECESSED, SHEET_RADIUS, TITLE, TOUCH, WARNING};

pub(super) fn draw_banner(pen: &mut Pen, scene: &Scene, winner: Seat, board: Rect) {
    let words = if scene.is_you(winner) { "You win!".into() } else { format!("{} wins!", scene.name(winner)) };
    let text = Text::sized(&words, TITLE).heavy().centred();
    let width = (pen.measure(&text, f32::INFINITY).x + 104.0).min(board.width() - 2.0 * GAP);
    let centre = board.center_top() + vec2(0.0, 10.0 + 22.0 * pen.entrance("banner", 0.9));
    let banner = Rect::from_center_size(centre, vec2(width, 52.0));
    pen.slab(banner, SHEET_RADIUS, GOLD);
    pen.outline(banner, SHEET_RADIUS, 2.0, INK);
    let mut face = banner.shrink2(vec2(14.0, TIGHT));
    pen.tinted(square(face.cut_left(28.0, 6.0).center(), 28.0), "icons/trophy", INK);
    pen.badge(face.cut_right(28.0, 6.0).center(), 28.0, winner);
    pen.text(face, text);
}

pub(super) fn draw(pen: &mut Pen, desk: &mut Desk, mut rect: Rect) {
    let (scene, public) = (desk.scene, desk.scene.public);
    draw_buttons(pen, desk, &mut rect);
    if let Some(failure) = scene.finished.map(|game| game.dice()).filter(|dice| dice.has_failed()) {
        pen.paragraph(&mut rect, Text::caption(&failure.to_string()).heavy().colour(WARNING), 0.0);
    }
    let mut ranked: Vec<_> = public.seats().iter().collect();
    ranked.sort_by_key(|&seat| Reverse((public.winner() == Some(seat), public.score(seat).total())));
    let most = ranked.iter().map(|&seat| public.score(seat).total()).fold(1, u8::max);
    let height = (rect.height() / ranked.len() as f32).min(60.0);
    for seat in ranked {
        let (score, mut row) = (public.score(seat), rect.cut_top(height, 0.0).shrink2(vec2(TIGHT, 1.0)));
        pen.badge(row.cut_left(26.0, 6.0).center(), 26.0, seat);
        pen.text(row.cut_right(32.0, TIGHT), Text::heading(&score.total().to_string()).right());
        pen.text(row.cut_top((row.height() * 0.42).max(17.0), 0.0), Text::body(scene.name(seat)).heavy());
        draw_bar(pen, row.with_max_y(row.bottom().min(row.top() + 28.0)), seat, score, most);
    }
}

/// Cuts one row from the bottom of `rect`, or two if it is narrow.
fn draw_buttons(pen: &mut Pen, desk: &mut Desk, rect: &mut Rect) {
    let (scene, mut lower) = (desk.scene, rect.cut_bottom(BUTTONS, TIGHT));
    let home = lower.cut_left(BUTTONS, TIGHT);
    let looks =
        if rect.width() > 330.0 { lower.cut_left(lower.width() * 0.6, TIGHT) } else { rect.cut_bottom(TOUCH, TIGHT) };
    let (label, order) = match scene.table.occasion {
        Occasion::Lesson => ("Finish", Order::Leave),
        _ if scene.network.is_some() => ("Play again", Order::Rematch),
        _ => ("Rematch", Order::Rematch),
    };
    if Button::new(label).primary().guarded().show(pen, lower) {
        desk.order = Some(order);
    }
    if Button::icon_only("Home", "icons/home").guarded().show(pen, home) {
        desk.order = Some(Order::Leave);
    }
    let recorded = scene.finished.map(drop).ok_or("The host has not sent the record of this game.");
    let (mut replay, width) = (looks, looks.width());
    if Button::new("Review")
        .icon("icons/chart")
        .guarded()
        .unless(recorded)
        .show(pen, replay.cut_left(width / 2.0 - 2.0, TIGHT))
    {
        desk.afterwards.page = Some(Page::Chances);
    }
    if Button::new("Replay").icon("icons/play").guarded().unless(recorded).show(pen, replay) {
        desk.open_replay(Rewind { moves: 0, viewer: None });
    }
}

fn draw_bar(pen: &mut Pen, mut bar: Rect, seat: Seat, score: Score, most: u8) {
    let point = bar.width() / f32::from(most);
    let sources = [
        ("pieces/town", "settlements", score.towns, CARD),
        ("pieces/city", "cities", score.cities, RECESSED),
        ("icons/route", "the longest route", score.longest_route, GOLD),
        ("icons/knight", "the largest army", score.largest_army, GOLD),
        ("icons/points", "new islands", score.islands, RECESSED),
        ("icons/trade", "trade routes", score.trade_routes, RECESSED),
        ("cards/landmark", "Landmarks", score.cards, CARD),
    ];
    for (picture, source, points, fill) in sources.into_iter().filter(|source| source.2 > 0) {
        let mut part = bar.cut_left(point * f32::from(points) - 1.0, 1.0);
        if source == "Landmarks" {
            // They were hidden until now, and turn over.
            part = part.shrink2(vec2(part.width() / 2.0 * (1.0 - pen.entrance("landmarks", 0.9)), 0.0));
        }
        let response = pen.ui.interact(part, pen.ui.id().with((seat, source)), egui::Sense::CLICK);
        pen.explain(&response, part, || format!("{points} from {source}"));
        pen.fill(part, 5.0, fill);
        pen.outline(part, 5.0, 1.0, CREASE);
        let side = (part.height() - 4.0).min(part.width() - 2.0);
        if part.width() >= side + 12.0 {
            part = part.at_most(vec2(side + 12.0, f32::INFINITY));
            pen.lettering(part.cut_right(11.0, 0.0).center(), Text::caption(&points.to_string()).heavy());
        }
        match picture.starts_with("icons/") {
            true => pen.tinted(square(part.center(), side * 0.85), picture, INK),
            false => pen.piece(square(part.center(), side), picture, seat, 1.0),
        }
    }
}
