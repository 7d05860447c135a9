//! Playing over a network: the messages, a client that reconnects by itself, and finding hosts nearby.
//!
//! `docs/protocol.md` describes the messages for programs in other languages.

mod address;
mod code;
#[cfg(feature = "sockets")]
mod discovery;
mod envelope;
mod extra;
mod features;
mod host_command;
mod invite;
mod notice;
pub mod protocol;
mod room;
mod seating;
mod session;
#[cfg(feature = "sockets")]
mod socket;
mod text;
mod transport;
mod witness;

pub use address::{Address, BadAddress, DEFAULT_PORT, Nearby};
pub use code::{BadCode, PlayerKey, TableCode};
#[cfg(feature = "sockets")]
pub use discovery::{Announcer, HostFinder};
pub use invite::{BadInvite, Invite};
pub use room::Room;
pub use seating::{SeatNews, Seating};
pub use session::{Errand, News, Session, Status};
pub use text::{BadText, Line, Name, Remark, Token};
pub use transport::{Transport, TransportEvent};
pub use witness::Revealed;

#[cfg(feature = "sockets")]
#[deprecated(note = "use `Announcer`")]
pub type Beacon = Announcer;
#[cfg(feature = "sockets")]
#[deprecated(note = "use `HostFinder`")]
pub type Lookout = HostFinder;
