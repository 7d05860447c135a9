//! The order of the interface's systems.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

pub(crate) fn plugin(app: &mut App) {
    use UiSet::*;
    app.configure_sets(Update, (Listen, Prepare, Draw, Send).chain())
        .configure_sets(Update, (Screen, ChooseDialog, Dialog, Overlay).chain().in_set(Draw))
        .configure_sets(Update, Draw.run_if(any_with_component::<PrimaryWindow>));
}

/// The stages of a frame. What is drawn later lies on top, and takes the taps.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum UiSet {
    /// The stage in which events and changed components are taken in.
    Listen,
    /// The stage in which what all drawing depends on is worked out.
    Prepare,
    /// The stage that holds the next four, which wait until everything is loaded.
    Draw,
    Screen,
    ChooseDialog,
    Dialog,
    Overlay,
    /// The stage in which what the person has asked for goes out.
    Send,
}
