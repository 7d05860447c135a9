//! Quayholm's interface: the board and the panels, for a desktop or a phone.
//!
//! It draws from the entities of `quayholm_game` and answers with its events. It cannot reach a hidden card.
//! `docs/architecture.md` has a map of its modules.

mod art;
mod board;
mod bubbles;
mod control;
mod dialogs;
mod egui_setup;
mod forms;
mod json_file;
mod learning;
mod leaving;
mod lessons;
mod looks;
mod map_catalog;
mod map_sharing;
mod menus;
mod navigation;
mod network;
mod palette;
mod platform;
mod screens;
mod sets;
mod settings;
mod sound;
mod storage_warning;
mod theme;
mod topics;
mod whereabouts;
mod widgets;
mod words;

use bevy::prelude::*;
use bevy_egui::EguiPlugin;
use quayholm_game::{GamePlugin, StartGame};

#[cfg(not(target_family = "wasm"))]
pub use crate::platform::renderer;
pub use crate::platform::{DeviceEvent, Feedback, NetworkAccess, Services};
pub use crate::settings::{Lineup, Occupant};
pub use crate::words::Language;

#[deprecated(note = "use `NetworkAccess`")]
pub type Reach = NetworkAccess;
#[deprecated(note = "use `Feedback`")]
pub type Senses = Feedback;

/// The identities of controls, for our own tests. They are not part of the public interface.
#[doc(hidden)]
pub mod testing {
    pub use crate::control::{Brush, Control, Count, RatingsPage, ReviewPage, Switch, Tab, TextSize, Toolbox};
    pub use crate::palette::Colour;
    pub use crate::widgets::ShownControls;
}

/// How the app starts.
#[derive(Default)]
#[non_exhaustive]
pub struct Launch {
    /// A game to open in place of the home screen.
    pub game: Option<StartGame>,
    /// The folder where games and settings are kept. With none, nothing is, unless the app is given a `Storage`.
    #[cfg(feature = "files")]
    pub data_dir: Option<std::path::PathBuf>,
    pub reach: NetworkAccess,
    pub senses: Feedback,
    pub services: Services,
    /// The host that a page came from. With one, the app plays there and at no other, and does not host.
    pub home_host: Option<quayholm_net::Address>,
    /// A link to a table, or one that holds a map, which the app was started by.
    pub link: Option<String>,
    /// What [`Services::note_whereabouts`] was last told, if the app is to go back there.
    pub whereabouts: Option<String>,
    /// The language to speak unless the person has chosen one, such as [`Language::of_the_system`].
    pub usual_language: Language,
    /// A language for this run, whatever the settings say.
    pub language: Option<Language>,
}

/// Builds the whole app on `platform`: Bevy's default plugins, set up for the window that it should have.
pub fn app(platform: impl PluginGroup, launch: Launch) -> App {
    let mut app = App::new();
    art::embed_assets(&mut app);
    #[cfg(feature = "files")]
    if let Some(folder) = launch.data_dir {
        app.insert_resource(quayholm_game::Storage::new(folder));
    }
    app.add_plugins((platform, EguiPlugin, GamePlugin))
        // bevy_egui reports to Bevy's picking whether or not that runs.
        .add_event::<bevy_picking::backend::PointerHits>()
        .insert_resource(launch.reach)
        .insert_resource(launch.senses)
        .insert_resource(launch.services)
        .insert_resource(network::HomeHost(launch.home_host))
        .insert_resource(settings::Languages { usual: launch.usual_language, for_this_run: launch.language })
        .add_plugins((sets::plugin, art::plugin, egui_setup::plugin, widgets::plugin, bubbles::plugin))
        .add_plugins((platform::plugin, navigation::plugin, dialogs::plugin, settings::plugin, map_catalog::plugin))
        .add_plugins((network::plugin, leaving::plugin, menus::plugin, sound::plugin, screens::plugin))
        .add_plugins((whereabouts::plugin, learning::plugin, map_sharing::plugin, storage_warning::plugin));
    if let Some(link) = launch.link {
        match quayholm_rules::Map::has_code(&link) {
            true => app.insert_resource(map_sharing::SharedCode(link)),
            false => app.insert_resource(network::OpenedLink(link)),
        };
    } else if let Some(noted) = launch.whereabouts {
        app.insert_resource(whereabouts::Noted(noted));
    }
    if let Some(game) = launch.game {
        app.world_mut().send_event(game);
    }
    app
}
