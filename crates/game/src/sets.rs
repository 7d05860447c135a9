//! The order of the game's systems.

use bevy::prelude::*;

/// The stages of `PreUpdate` that a move goes through, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GameSet {
    /// Games start and end.
    Seat,
    /// Requests are queued.
    Collect,
    /// One request is judged.
    Validate,
    /// It is played, and each seat is told what it may know.
    Apply,
    /// Entities and states catch up.
    Project,
    /// The person holding the device is shown their own cards.
    Reveal,
}
