//! A table that has not started: its map, its seats and its rules. Only its host can change them.

use bevy::prelude::{App, NextState, Res, ResMut};
use egui::{Rect, vec2};
use quayholm_ai::Level;
use quayholm_game::{Online, Participant};
use quayholm_net::Session;
use quayholm_net::protocol::{BotSeat, Command, ExtraCommand, Occupant};
use quayholm_rules::{Expansion, Seat};

use super::frame::{LobbyView, add_view};
use super::seat_dialogs::{ColourDialog, LevelDialog, host_has, palette_of, seat_bot};
use crate::art::Icon;
use crate::control::{Control, Switch};
use crate::dialogs::{Dialogs, Field, TextEntry};
use crate::forms::{expansion_row, house_rules, map_button};
use crate::map_catalog::MapCatalog;
use crate::navigation::{Back, Screen};
use crate::network::{
    ChatButton, InviteDialog, can_keep_order, confirm_removal, host_plays, host_takes, hosted_map_title, reset_target,
    table_title, timers,
};
use crate::settings::{Settings, USUAL_LEVEL};
use crate::theme::{CARD, GAP, RADIUS, RECESSED, SOFT_INK, TOUCH};
use crate::widgets::{Button, Canvas, Cut, FormFactor, Page, Painter, Text, square};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    add_view(app, LobbyView::WaitingTable, draw);
}

fn draw(
    mut canvas: Canvas,
    mut screen: ResMut<NextState<Screen>>,
    (mut dialogs, mut back, chat): (Dialogs, ResMut<Back>, ChatButton),
    (online, catalog, mut settings): (Res<Online>, Res<MapCatalog>, ResMut<Settings>),
) {
    let (painter, session) = (&mut canvas.painter("lobby"), online.session());
    let Some(game) = session.room().game_of(session.name()) else { return };
    painter.options.palette = palette_of(game, &session, &settings);
    let Page { mut header, mut body, closed } = painter.page("", vec2(600.0, 760.0));
    if closed || back.take() {
        session.send(&Command::LeaveGame);
    }
    chat.show_for_dialog(painter, header.cut_right(TOUCH, GAP), &mut dialogs);
    let hosts = if game.host == *session.name() { Ok(()) } else { Err(tr!("lobby-only-host", name = &*game.host)) };
    let place = if painter.form_factor() == FormFactor::Landscape {
        header.cut_right(200.0, GAP)
    } else {
        body.cut_bottom(52.0, GAP)
    };
    let label =
        if hosts.is_ok() { tr!("lobby-start").into() } else { tr!("lobby-waiting-for-host", name = &*game.host) };
    if Button::new(Control::Start, &label).primary().unless(hosts.clone()).show(painter, place) {
        session.send(&Command::StartGame);
    }
    painter.text(header, Text::heading(&table_title(&game.name)));

    let (mut options, mut bots) = (game.options.clone(), game.bots());
    painter.scroll(body, "table", |painter, column| {
        if session.table().is_some()
            && Button::new(Control::Invite, tr!("lobby-invite"))
                .icon(Icon::Link)
                .show(painter, column.cut_top(TOUCH, GAP))
        {
            dialogs.open(InviteDialog);
        }
        let (map, expansion) = (catalog.named(&options.map), options.rules.expansion);
        let response =
            map_button(painter, column.cut_top(92.0, GAP), map, expansion, &hosted_map_title(&catalog, &options.map));
        if painter.tapped(&response, hosts.as_ref().err().map(String::as_str)) {
            screen.set(Screen::Maps);
        }
        if host_plays(&session, Expansion::Knights) && expansion_row(painter, column, &mut options.rules.expansion) {
            reset_target(&mut options, &session, &catalog);
            // A rematch opens a new table, which starts from the lineup.
            hosts.is_ok().then(|| catalog.set_expansion(&mut settings.lineup, options.rules.expansion));
        }
        for (index, occupant) in game.seats.iter().enumerate() {
            let row = column.cut_top(52.0, 4.0);
            let painter = &mut painter.within(row, index);
            draw_seat(
                painter,
                row,
                (Seat::new(index), occupant.as_ref()),
                (&session, &mut dialogs),
                hosts.is_ok().then_some(&mut bots),
            );
        }
        let free = game.seats.iter().find(|seat| seat.is_none()).map(drop).ok_or(tr!("lobby-no-free-seat"));
        column.cut_top(4.0, 0.0);
        if Button::new(Control::AddGuest, tr!("lobby-add-guest"))
            .icon(Icon::Person)
            .unless(free)
            .show(painter, column.cut_top(TOUCH, GAP))
        {
            dialogs.open(TextEntry::new(Field::Guest, ""));
        }
        painter.paragraph(column, Text::body(tr!("lobby-turn-timer")).heavy(), 4.0);
        let timers = timers();
        let timers = timers.each_ref().map(|(seconds, label)| (*seconds, Control::TurnTimer(*seconds), &**label));
        painter.segments(column.cut_top(TOUCH, GAP), &mut options.turn_seconds, &timers);
        painter.switch(column.cut_top(TOUCH, GAP), Switch::BotsPause, tr!("lobby-bots-pause"), &mut options.paced);
        if let Some(table) = session.table() {
            let mut access = table.access;
            painter.switch(column.cut_top(TOUCH, GAP), Switch::Unlisted, tr!("lobby-unlisted"), &mut access.unlisted);
            painter.switch(
                column.cut_top(TOUCH, GAP),
                Switch::Watchable,
                tr!("lobby-watchable"),
                &mut access.watchable,
            );
            (access != table.access).then(|| session.send_extra(&ExtraCommand::SetAccess { access }));
        }
        house_rules::draw(painter, column, &mut options.rules);
    });
    if !host_takes(&session, &options.rules) {
        painter.overlay.say(tr!("lobby-host-too-old"), None);
    } else if (&options, &bots) != (&game.options, &game.bots()) {
        session.send(&Command::GameOptionsChanged { options, bots });
    }
}

