//! An invitation to a table, as a link.

use std::str::FromStr;

use http::Uri;

use crate::{Address, TableCode};

/// Each scheme that a link may have, and that of the WebSocket that it stands for.
/// An app's link to a host behind TLS has the parameter `tls`.
const SCHEMES: [(&str, &str); 5] = [("https", "wss"), ("http", "ws"), ("quayholm", "ws"), ("wss", "wss"), ("ws", "ws")];

/// A table's code and, unless that came bare, its host.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Invite {
    pub host: Option<Address>,
    pub code: TableCode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an invitation is a link with ?table= in it, or a code of ten letters and digits")]
pub struct BadInvite;

impl Invite {
    /// Returns the link to a table for a browser, if its host serves the page.
    pub fn page_link(host: &Address, code: &TableCode) -> String {
        host.url_for(Some(code)).replacen("ws", "http", 1)
    }

    /// Returns the link that opens the app at a table.
    pub fn app_link(host: &Address, code: &TableCode) -> String {
        let url = host.url_for(Some(code));
        let (scheme, rest) = url.split_once("://").expect("an address has a scheme");
        format!("quayholm://{rest}{}", if scheme == "wss" { "&tls" } else { "" })
    }
}

impl FromStr for Invite {
    type Err = BadInvite;

    fn from_str(typed: &str) -> Result<Self, BadInvite> {
        if let Ok(code) = typed.parse() {
            return Ok(Self { host: None, code });
        }
        // A link is often copied with the message that it came in.
        let link = typed.split_whitespace().find(|word| word.contains("://")).ok_or(BadInvite)?;
        let uri: Uri = link.trim_end_matches(['.', ',', '!', ')']).parse().map_err(|_| BadInvite)?;
        let parameters = || uri.query().unwrap_or_default().split('&');
        let code = parameters().find_map(|pair| pair.strip_prefix("table=")?.parse().ok()).ok_or(BadInvite)?;
        let (_, scheme) = (SCHEMES.iter())
            .find(|(known, _)| uri.scheme_str().is_some_and(|scheme| scheme.eq_ignore_ascii_case(known)))
            .ok_or(BadInvite)?;
        let scheme = if parameters().any(|pair| pair == "tls") { "wss" } else { scheme };
        let host = format!("{scheme}://{}{}", uri.authority().ok_or(BadInvite)?, uri.path());
        Ok(Self { host: Some(host.parse().map_err(|_| BadInvite)?), code })
    }
}

#[cfg(test)]
mod tests {
    use super::Invite;

    #[test]
    fn both_kinds_of_link_lead_back_to_their_table() {
        let code = "K70M1X9RT1".parse().unwrap();
        assert_eq!(
            Invite::page_link(&"wss://example.org".parse().unwrap(), &code),
            "https://example.org/?table=K70M1X9RT1"
        );
        for host in ["192.0.2.1", "[::1]:80", "wss://example.org/play/", "ws://wss.example.org"] {
            let host = host.parse().unwrap();
            let links = [Invite::page_link(&host, &code), Invite::app_link(&host, &code)];
            let invite = Ok(Invite { host: Some(host), code: code.clone() });
            for link in links {
                assert_eq!(link.parse(), invite, "{link}");
                assert_eq!(format!("Come and play: {link}&from=chat.\n").parse(), invite);
            }
        }
        assert_eq!("k70m1-x9rt1".parse(), Ok(Invite { host: None, code }));
    }

    #[test]
    fn what_names_no_table_is_no_invitation() {
        for typed in
            ["", "example.org", "https://example.org/", "https://example.org/?table=K7", "ftp://a/?table=K70M1X9RT1"]
        {
            assert!(typed.parse::<Invite>().is_err(), "{typed}");
        }
    }
}
