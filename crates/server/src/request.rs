//! Everything that a client can ask for, as one type.

use quayholm_net::protocol::{Command, Envelope, ExtraCommand, HostCommand, decode};
use quayholm_rules::Seat;

pub(crate) enum Request {
    Player(Command),
    Host(HostCommand),
    Extra(ExtraCommand),
}

impl Request {
    /// Reads the text of a frame. What is of no kind gets the error that a `Command` would.
    pub fn decode(text: &str) -> serde_json::Result<Self> {
        let command = Envelope::decode(text).map(|envelope| Self::Player(envelope.message));
        command.or_else(|why| decode(text).map(Self::Host).or_else(|_| decode(text).map(Self::Extra)).map_err(|_| why))
    }

    /// Returns the seat that a refusal of it must name.
    pub fn seat(&self) -> Option<Seat> {
        if let Self::Player(Command::Act { seat, .. }) = *self { Some(seat) } else { None }
    }
}
