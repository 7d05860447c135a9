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
mod background;
mod brains;
mod curtain;
pub mod entities;
mod hindsight;
mod lesson;
mod mind;
mod online;
mod pacing;
mod phases;
mod projection;
mod saves;
mod seating;
mod stalls;

use bevy::prelude::*;
use bevy::state::app::StatesPlugin;

pub use crate::authority::{Accepted, ActionRequest, Refusal, Refused, TakeBack, TakenBack, Ticket};
pub use crate::background::Background;
pub use crate::brains::{Think, stock_thinker};
pub use crate::curtain::Uncover;
pub use crate::hindsight::{Finished, Replay, Rewind};
pub use crate::mind::{Explained, Lend, Mind};
pub use crate::online::{Heard, Online};
pub use crate::pacing::{Busy, Pace};
pub use crate::phases::{GamePhase, TurnPhase};
pub use crate::projection::Happened;
pub use crate::saves::{BadFile, SavedGame, Shelf, maps_in, read_map};
pub use crate::seating::{LeaveGame, Sitter, StartGame};

/// The whole game. It needs Bevy's time and states plugins.
pub struct GamePlugin;

/// The stages of `PreUpdate` that a move goes through, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum GameSet {
    /// Games start and end.
    Seat,
    /// Requests are queued.
    Collect,
    /// One request is judged.
    Validate,
    /// It is played, and each seat is told what it may know.
    Apply,
    /// Entities and states catch up.
    Project,
    /// The person holding the device is shown their own cards.
    Reveal,
}

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        use GameSet::*;
        app.configure_sets(PreUpdate, (Seat, Collect, Validate, Apply, Project, Reveal).chain()).add_plugins((
            seating::plugin,
            authority::plugin,
            projection::plugin,
            phases::plugin,
            curtain::plugin,
            pacing::plugin,
            mind::plugin,
            brains::plugin,
            stalls::plugin,
            saves::plugin,
            online::plugin,
            hindsight::plugin,
            lesson::plugin,
        ));
    }
}

/// An app with the game and no window, whose bots do not pause. Each `update` plays at most one move.
pub fn headless_app() -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, StatesPlugin, GamePlugin)).insert_resource(Pace::Instant);
    app
}
