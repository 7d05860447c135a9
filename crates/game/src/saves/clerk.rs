//! The work on files, done in order on one thread.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use quayholm_rules::Record;

use super::{BadFile, Origin, SavedGame, files_in};

pub(super) const GAMES: &str = "games";
/// Locks and half-written files, kept apart so that `games` holds only whole records.
const SCRATCH: &str = "scratch";

pub(super) enum Job {
    /// The saves that follow are of another game, perhaps one that was read from a file.
    Begin(Option<Box<Origin>>),
    Save(Box<Record>),
    Store(String, String),
    Delete(PathBuf),
    List,
}

pub(super) enum Report {
    Done,
    Saved(io::Result<()>),
    Filed(io::Result<()>),
    Listed(Vec<Result<SavedGame, BadFile>>),
}

pub(super) struct Clerk {
    folder: PathBuf,
    /// The file of the game being played, and the lock that keeps other copies of the program from it.
    slot: Option<(PathBuf, File)>,
    /// The games of the last listing, so that only changed files are read again.
    known: HashMap<PathBuf, SavedGame>,
}

impl Clerk {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, slot: None, known: HashMap::new() }
    }

    pub fn work(&mut self, job: Job) -> Report {
        match job {
            Job::Begin(origin) => {
                self.slot = None;
                self.slot = origin.and_then(|origin| self.reclaim(&origin));
                Report::Done
            }
            Job::Save(record) => Report::Saved(self.save(&record)),
            Job::Store(name, contents) => Report::Filed(self.replace(&self.folder.join(name), &contents)),
            Job::Delete(path) => Report::Filed(self.delete(&path)),
            Job::List => {
                self.slot = None;
                Report::Listed(self.list())
            }
        }
    }

    /// A game goes on in its own file only if that is one of ours, and nobody else has played on in it or is doing so.
    fn reclaim(&self, origin: &Origin) -> Option<(PathBuf, File)> {
        let path = self.folder.join(GAMES).join(origin.path.file_name()?);
        (path.canonicalize().ok()? == origin.path.canonicalize().ok()?).then_some(())?;
        let lock = self.lock(&path).ok()?;
        let on_disk = Record::read(File::open(&path).ok()?).ok()?;
        (on_disk.to_json() == origin.record.to_json()).then_some((path, lock))
    }

    fn save(&mut self, record: &Record) -> io::Result<()> {
        if self.slot.is_none() {
            let path = self.folder.join(GAMES).join(format!("{:016x}.json", rand::random::<u64>()));
            self.slot = Some((path.clone(), self.lock(&path)?));
        }
        self.slot.iter().try_for_each(|(path, _)| self.replace(path, &record.to_json()))
    }

    fn delete(&self, path: &Path) -> io::Result<()> {
        for file in [path, &self.lock_path(path)?] {
            fs::remove_file(file).or_else(|why| if why.kind() == ErrorKind::NotFound { Ok(()) } else { Err(why) })?;
        }
        Ok(())
    }

    fn lock_path(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(self.made(SCRATCH)?.join(path.with_extension("lock").file_name().unwrap_or_default()))
    }

    fn lock(&self, path: &Path) -> io::Result<File> {
        let lock = File::create(self.lock_path(path)?)?;
        match lock.try_lock() {
            Err(held @ TryLockError::WouldBlock) => Err(held.into()),
            // Android has no such locks, and runs one copy only.
            _ => Ok(lock),
        }
    }

    fn replace(&self, path: &Path, contents: &str) -> io::Result<()> {
        self.made(GAMES)?;
        let mut file = tempfile::NamedTempFile::new_in(self.made(SCRATCH)?)?;
        file.as_file_mut().write_all(contents.as_bytes())?;
        file.as_file().sync_data()?;
        file.persist(path)?;
        Ok(())
    }

    fn made(&self, subfolder: &str) -> io::Result<PathBuf> {
        let path = self.folder.join(subfolder);
        fs::create_dir_all(&path).map(|()| path)
    }

    fn list(&mut self) -> Vec<Result<SavedGame, BadFile>> {
        let mut known = std::mem::take(&mut self.known);
        let open = |path: PathBuf| {
            known.remove(&path).filter(SavedGame::is_current).map_or_else(|| SavedGame::open(&path), Ok)
        };
        let mut games: Vec<_> = files_in(&self.folder.join(GAMES), "json").into_iter().map(open).collect();
        self.known = games.iter().flatten().map(|game| (game.path().to_owned(), game.clone())).collect();
        games.sort_by_key(|game| Reverse(game.as_ref().ok().map(SavedGame::saved_at)));
        games
    }
}
