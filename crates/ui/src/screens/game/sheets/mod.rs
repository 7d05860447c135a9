//! Sheets: one task at a time, beside a board that stays in view.

mod cards;
mod counters;
mod cover;
mod discard;
mod frame;
mod gold;
mod incoming_offer;
mod own_offer;
mod player;
mod recap;
mod replay;
mod result;
mod tip;
mod trade;
mod trade_terms;

use bevy::prelude::*;

pub(super) use self::frame::{SheetCanvas, close_button};
pub(super) use self::incoming_offer::lacks_the_cards;
pub(super) use self::player::TogglePlayerSheet;
pub(super) use self::recap::draw_recap;
pub(super) use self::replay::OpenReplay;
pub(super) use self::tip::tip_is_due;
pub(super) use self::trade::EditTrade;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((trade::plugin, incoming_offer::plugin, own_offer::plugin, cards::plugin, player::plugin))
        .add_plugins((counters::plugin, recap::plugin))
        .add_plugins((tip::plugin, cover::plugin, discard::plugin, gold::plugin, result::plugin, replay::plugin));
}
