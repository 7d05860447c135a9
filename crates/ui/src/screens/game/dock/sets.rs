//! The order of the dock's parts, which is also the order in which Tab reaches them.

use bevy::prelude::*;

use crate::screens::game::layout::has_dock;
use crate::screens::game::schedule::Layer;

pub(super) fn plugin(app: &mut App) {
    use DockSet::*;
    app.configure_sets(
        Update,
        (Prompt, Hand, OtherRow, Build, Buttons, MainButton).chain().in_set(Layer::Dock).run_if(has_dock),
    );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DockSet {
    Prompt,
    Hand,
    /// The row that takes the place of the things to buy.
    OtherRow,
    Build,
    Buttons,
    MainButton,
}
