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

/// What the device's system does for the app, where Bevy does not reach it. By default, nothing.
#[derive(Resource, Clone, Copy, Default)]
#[non_exhaustive]
pub struct Services {
    /// The function that puts text on the clipboard.
    pub copy: Option<fn(&str)>,
    /// The function that returns the clipboard's text, if it holds any.
    pub paste: Option<fn() -> Option<String>>,
    /// The function that is told whether the screen must stay on, when that changes.
    pub keep_screen_on: Option<fn(bool)>,
    /// The function that returns the part of the window, in pixels, that no system bar or cut-out covers. It is called
    /// in every frame.
    pub clear_area: Option<fn() -> IRect>,
}
