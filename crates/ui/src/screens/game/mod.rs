//! The screen of a game. Each part is a plugin, which `schedule` runs in its turn.

mod attack;
mod bank;
mod barbarians;
mod board;
mod chat;
mod chips;
mod chosen_knight;
mod chrome;
mod commentary;
mod connection;
mod dock;
mod drawn_card;
mod figures;
mod hint;
mod last_move;
mod layout;
mod log;
mod motion;
mod narration;
mod next_level;
mod outbox;
mod passing;
mod placement;
mod places;
mod play_on;
mod prices;
mod query;
mod recap;
mod review;
mod schedule;
mod sheet_slot;
mod sheets;
mod spot;
mod undo;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((schedule::plugin, sheet_slot::plugin, layout::plugin, placement::plugin, outbox::plugin))
        .add_plugins((narration::plugin, motion::plugin, play_on::plugin, chrome::plugin, board::plugin))
        .add_plugins((sheets::plugin, dock::plugin, chips::plugin, log::plugin, bank::plugin))
        .add_plugins((connection::plugin, undo::plugin, hint::plugin, review::plugin))
        .add_plugins((passing::plugin, drawn_card::plugin, next_level::plugin, chat::plugin, commentary::plugin))
        .add_plugins((chosen_knight::plugin, barbarians::plugin, attack::plugin, figures::tallies::plugin));
}
