//! One chip for each player, with what everyone may know of them.

use bevy::prelude::{App, Commands, IntoSystemConfigs, Res, State, Update};
use egui::{Color32, Rect, vec2};
use quayholm_game::GamePhase;
use quayholm_game::entities::Improvements;
use quayholm_rules::Track;

use super::layout::Layout;
use super::query::{GameQuery, PlayerDataItem};
use super::schedule::Layer;
use super::sheets::TogglePlayerSheet;
use crate::art::Icon;
use crate::control::Control;
use crate::looks;
use crate::palette::Colour;
use crate::theme::{CARD, DEEP_SEA, GOLD, INK, MIST, PAPER, RADIUS, RECESSED, SEA, SOFT_INK, WARNING, WHITE, lighter};
use crate::widgets::{Canvas, Cut, Painter, Text, square};
use crate::words::{Term, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Layer::Chips));
}

/// A number with a picture. A flagged one stands on a colour.
struct Figure {
    icon: Icon,
    value: u8,
    flag: Option<(Color32, Color32)>,
}

fn draw(
    mut commands: Commands,
    mut canvas: Canvas,
    game: GameQuery,
    layout: Res<Layout>,
    phase: Res<State<GamePhase>>,
) {
    let painter = &mut canvas.painter("chips");
    for (player, &place) in game.players().zip(&layout.chips) {
        let (seat, cards) = (player.seat(), player.holdings.cards);
        let (name, points) = (Term::named(player.name), game.score(seat).total());
        let label = tr!("chip-summary", seat = seat.index() + 1, player = name, points = points, cards = cards);
        if painter.control(place, Control::Player(seat), &label).clicked() {
            commands.trigger(TogglePlayerSheet(seat));
        }
        // While the first pieces are placed, the order of play is of more use than a row of zeros.
        let order = (*phase == GamePhase::InitialPlacement).then(|| order_of_play(&game, &player));
        draw_chip(painter, &player, points, order.as_deref(), place);
    }
}

fn draw_chip(painter: &mut Painter, player: &PlayerDataItem, points: u8, order: Option<&str>, place: Rect) {
    let (seat, active) = (player.seat(), player.is_active);
    let (ink, soft) = if active { (INK, SOFT_INK) } else { (PAPER, MIST) };
    if active {
        painter.slab(place.expand(1.5), RADIUS + 1.5, WHITE);
        painter.fill(place, RADIUS, CARD);
        let colour = painter.options.palette.colour(seat);
        painter.outline(place, RADIUS, 2.5, if colour == Colour::White { SOFT_INK } else { colour.style().fill });
    } else {
        painter.fill(place, RADIUS, DEEP_SEA);
    }
    let absence = player.absent.map(|absent| match absent.lent {
        true => (Icon::Bot, tr!("chip-bot-plays")),
        false => (Icon::Wait, if place.width() < 110.0 { tr!("chip-away") } else { tr!("chip-reconnecting") }),
    });
    let (major, minor) = figures(player, points);
    let mut face = place.shrink2(vec2(5.0, 4.0));
    if let Some(improvements) = player.improvements {
        draw_levels(painter, face.cut_bottom(4.0, 1.0).shrink2(vec2(3.0, 0.0)), improvements, active);
    }
    let name = Text::body(player.name).heavy().colour(ink);
    let lower = if place.width() >= 200.0 {
        face = face.shrink2(vec2(4.0, 2.0));
        let side = face.height().min(48.0);
        let portrait = square(face.cut_left(side + 2.0, 8.0).center(), side);
        painter.badged_portrait(portrait, seat, player.name, *player.controller);
        let mut upper = face.cut_top(face.height() * 0.54, 0.0);
        painter.figures(upper.cut_right(48.0, 2.0), &major[..1], 22.0, ink);
        painter.text(upper.at_most(vec2(f32::INFINITY, 26.0)), name);
        painter.figures(face.cut_left(face.width() / 4.0, 0.0), &major[1..], 15.0, ink);
        face
    } else if place.width() >= 80.0 {
        let mut upper = face.cut_top(face.height() / 3.0, 0.0);
        painter.badge(upper.cut_left(18.0, 3.0).center(), 18.0, seat);
        painter.text(upper, name);
        painter.figures(face.cut_top(face.height() * 0.56, 0.0), &major, 18.0, ink);
        face.expand2(vec2(2.0, 0.0))
    } else {
        painter.badge(face.cut_top(face.height() / 3.0, 0.0).center(), 19.0, seat);
        let ([points, cards], upper) = (major, face.cut_top(face.height() / 2.0, 0.0));
        painter.figures(upper, &[points], 16.0, ink);
        match order.filter(|_| cards.value == 0) {
            Some(place) => _ = painter.text(face, Text::caption(place).colour(soft).centred()),
            None => painter.figures(face, &[cards], 16.0, ink),
        }
        absence.inspect(|&(icon, _)| painter.tinted(square(place.right_top() + vec2(-10.0, 12.0), 13.0), icon, ink));
        return;
    };
    match absence.map(|(_, words)| words).or(order) {
        Some(words) => _ = painter.text(lower, Text::caption(words).colour(soft).centred()),
        None => painter.figures(lower, &minor, 14.0, soft),
    }
}

/// Draws a bar for each track, as full as its level.
fn draw_levels(painter: &Painter, rect: Rect, improvements: &Improvements, on_paper: bool) {
    for (bar, track) in rect.columns(Track::ALL.len(), 3.0).zip(Track::ALL) {
        let fill = looks::track(track).fill;
        let (fill, empty) = if on_paper { (fill, RECESSED) } else { (lighter(fill), SEA) };
        let gap = if bar.width() > 20.0 { 1.0 } else { 0.0 };
        for (cell, level) in bar.columns(Track::LAST_LEVEL.into(), gap).zip(1..) {
            painter.fill(cell, gap, if level <= improvements.level(track) { fill } else { empty });
        }
    }
}

fn figures(player: &PlayerDataItem, points: u8) -> ([Figure; 2], [Figure; 3]) {
    let (held, award) = (player.holdings, |has: bool| has.then_some((GOLD, INK)));
    let figure = |icon, value, flag| Figure { icon, value, flag };
    (
        [
            figure(Icon::Points, points, None),
            figure(Icon::Hand, held.cards, held.over_discard_limit.then_some((WARNING, WHITE))),
        ],
        [
            figure(Icon::Card, held.devcards + held.progress_cards, None),
            match player.improvements {
                Some(_) => figure(Icon::Shield, held.contribution, None),
                None => figure(Icon::Knight, held.knights_played, award(player.has_largest_army)),
            },
            figure(Icon::Route, held.route_length, award(player.has_longest_route)),
        ],
    )
}

fn order_of_play(game: &GameQuery, player: &PlayerDataItem) -> String {
    let (first, seats) = (game.public().flow.first, game.seats().len());
    tr!("chip-order", place = (player.seat().index() + seats - first.index()) % seats + 1)
}

impl Painter<'_> {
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
