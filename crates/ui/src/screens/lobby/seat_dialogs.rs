//! Choosing a bot's level, or a person's own colour, at a table that has not started.

use bevy::prelude::{App, Component, Res, ResMut, Single, With};
use quayholm_ai::Level;
use quayholm_game::entities::Controller;
use quayholm_game::{Online, Participant};
use quayholm_net::protocol::{BotSeat, Command, Features, Listing};
use quayholm_net::{Name, Session};
use quayholm_rules::Seat;

use crate::dialogs::{DialogCanvas, OnTop, add_dialog};
use crate::forms::{pick_colour, pick_controller};
use crate::palette::Palette;
use crate::settings::Settings;
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    add_dialog::<LevelDialog, _>(app, choose_level);
    add_dialog::<ColourDialog, _>(app, choose_colour);
}

#[derive(Component)]
pub(super) struct LevelDialog(pub Seat);

#[derive(Component)]
pub(super) struct ColourDialog(pub Seat);

pub(super) fn host_has(session: &Session, level: Level) -> bool {
    !level.leans() || session.host_features().has(Features::MORE_LEVELS)
}

pub(super) fn seat_bot(bots: &mut Vec<BotSeat>, seat: Seat, level: Level) {
    bots.retain(|bot| bot.seat != seat);
    bots.push(BotSeat { seat, level: Name::new(&level.to_string()).expect("a level is one word") });
}

/// Returns the colours that the table has on this device.
pub(super) fn palette_of(game: &Listing, session: &Session, settings: &Settings) -> Palette {
    settings.palette(game.seats.iter().enumerate().filter_map(|(index, occupant)| {
        let is_here = occupant.as_ref()?.user() == Some(session.name());
        let controller = if is_here { Controller::Local } else { Controller::Remote };
        Some((Seat::new(index), &**occupant.as_ref()?.name(), controller))
    }))
}

/// Returns this device's table and who sits in `seat`, unless either has gone.
fn seated(session: &Session, seat: Seat) -> Option<(&Listing, Participant)> {
    let game = session.room().game_of(session.name())?;
    Some((game, Participant::from_wire(game.seats.get(seat.index())?.as_ref()?)))
}

fn choose_level(mut canvas: DialogCanvas, dialog: Single<&LevelDialog, With<OnTop>>, online: Option<Res<Online>>) {
    let ((painter, dialogs), seat) = (&mut canvas.parts(), dialog.0);
    let Some(session) = online.as_ref().map(|online| online.session()) else { return dialogs.close() };
    let Some((game, bot)) = seated(&session, seat) else { return dialogs.close() };
    let offered = |choice: Controller| choice.level().is_some_and(|level| host_has(&session, level));
    if let Some(level) = pick_controller(painter, dialogs, bot.controller, offered).and_then(Controller::level) {
        let mut bots = game.bots();
        seat_bot(&mut bots, seat, level);
        session.send(&Command::GameOptionsChanged { options: game.options.clone(), bots });
    }
}

fn choose_colour(
    mut canvas: DialogCanvas,
    dialog: Single<&ColourDialog, With<OnTop>>,
    online: Option<Res<Online>>,
    mut settings: ResMut<Settings>,
) {
    let ((painter, dialogs), seat) = (&mut canvas.parts(), dialog.0);
    let Some(session) = online.as_ref().map(|online| online.session()) else { return dialogs.close() };
    let Some((game, person)) = seated(&session, seat) else { return dialogs.close() };
    let current = palette_of(game, &session, &settings).colour(seat);
    let claimant = |colour| {
        let mut chosen = settings.clone();
        chosen.colours.insert(person.name.clone(), colour);
        (palette_of(game, &session, &chosen).colour(seat) != colour).then(|| tr!("lobby-somebody-else").to_owned())
    };
    if let Some(colour) = pick_colour(painter, dialogs, current, claimant) {
        settings.colours.insert(person.name, colour);
    }
}
