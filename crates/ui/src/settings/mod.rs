//! What a person has chosen: how the game looks and paces itself, and the next game's table.

mod effects;
mod file;
mod kept_seat;
mod language;
mod lineup;
mod results;
mod values;

use bevy::prelude::*;

pub(crate) use self::kept_seat::KeptSeat;
pub(crate) use self::language::{Languages, Spoken};
pub(crate) use self::lineup::USUAL_LEVEL;
pub use self::lineup::{Lineup, Occupant};
pub(crate) use self::results::Suggestion;
pub(crate) use self::values::Settings;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Settings>().add_plugins((file::plugin, effects::plugin, language::plugin));
}
