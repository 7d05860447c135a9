//! The launcher for browsers. `page/` holds the other half: the page, and the JavaScript that this calls on.

#![cfg(target_family = "wasm")]

mod inbox;
mod page;
mod socket;
mod store;
mod thinking;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use quayholm::Launch;
use quayholm_game::{Storage, Thinking};
use wasm_bindgen::prelude::wasm_bindgen;

/// Starts the game on the page's canvas. `home` is the address of the page's own host.
#[wasm_bindgen]
pub fn start(home: &str, link: Option<String>, whereabouts: Option<String>) {
    let mut launch = Launch::default();
    launch.usual_language = quayholm::Language::of_the_system();
    (launch.home_host, launch.link, launch.whereabouts) = (home.parse().ok(), link, whereabouts);
    launch.senses.sound = true;
    launch.senses.buzz = page::can_buzz().then_some(page::buzz);
    let services = &mut launch.services;
    services.begin_typing = Some(page::begin_typing);
    services.end_typing = Some(page::end_typing);
    services.copy = Some(page::copy);
    services.share = page::can_share().then_some(page::share);
    services.dial = Some(socket::dial);
    services.download = Some(store::download);
    services.pick_file = Some(page::pick_file);
    services.keep_screen_on = Some(page::keep_screen_on);
    services.mirror = Some(page::mirror);
    services.note_way_back = Some(page::note_way_back);
    services.note_whereabouts = Some(page::note_whereabouts);
    services.play_sound = Some(page::play_sound);

    let window = Window {
        title: "Quayholm".into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // Otherwise the browser's own keys, such as the one that reloads, would not work.
        prevent_default_event_handling: false,
        ..default()
    };
    let platform = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::WARN, ..default() });
    quayholm::app(platform, launch)
        .insert_resource(Storage::inline(store::PageStore))
        .insert_resource(Thinking::new(thinking::InWorker))
        .add_plugins(inbox::plugin)
        .run();
}
