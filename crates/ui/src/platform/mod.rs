//! What differs from one device to another. Only the adapters here may name a socket, a thread or the clock.

mod abilities;
mod frames;
#[cfg(feature = "hosting")]
mod hosting;
mod missing;
#[cfg(feature = "sockets")]
mod sockets;
#[cfg(feature = "threads")]
mod speaker;
mod stopwatch;
#[cfg(feature = "sockets")]
mod waker;

use bevy::prelude::*;

pub use self::abilities::{Feedback, NetworkAccess};
#[cfg(feature = "hosting")]
pub(crate) use self::hosting::Hosting;
#[cfg(not(feature = "hosting"))]
pub(crate) use self::missing::Hosting;
#[cfg(not(feature = "threads"))]
pub(crate) use self::missing::Speaker;
#[cfg(not(feature = "sockets"))]
pub(crate) use self::missing::{HostSearch, Waker, open_session};
#[cfg(feature = "sockets")]
pub(crate) use self::sockets::{HostSearch, open_session};
#[cfg(feature = "threads")]
pub(crate) use self::speaker::Speaker;
#[cfg(feature = "sockets")]
pub(crate) use self::waker::Waker;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((frames::plugin, stopwatch::plugin));
}
