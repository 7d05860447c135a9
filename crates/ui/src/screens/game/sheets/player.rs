//! Everything that is public about one player, in words.

use bevy::prelude::{App, Event, Query, Res, ResMut, Resource, Trigger, With};
use egui::{Rect, vec2};
use quayholm_game::Online;
use quayholm_game::entities::{Controller, OutsideBot, Player};
use quayholm_net::Session;
use quayholm_net::protocol::Command;
use quayholm_rules::{Gift, Seat, Track};

use super::frame::{SheetCanvas, header};
use super::incoming_offer::Muted;
use crate::art::Icon;
use crate::control::{Control, Switch};
use crate::dialogs::Dialogs;
use crate::looks;
use crate::network::{TimerDialog, can_keep_order, confirm_removal};
use crate::screens::game::query::{GameQuery, PlayerDataItem};
use crate::screens::game::schedule::ScopedState;
use crate::screens::game::sheet_slot::{ChosenSheet, Sheet, add_sheet, is_chosen};
use crate::theme::{ACTION, GAP, TIGHT, TOUCH};
use crate::widgets::{Button, Cut, Painter, Text, square};
use crate::words::{gift, tr};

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
    (mut chosen, mut muted, mut dialogs): (ResMut<ChosenSheet>, ResMut<Muted>, Dialogs),
    (game, subject, online): (GameQuery, Res<Subject>, Option<Res<Online>>),
    programs: Query<&Player, With<OutsideBot>>,
) {
    let seat = subject.0;
    let (ref mut painter, mut rect) = canvas.painter((Sheet::Player, seat));
    let (player, score, options) = (game.player(seat), game.score(seat), game.public().options);
    let title = match player.controller.level().filter(|_| !programs.iter().any(|program| program.0 == seat)) {
        Some(level) => tr!("sheet-player-bot", name = player.name.as_str(), level = level),
        None => player.name.to_string(),
    };
    let mut top = rect.cut_top(TOUCH, TIGHT);
    painter.badged_portrait(square(top.cut_left(TOUCH, GAP).center(), 44.0), seat, player.name, *player.controller);
    header(painter, &mut chosen, &mut top, &title);
    let online = online.filter(|online| online.session().table().is_none_or(|table| !table.is_match));
    if let Some(session) = online.as_ref().filter(|_| player.is_away()).map(|online| online.session()) {
        let hosting = session.seating().filter(|table| table.seats.contains(table.host));
        let may_lend = hosting.map(drop).ok_or(tr!("sheet-player-only-host"));
        let button = Button::new(Control::Lend, tr!("sheet-player-lend")).icon(Icon::Bot).primary().unless(may_lend);
        if button.show(painter, rect.cut_bottom(TOUCH, TIGHT)) {
            session.send(&Command::Lend { seat });
            chosen.close();
        }
    }
    if let Some(online) = online.as_ref().filter(|_| game.public().winner().is_none())
        && draw_host_buttons(painter, &mut rect, seat, &online.session(), &mut dialogs)
    {
        chosen.close();
    }
    let (held, stock, has_ships) = (player.holdings, player.holdings.stock, game.board().has_ships());
    let army = tr!("sheet-player-army", count = held.knights_played, largest = score.largest_army > 0);
    let route = match score.longest_route {
        0 => tr!("sheet-player-route", length = held.route_length),
        _ => tr!("sheet-player-longest-route", length = held.route_length, award = game.route_award()),
    };
    let (roads, towns, cities) = (stock.roads, stock.towns, stock.cities);
    let pieces = match has_ships {
        true => {
            tr!("sheet-player-stock-with-ships", roads = roads, ships = stock.ships, towns = towns, cities = cities)
        }
        false => tr!("sheet-player-stock", roads = roads, towns = towns, cities = cities),
    };
    let mut lines = vec![
        (Icon::Points, tr!("sheet-player-points", count = score.total(), target = options.target)),
        (Icon::Hand, tr!("sheet-player-hand", count = held.cards)),
        (Icon::Card, tr!("sheet-player-development-cards", count = held.devcards)),
        (Icon::Knight, army),
        (Icon::Route, route),
        (Icon::Home, pieces),
    ];
    if game.public().has_knights() {
        lines.splice(1..4, knights_lines(&game, &player));
    }
    let landmarks = if options.has_knights() { score.cards } else { 0 };
    for (icon, points, words) in [
        (Icon::Points, score.islands, tr!("sheet-player-from-new-land", count = score.islands)),
        (Icon::Points, score.gifts, tr!("sheet-player-from-gifts", count = score.gifts)),
        (Icon::Trade, score.trade_routes, tr!("sheet-player-from-trade-routes", count = score.trade_routes)),
        (Icon::Shield, score.defender, tr!("sheet-player-from-defending", count = score.defender)),
        (Icon::Merchant, score.merchant, tr!("sheet-player-from-merchant", count = score.merchant)),
        (Icon::Card, landmarks, tr!("sheet-player-from-landmarks", count = landmarks)),
    ] {
        if points > 0 {
            lines.insert(1, (icon, words));
        }
    }
    let harbours = game.public().gifts_of(game.board(), seat).filter(|gift| matches!(gift, Gift::Harbour(_)));
    lines.extend(harbours.map(|harbour| (Icon::Bank, tr!("sheet-player-was-given", gift = gift(harbour)))));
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
            painter.switch(
                column.cut_top(TOUCH, 0.0),
                Switch::MutedOffers,
                tr!("sheet-player-mute"),
                &mut muted.0[seat],
            );
        }
    });
}

