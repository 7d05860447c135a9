//! The folder of saved games: which file the game being played goes in, and listing the others.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use quayholm_rules::Record;

use super::bad_file::BadFile;
use super::saved_game::SavedGame;
use super::store::{Store, StoredFile, list_kind};

pub(crate) const GAMES: &str = "games";

/// How large a journal may grow before its record is written afresh: so much for each move, and at least so much.
/// It keeps pace with the record, so that the rewrites cost each move the same.
const JOURNAL_BYTES_A_MOVE: usize = 100;
const LEAST_JOURNAL_BYTES: usize = 256 << 10;

#[derive(Default)]
pub(super) struct SaveSlot {
    /// The game being played, as its file should hold it.
    record: Option<Record>,
    /// Whether the file lacks some of that.
    is_behind: bool,
    /// How many more bytes may be added to the file. It is 0 unless the last write was ours, and succeeded.
    journal_room: usize,
    /// The name of the file, and the claim that keeps other copies of the program from it.
    file: Option<(PathBuf, Box<dyn Send>)>,
    /// The games of the last listing, so that only changed files are read again.
    known: HashMap<PathBuf, (StoredFile, SavedGame)>,
}

impl SaveSlot {
    /// Turns to another game. `origin` is the file that it was read from, if any.
    pub fn begin(&mut self, store: &mut dyn Store, record: Record, origin: Option<&Path>) {
        self.known = self.end(store);
        self.file = origin.and_then(|path| reclaim(store, path, &record));
        (self.record, self.is_behind) = (Some(record), origin.is_none());
    }

    /// Saves one [change](Record::journal_entry). A game that it ends is left as a plain record.
    pub fn save(&mut self, store: &mut dyn Store, entry: &str) -> io::Result<()> {
        let Some(record) = &mut self.record else { return Ok(()) };
        record.apply_journal(entry).map_err(io::Error::other)?;
        let room = self.journal_room.checked_sub(entry.len()).filter(|_| record.game().public().winner().is_none());
        let appended = room.filter(|_| self.file.as_ref().is_some_and(|(name, _)| store.append(name, entry).is_ok()));
        (self.journal_room, self.is_behind) = (appended.unwrap_or(0), appended.is_none());
        self.catch_up(store)
    }

    /// Writes the game whole, if its file is behind.
    pub fn catch_up(&mut self, store: &mut dyn Store) -> io::Result<()> {
        let Some(record) = self.record.as_ref().filter(|_| self.is_behind) else { return Ok(()) };
        if self.file.is_none() {
            let name = fresh_name();
            self.file = Some((name.clone(), store.claim(&name)?));
        }
        self.file.iter().try_for_each(|(name, _)| store.write(name, &record.to_json()))?;
        self.is_behind = false;
        self.journal_room = LEAST_JOURNAL_BYTES.max(record.moves() * JOURNAL_BYTES_A_MOVE);
        Ok(())
    }

    /// Lets go of the game being played, after a last try at saving it, and returns the games of the last listing.
    fn end(&mut self, store: &mut dyn Store) -> HashMap<PathBuf, (StoredFile, SavedGame)> {
        _ = self.catch_up(store);
        std::mem::take(self).known
    }

    /// Lets go of the game being played, and lists them all: the latest first, then those that cannot be opened.
    pub fn list(&mut self, store: &mut dyn Store) -> Vec<Result<SavedGame, BadFile>> {
        let mut known = self.end(store);
        let open = |file: StoredFile| {
            let game = match known.remove(&file.name) {
                Some((before, game)) if before == file => game,
                _ => {
                    let opened = store.read(&file.name).map(|contents| (file.saved_at, contents));
                    SavedGame::read(&store.location().join(&file.name), opened)?
                }
            };
            self.known.insert(file.name.clone(), (file, game.clone()));
            Ok(game)
        };
        let mut games: Vec<_> = list_kind(store, GAMES, "json").into_iter().map(open).collect();
        games.sort_by_key(|game| Reverse(game.as_ref().ok().map(SavedGame::saved_at)));
        games
    }
}

pub(super) fn fresh_name() -> PathBuf {
    Path::new(GAMES).join(format!("{:016x}.json", rand::random::<u64>()))
}

/// Claims a game's own file, if that is one of ours and nobody else has played on in it or is doing so.
fn reclaim(store: &mut dyn Store, path: &Path, record: &Record) -> Option<(PathBuf, Box<dyn Send>)> {
    let name = store.name_of(path).filter(|name| name.parent() == Some(GAMES.as_ref()))?;
    let claim = store.claim(&name).ok()?;
    let stored = Record::read(store.read(&name).ok()?).ok()?;
    (stored.to_json() == record.to_json()).then_some((name, claim))
}
