//! The dock: the prompt, the hand, what can be built, and the buttons of a turn.

mod build;
mod buttons;
mod dice;
mod hand;
mod knights_prompt;
mod main_button;
mod prompt;
mod repeat;
mod rows;
mod sets;

use bevy::prelude::*;

pub(super) use self::prompt::prompt_words;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((sets::plugin, prompt::plugin, hand::plugin, rows::plugin, build::plugin))
        .add_plugins((buttons::plugin, main_button::plugin));
}
