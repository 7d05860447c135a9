//! Choosing who plays a seat, and a person's colour.

use bevy::prelude::{App, Component, Condition, IntoSystemConfigs, ResMut, Single, Update, With, resource_changed};
use quayholm_game::Participant;
use quayholm_game::entities::Controller;
use quayholm_rules::Seat;

use crate::dialogs::{DialogCanvas, OnTop, add_dialog};
use crate::forms::{pick_colour, pick_controller};
use crate::palette::Palette;
use crate::sets::UiSet;
use crate::settings::{Settings, Spoken};
use crate::words::{Noun, colour_named};

pub(super) fn plugin(app: &mut App) {
    add_dialog::<SeatDialog, _>(app, choose_player);
    add_dialog::<ColourDialog, _>(app, choose_colour);
    let may_be_stale = resource_changed::<Settings>.or(resource_changed::<Spoken>);
    app.add_systems(Update, translate_colour_names.in_set(UiSet::Prepare).run_if(may_be_stale));
}

#[derive(Component)]
pub(super) struct SeatDialog(pub Seat);

#[derive(Component)]
pub(super) struct ColourDialog(pub Seat);

/// Returns the colours that `players` will wear.
pub(super) fn palette_of(players: &[Participant], settings: &Settings) -> Palette {
    let seated = players.iter().enumerate();
    settings.palette(seated.map(|(index, player)| (Seat::new(index), &*player.name, player.controller)))
}

fn choose_player(mut canvas: DialogCanvas, dialog: Single<&SeatDialog, With<OnTop>>, mut settings: ResMut<Settings>) {
    let ((painter, dialogs), seat) = (&mut canvas.parts(), dialog.0.index());
    if let Some(choice) = pick_controller(painter, dialogs, settings.lineup.seats[seat].controller, |_| true) {
        let colour = palette_of(&settings.lineup.players(), &settings).colour(dialog.0);
        let has_no_name = !has_own_name(&settings.lineup.seats[seat], &settings);
        let player = &mut settings.lineup.seats[seat];
        player.controller = choice;
        if has_no_name {
            player.name = if choice == Controller::Local { colour.label() } else { String::new() };
        }
    }
}

fn choose_colour(mut canvas: DialogCanvas, dialog: Single<&ColourDialog, With<OnTop>>, mut settings: ResMut<Settings>) {
    let ((painter, dialogs), seat, players) = (&mut canvas.parts(), dialog.0, settings.lineup.players());
    let palette = palette_of(&players, &settings);
    let claimant = |colour| {
        let holder = (0..players.len()).map(Seat::new).find(|&other| other != seat && palette.colour(other) == colour);
        let person = holder.map(|other| &players[other.index()]).filter(|other| other.controller == Controller::Local);
        person.map(|person| person.name.clone())
    };
    let Some(colour) = pick_colour(painter, dialogs, palette.colour(seat), claimant) else { return };
    if has_own_name(&players[seat.index()], &settings) {
        settings.colours.insert(players[seat.index()].name.clone(), colour);
    } else {
        settings.lineup.seats[seat.index()].name = colour.label();
    }
}

/// Renames whoever is just called after a colour, if that was done in another language.
fn translate_colour_names(mut settings: ResMut<Settings>) {
    for seat in 0..settings.lineup.seats.len() {
        let player = &settings.lineup.seats[seat];
        let name = colour_named(&player.name).filter(|_| !has_own_name(player, &settings)).map(Noun::label);
        if let Some(name) = name.filter(|name| *name != player.name) {
            settings.lineup.seats[seat].name = name;
        }
    }
}

/// Says whether `player` was given a name, and is not just called after a colour.
fn has_own_name(player: &Participant, settings: &Settings) -> bool {
    !player.name.is_empty() && (colour_named(&player.name).is_none() || settings.colours.contains_key(&player.name))
}
