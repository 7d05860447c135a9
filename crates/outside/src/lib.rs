//! Another program in a seat, for the arena and the game. `docs/arena.md` describes the protocol.

mod command;
mod extras;
mod guard;
mod outsider;
mod process;
pub mod protocol;

pub use crate::command::ProgramCommand;
pub use crate::outsider::Outsider;
