//! Settings, kept in the data folder from one run to the next.

use std::error::Error;
use std::io::{self, ErrorKind, Read};
use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use quayholm_ai::Level;
use quayholm_game::{Background, Storage, Store};
use quayholm_rules::MAX_SEATS;
use serde::{Deserialize, Serialize};

use super::lineup::{Lineup, USUAL_LEVEL};
use super::values::Settings;
use crate::dialogs::{Dialogs, Problem};
use crate::sets::UiSet;

const FILE: &str = "settings.json";
const VERSION: u32 = 4;
const MAX_BYTES: u64 = 64 << 10;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Update, UiSet::Draw.run_if(not(resource_exists::<Reading>)))
        .add_systems(Startup, begin_reading.run_if(resource_exists::<Storage>))
        .add_systems(Update, finish_reading.in_set(UiSet::Listen).run_if(resource_exists::<Reading>))
        .add_systems(
            PostUpdate,
            (save.run_if(resource_changed::<Settings>), adopt_other_windows_changes)
                .chain()
                .run_if(resource_exists::<Saving>),
        );
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(flatten)]
    settings: Settings,
}

/// The first reading of the file, while it is under way.
#[derive(Resource)]
struct Reading(Background<Option<Result<Settings, String>>>);

/// What has been saved so far. It is absent if the file cannot be read, and so must not be written over.
#[derive(Resource)]
struct Saving {
    queued: Settings,
    /// The last write that succeeded. A frame locks it only while storage is idle, and so never waits for it.
    written: Arc<Mutex<Written>>,
}

struct Written {
    /// This window's settings at the time.
    own: Settings,
    /// The same, merged with what other windows had stored.
    stored: Settings,
}

fn begin_reading(mut commands: Commands, mut storage: ResMut<Storage>) {
    let read = |store: &dyn Store| Some(read(store).map(Option::unwrap_or_default).map_err(|why| why.to_string()));
    commands.insert_resource(Reading(storage.run(read)));
}

fn finish_reading(
    mut commands: Commands,
    mut reading: ResMut<Reading>,
    mut settings: ResMut<Settings>,
    mut dialogs: Dialogs,
    storage: Res<Storage>,
) {
    let Some(outcome) = reading.0.take() else { return };
    commands.remove_resource::<Reading>();
    match outcome {
        Some(Ok(stored)) => {
            let written = Arc::new(Written { own: stored.clone(), stored: stored.clone() }.into());
            commands.insert_resource(Saving { queued: stored.clone(), written });
            *settings = stored;
        }
        Some(Err(cause)) => {
            let path = storage.folder().join(FILE);
            let detail =
                format!("{}: {cause}.\n\nChanges are not kept until that file is mended or removed.", path.display());
            dialogs.open(Problem { title: "Cannot read settings", detail });
        }
        None => {}
    }
}

/// Reads the file, if there is one.
fn read(store: &dyn Store) -> Result<Option<Settings>, Box<dyn Error>> {
    let file = match store.read(FILE.as_ref()) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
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
    let Stored { version, mut settings } = Stored::deserialize(json)?;
    if is_old_default(&settings.lineup, version) {
        settings.lineup.set_level(USUAL_LEVEL);
    }
    if settings.lineup.seats.len() > MAX_SEATS {
        return Err(format!("no table has more than {MAX_SEATS} seats").into());
    }
    Ok(Some(settings))
}

/// Says whether `lineup` seats just the players that a file of that `version` began with, and so was never chosen.
fn is_old_default(lineup: &Lineup, version: u32) -> bool {
    let seated = lineup.seats.iter().map(|player| player.controller.level());
    let is = |second| seated.clone().eq([None, Some(second), Some(Level::Smart), Some(Level::Smart)]);
    version <= 3 && is(Level::Expert) || version <= 2 && is(Level::Smart)
}

fn save(settings: Res<Settings>, mut saving: ResMut<Saving>, mut storage: ResMut<Storage>) {
    if saving.queued != *settings {
        saving.queued = settings.clone();
        let (own, written) = (settings.clone(), saving.written.clone());
        storage.change(move |store| write(store, own, &mut written.lock().expect("nothing panics under this lock")));
    }
}

fn write(store: &mut dyn Store, own: Settings, written: &mut Written) -> io::Result<()> {
    let stored = match read(store) {
        Ok(Some(stored)) => merged(&own, &written.own, stored),
        Ok(None) | Err(_) => own.clone(),
    };
    store
        .write(FILE.as_ref(), &serde_json::to_string_pretty(&Stored { version: VERSION, settings: stored.clone() })?)?;
    *written = Written { own, stored };
    Ok(())
}

fn adopt_other_windows_changes(mut settings: ResMut<Settings>, mut saving: ResMut<Saving>, storage: Res<Storage>) {
    let Saving { queued, written } = &mut *saving;
    let Some(mut written) = storage.is_idle().then(|| written.lock().ok()).flatten() else { return };
    if written.own != written.stored && written.own == *settings {
        written.own = written.stored.clone();
        (*settings, *queued) = (written.own.clone(), written.own.clone());
    }
}

/// Returns `own`, with the results and seats that another window has stored since this one's were `earlier`.
fn merged(own: &Settings, earlier: &Settings, stored: Settings) -> Settings {
    let mut merged = Settings { results: stored.results, ..own.clone() };
    merged.results.add_between(&earlier.results, &own.results);
    merged.kept_seats.retain(|seat| stored.kept_seats.contains(seat) || !earlier.kept_seats.contains(seat));
    for seat in stored.kept_seats.into_iter().filter(|seat| !earlier.kept_seats.contains(seat)) {
        if merged.kept_seats.iter().all(|own| own.token != seat.token) {
            merged.kept_seats.push(seat);
        }
    }
    merged
}

#[cfg(test)]
mod tests {
    use quayholm_net::{Name, Token};

    use super::{Settings, merged};
    use crate::settings::kept_seat::KeptSeat;

    #[test]
    fn two_windows_keep_and_forget_seats_without_undoing_each_other() {
        let seat = |table| {
            let table = Name::new(table).unwrap();
            KeptSeat { table, players: Vec::new(), address: None, nearby: None, token: Token::random() }
        };
        let [kept, forgotten_here, forgotten_there, new_here, new_there] = ["a", "b", "c", "d", "e"].map(seat);
        let with =
            |seats: [&KeptSeat; 3]| Settings { kept_seats: seats.map(Clone::clone).into(), ..Settings::default() };
        let earlier = with([&kept, &forgotten_here, &forgotten_there]);
        let (own, stored) = (with([&new_here, &kept, &forgotten_there]), with([&new_there, &kept, &forgotten_here]));
        assert_eq!(merged(&own, &earlier, stored), with([&new_here, &kept, &new_there]));
    }
}
