//! Telling a platform where the person is, so that a page that is loaded again goes back there.

use bevy::prelude::*;
use quayholm_game::entities::{Occasion, Table};
use quayholm_game::{Online, SavedGame, Storage};
use quayholm_net::{Errand, Status, TableCode, Token};
use quayholm_rules::Seal;
use serde::{Deserialize, Serialize};

use crate::dialogs::Dialogs;
use crate::navigation::Screen;
use crate::network::{Connection, HomeHost, NetworkRequest, Purpose};
use crate::platform::Services;
use crate::sets::UiSet;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, go_back.in_set(UiSet::Screen).run_if(resource_exists::<Noted>))
        .add_systems(Last, (note.run_if(not(resource_exists::<Noted>)), note_way_back));
}

/// Where the person was in the last run, until the app has gone back there.
#[derive(Resource)]
pub(crate) struct Noted(pub String);

#[derive(PartialEq, Serialize, Deserialize)]
enum Whereabouts {
    /// A game on this device, which its seal tells from the others.
    Game(Seal),
    Lesson,
    Seat {
        code: TableCode,
        token: Token,
    },
    Watching(TableCode),
}

fn go_back(mut commands: Commands, noted: Res<Noted>, storage: Option<Res<Storage>>, home: Res<HomeHost>) {
    if storage.as_ref().is_some_and(|storage| !storage.has_listed()) {
        return;
    }
    commands.remove_resource::<Noted>();
    let saved = |is_it: &dyn Fn(&SavedGame) -> bool| {
        storage.as_ref()?.games().iter().flatten().find(|game| is_it(game)).map(SavedGame::resume)
    };
    let visit = |errand, token| {
        let address = home.0.clone()?;
        Some(NetworkRequest::Join { address, nearby: None, token, purpose: Purpose::Errand(errand) })
    };
    let (game, request) = match serde_json::from_str(&noted.0) {
        Ok(Whereabouts::Game(seal)) => (saved(&|game| game.seal() == Some(seal)), None),
        Ok(Whereabouts::Lesson) => (saved(&|game| game.occasion() == Occasion::Lesson), None),
        Ok(Whereabouts::Seat { code, token }) => (None, visit(Errand::Join(code), Some(token))),
        Ok(Whereabouts::Watching(code)) => (None, visit(Errand::Watch(code), None)),
        Err(_) => (None, None),
    };
    game.map(|game| commands.send_event(game));
    request.map(|request| commands.send_event(request));
}

fn note(
    services: Res<Services>,
    table: Option<Single<&Table>>,
    (online, connection): (Option<Res<Online>>, Option<Res<Connection>>),
    mut noted: Local<Option<Option<Whereabouts>>>,
) {
    let Some(note) = services.note_whereabouts else { return };
    let session = online.as_ref().map(|online| online.session());
    let now = match (session, connection.as_ref().map(|connection| &connection.purpose), table) {
        (Some(session), ..) if *session.status() != Status::Connected => return,
        (_, Some(Purpose::Errand(Errand::Watch(code))), _) => Some(Whereabouts::Watching(code.clone())),
        (Some(session), ..) => (session.table().zip(session.token()))
            .map(|(table, token)| Whereabouts::Seat { code: table.code.clone(), token: token.clone() }),
        (None, _, Some(table)) if table.occasion == Occasion::Lesson => Some(Whereabouts::Lesson),
        (None, _, table) => table.and_then(|table| table.seal).map(Whereabouts::Game),
    };
    if noted.as_ref() != Some(&now) {
        note(now.as_ref().and_then(|now| serde_json::to_string(now).ok()).as_deref());
        *noted = Some(now);
    }
}

fn note_way_back(
    services: Res<Services>,
    screen: Option<Res<State<Screen>>>,
    dialogs: Dialogs,
    mut noted: Local<bool>,
) {
    let has_way_back = dialogs.any_open() || screen.is_none_or(|screen| *screen != Screen::Home);
    if let Some(note) = services.note_way_back.filter(|_| has_way_back != *noted) {
        note(has_way_back);
        *noted = has_way_back;
    }
}
