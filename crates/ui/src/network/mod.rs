//! Playing with people at other devices: hosting, joining, talking, and coming back.

mod chat;
mod connection;
mod order;
mod seats;

use bevy::prelude::*;

pub(crate) use self::chat::ChatButton;
pub(crate) use self::connection::{Connection, NetworkRequest};
pub(crate) use self::order::{TIMERS, TimerDialog, can_keep_order, confirm_removal};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((connection::plugin, chat::plugin, order::plugin, seats::plugin));
}
