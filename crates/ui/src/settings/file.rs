//! Settings, kept in the data folder from one run to the next.

use std::error::Error;
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;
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
use crate::words::tr;

const FILE: &str = "settings.json";
const VERSION: u32 = 5;
const MAX_BYTES: u64 = 1 << 20;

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

/// The one field that every release spells alike.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

/// What was found in the file's place.
#[derive(Default)]
enum Found {
    #[default]
    Nothing,
    Whole(Box<Settings>),
    Damaged {
        cause: String,
        text: String,
        /// The name under which it is to be set aside.
        aside: PathBuf,
    },
    Newer,
    /// A file that the store would not give up, and which may be whole.
    Unreadable(io::Error),
}

/// The first reading of the file, while it is under way.
#[derive(Resource)]
struct Reading(Background<Option<Found>>);

/// What has been saved so far. It is absent if the file must not be written over.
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
    commands.insert_resource(Reading(storage.run(|store| Some(read(store)))));
}

fn finish_reading(
    mut commands: Commands,
    mut reading: ResMut<Reading>,
    mut settings: ResMut<Settings>,
    mut dialogs: Dialogs,
    mut storage: ResMut<Storage>,
) {
    let Some(outcome) = reading.0.take() else { return };
    commands.remove_resource::<Reading>();
    let Some(found) = outcome else { return };
    let path = storage.folder().join(FILE);
    let mut report = |cause: &str, sequel: &str| {
        let detail = tr!("storage-unread", file = path.display().to_string(), cause = cause, sequel = sequel);
        dialogs.open(Problem { title: tr!("storage-cannot-read-settings"), detail });
    };
    let left_alone = tr!("storage-settings-left-alone");
    let is_damaged = matches!(found, Found::Damaged { .. });
    match found {
        Found::Nothing => {}
        Found::Whole(stored) => *settings = *stored,
        Found::Damaged { cause, aside, .. } => {
            report(&cause, &tr!("storage-settings-set-aside", file = aside.display().to_string()));
        }
        Found::Newer => return report(tr!("fault-file-newer"), left_alone),
        Found::Unreadable(error) => return report(&error.to_string(), left_alone),
    }
    let written = Arc::new(Written { own: settings.clone(), stored: settings.clone() }.into());
    let saving = Saving { queued: settings.clone(), written };
    if is_damaged {
        saving.queue_write(&mut storage);
    }
    commands.insert_resource(saving);
}

fn read(store: &dyn Store) -> Found {
    let mut bytes = Vec::new();
    match store.read(FILE.as_ref()).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Found::Nothing,
        Err(error) => return Found::Unreadable(error),
        Ok(_) => {}
    }
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    if serde_json::from_str(&text).is_ok_and(|file: Versioned| file.version > VERSION.into()) {
        return Found::Newer;
    }
    match parse(&text) {
        Ok(settings) => Found::Whole(settings.into()),
        Err(cause) => Found::Damaged { cause: cause.to_string(), text: text.into(), aside: free_name(store) },
    }
}

fn parse(text: &str) -> Result<Settings, Box<dyn Error>> {
    let Stored { version, mut settings } = Stored::deserialize(serde_json::from_str::<serde_json::Value>(text)?)?;
    if is_old_default(&settings.lineup, version) {
        settings.lineup.set_level(USUAL_LEVEL);
    }
    if settings.lineup.seats.len() > MAX_SEATS {
        return Err(format!("no table has more than {MAX_SEATS} seats").into());
    }
    Ok(settings)
}

/// Returns a name for a damaged file that no earlier one has.
fn free_name(store: &dyn Store) -> PathBuf {
    let taken: Vec<_> = store.list("".as_ref()).into_iter().map(|file| file.name).collect();
    let mut names = (1..).map(|number| PathBuf::from(format!("settings-damaged-{number}.json")));
    names.find(|name| !taken.contains(name)).expect("the numbers outlast the files")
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
        saving.queue_write(&mut storage);
    }
}

impl Saving {
    fn queue_write(&self, storage: &mut Storage) {
        let (own, written) = (self.queued.clone(), self.written.clone());
        storage.change(move |store| write(store, own, &mut written.lock().expect("nothing panics under this lock")));
    }
}

/// Writes the file, whatever has become of it since it was last read.
fn write(store: &mut dyn Store, own: Settings, written: &mut Written) -> io::Result<()> {
    let stored = match read(store) {
        Found::Nothing => own.clone(),
        Found::Whole(stored) => merged(&own, &written.own, *stored),
        Found::Damaged { text, aside, .. } => store.write(&aside, &text).map(|()| own.clone())?,
        Found::Newer => return Ok(()),
        Found::Unreadable(error) => return Err(error),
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

/// Returns `own`, with the results, seats and key that another window has stored since this one's were `earlier`.
fn merged(own: &Settings, earlier: &Settings, stored: Settings) -> Settings {
    let mut merged = Settings { results: stored.results, ..own.clone() };
    // Of two first keys, the one that is stored may already have a rating.
    if own.key == earlier.key || earlier.key.is_none() && stored.key.is_some() {
        merged.key = stored.key;
    }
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
    use quayholm_net::{Name, PlayerKey, Token};

    use super::{Settings, merged};
    use crate::settings::kept_seat::KeptSeat;

    #[test]
    fn a_second_windows_first_key_does_not_replace_the_first_windows_but_a_chosen_one_does() {
        let [first, second] = [(); 2].map(|()| Settings { key: Some(PlayerKey::random()), ..Settings::default() });
        assert_eq!(merged(&second, &Settings::default(), first.clone()), first);
        assert_eq!(merged(&second, &first, first.clone()), second);
    }

    #[test]
    fn two_windows_keep_and_forget_seats_without_undoing_each_other() {
        let seat = |table| {
            let table = Name::new(table).unwrap();
            KeptSeat { table, players: Vec::new(), address: None, nearby: None, token: Token::random(), code: None }
        };
        let [kept, forgotten_here, forgotten_there, new_here, new_there] = ["a", "b", "c", "d", "e"].map(seat);
        let with =
            |seats: [&KeptSeat; 3]| Settings { kept_seats: seats.map(Clone::clone).into(), ..Settings::default() };
        let earlier = with([&kept, &forgotten_here, &forgotten_there]);
        let (own, stored) = (with([&new_here, &kept, &forgotten_there]), with([&new_there, &kept, &forgotten_here]));
        assert_eq!(merged(&own, &earlier, stored), with([&new_here, &kept, &new_there]));
    }
}
