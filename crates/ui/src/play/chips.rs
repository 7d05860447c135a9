//! One chip for each player, with what everyone may know of them.

use egui::{Color32, Rect, vec2};
use quayholm_net::protocol::Presence;
use quayholm_rules::{Phase, Seat};

use super::Desk;
use super::scene::Scene;
use super::sheets::Sheet;
use crate::pen::{Cut, Pen, Text, square};
use crate::theme::{CARD, DEEP_SEA, GOLD, INK, Livery, MIST, PAPER, RADIUS, SOFT_INK, WARNING, WHITE};

/// A number with a picture. A flagged one stands on a colour.
struct Figure {
    icon: &'static str,
    value: u8,
    flag: Option<(Color32, Color32)>,
}

pub(super) fn draw(pen: &mut Pen, desk: &mut Desk, places: &[Rect]) {
    let scene = desk.scene;
    for (actor, &place) in scene.cast.iter().zip(places) {
        let seat = actor.seat;
        let (points, cards) = (scene.score(seat).total(), scene.public.players[seat].hand_size);
        let response =
            pen.control(place, &format!("Seat {}, {}: {points} points, {cards} cards", seat.index() + 1, actor.name));
        if response.clicked() {
            desk.draft.sheet = Some(Sheet::Player(seat)).filter(|&sheet| desk.draft.sheet != Some(sheet));
        }
        draw_chip(pen, scene, seat, place);
    }
}

fn draw_chip(pen: &mut Pen, scene: &Scene, seat: Seat, place: Rect) {
    let active = scene.public.flow.active == seat;
    let (ink, soft) = if active { (INK, SOFT_INK) } else { (PAPER, MIST) };
    if active {
        pen.slab(place.expand(1.5), RADIUS + 1.5, WHITE);
        pen.fill(place, RADIUS, CARD);
        pen.outline(place, RADIUS, 2.5, if seat.index() == 2 { SOFT_INK } else { Livery::of(seat).fill });
    } else {
        pen.fill(place, RADIUS, DEEP_SEA);
    }
    let absence = match scene.cast[seat.index()].presence {
        Presence::Here => None,
        Presence::Away => Some(("icons/wait", if place.width() < 110.0 { "Away" } else { "Reconnecting" })),
        Presence::Lent => Some(("icons/bot", "Bot plays")),
    };
    let (major, minor) = figures(scene, seat);
    let mut face = place.shrink2(vec2(5.0, 4.0));
    let name = Text::body(scene.name(seat)).heavy().colour(ink);
    let lower = if place.width() >= 200.0 {
        face = face.shrink2(vec2(4.0, 2.0));
        let side = face.height().min(48.0);
        let portrait = square(face.cut_left(side + 2.0, 8.0).center(), side);
        pen.portrait(portrait, scene.cast[seat.index()].controller.into());
        pen.badge(portrait.right_bottom() - vec2(7.0, 7.0), 22.0, seat);
        let mut upper = face.cut_top(face.height() * 0.54, 0.0);
        pen.figures(upper.cut_right(48.0, 2.0), &major[..1], 22.0, ink);
        pen.text(upper.at_most(vec2(f32::INFINITY, 26.0)), name);
        pen.figures(face.cut_left(face.width() / 4.0, 0.0), &major[1..], 15.0, ink);
        face
    } else if place.width() >= 80.0 {
        let mut upper = face.cut_top(face.height() / 3.0, 0.0);
        pen.badge(upper.cut_left(18.0, 3.0).center(), 18.0, seat);
        pen.text(upper, name);
        pen.figures(face.cut_top(face.height() * 0.56, 0.0), &major, 18.0, ink);
        face.expand2(vec2(2.0, 0.0))
    } else {
        pen.badge(face.cut_top(face.height() / 3.0, 0.0).center(), 19.0, seat);
        let ([points, cards], upper) = (major, face.cut_top(face.height() / 2.0, 0.0));
        pen.figures(upper, &[points], 16.0, ink);
        match setup_place(scene, seat).filter(|_| cards.value == 0) {
            Some(place) => _ = pen.text(face, Text::caption(place).colour(soft).centred()),
            None => pen.figures(face, &[cards], 16.0, ink),
        }
        absence.inspect(|(icon, _)| pen.tinted(square(place.right_top() + vec2(-10.0, 12.0), 13.0), icon, ink));
        return;
    };
    match absence.map(|(_, words)| words).or(setup_place(scene, seat)) {
        Some(words) => _ = pen.text(lower, Text::caption(words).colour(soft).centred()),
        None => pen.figures(lower, &minor, 14.0, soft),
    }
}

fn figures(scene: &Scene, seat: Seat) -> ([Figure; 2], [Figure; 3]) {
    let (public, player) = (scene.public, &scene.public.players[seat]);
    let award = |holder| (holder == Some(seat)).then_some((GOLD, INK));
    let figure = |icon, value, flag| Figure { icon, value, flag };
    (
        [
            figure("icons/points", scene.score(seat).total(), None),
            figure("icons/hand", player.hand_size, public.over_discard_limit(seat).then_some((WARNING, WHITE))),
        ],
        [
            figure("icons/card", player.devcards, None),
            figure("icons/knight", player.soldiers(), award(public.largest_army)),
            figure("icons/route", player.route_length, award(public.longest_route)),
        ],
    )
}

/// While the first pieces are placed, the order of play is of more use than a row of zeros.
fn setup_place(scene: &Scene, seat: Seat) -> Option<&'static str> {
    let (flow, seats) = (&scene.public.flow, scene.cast.len());
    let place = (seat.index() + seats - flow.first.index()) % seats;
    (flow.phase == Phase::InitialPlacement).then_some(["1st", "2nd", "3rd", "4th", "5th", "6th"][place])
}

impl Pen<'_> {
    fn figures(&mut self, rect: Rect, figures: &[Figure], size: f32, ink: Color32) {
        // In text sizes: a picture, its digits, and a space.
        let breadth = |figure: &Figure| 0.6 * figure.value.to_string().len() as f32 + 1.15;
        let needed: f32 = figures.iter().map(breadth).sum();
        let size = size.min(rect.width() / needed).floor().max(14.0);
        let (mut rest, each) = (rect, rect.width() / needed);
        for figure in figures {
            let (cell, number) = (rest.cut_left(breadth(figure) * each, 0.0), figure.value.to_string());
            let digits = size * 0.6 * number.len() as f32;
            let icon = (size * 0.9).min(cell.width() - digits - 3.0);
            let mut room = Rect::from_center_size(cell.center(), vec2(icon + digits + 1.0, size + 3.0));
            if let Some((fill, _)) = figure.flag {
                self.fill(room.expand2(vec2(1.5, 0.0)), 5.0, fill);
            }
            let ink = figure.flag.map_or(ink, |(_, ink)| ink);
            self.tinted(square(room.cut_left(icon, 1.0).center(), icon), figure.icon, ink);
            self.lettering(room.center(), Text::sized(&number, size).heavy().colour(ink));
        }
    }
}