/// Draws one seat's row. `bots` is there for the host alone.
fn draw_seat(
    painter: &mut Painter,
    mut row: Rect,
    (seat, occupant): (Seat, Option<&Occupant>),
    (session, dialogs): (&Session, &mut Dialogs),
    bots: Option<&mut Vec<BotSeat>>,
) {
    let is_another = |person: &&Occupant| person.user().is_some() && person.name() != session.name();
    if let Some(person) = occupant.filter(is_another).filter(|_| bots.is_some()) {
        let label = tr!("lobby-remove-person", name = &**person.name());
        let remove =
            Button::icon_only(Control::RemovePerson(seat), &label, Icon::Trash).unless(can_keep_order(session));
        if remove.show(painter, row.cut_right(TOUCH, 4.0)) {
            dialogs.open(confirm_removal(person, false));
        }
    }
    let face = match (occupant, bots) {
        (Some(Occupant::Bot { .. }), Some(bots)) => {
            let remove = Button::icon_only(Control::RemoveBot(seat), tr!("lobby-remove-bot"), Icon::Trash);
            if remove.show(painter, row.cut_right(TOUCH, 4.0)) {
                bots.retain(|bot| bot.seat != seat);
            }
            let response = painter.control(row, Control::BotLevel(seat), tr!("lobby-change-level"));
            response.clicked().then(|| dialogs.open(LevelDialog(seat)));
            painter.key_cap(&response, CARD, true)
        }
        (Some(person), _) if person.user() == Some(session.name()) => {
            let response = painter.control(row, Control::SeatColour(seat), tr!("lobby-change-colour"));
            response.clicked().then(|| dialogs.open(ColourDialog(seat)));
            painter.key_cap(&response, CARD, true)
        }
        (_, bots) => {
            let label = tr!("lobby-add-bot");
            let width = (painter.measure(&Text::body(label).heavy(), f32::INFINITY).x + 2.0 * GAP).clamp(104.0, 170.0);
            if let Some(bots) = bots.filter(|_| occupant.is_none())
                && Button::new(Control::AddBot(seat), label).show(painter, row.cut_right(width, 4.0))
            {
                seat_bot(bots, seat, if host_has(session, USUAL_LEVEL) { USUAL_LEVEL } else { Level::Smart });
            }
            painter.fill(row, RADIUS, RECESSED);
            row
        }
    };
    let mut face = face.shrink2(vec2(10.0, 0.0)).at_most(vec2(f32::INFINITY, 28.0));
    painter.badge(face.cut_left(26.0, GAP).center(), 26.0, seat);
    let Some(occupant) = occupant else {
        painter.text(face, Text::body(tr!("lobby-open-seat")).colour(SOFT_INK));
        return;
    };
    let Participant { name, controller, .. } = Participant::from_wire(occupant);
    painter.portrait(square(face.cut_right(36.0, 4.0).center(), 36.0), &name, controller);
    let words = match (occupant.user(), controller.level()) {
        (Some(user), _) if **user != *name => tr!("lobby-seat-of-guest", name = name, user = &**user),
        (_, Some(level)) => tr!("lobby-seat-of-bot", name = name, level = level),
        _ => name,
    };
    painter.text(face, Text::body(&words).heavy());
}
