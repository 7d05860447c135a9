//! Starting another game from a finished one: a rematch, or playing on from a point in it.

use bevy::prelude::*;
use quayholm_ai::Level;
use quayholm_game::entities::Controller;
use quayholm_game::{Finished, Online, Participant};
use quayholm_rules::Seat;

use super::query::{GameQuery, PlayerDataItem};
use crate::map_catalog::{MapCatalog, start_on};
use crate::network::NetworkRequest;
use crate::settings::{Lineup, Settings};
use crate::widgets::Overlay;
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play_on).add_observer(rematch);
}

/// An event: the person wants a new game from the position after `moves`, in `seat`. It is triggered.
#[derive(Event)]
pub struct PlayOn {
    pub moves: usize,
    pub seat: Seat,
}

/// An event: the person wants the same table again, perhaps with its bots at another level. It is triggered.
#[derive(Event)]
pub struct Rematch(pub Option<Level>);

fn play_on(
    from: Trigger<PlayOn>,
    mut commands: Commands,
    mut overlay: ResMut<Overlay>,
    finished: Option<Res<Finished>>,
) {
    if let Some(start) = finished.and_then(|game| game.play_on(from.moves, from.seat)) {
        commands.send_event(start);
        overlay.announce(tr!("table-played-on").into());
    }
}

fn rematch(
    rematch: Trigger<Rematch>,
    mut commands: Commands,
    (mut overlay, mut settings): (ResMut<Overlay>, ResMut<Settings>),
    (game, catalog, online): (GameQuery, Res<MapCatalog>, Option<Res<Online>>),
) {
    if online.is_some() {
        commands.send_event(NetworkRequest::PlayAgain);
        return;
    }
    let here = |player: &PlayerDataItem| {
        player.controller.level().filter(|_| !player.has_resigned).map_or(Controller::Local, Controller::Bot)
    };
    let seats = game.players().map(|player| Participant::new(player.name.as_str(), here(&player))).collect();
    let mut lineup = Lineup { map: game.board().title().to_owned(), seats, options: game.public().options, cast: 0 };
    if let Rematch(Some(level)) = *rematch {
        lineup.set_level(level);
        settings.lineup.set_level(level);
    }
    let map = game.table().map.as_deref().or_else(|| catalog.origin_of(game.board(), &settings.lineup.map));
    start_on(map, &lineup, &mut commands, &mut overlay);
}
