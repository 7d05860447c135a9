//! Where a connection comes from, as far as that can be told.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr};

use axum::http::HeaderMap;
use ipnet::IpNet;

/// A client's address on the network. Everybody in one home may share it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Origin(IpAddr);

impl Origin {
    /// Takes the address of `peer`, or the one that it passes on if it is a proxy.
    pub fn of(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> Self {
        // The last entry is the proxy's own word, and any before it the client's.
        let listed = headers.get_all("x-forwarded-for").iter().next_back().and_then(|list| list.to_str().ok());
        let forwarded = listed.and_then(|list| list.rsplit(',').next()?.trim().parse().ok());
        Self::at(forwarded.filter(|_| is_proxy(peer, proxies)).unwrap_or(peer))
    }

    pub fn at(address: IpAddr) -> Self {
        match address.to_canonical() {
            // One home has a whole /64 to pick from.
            IpAddr::V6(address) if !address.is_loopback() => {
                Self(Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into())
            }
            address => Self(address),
        }
    }

    /// Says whether it is this machine, and so may be a proxy that hides everybody's address.
    pub fn is_local(self) -> bool {
        self.0.is_loopback()
    }

    pub fn is_in(self, network: &IpNet) -> bool {
        network.contains(&self.0) || Self::at(network.addr()) == self
    }
}

/// Says whether `peer` is this machine or one of `proxies`.
pub(crate) fn is_proxy(peer: IpAddr, proxies: &[IpNet]) -> bool {
    let peer = peer.to_canonical();
    peer.is_loopback() || proxies.iter().any(|proxy| proxy.contains(&peer))
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::{HeaderMap, Origin};

    fn origin(peer: &str, forwarded: &[&str]) -> String {
        let mut headers = HeaderMap::new();
        forwarded.iter().for_each(|list| _ = headers.append("X-Forwarded-For", list.parse().unwrap()));
        Origin::of(peer.parse().unwrap(), &headers, &["198.51.100.0/24".parse().unwrap()]).to_string()
    }

    #[test]
    fn only_a_named_proxy_or_one_on_this_machine_is_believed_and_only_for_its_own_entry() {
        assert_eq!(origin("192.0.2.1", &["192.0.2.9"]), "192.0.2.1");
        assert_eq!(origin("::ffff:127.0.0.1", &["192.0.2.7", "192.0.2.8, 192.0.2.9"]), "192.0.2.9");
        assert_eq!(origin("198.51.100.7", &["192.0.2.9"]), "192.0.2.9");
        assert_eq!(origin("::1", &["junk"]), "::1");
        assert_eq!(origin("2001:db8:1:2:3:4:5:6", &[]), "2001:db8:1:2::");
    }
}
