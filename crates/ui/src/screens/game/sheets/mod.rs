//! Sheets: one task at a time, beside a board that stays in view.

mod cards;
mod cover;
mod discard;
mod frame;
mod gold;
mod incoming_offer;
mod own_offer;
mod player;
mod replay;
mod result;
mod tip;
mod trade;

use bevy::prelude::*;

pub(super) use self::frame::{SheetCanvas, close_button};
pub(super) use self::player::TogglePlayerSheet;
pub(super) use self::replay::OpenReplay;
pub(super) use self::tip::tip_is_due;
pub(super) use self::trade::EditTrade;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((trade::plugin, incoming_offer::plugin, own_offer::plugin, cards::plugin, player::plugin))
        .add_plugins((tip::plugin, cover::plugin, discard::plugin, gold::plugin, result::plugin, replay::plugin));
}
