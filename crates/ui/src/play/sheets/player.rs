//! Everything that is public about one player, in words.

use egui::{Rect, vec2};
use quayholm_game::entities::Controller;
use quayholm_rules::Seat;

use super::{TIGHT, header};
use crate::pen::{Cut, Pen, Text, counted, square};
use crate::play::Desk;
use crate::settings::Occupant;
use crate::theme::{ACTION, GAP, TOUCH};

pub(super) fn draw(pen: &mut Pen, desk: &mut Desk, mut rect: Rect, seat: Seat) {
    let (public, actor) = (desk.scene.public, &desk.scene.cast[seat.index()]);
    let (player, score) = (&public.players[seat], desk.scene.score(seat));
    let title = match actor.controller {
        Controller::Local => actor.name.to_owned(),
        other => format!("{}, {}", actor.name, Occupant::from(other).title().to_lowercase()),
    };
    header(pen, desk, &mut rect, &title);
    let award = |points: u8, name: &str| if points > 0 { format!(": {name}") } else { String::new() };
    let stock = player.stock;
    let lines = [
        ("icons/points", format!("{} of {} points", score.total(), public.options.target)),
        ("icons/hand", format!("{} in hand", counted(player.hand_size, "good"))),
        ("icons/card", counted(player.devcards, "development card")),
        (
            "icons/knight",
            format!("{} played{}", counted(player.soldiers(), "knight"), award(score.largest_army, "Largest Army")),
        ),
        ("icons/route", format!("A route of {}{}", player.route_length, award(score.longest_route, "Longest Road"))),
        ("icons/home", format!("Left: roads {}, settlements {}, cities {}", stock.roads, stock.towns, stock.cities)),
    ];
    pen.scroll(rect.shrink2(vec2(TIGHT, 0.0)), "player", |pen, column| {
        for (icon, words) in lines {
            let height = pen.measure(&Text::body(&words), column.width() - 30.0).y + 6.0;
            let mut row = column.cut_top(height, 0.0);
            pen.tinted(square(row.cut_left(20.0, GAP).center(), 20.0), icon, ACTION);
            pen.text(row, Text::body(&words));
        }
        if actor.controller != Controller::Local && public.options.player_trades {
            pen.switch(column.cut_top(TOUCH, 0.0), "Mute their offers", &mut desk.outbox.muted[seat]);
        }
    });
}
