//! The page that the lobby is drawn on, and which of its views that holds.

use bevy::prelude::{App, Commands, Condition, IntoSystemConfigs, Res, ResMut, Update, in_state, resource_exists};
use egui::vec2;
use quayholm_game::Online;
use quayholm_net::Status;

use crate::leaving::LeaveFrom;
use crate::navigation::{Back, Screen};
use crate::network::{Connection, HomeHost, Purpose};
use crate::sets::UiSet;
use crate::theme::{GAP, SOFT_INK};
use crate::widgets::{Canvas, Page, Painter, Text};
use crate::words::{host_says, tr};

pub(super) fn plugin(app: &mut App) {
    add_view(app, LobbyView::Connecting, draw_connecting);
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum LobbyView {
    Connecting,
    Tables,
    Finding,
    WaitingTable,
}

/// Runs `draw` while the lobby shows `view`.
pub(super) fn add_view<Marker>(app: &mut App, view: LobbyView, draw: impl IntoSystemConfigs<Marker>) {
    let is_shown = move |online: Res<Online>, connection: Res<Connection>| {
        let session = online.session();
        view == match session.room().game_of(session.name()) {
            _ if matches!(session.status(), Status::Dialling(_)) => LobbyView::Connecting,
            Some(_) => LobbyView::WaitingTable,
            None if connection.purpose == Purpose::FindGame => LobbyView::Finding,
            None => LobbyView::Tables,
        }
    };
    let in_the_lobby = in_state(Screen::Together).and(resource_exists::<Online>).and(resource_exists::<Connection>);
    app.add_systems(Update, draw.in_set(UiSet::Screen).run_if(in_the_lobby.and(is_shown)));
}

/// Draws a page from which Back leaves the host.
pub(super) fn lobby_page(painter: &mut Painter, title: &str, back: &mut Back, commands: &mut Commands) -> Page {
    let page = painter.page(title, vec2(600.0, 500.0));
    if page.closed || back.take() {
        commands.trigger(LeaveFrom::Lobby);
    }
    page
}

fn draw_connecting(
    mut commands: Commands,
    mut canvas: Canvas,
    mut back: ResMut<Back>,
    (online, connection, home): (Res<Online>, Res<Connection>, Res<HomeHost>),
) {
    let painter = &mut canvas.painter("lobby");
    let body = lobby_page(painter, tr!("lobby-connecting"), &mut back, &mut commands).body;
    let (session, mut words) = (online.session(), connection.address.to_string());
    if let Status::Dialling(Some(why)) = session.status() {
        let failure = tr!("lobby-no-luck", cause = host_says(&session, why).trim_end_matches('.'));
        words = format!("{words}\n\n{failure}");
        if home.0.is_some() {
            words = format!("{words} {}", tr!("lobby-maybe-offline"));
        }
    }
    painter.text(body.shrink(GAP), Text::body(&words).colour(SOFT_INK).centred());
}
