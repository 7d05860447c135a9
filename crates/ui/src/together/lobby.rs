//! A host's lobby: its open tables and who is there.

use bevy::prelude::{EventReader, EventWriter, NextState, Res, ResMut};
use egui::{Rect, vec2};
use quayholm_game::Online;
use quayholm_net::protocol::{Command, TableOptions};
use quayholm_net::{Name, Session, Status};

use super::door::heading;
use super::{Chat, Errand, Stay};
use crate::atlas::Atlas;
use crate::dialogs::{Back, Dialog, Dialogs, Field, Typed};
use crate::pen::{Button, Canvas, Cut, Pen, Text};
use crate::screens::{Screen, page};
use crate::settings::{Lineup, Settings};
use crate::theme::{GAP, SOFT_INK, TOUCH};

pub(super) fn draw(
    mut canvas: Canvas,
    (mut dialogs, mut back): (ResMut<Dialogs>, ResMut<Back>),
    (mut errands, mut screen): (EventWriter<Errand>, ResMut<NextState<Screen>>),
    (online, stay, chat): (Res<Online>, Res<Stay>, Res<Chat>),
    (settings, atlas): (Res<Settings>, Res<Atlas>),
) {
    let (pen, session) = (&mut canvas.pen("lobby"), &*online.session());
    let seated = session.room().game_of(session.name()).filter(|_| *session.status() == Status::Connected);
    let go_back = || match seated {
        Some(_) => _ = session.send(&Command::LeaveGame),
        None if stay.is_hosting() && session.room().users.len() > 1 => dialogs.open(Dialog::Leave),
        None => _ = errands.send(Errand::Depart),
    };
    let (mut header, body) =
        page(pen, "", vec2(600.0, if seated.is_some() { 760.0 } else { 460.0 }), &mut back, go_back);
    if let Status::Dialling(why) = session.status() {
        pen.text(header, Text::heading("Connecting"));
        let failure = why.as_ref().map(|why| format!("\n\nNo luck so far: {why}. Still trying.")).unwrap_or_default();
        pen.text(body.shrink(GAP), Text::body(&format!("{}{failure}", stay.address)).colour(SOFT_INK).centred());
        return;
    }
    chat.button(pen, header.cut_right(TOUCH, GAP), &mut dialogs);
    match seated {
        Some(game) => super::table::draw(pen, [header, body], session, game, &atlas, &mut dialogs, &mut screen),
        None => {
            pen.text(header, Text::heading("Tables"));
            draw_tables(pen, body, session, &stay, &settings.lineup, &atlas, &mut dialogs);
        }
    }
}

fn draw_tables(
    pen: &mut Pen,
    body: Rect,
    session: &Session,
    stay: &Stay,
    lineup: &Lineup,
    atlas: &Atlas,
    dialogs: &mut Dialogs,
) {
    let room = session.room();
    pen.scroll(body, "tables", |pen, column| {
        if let Some(hosting) = &stay.hosting {
            let words = match hosting.addresses.join(" or ") {
                none if none.is_empty() => "You are hosting, but this device is on no network.".into(),
                addresses => format!("You are hosting. Others find you under Join nearby, or type {addresses}"),
            };
            pen.paragraph(column, Text::body(&words).colour(SOFT_INK), GAP);
        }
        let mut pair = column.cut_top(52.0, GAP);
        if Button::new("New table").icon("icons/plus").primary().show(pen, pair.cut_left(pair.width() / 2.0 - 4.0, GAP))
        {
            create_table(session, lineup, None);
        }
        if Button::new("With a password").show(pen, pair) {
            dialogs.open(Dialog::typing(Field::NewPassword));
        }
        for game in &room.games {
            let row = column.cut_top(60.0, GAP);
            if !pen.ui.is_rect_visible(row) {
                continue;
            }
            let map = atlas.named(&game.options.map).map_or(&*game.options.map, |page| page.map.title());
            let about = format!("{map}, {} of {} seats taken", game.seats.iter().flatten().count(), game.seats.len());
            let icon = if game.has_password { "icons/lock" } else { "icons/person" };
            match pen
                .within(row, game.id)
                .entry(row, &format!("Join {}", game.name), icon, &game.name, &about)
                .clicked()
            {
                true if game.has_password => dialogs.open(Dialog::typing(Field::Password(game.id))),
                true => _ = session.send(&Command::JoinGame { game: game.id, password: None }),
                false => {}
            }
        }
        heading(pen, column, "Here now");
        let (named, unnamed) = room.users.split_at(room.users.len().min(30));
        let names: Vec<&str> = named.iter().map(|name| &**name).collect();
        let more = if unnamed.is_empty() { String::new() } else { format!(" and {} more", unnamed.len()) };
        pen.paragraph(column, Text::body(&(names.join(", ") + &more)), 0.0);
    });
}

/// On the map and by the rules of the last new game, as far as the host has that map.
fn create_table(session: &Session, lineup: &Lineup, password: Option<Name>) {
    let maps = &session.room().maps;
    let Some(map) = maps.iter().find(|map| *map.name == lineup.map).or(maps.first()) else { return };
    let options = TableOptions { map: map.name.clone(), rules: lineup.options, turn_seconds: None, paced: true };
    let name = Name::new(&format!("{}'s table", session.name())).unwrap_or(session.name().clone());
    session.send(&Command::CreateGame { name, options, password });
}

pub(super) fn take_typed(mut typed: EventReader<Typed>, online: Res<Online>, settings: Res<Settings>) {
    for Typed { field, text } in typed.read() {
        let session = online.session();
        match (*field, Name::new(text)) {
            (Field::NewPassword, Ok(password)) => create_table(&session, &settings.lineup, Some(password)),
            (Field::Password(game), password) => _ = session.send(&Command::JoinGame { game, password: password.ok() }),
            (Field::Guest, Ok(name)) => _ = session.send(&Command::AddGuest { name }),
            _ => {}
        }
    }
}
