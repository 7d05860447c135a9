//! Putting the settings into effect, and keeping the results in them up to date.

use bevy::prelude::*;
use quayholm_ai::Level;
use quayholm_game::entities::{Controller, Occasion, Player, Table};
use quayholm_game::{Happened, Pace, Replay};
use quayholm_rules::Fact;
use strum::VariantArray;

use super::values::Settings;
use crate::control::TextSize;
use crate::dialogs::Dialogs;
use crate::sets::UiSet;
use crate::widgets::DrawOptions;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, note_result.in_set(UiSet::Listen))
        .add_systems(Update, (set_pace.run_if(resource_changed::<Settings>), set_draw_options).in_set(UiSet::Prepare));
}

fn set_pace(settings: Res<Settings>, mut pace: ResMut<Pace>) {
    pace.set_if_neq(settings.pace);
}

fn set_draw_options(mut commands: Commands, settings: Res<Settings>, dialogs: Dialogs) {
    let Settings { text_size, reduced_motion, keyboard: keys, .. } = *settings;
    let text_scale = match text_size {
        TextSize::Normal => 1.0,
        TextSize::Large => 1.15,
        TextSize::Largest => 1.3,
    };
    commands.insert_resource(DrawOptions { text_scale, reduced_motion, keys, on_top: !dialogs.any_open() });
}

/// Counts a game that one person has played from the start, once for each level at the table.
fn note_result(
    mut happened: EventReader<Happened>,
    mut settings: ResMut<Settings>,
    replay: Option<Res<Replay>>,
    table: Query<&Table>,
    players: Query<(&Player, &Controller)>,
) {
    for happened in happened.read() {
        let Fact::GameEnded { winner, .. } = happened.0 else { continue };
        let counts = replay.is_none() && table.iter().all(|table| table.occasion == Occasion::Match);
        let people: Vec<_> = players.iter().filter(|(_, controller)| controller.level().is_none()).collect();
        let (true, [(person, Controller::Local)]) = (counts, &people[..]) else { continue };
        let is_seated = |level: &Level| players.iter().any(|(_, controller)| controller.level() == Some(*level));
        for level in Level::VARIANTS.iter().copied().filter(is_seated) {
            settings.results.add_game(level, person.0 == winner);
        }
    }
}
