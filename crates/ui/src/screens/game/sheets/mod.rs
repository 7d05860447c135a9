//! Sheets: one task at a time, beside a board that stays in view.

mod cards;
mod choices;
mod counters;
mod cover;
mod discard;
mod forced_swaps;
mod frame;
mod gold;
mod incoming_offer;
mod knight;
mod own_offer;
mod player;
mod progress;
mod recap;
mod replay;
mod result;
mod task;
mod tip;
mod tracks;
mod trade;
mod trade_terms;

use bevy::prelude::*;

pub(super) use self::forced_swaps::may_force_a_swap;
pub(super) use self::frame::{SheetCanvas, close_button};
pub(super) use self::incoming_offer::lacks_the_cards;
pub(super) use self::player::TogglePlayerSheet;
pub(super) use self::progress::OpenProgress;
pub(super) use self::recap::draw_recap;
pub(super) use self::replay::OpenReplay;
pub(super) use self::tip::tip_is_due;
pub(super) use self::trade::EditTrade;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((trade::plugin, incoming_offer::plugin, own_offer::plugin, cards::plugin, player::plugin))
        .add_plugins((counters::plugin, recap::plugin))
        .add_plugins((knight::plugin, tracks::plugin, progress::plugin, forced_swaps::plugin, task::plugin))
        .add_plugins((tip::plugin, cover::plugin, discard::plugin, gold::plugin, result::plugin, replay::plugin));
}
