//! Putting the settings into effect, and keeping the results in them up to date.

use bevy::prelude::*;
use quayholm_ai::Level;
use quayholm_game::entities::{Controller, Occasion, Player, Resigned, Table};
use quayholm_game::{Happened, Pace, Replay, Resign};
use quayholm_rules::Fact;
use strum::VariantArray;

use super::values::Settings;
use crate::control::TextSize;
use crate::dialogs::Dialogs;
use crate::sets::UiSet;
use crate::widgets::DrawOptions;

pub(super) fn plugin(app: &mut App) {
    // Late in the frame, while a person who has just resigned is still in their seat.
    app.add_systems(PostUpdate, note_result)
        .add_systems(Update, (set_pace.run_if(resource_changed::<Settings>), set_draw_options).in_set(UiSet::Prepare));
}

fn set_pace(settings: Res<Settings>, mut pace: ResMut<Pace>) {
    pace.set_if_neq(settings.pace);
}

fn set_draw_options(
    mut commands: Commands,
    settings: Res<Settings>,
    dialogs: Dialogs,
    players: Query<(&Player, &Name, &Controller)>,
) {
    let Settings { text_size, reduced_motion, keyboard: keys, .. } = *settings;
    let text_scale = match text_size {
        TextSize::Normal => 1.0,
        TextSize::Large => 1.15,
        TextSize::Largest => 1.3,
    };
    let palette =
        settings.palette(players.iter().map(|(player, name, &controller)| (player.0, name.as_str(), controller)));
    commands.insert_resource(DrawOptions { text_scale, reduced_motion, keys, on_top: !dialogs.any_open(), palette });
}

/// Counts a game that one person has played from the start, once for each level at the table. To resign is to lose.
fn note_result(
    (mut happened, mut resignations): (EventReader<Happened>, EventReader<Resign>),
    mut settings: ResMut<Settings>,
    replay: Option<Res<Replay>>,
    table: Query<&Table>,
    (players, resigned): (Query<(&Player, &Controller)>, Query<(), With<Resigned>>),
) {
    let winner_of =
        |happened: &Happened| if let Fact::GameEnded { winner, .. } = happened.0 { Some(winner) } else { None };
    for winner in happened.read().filter_map(winner_of).map(Some).chain(resignations.read().map(|_| None)) {
        let counts =
            replay.is_none() && resigned.is_empty() && table.iter().all(|table| table.occasion == Occasion::Match);
        let people: Vec<_> = players.iter().filter(|(_, controller)| controller.level().is_none()).collect();
        let (true, [(person, Controller::Local)]) = (counts, &people[..]) else { continue };
        let is_seated = |level: &Level| players.iter().any(|(_, controller)| controller.level() == Some(*level));
        for level in Level::VARIANTS.iter().copied().filter(is_seated) {
            settings.results.add_game(level, Some(person.0) == winner);
        }
        // New faces for the next game.
        settings.lineup.cast = settings.lineup.cast.wrapping_add(players.iter().count() as u8 - 1);
    }
}
