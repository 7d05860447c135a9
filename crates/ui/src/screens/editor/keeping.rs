//! Keeping the draft in the data folder, after every step.

use std::io::Read;

use bevy::prelude::*;
use quayholm_game::{Background, Storage, Store};
use serde::{Deserialize, Serialize};

use super::work::{Sheet, Work};
use crate::dialogs::{Dialogs, Problem};
use crate::map_catalog::is_own;
use crate::navigation::Screen;
use crate::sets::UiSet;
use crate::words::tr;

const FILE: &str = "draft.json";
const ASIDE: &str = "draft-unread.json";
const VERSION: u32 = 1;
const MAX_BYTES: u64 = 1 << 20;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Update, UiSet::Draw.run_if(not(resource_exists::<Reading>)))
        .add_systems(Startup, begin_reading.run_if(resource_exists::<Storage>))
        .add_systems(Update, finish_reading.in_set(UiSet::Listen).run_if(resource_exists::<Reading>))
        .add_systems(OnEnter(Screen::Editor), report.run_if(resource_exists::<Unread>))
        .add_systems(PostUpdate, save.run_if(resource_exists::<Saved>.and(resource_changed::<Work>)));
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(flatten)]
    sheet: Sheet,
}

/// The reading of the file's text, if it has one, while that is under way.
#[derive(Resource)]
struct Reading(Background<Option<String>>);

/// The sheet that was last stored.
#[derive(Resource)]
struct Saved(Sheet);

/// A file that could not be read, with why. It is set aside when the editor first opens.
#[derive(Resource)]
struct Unread(String, String);

fn read(store: &dyn Store) -> Option<String> {
    let mut bytes = Vec::new();
    store.read(FILE.as_ref()).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes)).ok()?;
    Some(encoding_rs::UTF_8.decode(&bytes).0.into())
}

fn parse(text: &str) -> Result<Sheet, String> {
    let Stored { version, sheet } = serde_json::from_str(text).map_err(|why| why.to_string())?;
    let is_in_folder = |name: &String| is_own(name) && !name.contains(['/', '\\']);
    match version {
        _ if version > VERSION => Err(tr!("fault-file-newer").into()),
        _ if !sheet.draft.is_within_bounds() => Err(tr!("storage-draft-out-of-bounds").into()),
        _ => Ok(Sheet { file: sheet.file.filter(is_in_folder), ..sheet }),
    }
}

fn begin_reading(mut commands: Commands, mut storage: ResMut<Storage>) {
    commands.insert_resource(Reading(storage.run(read)));
}

fn finish_reading(mut commands: Commands, mut reading: ResMut<Reading>, mut work: ResMut<Work>) {
    let Some(text) = reading.0.take() else { return };
    commands.remove_resource::<Reading>();
    match text.map(|text| parse(&text).map_err(|why| Unread(text, why))) {
        Some(Ok(sheet)) => *work = Work::starting_from(sheet),
        Some(Err(unread)) => return commands.insert_resource(unread),
        None => {}
    }
    commands.insert_resource(Saved(work.settled.clone()));
}

fn report(mut commands: Commands, unread: Res<Unread>, mut storage: ResMut<Storage>, mut dialogs: Dialogs) {
    storage.store(ASIDE, unread.0.clone());
    storage.change(|store| store.read(ASIDE.as_ref()).map(drop).and_then(|()| store.delete(FILE.as_ref())));
    let (file, sequel) = (storage.folder().join(FILE), tr!("storage-draft-set-aside", file = ASIDE));
    let detail = tr!("storage-unread", file = file.display().to_string(), cause = &unread.1, sequel = sequel);
    dialogs.open(Problem { title: tr!("storage-cannot-read-draft"), detail });
    commands.remove_resource::<Unread>();
    commands.insert_resource(Saved(Sheet::default()));
}

fn save(work: Res<Work>, mut saved: ResMut<Saved>, mut storage: ResMut<Storage>) {
    if saved.0 != work.settled {
        saved.0 = work.settled.clone();
        let stored = Stored { version: VERSION, sheet: saved.0.clone() };
        storage.store(FILE, serde_json::to_string(&stored).expect("a draft is plain data"));
    }
}
