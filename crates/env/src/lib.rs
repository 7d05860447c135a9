//! Quayholm as numbers, for programs that learn. The Python package wraps this, and `docs/python.md` describes both.
//!
//! A *move* is the rules' `GameAction`. An *action* is a number, and a move takes one action or a few.
//!
//! ```
//! use quayholm_ai::Level;
//! use quayholm_env::{Config, Rules, Table};
//!
//! let rules = Rules::new(Config::default())?;
//! let players = [None, Some(Level::Random), Some(Level::Random), Some(Level::Random)];
//! let mut table = Table::deal(&rules, &players, 1, 0)?;
//! while table.seat().is_some() {
//!     let action = table.advice(Level::Smart)?;
//!     table.step(action.into())?;
//! }
//! assert!(table.position().public().winner().is_some());
//! # Ok::<(), quayholm_env::Error>(())
//! ```

mod actions;
mod batch;
mod choice;
mod error;
mod examples;
mod geometry;
mod observations;
mod rules;
mod series;
mod slices;
mod table;

pub use crate::actions::{Action, Actions};
pub use crate::batch::{Batch, Ending, SavedBatch, Sight};
pub use crate::error::Error;
pub use crate::examples::Examples;
pub use crate::geometry::Geometry;
pub use crate::observations::Observations;
pub use crate::rules::{Config, Rules};
pub use crate::series::{TURN_LIMIT, luck_of_game, wilson_interval};
pub use crate::slices::Slice;
pub use crate::table::{SavedTable, Table, listed_moves};

/// The version of both layouts. It changes whenever a number in either would mean something else under the same rules.
pub const LAYOUT_VERSION: u32 = 1;
