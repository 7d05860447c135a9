//! What differs from one device to another. Only the adapters here may name a socket, a thread or the clock.

mod abilities;
#[cfg(not(any(target_os = "android", target_family = "wasm")))]
mod clipboard;
mod display;
mod frames;
#[cfg(not(target_family = "wasm"))]
mod graphics;
#[cfg(feature = "hosting")]
mod hosting;
#[cfg(windows)]
mod message_queue;
mod mirror;
mod missing;
mod modifiers;
mod screen_reader;
#[cfg(feature = "sockets")]
mod sockets;
#[cfg(feature = "threads")]
mod speaker;
mod stopwatch;
#[cfg(feature = "threads")]
mod thinking;
#[cfg(feature = "sockets")]
mod waker;

use bevy::prelude::*;

pub use self::abilities::{DeviceEvent, Feedback, NetworkAccess, Services};
#[cfg(not(target_family = "wasm"))]
pub use self::graphics::renderer;
#[cfg(feature = "hosting")]
pub(crate) use self::hosting::Hosting;
pub(crate) use self::mirror::{Commentary, is_mirrored};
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
    app.add_event::<DeviceEvent>().add_plugins((
        display::plugin,
        frames::plugin,
        mirror::plugin,
        modifiers::plugin,
        screen_reader::plugin,
        stopwatch::plugin,
    ));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(graphics::plugin);
    #[cfg(feature = "threads")]
    app.add_plugins(thinking::plugin);
}
