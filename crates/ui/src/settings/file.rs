//! Settings, kept in the data folder from one run to the next.

use std::io;
use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use quayholm_ai::Level;
use quayholm_game::{Storage, Store};
use quayholm_rules::MAX_SEATS;

use super::lineup::{Lineup, USUAL_LEVEL};
use super::values::Settings;
use crate::dialogs::{Dialogs, Problem};
use crate::json_file::{self, Cause, Found, JsonFile, Reading};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    json_file::read_at_start::<Settings, _>(app, finish_reading);
    app.add_systems(
        PostUpdate,
        (save.run_if(resource_changed::<Settings>), adopt_other_windows_changes)
            .chain()
            .run_if(resource_exists::<Saving>),
    );
}

impl JsonFile for Settings {
    const STEM: &str = "settings";
    const VERSION: u32 = 5;

    fn checked(mut self, version: u32) -> Result<Self, Cause> {
        if is_old_default(&self.lineup, version) {
            self.lineup.set_level(USUAL_LEVEL);
        }
        if self.lineup.seats.len() > MAX_SEATS {
            return Err(Box::new(format!("no table has more than {MAX_SEATS} seats")));
        }
        Ok(self)
    }
}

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

fn finish_reading(
    mut commands: Commands,
    mut reading: ResMut<Reading<Settings>>,
    mut settings: ResMut<Settings>,
    mut dialogs: Dialogs,
    mut storage: ResMut<Storage>,
) {
    let Some(found) = reading.finish(&mut commands) else { return };
    if let Some(detail) = found.trouble(storage.folder(), |file| tr!("storage-settings-set-aside", file = file)) {
        dialogs.open(Problem { title: tr!("storage-cannot-read-settings"), detail });
    }
    let is_damaged = matches!(found, Found::Damaged { .. });
    match found {
        Found::Nothing | Found::Damaged { .. } => {}
        Found::Whole(stored) => *settings = stored,
        Found::Newer | Found::Unreadable(_) => return,
    }
    let written = Arc::new(Written { own: settings.clone(), stored: settings.clone() }.into());
    let saving = Saving { queued: settings.clone(), written };
    if is_damaged {
        saving.queue_write(&mut storage);
    }
    commands.insert_resource(saving);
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
    let merge = |stored: Option<_>| stored.map_or_else(|| own.clone(), |stored| merged(&own, &written.own, stored));
    if let Some(stored) = json_file::write(store, merge)? {
        *written = Written { own, stored };
    }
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
