//! Remembering the last host, and the games that this device has a seat in, so that it can go back after a restart.

use bevy::prelude::*;
use quayholm_game::Online;
use quayholm_game::entities::{Controller, Table};
use quayholm_net::Status;

use super::connection::{Connection, Purpose};
use crate::sets::UiSet;
use crate::settings::{KeptSeat, Settings};
use crate::widgets::Overlay;
use crate::words::tr;

const MOST_KEPT: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        remember.in_set(UiSet::Listen).run_if(resource_exists::<Online>.and(resource_exists::<Connection>)),
    );
}

fn remember(
    online: Res<Online>,
    mut connection: ResMut<Connection>,
    mut settings: ResMut<Settings>,
    mut overlay: ResMut<Overlay>,
    (table, controllers): (Query<&Table>, Query<&Controller>),
) {
    let session = online.session();
    let Some(token) = session.token().filter(|_| *session.status() == Status::Connected) else { return };
    if connection.hosting.is_none() && settings.last_host.as_ref() != Some(&connection.address) {
        settings.last_host = Some(connection.address.clone());
    }
    let waiting_seat =
        session.table().filter(|_| session.seating().is_none()).map(|table| (table.code.clone(), token.clone()));
    if session.table().is_some() && settings.waiting_seat != waiting_seat {
        settings.waiting_seat = waiting_seat;
    }
    // With a code, the host itself says what has become of the table.
    if connection.returning.take().is_some_and(|returning| returning != *token) && connection.purpose == Purpose::Tables
    {
        overlay.say(tr!("network-game-unknown"), None);
    }
    let Some((game, table)) = session.seating().zip(table.get_single().ok()) else { return };
    let seat = KeptSeat {
        table: game.name.clone(),
        players: game.players.iter().map(|player| player.name().clone()).collect(),
        address: connection.hosting.is_none().then(|| connection.address.clone()),
        nearby: connection.nearby.clone(),
        token: token.clone(),
        code: session.table().map(|table| table.code.clone()),
    };
    let others = settings.kept_seats.iter().filter(|other| other.token != *token).cloned();
    // A host that has resigned is still needed by the others.
    let is_needed =
        connection.hosting.is_some() || controllers.iter().any(|&controller| controller == Controller::Local);
    let seats: Vec<_> = (is_needed && table.public.winner().is_none())
        .then_some(seat)
        .into_iter()
        .chain(others)
        .take(MOST_KEPT)
        .collect();
    if settings.kept_seats != seats {
        settings.kept_seats = seats;
    }
}
