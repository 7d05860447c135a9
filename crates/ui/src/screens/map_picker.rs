//! Choosing a map by its picture.

use bevy::prelude::{App, IntoSystemConfigs, NextState, Res, ResMut, Update, in_state};
use egui::vec2;
use quayholm_game::Online;
use quayholm_net::Session;
use quayholm_net::protocol::{Command, Listing, MapOffer};

use crate::control::Control;
use crate::dialogs::{Dialogs, Problem};
use crate::forms::{bad_file_row, draw_map_card};
use crate::map_catalog::{CatalogEntry, MapCatalog};
use crate::navigation::{Back, Screen};
use crate::network::{host_plays, reset_target};
use crate::sets::UiSet;
use crate::settings::Settings;
use crate::theme::{ACTION, CARD, GAP, RADIUS};
use crate::widgets::{Canvas, Cut, Page};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(UiSet::Screen).run_if(in_state(Screen::Maps)));
}

fn draw(
    mut canvas: Canvas,
    mut screen: ResMut<NextState<Screen>>,
    mut dialogs: Dialogs,
    mut back: ResMut<Back>,
    mut settings: ResMut<Settings>,
    catalog: Res<MapCatalog>,
    online: Option<Res<Online>>,
) {
    let painter = &mut canvas.painter("maps");
    let session = online.as_ref().map(|online| online.session());
    let table = session.as_ref().and_then(|session| session.room().game_of(session.name()));
    let offer = |entry: &CatalogEntry| session.as_ref()?.room().maps.iter().find(|map| *map.name == *entry.map.name());
    let entries: Vec<_> =
        catalog.entries.iter().enumerate().filter(|(_, entry)| session.is_none() || offer(entry).is_some()).collect();
    let (chosen, parent) = match session {
        Some(_) => (Some(table.map_or(&*settings.lineup.map, |table| &table.options.map).to_owned()), Screen::Together),
        None => (Some(settings.lineup.map.clone()), Screen::NewGame),
    };
    let is_played = |&expansion: &_| session.as_ref().is_none_or(|session| host_plays(session, expansion));
    let expansion = table.map_or(settings.lineup.options, |table| table.options.rules).expansion.filter(is_played);
    let Page { body, closed, .. } = painter.page("Choose a map", vec2(960.0, 760.0));
    if closed || back.take() {
        screen.set(parent);
    }
    let across = if body.width() > 700.0 { 2 } else { 1 };
    painter.scroll(body, "maps", |painter, column| {
        for entries in entries.chunks(across) {
            for (place, &(index, entry)) in column.cut_top(140.0, GAP).columns(across, GAP).zip(entries) {
                let painter = &mut painter.within(place, entry.map.name());
                let response = painter.control(place, Control::Map(index), entry.map.title());
                let face = painter.key_cap(&response, CARD, true);
                if Some(entry.map.name()) == chosen.as_deref() {
                    painter.outline(face, RADIUS, 3.0, ACTION);
                }
                draw_map_card(painter, face.shrink(6.0), entry, expansion, true);
                if response.clicked() {
                    match session.as_ref().zip(table.zip(offer(entry))) {
                        Some((session, (table, map))) => _ = session.send(&move_table(table, map, session, &catalog)),
                        None => settings.lineup.move_to(&entry.map),
                    }
                    screen.set(parent);
                }
            }
        }
        for (index, bad) in catalog.bad.iter().enumerate() {
            if bad_file_row(painter, column.cut_top(64.0, GAP), index, bad) {
                dialogs.open(Problem { title: "Cannot use this map", detail: bad.to_string() });
            }
        }
    });
}

/// Returns the command that moves `table` to `map`. Bots give up their seats if the map has too few.
fn move_table(table: &Listing, map: &MapOffer, session: &Session, catalog: &MapCatalog) -> Command {
    let (mut options, mut bots) = (table.options.clone(), table.bots());
    options.map = map.name.clone();
    reset_target(&mut options, session, catalog);
    bots.truncate(map.seats[1].saturating_sub(table.users().count()));
    Command::GameOptionsChanged { options, bots }
}
