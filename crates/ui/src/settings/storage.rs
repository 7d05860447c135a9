//! Settings, kept in the data folder from one run to the next.

use std::error::Error;
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use bevy::prelude::*;
use quayholm_game::Shelf;
use quayholm_rules::MAX_SEATS;
use serde::{Deserialize, Serialize};

use super::Settings;
use crate::dialogs::{Dialog, Dialogs};

const FILE: &str = "settings.json";
const VERSION: u32 = 3;
const MAX_BYTES: u64 = 64 << 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, load.run_if(resource_exists::<Shelf>))
        .add_systems(PostUpdate, store.run_if(resource_exists::<OnDisk>.and(resource_changed::<Settings>)));
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(flatten)]
    settings: Settings,
}

/// What the file holds. Absent if it holds something that cannot be read, and so must not be written over.
#[derive(Resource, Deref, DerefMut)]
struct OnDisk(Settings);

fn load(mut commands: Commands, shelf: Res<Shelf>, mut settings: ResMut<Settings>, mut dialogs: ResMut<Dialogs>) {
    let path = shelf.folder().join(FILE);
    match read(&path) {
        Ok(stored) => {
            commands.insert_resource(OnDisk(stored.clone()));
            *settings = stored;
        }
        Err(cause) => {
            let detail =
                format!("{}: {cause}.\n\nChanges are not kept until that file is mended or removed.", path.display());
            dialogs.open(Dialog::Problem { title: "Cannot read settings", detail });
        }
    }
}

fn read(path: &Path) -> Result<Settings, Box<dyn Error>> {
    let file = match File::open(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(default()),
        opened => opened?,
    };
    let mut bytes = Vec::new();
    if file.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        return Err(format!("it is too large: the limit is {} KiB", MAX_BYTES >> 10).into());
    }
    let json: serde_json::Value = serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0)?;
    if json["version"].as_u64() > Some(VERSION.into()) {
        return Err("it is from a newer Quayholm".into());
    }
    let settings = Stored::deserialize(json)?.settings;
    if settings.lineup.seats.len() > MAX_SEATS {
        return Err(format!("no table has more than {MAX_SEATS} seats").into());
    }
    Ok(settings)
}

fn store(mut settings: ResMut<Settings>, mut on_disk: ResMut<OnDisk>, mut shelf: ResMut<Shelf>) {
    if **on_disk != *settings {
        shelf.settle();
        if let Some(current) = read(&shelf.folder().join(FILE)).ok().filter(|_| shelf.trouble().is_none()) {
            adopt_changes(&mut settings, &on_disk, current);
        }
        **on_disk = settings.clone();
        let stored = Stored { version: VERSION, settings: settings.clone() };
        shelf.store(FILE, serde_json::to_string_pretty(&stored).expect("settings are plain data"));
    }
}

/// Another window's results and seats must not be written over by a change to something else.
fn adopt_changes(own: &mut Settings, earlier: &Settings, current: Settings) {
    own.results.add_between(&earlier.results, &current.results);
    if own.visits == earlier.visits {
        own.visits = current.visits;
    }
}
