//! Playing with people at other devices: hosting, joining, talking, and coming back.

mod chat;
mod connection;
mod seats;

use bevy::prelude::*;

pub(crate) use self::chat::ChatButton;
pub(crate) use self::connection::{Connection, NetworkRequest};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((connection::plugin, chat::plugin, seats::plugin));
}
