//! Quayholm on Android: the desktop's app, in a native activity. `cargo xtask apk` packages it.

#![cfg(target_os = "android")]

#[cfg(feature = "no-ndk")]
extern crate unwinding;

mod java;
mod multicast;
mod vibration;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::window::android_activity::AndroidApp;
use bevy::window::{ANDROID_APP, WindowMode};
use quayholm::{Launch, NetworkAccess};

// Android finds the entry point by its name.
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
fn android_main(activity: AndroidApp) {
    let mut launch = Launch::default();
    launch.data_dir = activity.internal_data_path();
    launch.reach = NetworkAccess::local_network();
    launch.reach.need_multicast = multicast::need;
    launch.senses.sound = true;
    launch.senses.buzz = Some(vibration::buzz);
    ANDROID_APP.get_or_init(|| activity);

    let mode = WindowMode::BorderlessFullscreen(MonitorSelection::Primary);
    let platform = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(Window { mode, resizable: false, ..default() }), ..default() })
        .set(LogPlugin { level: Level::WARN, ..default() });
    let exit = quayholm::app(platform, launch).run();
    // winit cannot start twice in one process, and Android would reuse this one.
    std::process::exit(exit.is_error().into());
}
