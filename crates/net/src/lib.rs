//! Playing over a network: the messages, a client that reconnects by itself, and finding hosts nearby.
//!
//! `docs/protocol.md` describes the messages for programs in other languages.

mod address;
mod discovery;
mod link;
pub mod protocol;
mod room;
mod seating;
mod session;
mod text;
mod witness;

pub use address::{Address, BadAddress, DEFAULT_PORT};
pub use discovery::{Beacon, Lookout, Nearby};
pub use room::Room;
pub use seating::{SeatNews, Seating};
pub use session::{News, Session, Status};
pub use text::{BadText, Line, Name, Remark, Token};
pub use witness::Revealed;
