//! Choosing a map, and the ways to come by a new one.

mod page;
mod surprise;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((page::plugin, surprise::plugin));
}
