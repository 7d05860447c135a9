//! What a person has chosen: how the game looks and paces itself, and the next game's table.

mod lineup;
mod results;
mod storage;

use std::collections::BTreeSet;

use bevy::prelude::*;
use quayholm_game::Pace;
use serde::{Deserialize, Serialize};

pub use self::lineup::{Lineup, Occupant};
use self::results::Results;
use crate::UiSet;
use crate::dialogs::Dialogs;
use crate::lessons::Lesson;
use crate::pen::Manner;
use crate::together::Visit;
use crate::topics::Topic;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Settings>()
        .add_plugins((storage::plugin, results::plugin))
        .add_systems(Update, (set_pace.run_if(resource_changed::<Settings>), set_manner).in_set(UiSet::Listen));
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub text_size: TextSize,
    pub pace: Pace,
    pub sound: bool,
    pub vibration: bool,
    pub reduced_motion: bool,
    pub keyboard: bool,
    pub lineup: Lineup,
    pub tips_seen: BTreeSet<Topic>,
    /// In the latest game of Learn.
    pub lessons_seen: BTreeSet<Lesson>,
    pub results: Results,
    /// For playing over a network: the person's name, the last address typed, and the games to go back to.
    pub name: String,
    pub address: String,
    pub visits: Vec<Visit>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            text_size: default(),
            pace: default(),
            sound: true,
            vibration: true,
            reduced_motion: false,
            keyboard: true,
            lineup: default(),
            tips_seen: default(),
            lessons_seen: default(),
            results: default(),
            name: default(),
            address: default(),
            visits: default(),
        }
    }
}

impl Settings {
    pub fn own_name(&self) -> quayholm_net::Name {
        [&self.name, "Guest"].into_iter().find_map(|name| quayholm_net::Name::new(name).ok()).expect("Guest is a name")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum TextSize {
    #[default]
    Normal,
    Large,
    Largest,
}

impl TextSize {
    pub fn scale(self) -> f32 {
        match self {
            Self::Normal => 1.0,
            Self::Large => 1.15,
            Self::Largest => 1.3,
        }
    }
}

fn set_pace(settings: Res<Settings>, mut pace: ResMut<Pace>) {
    pace.set_if_neq(settings.pace);
}

fn set_manner(mut commands: Commands, settings: Res<Settings>, dialogs: Res<Dialogs>) {
    let Settings { text_size, reduced_motion: still, keyboard: keys, .. } = *settings;
    commands.insert_resource(Manner { scale: text_size.scale(), still, keys, on_top: !dialogs.any_open() });
}
