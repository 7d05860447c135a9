//! Choosing who plays a seat, and a person's colour.

use bevy::prelude::{App, Component, ResMut, Single, With};
use quayholm_game::Participant;
use quayholm_game::entities::Controller;
use quayholm_rules::Seat;

use crate::dialogs::{DialogCanvas, OnTop, add_dialog};
use crate::forms::{pick_colour, pick_controller};
use crate::palette::{Colour, Palette};
use crate::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    add_dialog::<SeatDialog, _>(app, choose_player);
    add_dialog::<ColourDialog, _>(app, choose_colour);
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
            player.name = if choice == Controller::Local { colour.to_string() } else { String::new() };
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
        settings.lineup.seats[seat.index()].name = colour.to_string();
    }
}

/// Says whether `player` was given a name, and is not just called after a colour.
fn has_own_name(player: &Participant, settings: &Settings) -> bool {
    !player.name.is_empty() && (player.name.parse::<Colour>().is_err() || settings.colours.contains_key(&player.name))
}
