//! The screens. Each is a plugin and none imports another: they talk by states and events.

mod editor;
mod game;
mod home;
mod invited;
mod lobby;
mod map_picker;
mod new_game;
mod saved_games;
mod together;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((home::plugin, new_game::plugin, map_picker::plugin, saved_games::plugin)).add_plugins((
        together::plugin,
        invited::plugin,
        lobby::plugin,
        game::plugin,
        editor::plugin,
    ));
}
