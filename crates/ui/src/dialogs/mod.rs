//! Dialogs, which lie over any screen. Each is an entity with a component of its own, and only the last is shown.

mod confirm;
mod frame;
mod key_layers;
mod keyboard;
mod problem;
mod stack;
mod text_entry;

use bevy::prelude::*;

pub(crate) use self::confirm::Confirm;
pub(crate) use self::frame::DialogCanvas;
pub(crate) use self::problem::Problem;
pub(crate) use self::stack::{Dialogs, OnTop, add_dialog};
pub(crate) use self::text_entry::{Field, TextEntry, Typed};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((stack::plugin, confirm::plugin, problem::plugin, text_entry::plugin, keyboard::plugin));
}
