//! How the person at this device has fared against each level of bot.

use std::collections::BTreeMap;

use bevy::prelude::*;
use quayholm_ai::Level;
use quayholm_game::entities::{Controller, Occasion, Player, Table};
use quayholm_game::{Happened, Replay};
use quayholm_rules::Fact;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Settings;
use crate::UiSet;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, note_result.in_set(UiSet::Listen));
}

/// By the level's name, so that one from a later release is kept too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Results(BTreeMap<String, Tally>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub won: u32,
    pub played: u32,
}

impl Results {
    /// Counts the games that `later` has and `earlier` had not.
    pub(super) fn add_between(&mut self, earlier: &Self, later: &Self) {
        for (level, later) in &later.0 {
            let (own, earlier) =
                (self.0.entry(level.clone()).or_default(), earlier.0.get(level).copied().unwrap_or_default());
            own.won = own.won.saturating_add(later.won.saturating_sub(earlier.won));
            own.played = own.played.saturating_add(later.played.saturating_sub(earlier.played));
        }
    }

    /// The levels that have been met, weakest first.
    pub fn iter(&self) -> impl Iterator<Item = (Level, Tally)> {
        Level::VARIANTS.iter().filter_map(|&level| Some((level, *self.0.get(&level.to_string())?)))
    }
}

/// A game counts if one person played it from the start, and then once for each level at the table.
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
        let people: Vec<_> =
            players.iter().filter(|(_, controller)| !matches!(controller, Controller::Bot(_))).collect();
        let (true, [(person, Controller::Local)]) = (counts, &people[..]) else { continue };
        for &level in
            Level::VARIANTS.iter().filter(|&&level| players.iter().any(|player| *player.1 == Controller::Bot(level)))
        {
            let tally = settings.results.0.entry(level.to_string()).or_default();
            tally.played = tally.played.saturating_add(1);
            tally.won = tally.won.saturating_add((person.0 == winner).into());
        }
    }
}
