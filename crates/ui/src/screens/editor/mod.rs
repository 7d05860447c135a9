//! The editor of maps.

mod brushes;
mod canvas;
mod draft_file;
mod page;
mod picture;
mod rules_dialog;
mod toolbox;
mod trial_dialog;
mod work;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((work::plugin, draft_file::plugin, page::plugin, rules_dialog::plugin, trial_dialog::plugin));
}
