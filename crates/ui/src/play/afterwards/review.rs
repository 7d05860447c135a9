//! The review of a finished game: where it turned, and its charts.

use egui::{Rect, vec2};
use quayholm_ai::coach::{Review, TurningPoint};
use quayholm_game::Rewind;

use super::lines::Lines;
use crate::pen::{Button, Cut, Pen, Text};
use crate::play::figures::{dice, luck};
use crate::play::{Desk, Order};
use crate::shape::Shape;
use crate::theme::{GAP, RADIUS, RECESSED, SOFT_INK, TOUCH};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::play) enum Page {
    Chances,
    Points,
    Dice,
    Luck,
}

pub(in crate::play) fn draw(pen: &mut Pen, desk: &mut Desk, mut page: Page) {
    let scene = desk.scene;
    let upright = pen.shape() == Shape::Portrait;
    let (mut header, mut body, closed) =
        crate::screens::sheet_of_paper(pen, "Review", vec2(1040.0, if upright { 900.0 } else { 620.0 }));
    let tabs =
        if upright { body.cut_top(TOUCH, GAP) } else { header.cut_right((header.width() - 130.0).min(480.0), 0.0) };
    let pages = [(Page::Chances, "Chances"), (Page::Points, "Points"), (Page::Dice, "Dice"), (Page::Luck, "Luck")];
    pen.segments(tabs, &mut page, &pages);
    desk.afterwards.page = Some(page).filter(|_| !closed);

    match (page, desk.afterwards.review(scene)) {
        (Page::Luck, _) => pen.scroll(body, "luck", |pen, column| {
            luck::draw_bars(pen, scene, column);
            luck::draw(pen, scene, column);
        }),
        (Page::Dice, _) => pen.scroll(body, "dice", |pen, column| {
            dice::draw_rolls(pen, scene, column.cut_top((body.height() - 80.0).clamp(140.0, 360.0), 12.0));
            dice::draw_seal(pen, scene, column);
        }),
        (_, None) => {
            pen.text(body, Text::body("The coach is going through the game.").colour(SOFT_INK).centred());
            pen.animate();
        }
        (Page::Points, Some(review)) => {
            let most = review
                .standings
                .iter()
                .flat_map(|standing| scene.public.seats().iter().map(|seat| standing.points[seat]));
            let half = most.fold(2, u8::max).div_ceil(2);
            let lines = Lines {
                standings: &review.standings,
                seats: scene.public.seats(),
                height: &|standing, seat| f32::from(standing.points[seat]) / f32::from(half) / 2.0,
                scale: [half.to_string(), (2 * u32::from(half)).to_string()],
                flags: Vec::new(),
            };
            pen.paragraph(&mut body, Text::body("Points, hidden ones included").heavy(), 4.0);
            lines.draw(pen, body.cut_top(body.height().min(body.width() * 1.1), 0.0));
        }
        (Page::Chances, Some(review)) if upright => pen.scroll(body, "chances", |pen, column| {
            draw_chances(pen, desk, column.cut_top(230.0, GAP), &review);
            draw_turning_points(pen, desk, column, &review);
        }),
        (Page::Chances, Some(review)) => {
            let list = body.cut_right((body.width() * 0.46).min(400.0), 12.0);
            draw_chances(pen, desk, body, &review);
            pen.scroll(list, "turning points", |pen, column| draw_turning_points(pen, desk, column, &review));
        }
    }
}

fn draw_chances(pen: &mut Pen, desk: &Desk, mut rect: Rect, review: &Review) {
    pen.paragraph(&mut rect, Text::body("Chance to win").heavy(), 4.0);
    let lines = Lines {
        standings: &review.standings,
        seats: desk.scene.public.seats(),
        height: &|standing, seat| standing.chances[seat],
        scale: ["50%".into(), "100%".into()],
        flags: review.turning_points.iter().map(|point| point.turn).collect(),
    };
    lines.draw(pen, rect);
}

fn draw_turning_points(pen: &mut Pen, desk: &mut Desk, column: &mut Rect, review: &Review) {
    let title = if review.turning_points.is_empty() { "The coach found no move to better." } else { "Turning points" };
    pen.paragraph(column, Text::body(title).heavy(), 4.0);
    for (number, point) in (1..).zip(&review.turning_points) {
        draw_turning_point(&mut pen.within(pen.screen(), number), desk, column, number, point);
    }
}

fn draw_turning_point(pen: &mut Pen, desk: &mut Desk, column: &mut Rect, number: usize, point: &TurningPoint) {
    let TurningPoint { moves, turn, seat, words: [made, instead], chances, .. } = point;
    let who = if desk.scene.is_you(*seat) { "You" } else { desk.scene.name(*seat) };
    let words = format!("{who} chose to {made}. It was better to {instead}.");
    // A gain that rounding would hide gets a decimal.
    let places = usize::from(chances[1] - chances[0] < 0.015);
    let [from, to] = chances.map(|chance| chance * 100.0);
    let when = if *turn == 0 { "Opening".into() } else { format!("Turn {turn}") };
    let heading = format!("{when}: {from:.places$}% could be {to:.places$}%");

    let height = pen.measure(&Text::caption(&words), column.width() - 2.0 * GAP).y + 2.0;
    let card = column.cut_top(GAP + 24.0 + height + 4.0 + TOUCH + GAP, 6.0);
    pen.fill(card, RADIUS, RECESSED);
    let mut card = card.shrink(GAP);
    let (mut title, mut buttons) = (card.cut_top(24.0, 0.0), card.cut_bottom(TOUCH, 4.0));
    pen.flag(title.cut_left(20.0, 6.0).center(), number);
    pen.badge(title.cut_right(20.0, 4.0).center(), 20.0, *seat);
    pen.text(title, Text::body(&heading).heavy());
    pen.text(card, Text::caption(&words));

    let there = Rewind { moves: *moves, viewer: Some(*seat) };
    if Button::new("Show").icon("icons/eye").show(pen, buttons.cut_left(buttons.width() * 0.36, 4.0)) {
        desk.afterwards.turning_point = Some(point.clone());
        desk.open_replay(there);
    }
    if Button::new("Play on from here").guarded().show(pen, buttons) {
        desk.order = Some(Order::PlayOn(there));
    }
}
