//! Quayholm's bots. A bot is given one seat's [`View`] and the facts that seat saw, so it cannot cheat.
//!
//! A bot [rates](Bot::rate_all) each [`Intent`]: the best action of that kind, and how much it wants it.
//! In the game a big-brain thinker picks among the ratings; [`Bot::decide`] picks the same way without Bevy.
//!
//! ```
//! use quayholm_ai::{Bot, Level};
//! use quayholm_rules::{Game, Map, Options, Secret};
//!
//! let mut game = Game::deal(Map::classic(), Options::default(), 4, Secret::from_seed(1))?;
//! let bot = Bot::new(Level::Smart, 1);
//! while let Some(seat) = game.public().waiting_on().first() {
//!     let action = bot.decide(game.view(seat)).expect("a bot answers every prompt");
//!     game.play(seat, action, &mut ())?;
//! }
//! assert!(game.public().winner().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bot;
pub mod coach;
mod dumb;
mod event;
mod habits;
mod haggle;
mod intent;
mod judge;
mod level;
mod memory;
mod plan;
mod planning;
mod purchase;
mod random;
mod ranking;
mod reason;
mod rival;
mod search;
mod situation;
mod smart;
mod style;
pub mod training;
mod trial;

pub use crate::bot::{Bot, Proposal, fallback};
pub use crate::event::Event;
pub use crate::intent::Intent;
pub use crate::level::Level;
pub use crate::reason::Reason;
pub use crate::rival::{Leaning, Rival};
pub use crate::trial::TrialGame;
