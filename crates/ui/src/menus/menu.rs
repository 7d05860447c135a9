//! The menu of a game.

use bevy::prelude::{App, Commands, Component, Query, Res};
use egui::vec2;
use quayholm_game::entities::{Hand, Occasion, Table};
use quayholm_game::{Finished, Online, Resign};
use quayholm_net::protocol::Features;
use quayholm_rules::Seat;

use super::help::HelpDialog;
use super::preferences::SettingsDialog;
use crate::art::Icon;
use crate::control::Control;
use crate::dialogs::{Confirm, DialogCanvas, Dialogs, add_dialog};
use crate::leaving::LeaveFrom;
use crate::network::InviteDialog;
use crate::theme::{TIGHT, TOUCH};
use crate::widgets::{Button, Cut};
use crate::words::tr;

/// Five rows just fit a phone on its side.
const ROW: f32 = TOUCH + 2.0;

pub(super) fn plugin(app: &mut App) {
    add_dialog::<MenuDialog, _>(app, draw);
}

#[derive(Component)]
pub(crate) struct MenuDialog;

fn draw(
    mut commands: Commands,
    mut canvas: DialogCanvas,
    (hands, tables): (Query<&Hand>, Query<&Table>),
    (finished, online): (Option<Res<Finished>>, Option<Res<Online>>),
) {
    let is_at_stake = finished.is_none() && tables.iter().all(|table| table.occasion != Occasion::Lesson);
    let may_resign = hands.iter().map(|hand| hand.view().seat).find(|_| is_at_stake);
    let is_watchable =
        online.as_ref().is_some_and(|online| online.session().table().is_some_and(|table| table.access.watchable));
    let rows = 3.0 + f32::from(may_resign.is_some()) + f32::from(is_watchable);
    let (painter, dialogs) = &mut canvas.parts();
    let mut body = dialogs.frame(painter, tr!("common-menu"), vec2(300.0, rows * (ROW + TIGHT) - TIGHT));
    if Button::new(Control::Help, tr!("game-menu-help")).icon(Icon::Help).show(painter, body.cut_top(ROW, TIGHT)) {
        dialogs.open(HelpDialog::default());
    }
    if Button::new(Control::Settings, tr!("common-settings"))
        .icon(Icon::Settings)
        .show(painter, body.cut_top(ROW, TIGHT))
    {
        dialogs.open(SettingsDialog);
    }
    if is_watchable
        && Button::new(Control::Invite, tr!("game-menu-invite")).icon(Icon::Eye).show(painter, body.cut_top(ROW, TIGHT))
    {
        dialogs.open(InviteDialog);
    }
    if let Some(seat) = may_resign {
        let is_possible = match online {
            Some(online) if !online.is_connected() => Err(tr!("game-menu-resign-offline")),
            Some(online) if !online.session().host_features().has(Features::RESIGN) => {
                Err(tr!("game-menu-resign-old-host"))
            }
            _ => Ok(()),
        };
        let button = Button::new(Control::Resign, tr!("game-menu-resign")).icon(Icon::Flag).unless(is_possible);
        if button.show(painter, body.cut_top(ROW, TIGHT)) {
            dialogs.open(confirm_resigning(seat));
        }
    }
    if Button::new(Control::Home, tr!("game-menu-home")).icon(Icon::Home).show(painter, body.cut_top(ROW, TIGHT)) {
        commands.trigger(LeaveFrom::Menu);
    }
}

fn confirm_resigning(seat: Seat) -> Confirm {
    Confirm {
        question: tr!("game-menu-resign-question"),
        detail: tr!("game-menu-resign-detail").into(),
        button: (Control::Resign, tr!("game-menu-resign")),
        on_yes: Box::new(move |commands| {
            commands.send_event(Resign(seat));
            commands.run_system_cached(|mut dialogs: Dialogs| dialogs.close_all());
        }),
    }
}
