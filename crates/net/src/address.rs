//! A host's address, as a person types it.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use http::Uri;
use serde::{Deserialize, Serialize};

use crate::{Name, TableCode};

pub const DEFAULT_PORT: u16 = 7829;

/// A `ws://` or `wss://` URL. With no scheme it is `ws://`, on our own port unless one is given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Address(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an address looks like 192.168.1.20, example.org:7829 or wss://example.org")]
pub struct BadAddress;

/// A host that has been found on the local network.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Nearby {
    pub name: Name,
    pub address: Address,
}

impl Address {
    /// Returns the URL to dial. It names `table`, so that a proxy can choose the server that has it.
    pub fn url_for(&self, table: Option<&TableCode>) -> String {
        table.map_or(self.0.clone(), |code| format!("{}?table={code}", self.0))
    }

    /// Returns the shortest text that reads as it.
    pub fn typed(&self) -> &str {
        let bare = self.0.trim_start_matches("ws://").trim_end_matches('/');
        let shorter = [bare.strip_suffix(&format!(":{DEFAULT_PORT}")), Some(bare)];
        shorter.into_iter().flatten().find(|text| text.parse().as_ref() == Ok(self)).unwrap_or(&self.0)
    }

    /// Returns the host's name or number, in small letters and without the port.
    pub fn machine(&self) -> String {
        self.0.parse::<Uri>().ok().and_then(|uri| uri.host().map(str::to_ascii_lowercase)).unwrap_or_default()
    }
}

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(typed: &str) -> Result<Self, BadAddress> {
        let uri: Uri = typed.trim().parse().map_err(|_| BadAddress)?;
        let authority = uri.authority().filter(|authority| !authority.host().is_empty()).ok_or(BadAddress)?;
        match (uri.scheme_str().map(str::to_ascii_lowercase).as_deref(), uri.port_u16()) {
            (_, None) if authority.as_str() != authority.host() => Err(BadAddress),
            (None, port) => Ok(Self(format!("ws://{}:{}/", authority.host(), port.unwrap_or(DEFAULT_PORT)))),
            (Some(scheme @ ("ws" | "wss")), _) => Ok(Self(format!("{scheme}://{authority}{}", uri.path()))),
            _ => Err(BadAddress),
        }
    }
}

impl TryFrom<String> for Address {
    type Error = BadAddress;

    fn try_from(text: String) -> Result<Self, BadAddress> {
        text.parse()
    }
}

impl From<SocketAddr> for Address {
    fn from(socket: SocketAddr) -> Self {
        Self(format!("ws://{socket}/"))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::Address;

    #[test]
    fn addresses_read_as_people_type_them() {
        for (typed, meant) in [
            (" localhost ", Some("ws://localhost:7829/")),
            ("127.0.0.1:80", Some("ws://127.0.0.1:80/")),
            ("[::1]", Some("ws://[::1]:7829/")),
            ("WSS://example.org/play", Some("wss://example.org/play")),
            ("ws://example.org:9", Some("ws://example.org:9/")),
            ("http://example.org", None),
            ("localhost:99999", None),
            ("two words", None),
            ("", None),
        ] {
            assert_eq!(typed.parse::<Address>().ok().map(|address| address.to_string()).as_deref(), meant, "{typed}");
        }
        for shortest in ["192.0.2.1", "[::1]:80", "ws://example.org/", "wss://example.org"] {
            assert_eq!(shortest.parse::<Address>().unwrap().typed(), shortest);
        }
    }
}
