//! Quayholm as a Bevy plugin, with no renderer.
//!
//! Tiles, intersections, edges and players are [entities](entities), and the phases are [`States`].
//! Every move, a person's or a bot's, is an [`ActionRequest`] that systems validate and apply, one a frame.
//! Bots are big-brain thinkers.
//!
//! ```
//! use bevy::prelude::*;
//! use quayholm_ai::Level;
//! use quayholm_game::{GamePhase, Sitter, StartGame, headless_app};
//! use quayholm_rules::{Map, Options};
//!
//! let mut app = headless_app();
//! let sitters = vec![Sitter::bot("Ada", Level::Smart), Sitter::bot("Bo", Level::Smart)];
//! app.world_mut().send_event(StartGame::seeded(Map::classic(), Options::default(), sitters, 7)?);
//! while *app.world().resource::<State<GamePhase>>() != GamePhase::Ended {
//!     app.update();
//! }
//! # Ok::<(), quayholm_rules::BadSetup>(())
//! ```

mod authority;
mod autosave;
mod background;
mod brains;
mod busy;
pub mod entities;
mod hand_privacy;
mod knights_lesson;
mod lesson;
mod mind;
mod online;
mod pacing;
mod participant;
mod phases;
mod place;
#[cfg(feature = "programs")]
mod programs;
mod projection;
mod replay;
mod requests;
mod resigning;
mod seat_update;
mod seating;
mod sets;
mod staged_dice;
mod stalls;
mod start;
mod storage;
mod thinking;
#[cfg(feature = "threads")]
mod threads;

use bevy::prelude::*;
use bevy::state::app::StatesPlugin;

pub use crate::background::{Background, Reply};
pub use crate::brains::{Think, stock_thinker};
pub use crate::busy::Busy;
pub use crate::hand_privacy::Uncover;
pub use crate::mind::{Explained, Lend, Mind};
pub use crate::online::{Heard, Online};
pub use crate::pacing::Pace;
pub use crate::participant::Participant;
pub use crate::phases::{GamePhase, TurnPhase};
pub use crate::place::Place;
#[cfg(feature = "programs")]
pub use crate::programs::{ProgramCommand, Programs};
pub use crate::projection::Happened;
pub use crate::replay::{Finished, Replay, Rewind};
pub use crate::requests::{Accepted, ActionRequest, MAX_MOVES, Refusal, Refused, TakeBack, TakenBack, Ticket};
pub use crate::resigning::Resign;
use crate::sets::GameSet;
pub use crate::start::{LeaveGame, Sitter, StartGame};
pub use crate::storage::{BadFile, SavedGame, Storage, Store, StoredFile};
#[cfg(feature = "files")]
pub use crate::storage::{maps_in, read_map};
pub use crate::thinking::{BotJob, BotRunner, Inline, Ratings, Thinking};

#[deprecated(note = "use `Storage`")]
pub type Shelf = Storage;

/// The whole game. It needs Bevy's time and states plugins.
pub struct GamePlugin;

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        use GameSet::*;
        app.configure_sets(PreUpdate, (Seat, Collect, Validate, Apply, Project, Reveal).chain()).add_plugins((
            requests::plugin,
            seating::plugin,
            authority::plugin,
            projection::plugin,
            phases::plugin,
            hand_privacy::plugin,
            pacing::plugin,
            busy::plugin,
            mind::plugin,
            brains::plugin,
            stalls::plugin,
            autosave::plugin,
            online::plugin,
            replay::plugin,
            (lesson::plugin, resigning::plugin),
        ));
        #[cfg(feature = "programs")]
        app.add_plugins(programs::plugin);
    }
}

/// Makes an app with the game and no window, whose bots do not pause. Each `update` plays at most one move.
pub fn headless_app() -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, StatesPlugin, GamePlugin)).insert_resource(Pace::Instant);
    app
}
