//! Where a link leads: a name, and then the seat.

use bevy::prelude::*;
use egui::vec2;
use quayholm_game::Online;

use crate::control::Control;
use crate::dialogs::{Dialogs, Field, TextEntry, Typed};
use crate::forms::name_row;
use crate::navigation::{Back, Screen};
use crate::network::{Invitation, NetworkRequest};
use crate::sets::UiSet;
use crate::settings::Settings;
use crate::theme::{GAP, SOFT_INK};
use crate::widgets::{Button, Canvas, Cut, Page, Text};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    let is_shown = in_state(Screen::Together).and(resource_exists::<Invitation>).and(not(resource_exists::<Online>));
    app.add_systems(Update, (take_name.in_set(UiSet::Listen), draw.in_set(UiSet::Screen)).run_if(is_shown));
}

/// Joins as soon as a name is typed, since that is all it was typed for.
fn take_name(
    mut typed: EventReader<Typed>,
    mut requests: EventWriter<NetworkRequest>,
    mut settings: ResMut<Settings>,
    invitation: Res<Invitation>,
) {
    for typed in typed.read().filter(|typed| typed.field == Field::OwnName && !typed.text.is_empty()) {
        settings.name.clone_from(&typed.text);
        requests.send(invitation.accepted());
    }
}

fn draw(
    mut commands: Commands,
    mut canvas: Canvas,
    (mut dialogs, mut back, mut screen): (Dialogs, ResMut<Back>, ResMut<NextState<Screen>>),
    (invitation, settings): (Res<Invitation>, Res<Settings>),
) {
    let painter = &mut canvas.painter("invited");
    let Page { mut body, closed, .. } = painter.page(tr!("invited-title"), vec2(420.0, 256.0));
    if closed || back.take() {
        commands.remove_resource::<Invitation>();
        screen.set(Screen::Home);
    }
    let joins =
        Button::new(Control::Join, tr!("invited-take-seat")).primary().show(painter, body.cut_bottom(52.0, GAP));
    match settings.name.is_empty() {
        true if joins => dialogs.open(TextEntry::new(Field::OwnName, "")),
        false if joins => _ = commands.send_event(invitation.accepted()),
        _ => {}
    }
    let about = tr!("invited-to", code = invitation.code.spelt(), address = invitation.host.machine());
    painter.text(body.cut_top(body.height() - 60.0 - GAP, GAP), Text::body(&about).colour(SOFT_INK));
    name_row(painter, &mut body, &settings.name, &mut dialogs);
}
