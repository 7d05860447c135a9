//! The dialogs that several screens open: the menu, the help and the settings.

mod help;
mod knights_text;
mod menu;
mod preferences;
mod rules_text;

use bevy::prelude::*;

pub(crate) use self::help::HelpDialog;
pub(crate) use self::menu::MenuDialog;
pub(crate) use self::preferences::SettingsDialog;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((help::plugin, menu::plugin, preferences::plugin));
}
