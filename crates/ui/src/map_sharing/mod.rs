//! Maps on their way between devices: taking one in, and passing one on.

mod chooser;
mod import;
mod share_dialog;

use bevy::prelude::*;

pub(crate) use self::chooser::MapChooser;
pub(crate) use self::import::SharedCode;
pub(crate) use self::share_dialog::ShareDialog;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((import::plugin, share_dialog::plugin));
}
