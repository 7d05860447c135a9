//! A host's lobby: its open tables, and the one that this device is waiting at.

mod finding;
mod frame;
mod ratings;
mod seat_dialogs;
mod tables;
mod waiting_table;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((frame::plugin, tables::plugin, seat_dialogs::plugin, waiting_table::plugin))
        .add_plugins((finding::plugin, ratings::plugin));
}
