//! The seam between a client and whatever carries its messages.

use crate::TableCode;
use crate::notice::Notice;

/// A way to a host that carries text frames, and dials again by itself whenever it is lost. Dropping it hangs up.
pub trait Transport: Send {
    /// Returns the next thing that has happened, without waiting.
    fn poll(&mut self) -> Option<TransportEvent>;

    /// Sends one frame, and returns whether there was a connection.
    ///
    /// It must go on the connection that was last reported [`TransportEvent::Connected`] and on no later one,
    /// so that nothing stale is sent after a drop.
    fn send(&mut self, text: String) -> bool;

    /// Names `table` whenever it dials again, as [`Address::url_for`](crate::Address::url_for) does.
    fn aim_at(&mut self, _table: &TableCode) {}
}

impl Transport for Box<dyn Transport> {
    fn poll(&mut self) -> Option<TransportEvent> {
        (**self).poll()
    }

    fn send(&mut self, text: String) -> bool {
        (**self).send(text)
    }

    fn aim_at(&mut self, table: &TableCode) {
        (**self).aim_at(table);
    }
}

/// Something that has happened to a [`Transport`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum TransportEvent {
    Connected,
    Received(String),
    /// A connection that was lost or refused, for this reason, and will be tried again.
    Lost(Notice),
    /// The news that no connection can be made, for this reason.
    Failed(Notice),
}
