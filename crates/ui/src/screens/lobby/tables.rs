//! The list of open tables, and of who is there.

use bevy::prelude::{App, Commands, EventReader, IntoSystemConfigs, Res, ResMut, Update, resource_exists};
use egui::Rect;
use quayholm_game::Online;
use quayholm_net::protocol::{Command, ExtraCommand, Features, TableOptions};
use quayholm_net::{Invite, Name, Session};

use super::frame::{LobbyView, add_view, lobby_page};
use crate::art::Icon;
use crate::control::Control;
use crate::dialogs::{Dialogs, Field, TextEntry, Typed};
use crate::forms::title_with;
use crate::map_catalog::MapCatalog;
use crate::navigation::Back;
use crate::network::{
    ChatButton, Connection, Purpose, host_plays, host_takes, hosted_map_title, name_table, table_title,
};
use crate::sets::UiSet;
use crate::settings::{Lineup, Settings};
use crate::theme::{GAP, SOFT_INK, TOUCH};
use crate::widgets::{Button, Canvas, Cut, Overlay, Page, Text};
use crate::words::{tr, will_not_do};

pub(super) fn plugin(app: &mut App) {
    add_view(app, LobbyView::Tables, draw);
    app.add_systems(Update, take_typed.in_set(UiSet::Listen).run_if(resource_exists::<Online>));
}

fn draw(
    mut commands: Commands,
    mut canvas: Canvas,
    (mut dialogs, mut back, chat): (Dialogs, ResMut<Back>, ChatButton),
    (online, mut connection): (Res<Online>, ResMut<Connection>),
    (settings, catalog): (Res<Settings>, Res<MapCatalog>),
) {
    let (painter, session) = (&mut canvas.painter("lobby"), &*online.session());
    let Page { mut header, body, .. } = lobby_page(painter, tr!("lobby-tables"), &mut back, &mut commands);
    chat.show_for_dialog(painter, header.cut_right(TOUCH, GAP), &mut dialogs);
    let room = session.room();
    if connection.purpose == Purpose::NewTable {
        connection.purpose = Purpose::Tables;
        create_table(session, &settings.lineup, None);
    }
    painter.scroll(body, "tables", |painter, column| {
        if let Some(hosting) = &connection.hosting {
            let either = |first: String, next: String| tr!("lobby-either-address", first = first, next = next);
            let words = match hosting.addresses().iter().cloned().reduce(either) {
                None => tr!("lobby-hosting-alone").into(),
                Some(addresses) => tr!("lobby-hosting", addresses = addresses),
            };
            painter.paragraph(column, Text::body(&words).colour(SOFT_INK), GAP);
        }
        let mut pair = column.cut_top(52.0, GAP);
        if Button::new(Control::NewTable, tr!("together-new-table"))
            .icon(Icon::Plus)
            .primary()
            .show(painter, pair.cut_left(pair.width() / 2.0 - 4.0, GAP))
        {
            create_table(session, &settings.lineup, None);
        }
        if Button::new(Control::NewLockedTable, tr!("lobby-with-password")).show(painter, pair) {
            dialogs.open(TextEntry::new(Field::NewPassword, ""));
        }
        let has = |feature| session.host_features().has(feature);
        let offered = [
            (Features::MATCHES, Control::FindGame, tr!("together-find-game")),
            (Features::INVITES, Control::TypeCode, tr!("together-have-code")),
        ];
        let offered: Vec<_> = offered.into_iter().filter(|&(feature, ..)| has(feature)).collect();
        let row = if offered.is_empty() { Rect::NOTHING } else { column.cut_top(TOUCH, GAP) };
        for (&(_, control, label), place) in offered.iter().zip(row.columns(offered.len(), GAP)) {
            match Button::new(control, label).show(painter, place) {
                true if control == Control::FindGame => connection.purpose = Purpose::FindGame,
                true => dialogs.open(TextEntry::new(Field::Invitation, "")),
                false => {}
            }
        }
        for game in &room.games {
            let row = column.cut_top(60.0, GAP);
            if !painter.ui.is_rect_visible(row) {
                continue;
            }
            let (map, table) = (hosted_map_title(&catalog, &game.options.map), table_title(&game.name));
            let (map, taken) = (title_with(&map, game.options.rules.expansion), game.seats.iter().flatten().count());
            let about = tr!("lobby-seats-taken", map = map, taken = taken, seats = game.seats.len());
            let icon = if game.has_password { Icon::Lock } else { Icon::Person };
            match painter
                .within(row, game.id)
                .entry(row, Control::JoinTable(game.id), &tr!("lobby-join-table", table = &table), icon, &table, &about)
                .clicked()
            {
                true if game.has_password => dialogs.open(TextEntry::new(Field::Password(game.id), "")),
                true => _ = session.send(&Command::JoinGame { game: game.id, password: None }),
                false => {}
            }
        }
        painter.section(column, tr!("lobby-here-now"));
        let (named, unnamed) = room.users.split_at(room.users.len().min(30));
        let names = named.iter().map(|name| &**name).collect::<Vec<_>>().join(", ");
        let names =
            if unnamed.is_empty() { names } else { tr!("lobby-and-more", names = names, count = unnamed.len()) };
        painter.paragraph(column, Text::body(&names), 0.0);
    });
}

/// Asks the host for a new table, on the map and by the rules of the last new game, as far as the host has those.
fn create_table(session: &Session, lineup: &Lineup, password: Option<Name>) {
    let maps = &session.room().maps;
    let Some(map) = maps.iter().find(|map| *map.name == lineup.map).or(maps.first()) else { return };
    let mut rules = lineup.options;
    if rules.expansion.take_if(|&mut expansion| !host_plays(session, expansion)).is_some() {
        rules.target = map.target;
    }
    rules.paired_turns &= host_takes(session, &rules);
    let options = TableOptions { map: map.name.clone(), rules, turn_seconds: None, paced: true };
    session.send(&Command::CreateGame { name: name_table(session.name()), options, password });
}

fn take_typed(
    mut typed: EventReader<Typed>,
    mut overlay: ResMut<Overlay>,
    online: Res<Online>,
    settings: Res<Settings>,
) {
    for Typed { field, text } in typed.read() {
        let session = online.session();
        match (*field, Name::new(text)) {
            (Field::NewPassword, Ok(password)) => create_table(&session, &settings.lineup, Some(password)),
            (Field::Password(game), password) => _ = session.send(&Command::JoinGame { game, password: password.ok() }),
            (Field::Invitation, _) => match text.parse::<Invite>() {
                Ok(Invite { code, .. }) => _ = session.send_extra(&ExtraCommand::JoinByCode { code }),
                Err(why) => overlay.say(will_not_do(why), None),
            },
            (Field::Guest, Ok(name)) => _ = session.send(&Command::AddGuest { name }),
            _ => {}
        }
    }
}
