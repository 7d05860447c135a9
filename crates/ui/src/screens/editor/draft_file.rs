//! Keeping the draft in the data folder, after every step.

use bevy::prelude::*;
use quayholm_game::Storage;

use super::work::{Document, Work};
use crate::dialogs::{Dialogs, Problem};
use crate::json_file::{self, Cause, Found, JsonFile, Reading};
use crate::map_catalog::is_own;
use crate::navigation::Screen;
use crate::words::{InWords, tr};

pub(super) fn plugin(app: &mut App) {
    json_file::read_at_start::<Document, _>(app, finish_reading);
    app.add_systems(OnEnter(Screen::Editor), report.run_if(resource_exists::<Unused>))
        .add_systems(PostUpdate, save.run_if(resource_exists::<Saved>.and(resource_changed::<Work>)));
}

impl JsonFile for Document {
    const STEM: &str = "draft";
    const VERSION: u32 = 1;

    fn checked(self, _: u32) -> Result<Self, Cause> {
        if !self.draft.is_within_bounds() {
            return Err(Box::new(OutOfBounds));
        }
        let is_in_folder = |name: &String| is_own(name) && !name.contains(['/', '\\']);
        Ok(Self { file: self.file.filter(is_in_folder), ..self })
    }
}

struct OutOfBounds;

impl InWords for OutOfBounds {
    fn in_words(&self) -> String {
        tr!("storage-draft-out-of-bounds").into()
    }
}

/// What was last stored. It is absent while the file must not be written over.
#[derive(Resource)]
struct Saved(Document);

/// A file that gave no draft. It is reported when the editor first opens.
#[derive(Resource)]
struct Unused(Found<Document>);

fn finish_reading(mut commands: Commands, mut reading: ResMut<Reading<Document>>, mut work: ResMut<Work>) {
    let Some(found) = reading.finish(&mut commands) else { return };
    match found {
        Found::Nothing => {}
        Found::Whole(document) => *work = Work::starting_from(document),
        unused => return commands.insert_resource(Unused(unused)),
    }
    commands.insert_resource(Saved(work.settled.clone()));
}

fn report(
    mut commands: Commands,
    (unused, work): (Res<Unused>, Res<Work>),
    mut storage: ResMut<Storage>,
    mut dialogs: Dialogs,
) {
    commands.remove_resource::<Unused>();
    if let Some(detail) = unused.0.trouble(storage.folder(), |file| tr!("storage-draft-set-aside", file = file)) {
        dialogs.open(Problem { title: tr!("storage-cannot-read-draft"), detail });
    }
    if matches!(unused.0, Found::Damaged { .. }) {
        queue_write(&mut storage, work.settled.clone());
        commands.insert_resource(Saved(work.settled.clone()));
    }
}

fn save(work: Res<Work>, mut saved: ResMut<Saved>, mut storage: ResMut<Storage>) {
    if saved.0 != work.settled {
        saved.0 = work.settled.clone();
        queue_write(&mut storage, saved.0.clone());
    }
}

fn queue_write(storage: &mut Storage, document: Document) {
    storage.change(move |store| json_file::write(store, |_| document).map(drop));
}
