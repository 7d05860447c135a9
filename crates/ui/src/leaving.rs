//! Leaving a game or a lobby, with a warning if anything would be lost, and warning when nothing is being saved.

use bevy::prelude::*;
use quayholm_game::entities::Controller;
use quayholm_game::{Online, Storage};
use quayholm_net::protocol::{Occupant, Presence};

use crate::control::Control;
use crate::dialogs::{Confirm, Dialogs, Problem};
use crate::network::{Connection, NetworkRequest};
use crate::sets::UiSet;
use crate::words::tr;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(ask_first)
        .add_systems(Update, warn_of_unsaved_moves.in_set(UiSet::Listen).run_if(resource_exists::<Storage>));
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
    let cuts_others_off = hosting.is_some_and(|hosting| *from != LeaveFrom::Lobby || hosting.devices() > 1);
    let is_saved = storage.is_some_and(|storage| storage.trouble().is_none());
    let session = online.as_ref().map(|online| online.session());
    let is_at_stake = *from == LeaveFrom::Menu && has_a_seat && hosting.is_none();
    let game =
        session.as_ref().filter(|session| is_at_stake && session.seating().is_some_and(|game| game.revealed.is_none()));
    let is_match = game.map(|session| session.table().is_some_and(|table| table.is_match));
    let has_a_rival = game.and_then(|session| session.seating()).is_some_and(|game| {
        let stays =
            |(player, presence): &(&Occupant, &Presence)| player.user().is_some() && **presence != Presence::Lent;
        game.players.iter().zip(&game.presence).filter(stays).count() > 1
    });
    let warnings = [
        (cuts_others_off, tr!("leaving-as-host")),
        (is_match == Some(false), tr!("leaving-seat-waits")),
        (is_match == Some(true) && has_a_rival, tr!("leaving-loses-match")),
        (is_match == Some(true) && !has_a_rival, tr!("leaving-costs-nothing")),
        (*from == LeaveFrom::Menu && online.is_none() && !is_saved, tr!("leaving-unsaved")),
    ];
    let warnings: Vec<_> = warnings.into_iter().filter_map(|(applies, words)| applies.then_some(words)).collect();
    if warnings.is_empty() {
        return leave(&mut commands);
    }
    let (detail, button) = (warnings.join("\n\n"), (Control::Leave, tr!("leaving-leave")));
    dialogs.open(Confirm { question: tr!("leaving-question"), detail, button, on_yes: Box::new(leave) });
}

fn leave(commands: &mut Commands) {
    commands.send_event(NetworkRequest::Leave);
    commands.run_system_cached(|mut dialogs: Dialogs| dialogs.close_all());
}

/// Warns that nothing is being saved, once for each spell of trouble. Play goes on, and every move tries again.
fn warn_of_unsaved_moves(storage: Res<Storage>, mut dialogs: Dialogs, mut warned: Local<bool>) {
    if let Some(cause) = storage.trouble().filter(|_| !*warned) {
        let folder = storage.folder().display().to_string();
        let detail = tr!("storage-nothing-kept", folder = folder, cause = cause);
        dialogs.open(Problem { title: tr!("storage-cannot-save"), detail });
    }
    *warned = storage.trouble().is_some();
}
