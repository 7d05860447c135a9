//! Quayholm on Android: the desktop's app, in a native activity. `cargo xtask apk` packages it.

#![cfg(target_os = "android")]

#[cfg(feature = "no-ndk")]
extern crate unwinding;

mod activity;
mod clipboard;
mod display;
mod java;
mod links;
mod multicast;
mod process;
mod vibration;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::log::{DEFAULT_FILTER, Level, LogPlugin};
use bevy::prelude::*;
use bevy::window::android_activity::AndroidApp;
use bevy::window::{ANDROID_APP, WindowMode};
use quayholm::{Launch, NetworkAccess};

// Android finds the entry point by its name.
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
fn android_main(activity: AndroidApp) {
    process::end_on_panic();
    let activity = ANDROID_APP.get_or_init(|| activity);
    clipboard::prepare(activity);

    let mut launch = Launch::default();
    launch.usual_language = quayholm::Language::of_the_system();
    launch.data_dir = activity.internal_data_path();
    launch.reach = NetworkAccess::local_network();
    launch.reach.need_multicast = multicast::need;
    launch.senses.sound = true;
    launch.senses.buzz = Some(vibration::buzz);
    launch.services.copy = Some(clipboard::copy);
    launch.services.paste = Some(clipboard::paste);
    launch.services.share = Some(links::share);
    launch.link = links::opened();
    launch.services.keep_screen_on = Some(display::keep_on);
    launch.services.clear_area = Some(display::clear_area);

    // The renderer names the GPU and the back end, which a report of a fault needs.
    let filter = format!("{DEFAULT_FILTER},bevy_render::renderer=info");
    let mode = WindowMode::BorderlessFullscreen(MonitorSelection::Primary);
    let platform = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(Window { mode, resizable: false, ..default() }), ..default() })
        .set(LogPlugin { level: Level::WARN, filter, ..default() })
        .set(quayholm::renderer())
        .disable::<TerminalCtrlCHandlerPlugin>();
    let exit = quayholm::app(platform, launch).add_plugins(display::plugin).run();
    process::end(exit.is_error().into());
}
