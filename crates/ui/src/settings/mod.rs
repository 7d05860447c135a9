//! What a person has chosen: how the game looks and paces itself, and the next game's table.

mod lineup;
mod storage;

use std::collections::BTreeSet;

use bevy::prelude::*;
use quayholm_game::Pace;
use serde::{Deserialize, Serialize};

pub use self::lineup::{Lineup, Occupant};
use crate::UiSet;
use crate::pen::TextScale;
use crate::together::Visit;
use crate::topics::Topic;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Settings>()
        .add_plugins(storage::plugin)
        .add_systems(Update, apply.in_set(UiSet::Listen).run_if(resource_changed::<Settings>));
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub text_size: TextSize,
    pub pace: Pace,
    pub lineup: Lineup,
    pub tips_seen: BTreeSet<Topic>,
    /// For playing over a network: the person's name, the last address typed, and the games to go back to.
    pub name: String,
    pub address: String,
    pub visits: Vec<Visit>,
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

fn apply(mut commands: Commands, settings: Res<Settings>, mut pace: ResMut<Pace>) {
    pace.set_if_neq(settings.pace);
    commands.insert_resource(TextScale::from(&*settings));
}
