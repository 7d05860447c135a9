//! How a table's host keeps order: removing a person, and setting the turn timer during a game.

use bevy::prelude::{App, Component, Res, World};
use quayholm_game::Online;
use quayholm_net::protocol::{Features, HostCommand, Occupant};
use quayholm_net::{Name, Session};

use crate::control::Control;
use crate::dialogs::{Confirm, DialogCanvas, add_dialog};
use crate::theme::GAP;
use crate::widgets::{Button, Cut};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    add_dialog::<TimerDialog, _>(app, choose_timer);
}

#[derive(Component)]
pub(crate) struct TimerDialog;

/// Lists the turn timers to choose from, in seconds, with their labels.
pub(crate) fn timers() -> [(Option<u16>, String); 4] {
    [None, Some(1), Some(2), Some(5)].map(|minutes: Option<u16>| match minutes {
        Some(minutes) => (Some(60 * minutes), tr!("order-timer-minutes", count = minutes)),
        None => (None, tr!("order-timer-off").into()),
    })
}

/// Says why the host program cannot do these things, if it cannot.
pub(crate) fn can_keep_order(session: &Session) -> Result<(), &'static str> {
    let is_able = session.host_features().has(Features::HOST_COMMANDS);
    if is_able { Ok(()) } else { Err(tr!("lobby-host-too-old")) }
}

/// Makes the question that comes before removing `person`.
pub(crate) fn confirm_removal(person: &Occupant, has_started: bool) -> Confirm {
    let name: Name = person.name().clone();
    let detail = match person.user() {
        _ if has_started => tr!("order-remove-from-game", name = &*name),
        Some(user) if *user != name => tr!("order-remove-guest", name = &*name, user = &**user),
        _ => tr!("order-remove-from-table", name = &*name),
    };
    Confirm {
        question: tr!("order-remove-question"),
        detail,
        button: (Control::Remove, tr!("order-remove")),
        on_yes: Box::new(move |commands| {
            let command = HostCommand::Remove { name: name.clone() };
            commands.queue(move |world: &mut World| {
                world.get_resource::<Online>().map(|online| online.session().send_as_host(&command));
            });
        }),
    }
}

fn choose_timer(mut canvas: DialogCanvas, online: Option<Res<Online>>) {
    let (painter, dialogs) = &mut canvas.parts();
    let Some(session) = online.as_ref().map(|online| online.session()) else { return dialogs.close() };
    let row = dialogs.question(painter, tr!("lobby-turn-timer"), tr!("order-timer-detail"), 12.0);
    let timers = timers();
    for (place, (seconds, label)) in row.columns(timers.len(), GAP / 2.0).zip(timers) {
        if Button::new(Control::TurnTimer(seconds), &label).show(painter, place) {
            session.send_as_host(&HostCommand::SetTimer { seconds });
            dialogs.close();
        }
    }
}
