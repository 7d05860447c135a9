//! What a launcher tells the app that its device can do.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;

use bevy::prelude::*;
use quayholm_net::{Address, DEFAULT_PORT, TableCode, Transport};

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
    /// The function that offers a link to the device's other apps.
    pub share: Option<fn(&str)>,
    /// The function that has the system's keyboard edit a text, given the field's label, the text so far, the most
    /// characters and whether it begins with a capital. The answer is a [`DeviceEvent::Typed`].
    pub begin_typing: Option<fn(&str, &str, usize, bool)>,
    /// The function that puts that keyboard away.
    pub end_typing: Option<fn()>,
    /// The function that hands the person a copy of the stored file at this path.
    pub download: Option<fn(&Path)>,
    /// The function that asks the person for a file. The answer, if any, is a [`DeviceEvent::File`].
    pub pick_file: Option<fn()>,
    /// The function that opens a way to a host, and perhaps to one of its tables, in place of the app's own sockets.
    pub dial: Option<fn(&Address, Option<&TableCode>) -> Box<dyn Transport>>,
    /// The function that plays mono samples, at so many a second, after so many seconds, in place of the app's own.
    pub play_sound: Option<fn(&[f32], u32, f32)>,
    /// The function that is given the screen as JSON, for assistive tools, whenever that changes.
    pub mirror: Option<fn(&str)>,
    /// The function that is told what game the app is in, if any, whenever that changes.
    pub note_whereabouts: Option<fn(Option<&str>)>,
    /// The function that is told whether Back would close anything, when that changes. With it, Back never quits.
    pub note_way_back: Option<fn(bool)>,
}

/// Something from the device's system, which its launcher sends as an event.
#[derive(Event, Clone, Debug)]
#[non_exhaustive]
pub enum DeviceEvent {
    /// The end of typing on the system's keyboard, with the text unless that was called off.
    Typed(Option<String>),
    File {
        name: String,
        contents: Vec<u8>,
    },
    Back,
    /// An assistive tool's press of the thing that has this `id` in the mirror.
    Press(u64),
}
