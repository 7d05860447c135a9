//! Which screen shows before a game, and Back, which closes one layer at a time.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use quayholm_game::GamePhase;

use crate::platform::DeviceEvent;
use crate::sets::UiSet;

pub(crate) fn plugin(app: &mut App) {
    app.add_sub_state::<Screen>().init_resource::<Back>().add_systems(Update, hear_back.before(UiSet::Listen));
}

/// The screen that shows while no game is on the table.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(GamePhase = GamePhase::Lobby)]
pub(crate) enum Screen {
    #[default]
    Home,
    NewGame,
    Maps,
    Editor,
    SavedGames,
    Together,
}

/// Whether Esc or the phone's Back was pressed in this frame, and no layer has yet closed for it.
#[derive(Resource, Default)]
pub(crate) struct Back(bool);

impl Back {
    pub fn take(&mut self) -> bool {
        std::mem::take(&mut self.0)
    }
}

/// A run condition: there is a Back to be taken.
pub(crate) fn back_is_pressed(back: Res<Back>) -> bool {
    back.0
}

fn hear_back(mut keys: EventReader<KeyboardInput>, mut events: EventReader<DeviceEvent>, mut back: ResMut<Back>) {
    let is_back = |key: &&KeyboardInput| {
        key.state.is_pressed() && !key.repeat && matches!(key.logical_key, Key::Escape | Key::BrowserBack)
    };
    back.0 = keys.read().filter(is_back).count()
        + events.read().filter(|event| matches!(event, DeviceEvent::Back)).count()
        > 0;
}
