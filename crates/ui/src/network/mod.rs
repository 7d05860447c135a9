//! Playing with people at other devices: hosting, joining, talking, and coming back.

mod chat;
mod connection;
mod invitation;
mod inviting;
mod order;
mod seats;
mod table_options;
mod titles;

use bevy::prelude::*;

pub(crate) use self::chat::{Chat, ChatButton, ChatPanel};
pub(crate) use self::connection::{Connection, HomeHost, NetworkRequest, Purpose};
pub(crate) use self::invitation::{Invitation, OpenedLink};
pub(crate) use self::inviting::InviteDialog;
pub(crate) use self::order::{TimerDialog, can_keep_order, confirm_removal, timers};
pub(crate) use self::table_options::{bring_map, can_bring_maps, host_plays, host_takes, reset_target};
pub(crate) use self::titles::{hosted_map_title, name_table, table_title};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((connection::plugin, chat::plugin, order::plugin, seats::plugin)).add_plugins((
        invitation::plugin,
        inviting::plugin,
        table_options::plugin,
    ));
}
