//! Everything that is public about one player, in words.

use egui::{Rect, vec2};
use quayholm_game::entities::Controller;
use quayholm_net::protocol::Presence;
use quayholm_rules::Seat;
use quayholm_rules::narration::counted;

use super::{TIGHT, header};
use crate::pen::{Button, Cut, Pen, Text, square};
use crate::play::{Desk, Order};
use crate::settings::Occupant;
use crate::theme::{ACTION, GAP, TOUCH};

pub(super) fn draw(pen: &mut Pen, desk: &mut Desk, mut rect: Rect, seat: Seat) {
    let (public, actor) = (desk.scene.public, &desk.scene.cast[seat.index()]);
    let (player, score) = (&public.players[seat], desk.scene.score(seat));
    let title = match actor.controller {
        Controller::Local | Controller::Remote => actor.name.to_owned(),
        other => format!("{}, {}", actor.name, Occupant::from(other).title().to_lowercase()),
    };
    header(pen, desk, &mut rect, &title);
    if actor.presence == Presence::Away {
        let presides = desk.scene.network.as_ref().is_some_and(|network| network.presides);
        let button = Button::new("Let a bot play for them").icon("icons/bot").primary();
        if button
            .unless(presides.then_some(()).ok_or("Only the table's host can do that."))
            .show(pen, rect.cut_bottom(TOUCH, TIGHT))
        {
            (desk.order, desk.draft.sheet) = (Some(Order::Lend(seat)), None);
        }
    }
    let award = |points: u8, name: &str| if points > 0 { format!(": {name}") } else { String::new() };
    let stock = player.stock;
    let ships = if desk.scene.board.has_ships() { format!("ships {}, ", stock.ships) } else { String::new() };
    let mut lines = vec![
        ("icons/points", format!("{} of {} points", score.total(), public.options.target)),
        ("icons/hand", format!("{} in hand", counted(player.hand_size, "good"))),
        ("icons/card", counted(player.devcards, "development card")),
        (
            "icons/knight",
            format!("{} played{}", counted(player.soldiers(), "knight"), award(score.largest_army, "Largest Army")),
        ),
        (
            "icons/route",
            format!("A route of {}{}", player.route_length, award(score.longest_route, desk.scene.route_award())),
        ),
        (
            "icons/home",
            format!("Left: roads {}, {ships}settlements {}, cities {}", stock.roads, stock.towns, stock.cities),
        ),
    ];
    for (icon, points, source) in
        [("icons/points", score.islands, "new islands"), ("icons/trade", score.trade_routes, "trade routes")]
    {
        if points > 0 {
            lines.insert(1, (icon, format!("{points} of them from {source}")));
        }
    }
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
