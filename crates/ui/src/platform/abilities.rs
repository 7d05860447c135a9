//! What a launcher tells the app that its device can do.

use std::net::{Ipv4Addr, SocketAddr};

use bevy::prelude::*;
use quayholm_net::DEFAULT_PORT;

/// How far the app reaches when it hosts or looks for hosts. By default it keeps to this machine.
#[derive(Resource, Clone, Copy)]
#[non_exhaustive]
pub struct NetworkAccess {
    pub listen: SocketAddr,
    pub discovery: bool,
    /// The function that is told when discovery begins and ends, in pairs, for a platform that must be asked to let
    /// multicast through.
    pub need_multicast: fn(bool),
}

impl Default for NetworkAccess {
    fn default() -> Self {
        Self { listen: (Ipv4Addr::LOCALHOST, 0).into(), discovery: false, need_multicast: |_| {} }
    }
}

impl NetworkAccess {
    pub fn local_network() -> Self {
        Self { listen: (Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into(), discovery: true, ..default() }
    }
}

/// What the device can do besides show. By default, nothing.
#[derive(Resource, Clone, Copy, Default)]
#[non_exhaustive]
pub struct Feedback {
    pub sound: bool,
    pub buzz: Option<fn()>,
}
