//! A host's lobby: its open tables, and the one that this device is waiting at.

mod frame;
mod tables;
mod waiting_table;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((frame::plugin, tables::plugin, waiting_table::plugin));
}
