//! The warning that nothing is being saved.

use bevy::prelude::*;
use quayholm_game::Storage;

use crate::dialogs::{Dialogs, Problem};
use crate::sets::UiSet;
use crate::words::tr;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, warn_of_unsaved_moves.in_set(UiSet::Listen).run_if(resource_exists::<Storage>));
}

/// Warns once for each spell of trouble. Play goes on, and every move tries again.
fn warn_of_unsaved_moves(storage: Res<Storage>, mut dialogs: Dialogs, mut warned: Local<bool>) {
    if let Some(cause) = storage.trouble().filter(|_| !*warned) {
        let folder = storage.folder().display().to_string();
        let detail = tr!("storage-nothing-kept", folder = folder, cause = cause);
        dialogs.open(Problem { title: tr!("storage-cannot-save"), detail });
    }
    *warned = storage.trouble().is_some();
}
