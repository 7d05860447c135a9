//! What stands in for each adapter in a build without its feature.

/// A host, of which this build can have none.
#[cfg(not(feature = "hosting"))]
pub(crate) enum Hosting {}

#[cfg(not(feature = "hosting"))]
impl Hosting {
    pub fn start(
        _: &quayholm_net::Name,
        _: &super::abilities::NetworkAccess,
        _: Vec<quayholm_rules::Map>,
        _: &std::path::Path,
    ) -> std::io::Result<Self> {
        Err(std::io::ErrorKind::Unsupported.into())
    }

    pub fn stop(self) {}

    pub fn own_address(&self) -> quayholm_net::Address {
        match *self {}
    }

    pub fn addresses(&self) -> &[String] {
        match *self {}
    }

    pub fn devices(&self) -> usize {
        match *self {}
    }
}

/// No thread needs to ask for a frame.
#[cfg(not(feature = "sockets"))]
pub(crate) type Waker = ();

#[cfg(not(feature = "sockets"))]
pub(crate) fn open_session(
    _: quayholm_net::Address,
    _: quayholm_net::Name,
    _: Option<quayholm_net::Token>,
    _: Option<quayholm_net::Errand>,
    _: &Waker,
) -> Option<quayholm_net::Session> {
    None
}

/// A search for hosts, of which this build can have none.
#[cfg(not(feature = "sockets"))]
pub(crate) enum HostSearch {}

#[cfg(not(feature = "sockets"))]
impl HostSearch {
    pub fn start(_: &super::abilities::NetworkAccess, _: &Waker) -> Option<Self> {
        None
    }

    pub fn hosts(&self) -> Vec<quayholm_net::Nearby> {
        match *self {}
    }
}

/// A speaker that is silent.
#[cfg(not(feature = "threads"))]
pub(crate) struct Speaker;

#[cfg(not(feature = "threads"))]
impl Speaker {
    pub fn start(_: std::num::NonZero<u32>) -> Self {
        Self
    }

    pub fn play(&self, _: impl FnOnce() -> Vec<f32>, _: f32) {}
}
