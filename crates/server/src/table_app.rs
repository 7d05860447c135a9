//! The headless game on a table's folder.

use std::path::Path;

use anyhow::Context;
use bevy::prelude::App;
use quayholm_game::{SavedGame, Storage, headless_app};

/// Makes an app that saves in `folder`, and has listed what is there.
pub(crate) fn open(folder: &Path) -> App {
    let mut app = headless_app();
    app.insert_resource(Storage::new(folder)).update();
    app.world_mut().resource_mut::<Storage>().settle();
    app
}

/// Returns the game that `app` found in its folder.
pub(crate) fn stored_game(app: &App) -> anyhow::Result<SavedGame> {
    Ok(app.world().resource::<Storage>().games().first().context("it has no record")?.clone()?)
}
