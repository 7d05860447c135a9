//! The order of the game's systems.

use bevy::prelude::*;

/// The stages of `PreUpdate` that a move goes through, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GameSet {
    /// The stage in which games start and end.
    Seat,
    /// The stage in which requests are queued.
    Collect,
    /// The stage in which one request is judged.
    Validate,
    /// The stage in which that request is played, and each seat is told what it may know.
    Apply,
    /// The stage in which entities and states catch up.
    Project,
    /// The stage in which the person holding the device is shown their own cards.
    Reveal,
}