/// Returns the lines for a player's cards, knights and improvements in a game with knights.
fn knights_lines(game: &GameQuery, player: &PlayerDataItem) -> Vec<(Icon, String)> {
    let (held, knights, seat) = (player.holdings, &game.public().knights, player.seat());
    let own = &knights.players[seat];
    let track_line = |track: Track| {
        let holds = knights.metropolis(track).is_some_and(|(holder, _)| holder == seat);
        let (level, count) = (own.level(track), own.progress_of(track));
        let words = match holds {
            true => tr!("sheet-player-track-with-metropolis", track = track, level = level, count = count),
            false => tr!("sheet-player-track", track = track, level = level, count = count),
        };
        (looks::track(track).icon, words)
    };
    let mut lines = vec![
        (Icon::Hand, tr!("sheet-player-hand-and-limit", count = held.cards, limit = held.discard_limit)),
        (Icon::Shield, tr!("sheet-player-defence", strength = held.contribution, count = own.knights().len())),
    ];
    lines.extend(Track::ALL.map(track_line));
    lines
}

/// Draws what the table's host can do about a person at another device, and returns whether one was chosen.
fn draw_host_buttons(
    painter: &mut Painter,
    rect: &mut Rect,
    seat: Seat,
    session: &Session,
    dialogs: &mut Dialogs,
) -> bool {
    let hosted = session.seating().filter(|table| table.seats.contains(table.host) && !table.seats.contains(seat));
    let Some(person) = hosted.and_then(|table| table.players.get(seat.index())).filter(|who| who.user().is_some())
    else {
        return false;
    };
    let (mut row, is_able) = (rect.cut_bottom(TOUCH, TIGHT), can_keep_order(session));
    let left = row.cut_left((row.width() - GAP) / 2.0, GAP);
    let times = Button::new(Control::SetTimer, tr!("sheet-player-timer")).unless(is_able).show(painter, left);
    let removes =
        Button::new(Control::RemovePerson(seat), tr!("sheet-player-remove")).unless(is_able).show(painter, row);
    times.then(|| dialogs.open(TimerDialog));
    removes.then(|| dialogs.open(confirm_removal(person, true)));
    times || removes
}
