//! Quayholm's interface: the board and the panels, for a desktop or a phone.
//!
//! It draws from the entities of `quayholm_game` and answers with its events. It cannot reach a hidden card.

mod art;
mod atlas;
mod chart;
mod dialogs;
mod frames;
mod lessons;
mod notice;
mod pen;
mod play;
mod screens;
mod settings;
mod shape;
mod sound;
mod theme;
mod together;
mod topics;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::EguiPlugin;
use quayholm_game::{GamePlugin, Shelf, StartGame};

pub use crate::settings::{Lineup, Occupant};
pub use crate::sound::Senses;
pub use crate::together::Reach;

/// How the app starts.
#[derive(Default)]
#[non_exhaustive]
pub struct Launch {
    /// A game to open in place of the home screen.
    pub game: Option<StartGame>,
    /// Where games and settings are kept. With none, nothing is.
    pub data_dir: Option<PathBuf>,
    pub reach: Reach,
    pub senses: Senses,
}

/// The whole app, on `platform`: Bevy's default plugins, set up for the window that it should have.
pub fn app(platform: impl PluginGroup, launch: Launch) -> App {
    let mut app = App::new();
    art::embed_assets(&mut app);
    if let Some(folder) = launch.data_dir {
        app.insert_resource(Shelf::new(folder));
    }
    let can_draw = art::loaded.and(any_with_component::<PrimaryWindow>);
    app.add_plugins((platform, EguiPlugin, GamePlugin))
        // bevy_egui reports to Bevy's picking whether or not that runs.
        .add_event::<bevy_picking::backend::PointerHits>()
        .insert_resource(launch.reach)
        .insert_resource(launch.senses)
        .configure_sets(
            Update,
            (UiSet::Listen, (UiSet::Screen, UiSet::Dialogs, UiSet::Notice).chain().run_if(can_draw), UiSet::Send)
                .chain(),
        )
        .add_plugins((
            settings::plugin,
            art::plugin,
            atlas::plugin,
            theme::plugin,
            (frames::plugin, shape::plugin),
            notice::plugin,
            screens::plugin,
            dialogs::plugin,
            together::plugin,
            play::plugin,
            sound::plugin,
        ));
    if let Some(game) = launch.game {
        app.world_mut().send_event(game);
    }
    app
}

/// The stages of a frame. What is drawn later lies on top, and takes the taps.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum UiSet {
    Listen,
    Screen,
    Dialogs,
    Notice,
    Send,
}
