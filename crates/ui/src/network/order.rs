//! How a table's host keeps order: removing a person, and setting the turn timer during a game.

use bevy::prelude::{App, Component, Res, World};
use egui::vec2;
use quayholm_game::Online;
use quayholm_net::protocol::{Features, HostCommand, Occupant};
use quayholm_net::{Name, Session};

use crate::control::Control;
use crate::dialogs::{Confirm, DialogCanvas, add_dialog};
use crate::theme::{GAP, TOUCH};
use crate::widgets::{Button, Cut, Text};

/// The turn timers to choose from, in seconds.
pub(crate) const TIMERS: [(Option<u16>, &str); 4] =
    [(None, "Off"), (Some(60), "1 min"), (Some(120), "2 min"), (Some(300), "5 min")];

pub(super) fn plugin(app: &mut App) {
    add_dialog::<TimerDialog, _>(app, choose_timer);
}

#[derive(Component)]
pub(crate) struct TimerDialog;

/// Says why the host program cannot do these things, if it cannot.
pub(crate) fn can_keep_order(session: &Session) -> Result<(), &'static str> {
    let is_able = session.host_features().has(Features::HOST_COMMANDS);
    if is_able { Ok(()) } else { Err("The host needs a newer Quayholm for that.") }
}

/// Makes the question that comes before removing `person`.
pub(crate) fn confirm_removal(person: &Occupant, has_started: bool) -> Confirm {
    let name: Name = person.name().clone();
    let detail = match person.user() {
        _ if has_started => {
            format!("A bot takes over from {name} and anybody else at their device. They cannot come back.")
        }
        Some(user) if *user != name => format!("{name} loses the seat, and {user} cannot bring more people."),
        _ => format!("{name} and anybody else at their device leave this table, and cannot come back to it."),
    };
    Confirm {
        question: "Remove them?",
        detail,
        button: (Control::Remove, "Remove"),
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
    let detail = Text::body("Everybody gets this long in each turn. After that, harmless moves are made for them.");
    let height = painter.measure(&detail, 300.0).y;
    let mut body = dialogs.frame(painter, "Turn timer", vec2(320.0, height + 20.0 + TOUCH));
    let buttons = body.cut_bottom(TOUCH, 12.0).columns(TIMERS.len(), GAP / 2.0);
    painter.text(body.shrink2(vec2(4.0, 0.0)), detail);
    for (place, (seconds, label)) in buttons.zip(TIMERS) {
        if Button::new(Control::TurnTimer(seconds), label).show(painter, place) {
            session.send_as_host(&HostCommand::SetTimer { seconds });
            dialogs.close();
        }
    }
}
