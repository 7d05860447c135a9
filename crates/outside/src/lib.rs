//! Another program in a seat, for the arena and the game. `docs/arena.md` describes the protocol.

mod command;
mod extras;
mod outsider;
mod process;
pub mod protocol;
mod tether;

pub use crate::command::ProgramCommand;
pub use crate::outsider::Outsider;
