//! The queue of jobs for a [`Store`], which no frame waits for.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::time::UNIX_EPOCH;

use bevy::prelude::*;
use quayholm_rules::{Map, Record};

use super::bad_file::BadFile;
use super::maps::stored_maps;
use super::save_slot::{SaveSlot, fresh_name};
use super::saved_game::SavedGame;
use super::store::Store;
use crate::background::Background;

type Job = Box<dyn FnOnce(&mut dyn Store, &mut SaveSlot) -> Report + Send>;

enum Report {
    Done,
    GameSaved(io::Result<()>),
    OtherWritten(io::Result<()>),
    Listed(Vec<Result<SavedGame, BadFile>>),
}

/// The app's way to its [`Store`].
/// Jobs are done in the order that they are given, and all of them before it is dropped.
#[derive(Resource)]
pub struct Storage {
    location: PathBuf,
    /// The function that hands a job over, and returns whether it will be done.
    submit: Mutex<Box<dyn FnMut(Job) -> bool + Send>>,
    reports: Mutex<mpsc::Receiver<Report>>,
    pending: usize,
    games: Option<Vec<Result<SavedGame, BadFile>>>,
    game_trouble: Option<String>,
    other_trouble: Option<String>,
}

impl Storage {
    /// Makes a storage that does each job at once, for a store that never blocks.
    pub fn inline(store: impl Store) -> Self {
        Self::with_worker(store, |mut work| {
            Box::new(move |job| {
                work(job);
                true
            })
        })
    }

    /// Makes a storage that does the jobs on a thread of its own.
    #[cfg(feature = "threads")]
    pub fn on_thread(store: impl Store) -> Self {
        Self::with_worker(store, |work| {
            let thread = crate::threads::JobThread::start(work);
            Box::new(move |job| thread.send(job))
        })
    }

    fn with_worker(
        mut store: impl Store,
        start: impl FnOnce(Box<dyn FnMut(Job) + Send>) -> Box<dyn FnMut(Job) -> bool + Send>,
    ) -> Self {
        let (location, (outbox, reports), mut slot) =
            (store.location().to_owned(), mpsc::channel(), SaveSlot::default());
        let submit = start(Box::new(move |job| _ = outbox.send(job(&mut store, &mut slot)))).into();
        Self {
            location,
            submit,
            reports: reports.into(),
            pending: 0,
            games: None,
            game_trouble: None,
            other_trouble: None,
        }
    }

    /// Returns the store's [location](Store::location).
    pub fn folder(&self) -> &Path {
        &self.location
    }

    /// Returns the saved games, the latest first, and then the files that cannot be opened.
    /// They are up to date in [`GamePhase::Lobby`](crate::GamePhase::Lobby), once it is idle.
    pub fn games(&self) -> &[Result<SavedGame, BadFile>] {
        self.games.as_deref().unwrap_or_default()
    }

    /// Says whether [`Self::games`] has come.
    pub fn has_listed(&self) -> bool {
        self.games.is_some()
    }

    pub fn is_idle(&self) -> bool {
        self.pending == 0
    }

    /// Blocks until it is idle.
    pub fn settle(&mut self) {
        while !self.is_idle() && self.take_report(|reports| reports.recv().ok()) {}
    }

    /// Returns why the game's last save failed, or else the last other write since that save, if one did.
    pub fn trouble(&self) -> Option<&str> {
        self.game_trouble.as_deref().or(self.other_trouble.as_deref())
    }

    /// Tries again to save the game, if its last save failed.
    /// That is also done at its next move, when it is left, and when this is dropped.
    pub fn retry_game(&mut self) {
        if self.game_trouble.is_some() {
            self.queue(|store, slot| Report::GameSaved(slot.catch_up(store)));
        }
    }

    /// Replaces the file `name`, whole or not at all.
    pub fn store(&mut self, name: &str, contents: String) {
        let name = PathBuf::from(name);
        self.change(move |store| store.write(&name, &contents));
    }

    pub fn delete(&mut self, game: &SavedGame) {
        let path = game.path().to_owned();
        self.change(move |store| store.delete(&store.name_of(&path).unwrap_or(path)));
        self.list_games();
    }

    /// Adds a record that came from elsewhere, as the file `name`, to the saved games. One that is none is not kept.
    pub fn import(&mut self, name: &Path, contents: &[u8]) -> Result<(), BadFile> {
        let game = SavedGame::read(name, Ok((UNIX_EPOCH, contents)))?;
        self.change(move |store| store.write(&fresh_name(), &game.record.to_json()));
        self.list_games();
        Ok(())
    }

    /// Queues a job that writes. Its failure becomes [`Self::trouble`].
    pub fn change(&mut self, job: impl FnOnce(&mut dyn Store) -> io::Result<()> + Send + 'static) {
        self.queue(move |store, _| Report::OtherWritten(job(store)));
    }

    /// Queues a job that has a result. It is done even if the result is dropped.
    pub fn run<T: Default + Send + 'static>(
        &mut self,
        job: impl FnOnce(&dyn Store) -> T + Send + 'static,
    ) -> Background<T> {
        let (reply, result) = Background::pending();
        self.queue(move |store, _| {
            reply.send_with(|_| job(store));
            Report::Done
        });
        result
    }

    /// Queues the reading of every map in the `maps` folder, by name.
    pub fn maps(&mut self) -> Background<Vec<Result<Map, BadFile>>> {
        self.run(stored_maps)
    }

    pub(crate) fn list_games(&mut self) {
        self.games = None;
        self.queue(|store, slot| Report::Listed(slot.list(store)));
    }

    pub(crate) fn begin_game(&mut self, record: Record, origin: Option<PathBuf>) {
        self.queue(move |store, slot| {
            slot.begin(store, record, origin.as_deref());
            Report::GameSaved(slot.catch_up(store))
        });
    }

    pub(crate) fn save_change(&mut self, entry: String) {
        self.queue(move |store, slot| Report::GameSaved(slot.save(store, &entry)));
    }

    pub(crate) fn take_reports(&mut self) {
        while self.take_report(|reports| reports.try_recv().ok()) {}
    }

    /// Takes one report, and returns whether there was one.
    fn take_report(&mut self, receive: fn(&mpsc::Receiver<Report>) -> Option<Report>) -> bool {
        let Some(report) = receive(self.reports.get_mut().expect("the lock is never taken")) else { return false };
        let trouble = |result: io::Result<()>| result.err().map(|why| why.to_string());
        self.pending -= 1;
        match report {
            Report::Done => {}
            Report::GameSaved(result) => (self.game_trouble, self.other_trouble) = (trouble(result), None),
            Report::OtherWritten(result) => self.other_trouble = trouble(result),
            Report::Listed(games) => self.games = Some(games),
        }
        true
    }

    fn queue(&mut self, job: impl FnOnce(&mut dyn Store, &mut SaveSlot) -> Report + Send + 'static) {
        self.pending += usize::from(self.submit.get_mut().expect("the lock is never taken")(Box::new(job)));
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        self.queue(|store, slot| Report::GameSaved(slot.catch_up(store)));
    }
}
