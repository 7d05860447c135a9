//! What a table's host can do to keep order.

use serde::{Deserialize, Serialize};

use crate::Name;

/// A message that stands beside [`Command`](crate::protocol::Command), for a host with
/// [`Features::HOST_COMMANDS`](crate::protocol::Features::HOST_COMMANDS). Only a table's host may send one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum HostCommand {
    /// A request to send the person of this name away from the table for good, with everybody at their device.
    /// Before the start a guest goes alone, and their device may seat no more.
    Remove { name: Name },
    /// A request to set or stop the turn timer of a game that has started.
    SetTimer { seconds: Option<u16> },
}
