//! A table that has not started: its map, its seats and its rules. Only its host can change them.

use bevy::prelude::NextState;
use egui::{Rect, vec2};
use quayholm_ai::Level;
use quayholm_net::protocol::{BotSeat, Command, Listing, Occupant};
use quayholm_net::{Name, Session};
use quayholm_rules::Seat;
use strum::VariantArray;

use crate::atlas::Atlas;
use crate::dialogs::{Dialog, Dialogs, Field};
use crate::pen::{Button, Cut, Pen, Text, square};
use crate::screens::{Screen, house_rules, map_button};
use crate::settings;
use crate::shape::Shape;
use crate::theme::{CARD, GAP, RADIUS, RECESSED, SOFT_INK, TOUCH};

pub(super) fn draw(
    pen: &mut Pen,
    [mut header, mut body]: [Rect; 2],
    session: &Session,
    game: &Listing,
    atlas: &Atlas,
    dialogs: &mut Dialogs,
    screen: &mut NextState<Screen>,
) {
    let hosts = if game.host == *session.name() { Ok(()) } else { Err(format!("Only {} can do that.", game.host)) };
    let place = if pen.shape() == Shape::Landscape { header.cut_right(200.0, GAP) } else { body.cut_bottom(52.0, GAP) };
    let label = if hosts.is_ok() { "Start".into() } else { format!("Waiting for {}", game.host) };
    if Button::new(&label).primary().unless(hosts.clone()).show(pen, place) {
        session.send(&Command::StartGame);
    }
    pen.text(header, Text::heading(&game.name));

    let (mut options, mut bots) = (game.options.clone(), game.bots());
    pen.scroll(body, "table", |pen, column| {
        let response = map_button(pen, column.cut_top(92.0, GAP), atlas.named(&options.map), &options.map);
        if pen.tapped(&response, hosts.as_ref().err().map(String::as_str)) {
            screen.set(Screen::Maps);
        }
        for (index, occupant) in game.seats.iter().enumerate() {
            let row = column.cut_top(52.0, 4.0);
            let pen = &mut pen.within(row, index);
            draw_seat(pen, row, Seat::new(index), occupant.as_ref(), hosts.is_ok().then_some(&mut bots));
        }
        let free = game.seats.iter().find(|seat| seat.is_none()).map(drop).ok_or("There is no free seat.");
        column.cut_top(4.0, 0.0);
        if Button::new("Another person on this device")
            .icon("icons/person")
            .unless(free)
            .show(pen, column.cut_top(TOUCH, GAP))
        {
            dialogs.open(Dialog::typing(Field::Guest));
        }
        pen.paragraph(column, Text::body("Turn timer").heavy(), 4.0);
        let timers = [(None, "Off"), (Some(60), "1 min"), (Some(120), "2 min"), (Some(300), "5 min")];
        pen.segments(column.cut_top(TOUCH, GAP), &mut options.turn_seconds, &timers);
        pen.switch(column.cut_top(TOUCH, GAP), "Bots pause between moves", &mut options.paced);
        house_rules::draw(pen, column, &mut options.rules);
    });
    if (&options, &bots) != (&game.options, &game.bots()) {
        session.send(&Command::GameOptionsChanged { options, bots });
    }
}

/// `bots` is there for the host alone. A tap on a bot's face changes its level.
fn draw_seat(
    pen: &mut Pen,
    mut row: Rect,
    seat: Seat,
    occupant: Option<&Occupant>,
    mut bots: Option<&mut Vec<BotSeat>>,
) {
    let level = |occupant: &Occupant| {
        if let Occupant::Bot { level, .. } = occupant { level.parse::<Level>().ok() } else { None }
    };
    let is_bot = matches!(occupant, Some(Occupant::Bot { .. }));
    let (mut wanted, current) = (None, occupant.and_then(level));
    let mut face = row;
    if bots.is_some() && is_bot {
        if Button::icon_only("Remove bot", "icons/trash").show(pen, row.cut_right(TOUCH, 4.0)) {
            wanted = Some(None);
        }
        let response = pen.control(row, "Change level");
        face = pen.key_cap(&response, CARD, true);
        if response.clicked() {
            wanted = Some(
                Level::VARIANTS
                    .iter()
                    .cycle()
                    .skip_while(|&&level| current.is_some_and(|now| now != level))
                    .nth(1)
                    .copied(),
            );
        }
    } else {
        if bots.is_some() && occupant.is_none() && Button::new("Add bot").show(pen, face.cut_right(104.0, 4.0)) {
            wanted = Some(Some(Level::Smart));
        }
        pen.fill(face, RADIUS, RECESSED);
    }
    if let Some((wanted, bots)) = wanted.zip(bots.as_mut()) {
        bots.retain(|bot| bot.seat != seat);
        bots.extend(wanted.and_then(|level| Name::new(&level.to_string()).ok()).map(|level| BotSeat { seat, level }));
    }

    let mut face = face.shrink2(vec2(10.0, 0.0)).at_most(vec2(f32::INFINITY, 28.0));
    pen.badge(face.cut_left(26.0, GAP).center(), 26.0, seat);
    let words = match (occupant, current) {
        (None, _) => {
            pen.text(face, Text::body("Open seat").colour(SOFT_INK));
            return;
        }
        (Some(Occupant::Person { name, user }), _) if name != user => format!("{name}, with {user}"),
        (Some(bot), Some(level)) => {
            format!("{}, {}", bot.name(), settings::Occupant::Bot(level).title().to_lowercase())
        }
        (Some(other), None) => other.name().to_string(),
    };
    pen.portrait(
        square(face.cut_right(36.0, 4.0).center(), 36.0),
        current.map_or(settings::Occupant::Person, settings::Occupant::Bot),
    );
    pen.text(face, Text::body(&words).heavy());
}
