//! Everything that is public about one player, in words.

use bevy::prelude::{App, Event, Res, ResMut, Resource, Trigger};
use egui::vec2;
use quayholm_game::Online;
use quayholm_game::entities::Controller;
use quayholm_net::protocol::Command;
use quayholm_rules::Seat;
use quayholm_rules::narration::counted;

use super::frame::{SheetCanvas, header};
use super::incoming_offer::Muted;
use crate::art::Icon;
use crate::control::{Control, Switch};
use crate::looks;
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::ScopedState;
use crate::screens::game::sheet_slot::{ChosenSheet, Sheet, add_sheet, is_chosen};
use crate::theme::{ACTION, GAP, TIGHT, TOUCH};
use crate::widgets::{Button, Cut, Text, square};

pub(super) fn plugin(app: &mut App) {
    app.init_table_state::<Subject>().add_observer(toggle);
    add_sheet(app, Sheet::Player, is_chosen(Sheet::Player), draw);
}

/// An event that opens a player's sheet, or closes it if it is open. It is triggered.
#[derive(Event)]
pub struct TogglePlayerSheet(pub Seat);

/// The player whom the sheet is about.
#[derive(Resource, Default)]
struct Subject(Seat);

fn toggle(toggle: Trigger<TogglePlayerSheet>, mut subject: ResMut<Subject>, mut chosen: ResMut<ChosenSheet>) {
    let is_open = chosen.0 == Some(Sheet::Player) && subject.0 == toggle.0;
    (chosen.0, subject.0) = ((!is_open).then_some(Sheet::Player), toggle.0);
}

fn draw(
    mut canvas: SheetCanvas,
    (mut chosen, mut muted): (ResMut<ChosenSheet>, ResMut<Muted>),
    (game, subject, online): (GameQuery, Res<Subject>, Option<Res<Online>>),
) {
    let seat = subject.0;
    let (ref mut painter, mut rect) = canvas.painter((Sheet::Player, seat));
    let (player, score, options) = (game.player(seat), game.score(seat), game.public().options);
    let title = match player.controller.level() {
        Some(level) => format!("{}, {}", player.name, looks::bot(level).1.to_lowercase()),
        None => player.name.to_string(),
    };
    let mut top = rect.cut_top(TOUCH, TIGHT);
    painter.badged_portrait(square(top.cut_left(TOUCH, GAP).center(), 44.0), seat, player.name, *player.controller);
    header(painter, &mut chosen, &mut top, &title);
    if let Some(session) = online.as_ref().filter(|_| player.is_away()).map(|online| online.session()) {
        let hosting = session.seating().filter(|table| table.seats.contains(table.host));
        let may_lend = hosting.map(drop).ok_or("Only the table's host can do that.");
        let button = Button::new(Control::Lend, "Let a bot play for them").icon(Icon::Bot).primary().unless(may_lend);
        if button.show(painter, rect.cut_bottom(TOUCH, TIGHT)) {
            session.send(&Command::Lend { seat });
            chosen.close();
        }
    }
    let award = |points: u8, name: &str| if points > 0 { format!(": {name}") } else { String::new() };
    let (held, stock) = (player.holdings, player.holdings.stock);
    let ships = if game.board().has_ships() { format!("ships {}, ", stock.ships) } else { String::new() };
    let mut lines = vec![
        (Icon::Points, format!("{} of {} points", score.total(), options.target)),
        (Icon::Hand, format!("{} in hand", counted(held.cards, "good"))),
        (Icon::Card, counted(held.devcards, "development card")),
        (
            Icon::Knight,
            format!("{} played{}", counted(held.knights_played, "knight"), award(score.largest_army, "Largest Army")),
        ),
        (Icon::Route, format!("A route of {}{}", held.route_length, award(score.longest_route, game.route_award()))),
        (
            Icon::Home,
            format!("Left: roads {}, {ships}settlements {}, cities {}", stock.roads, stock.towns, stock.cities),
        ),
    ];
    for (icon, points, source) in
        [(Icon::Points, score.islands, "new islands"), (Icon::Trade, score.trade_routes, "trade routes")]
    {
        if points > 0 {
            lines.insert(1, (icon, format!("{points} of them from {source}")));
        }
    }
    if let Some(leaning) = player.controller.level().and_then(|level| looks::leaning(player.name, level)) {
        lines.insert(0, (Icon::Bot, leaning.to_owned()));
    }
    painter.scroll(rect.shrink2(vec2(TIGHT, 0.0)), "player", |painter, column| {
        for (icon, words) in lines {
            let height = painter.measure(&Text::body(&words), column.width() - 30.0).y + 6.0;
            let mut row = column.cut_top(height, 0.0);
            painter.tinted(square(row.cut_left(20.0, GAP).center(), 20.0), icon, ACTION);
            painter.text(row, Text::body(&words));
        }
        if *player.controller != Controller::Local && options.player_trades {
            painter.switch(column.cut_top(TOUCH, 0.0), Switch::MutedOffers, "Mute their offers", &mut muted.0[seat]);
        }
    });
}
