//! What a person has chosen: how the game looks and paces itself, and the next game's table.

mod lineup;
mod storage;

use bevy::prelude::*;
use quayholm_game::Pace;
use serde::{Deserialize, Serialize};

pub(crate) use self::lineup::Place;
pub use self::lineup::{Lineup, Occupant};
use crate::UiSet;
use crate::pen::TextScale;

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
