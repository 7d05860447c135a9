//! Things in motion. The game has already moved on, so motion never delays input.

mod awards;
mod clock;
mod flights;
mod on_board;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((clock::plugin, on_board::plugin, flights::plugin, awards::plugin));
}
