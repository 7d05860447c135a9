//! The adapter for sockets: reaching a host, and finding hosts nearby.

use quayholm_net::{Address, Errand, HostFinder, Name, Nearby, Session, Token};

use super::abilities::NetworkAccess;
use super::waker::Waker;

pub(crate) fn open_session(
    address: Address,
    name: Name,
    token: Option<Token>,
    errand: Option<Errand>,
    waker: &Waker,
) -> Option<Session> {
    Some(match errand {
        Some(errand) => Session::open_for(errand, address, name, token, waker.handle()),
        None => Session::open(address, name, token, waker.handle()),
    })
}

/// A search for hosts on the local network, which goes on for as long as it lives.
pub(crate) struct HostSearch {
    finder: HostFinder,
    _multicast: Multicast,
}

impl HostSearch {
    pub fn start(access: &NetworkAccess, waker: &Waker) -> Option<Self> {
        let finder = access.discovery.then(|| HostFinder::start(waker.handle()).ok())??;
        Some(Self { finder, _multicast: Multicast::hold(access) })
    }

    pub fn hosts(&self) -> Vec<Nearby> {
        self.finder.hosts()
    }
}

/// A guard that keeps multicast coming for as long as it lives.
pub(super) struct Multicast(fn(bool));

impl Multicast {
    pub fn hold(access: &NetworkAccess) -> Self {
        (access.need_multicast)(true);
        Self(access.need_multicast)
    }
}

impl Drop for Multicast {
    fn drop(&mut self) {
        self.0(false);
    }
}
