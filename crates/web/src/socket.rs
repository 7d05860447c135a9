//! The way to a host, over the browser's WebSocket.

use quayholm_net::protocol::Notice;
use quayholm_net::{Address, TableCode, Transport, TransportEvent};

use crate::page;

struct Line {
    number: u32,
    address: Address,
}

pub fn dial(address: &Address, table: Option<&TableCode>) -> Box<dyn Transport> {
    Box::new(Line { number: page::dial(&address.url_for(table)), address: address.clone() })
}

impl Transport for Line {
    fn poll(&mut self) -> Option<TransportEvent> {
        let [kind, text]: [String; 2] = page::poll_line(self.number).try_into().ok()?;
        Some(match &*kind {
            "connected" => TransportEvent::Connected,
            "received" => TransportEvent::Received(text),
            "slept" => TransportEvent::Lost(Notice::Slept),
            _ => TransportEvent::Lost(Notice::Unreachable),
        })
    }

    fn send(&mut self, text: String) -> bool {
        page::send_on_line(self.number, &text)
    }

    fn aim_at(&mut self, table: &TableCode) {
        page::redirect(self.number, &self.address.url_for(Some(table)));
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        page::hang_up(self.number);
    }
}
