//! New game: the map and who sits where, with the house rules folded away.

mod page;
mod seat_dialog;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((page::plugin, seat_dialog::plugin));
}
