//! Leaving a game or a lobby, with a warning if anything would be lost.

use bevy::prelude::*;
use quayholm_game::entities::Controller;
use quayholm_game::{Online, Storage};
use quayholm_net::Session;
use quayholm_net::protocol::{Occupant, Presence};

use crate::control::Control;
use crate::dialogs::{Confirm, Dialogs};
use crate::network::{Connection, NetworkRequest};
use crate::words::tr;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(ask_first);
}

/// An event: the person wants to go home from here. Every way out triggers this, so that none can skip the warning.
#[derive(Event, Clone, Copy, PartialEq)]
pub(crate) enum LeaveFrom {
    Menu,
    /// The sheet of a result or a lesson, from which the button itself says what is left behind.
    Sheet,
    Lobby,
}

fn ask_first(
    from: Trigger<LeaveFrom>,
    mut commands: Commands,
    mut dialogs: Dialogs,
    (connection, online, storage): (Option<Res<Connection>>, Option<Res<Online>>, Option<Res<Storage>>),
    controllers: Query<&Controller>,
) {
    let has_a_seat = controllers.iter().any(|&controller| controller == Controller::Local);
    let hosting = connection.as_ref().and_then(|connection| connection.hosting.as_ref());
    let is_saved = storage.is_some_and(|storage| storage.trouble().is_none());
    let about_the_game = match online {
        _ if *from != LeaveFrom::Menu => None,
        Some(online) if has_a_seat && hosting.is_none() => seat_warning(&online.session()),
        None if !is_saved => Some(tr!("leaving-unsaved")),
        _ => None,
    };
    let cuts_others_off = hosting.is_some_and(|hosting| *from != LeaveFrom::Lobby || hosting.devices() > 1);
    let warnings: Vec<_> =
        cuts_others_off.then_some(tr!("leaving-as-host")).into_iter().chain(about_the_game).collect();
    if warnings.is_empty() {
        return leave(&mut commands);
    }
    let (detail, button) = (warnings.join("\n\n"), (Control::Leave, tr!("leaving-leave")));
    dialogs.open(Confirm { question: tr!("leaving-question"), detail, button, on_yes: Box::new(leave) });
}

/// Says what becomes of a seat that is left at another device's table, if its game is not over.
fn seat_warning(session: &Session) -> Option<&'static str> {
    let game = session.seating().filter(|game| game.revealed.is_none())?;
    if !session.table().is_some_and(|table| table.is_match) {
        return Some(tr!("leaving-seat-waits"));
    }
    let stays = |(player, presence): &(&Occupant, &Presence)| player.user().is_some() && **presence != Presence::Lent;
    let has_a_rival = game.players.iter().zip(&game.presence).filter(stays).count() > 1;
    Some(if has_a_rival { tr!("leaving-loses-match") } else { tr!("leaving-costs-nothing") })
}

fn leave(commands: &mut Commands) {
    commands.send_event(NetworkRequest::Leave);
    commands.run_system_cached(|mut dialogs: Dialogs| dialogs.close_all());
}
