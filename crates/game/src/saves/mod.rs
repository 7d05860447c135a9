//! The data folder: saving after every move, and finding games and maps again. With no [`Shelf`], nothing is saved.

mod clerk;
mod files;
mod maps;
mod saved_game;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::thread::JoinHandle;

use bevy::prelude::*;

use self::clerk::{Clerk, GAMES, Job, Report};
pub use self::files::BadFile;
use self::files::files_in;
pub use self::maps::{maps_in, read_map};
pub(crate) use self::saved_game::Origin;
pub use self::saved_game::SavedGame;
use crate::authority::Authority;
use crate::{Accepted, Finished, GamePhase, GameSet, Online, StartGame, TakenBack};

pub(crate) fn plugin(app: &mut App) {
    let shelved = resource_exists::<Shelf>;
    app.add_systems(First, hear_reports.run_if(shelved))
        .add_systems(PreUpdate, save.in_set(GameSet::Project).run_if(shelved.and(resource_exists::<Authority>)))
        .add_systems(Update, keep_copy.run_if(shelved.and(resource_exists::<Online>).and(resource_added::<Finished>)))
        .add_systems(OnEnter(GamePhase::Lobby), (|mut shelf: ResMut<Shelf>| shelf.take_stock()).run_if(shelved));
}

/// A run condition. A move waits for the last one's save, so that a killed process loses one move at most.
pub(crate) fn caught_up(shelf: Option<Res<Shelf>>) -> bool {
    shelf.is_none_or(|shelf| shelf.pending == 0)
}

/// The data folder. Its files are read and written on a thread of their own, which is waited for on exit.
#[derive(Resource)]
pub struct Shelf {
    folder: PathBuf,
    clerk: Option<(mpsc::Sender<Job>, JoinHandle<()>)>,
    reports: Mutex<mpsc::Receiver<Report>>,
    pending: usize,
    games: Option<Vec<Result<SavedGame, BadFile>>>,
    unsaved: Option<String>,
    unfiled: Option<String>,
}

impl Shelf {
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        let ((jobs, inbox), (outbox, reports)) = (mpsc::channel(), mpsc::channel());
        let mut clerk = Clerk::new(folder.clone());
        let thread = std::thread::spawn(move || inbox.into_iter().for_each(|job| _ = outbox.send(clerk.work(job))));
        Self {
            folder,
            clerk: Some((jobs, thread)),
            reports: reports.into(),
            pending: 0,
            games: None,
            unsaved: None,
            unfiled: None,
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The latest first, then the files that cannot be opened. Up to date in [`GamePhase::Lobby`], once idle.
    pub fn games(&self) -> &[Result<SavedGame, BadFile>] {
        self.games.as_deref().unwrap_or_default()
    }

    /// Whether [`Self::games`] has come.
    pub fn has_listed(&self) -> bool {
        self.games.is_some()
    }

    pub fn is_idle(&self) -> bool {
        self.pending == 0
    }

    /// Blocks until it is idle.
    pub fn settle(&mut self) {
        while !self.is_idle() && self.hear(|reports| reports.recv().ok()) {}
    }

    /// Why the game's last save failed, or else the last other write, if one did.
    pub fn trouble(&self) -> Option<&str> {
        self.unsaved.as_deref().or(self.unfiled.as_deref())
    }

    /// Replaces the folder's file `name`, whole or not at all.
    pub fn store(&mut self, name: &str, contents: String) {
        self.order(Job::Store(name.to_owned(), contents));
    }

    pub fn delete(&mut self, game: &SavedGame) {
        self.order(Job::Delete(game.path().to_owned()));
        self.take_stock();
    }

    /// Returns whether there was a report.
    fn hear(&mut self, receive: fn(&mpsc::Receiver<Report>) -> Option<Report>) -> bool {
        let Some(report) = receive(self.reports.get_mut().expect("the lock is never taken")) else { return false };
        self.pending -= 1;
        match report {
            Report::Done => {}
            Report::Saved(result) => (self.unsaved, self.unfiled) = (result.err().map(|why| why.to_string()), None),
            Report::Filed(result) => self.unfiled = result.err().map(|why| why.to_string()),
            Report::Listed(games) => self.games = Some(games),
        }
        true
    }

    fn take_stock(&mut self) {
        self.games = None;
        self.order(Job::List);
    }

    fn order(&mut self, job: Job) {
        self.pending += usize::from(self.clerk.as_ref().is_some_and(|(jobs, _)| jobs.send(job).is_ok()));
    }
}

impl Drop for Shelf {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.clerk.take() {
            drop(jobs);
            _ = thread.join();
        }
    }
}

fn hear_reports(mut shelf: ResMut<Shelf>) {
    while shelf.hear(|reports| reports.try_recv().ok()) {}
}

fn save(
    mut shelf: ResMut<Shelf>,
    mut starts: EventReader<StartGame>,
    mut accepted: EventReader<Accepted>,
    mut taken_back: EventReader<TakenBack>,
    authority: Res<Authority>,
) {
    let origin = starts.read().last().map(StartGame::origin);
    let changed = accepted.read().count() + taken_back.read().count() > 0 || matches!(origin, Some(None));
    if let Some(origin) = origin {
        shelf.order(Job::Begin(origin.map(Box::new)));
    }
    if changed {
        shelf.order(Job::Save(Box::new(authority.record().clone())));
    }
}

/// So that a game at another's table can be replayed here.
fn keep_copy(mut shelf: ResMut<Shelf>, finished: Res<Finished>) {
    // Named for its seal, so that rejoining a finished game makes no second copy.
    if let Some(seal) = finished.record().seal() {
        shelf.store(&format!("{GAMES}/{seal}.json"), finished.record().to_json());
    }
}
