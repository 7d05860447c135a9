//! The folder of saved games: which file the game being played goes in, and listing the others.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use quayholm_rules::Record;

use super::bad_file::BadFile;
use super::saved_game::SavedGame;
use super::store::{Store, StoredFile, list_kind};

pub(super) const GAMES: &str = "games";

#[derive(Default)]
pub(super) struct SaveSlot {
    /// The name of the game being played, and the claim that keeps other copies of the program from it.
    current: Option<(PathBuf, Box<dyn Send>)>,
    /// The games of the last listing, so that only changed files are read again.
    known: HashMap<PathBuf, (StoredFile, SavedGame)>,
}

impl SaveSlot {
    /// Turns to another game. `origin` is the file that it was read from, if any, and what that held.
    pub fn begin(&mut self, store: &mut dyn Store, origin: Option<(&Path, &Record)>) {
        self.current = None;
        self.current = origin.and_then(|(path, record)| reclaim(store, path, record));
    }

    pub fn save(&mut self, store: &mut dyn Store, record: &Record) -> io::Result<()> {
        if self.current.is_none() {
            let name = Path::new(GAMES).join(format!("{:016x}.json", rand::random::<u64>()));
            self.current = Some((name.clone(), store.claim(&name)?));
        }
        self.current.iter().try_for_each(|(name, _)| store.write(name, &record.to_json()))
    }

    /// Lets go of the game being played, and lists them all: the latest first, then those that cannot be opened.
    pub fn list(&mut self, store: &dyn Store) -> Vec<Result<SavedGame, BadFile>> {
        let mut known = std::mem::take(self).known;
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

/// Claims a game's own file, if that is one of ours and nobody else has played on in it or is doing so.
fn reclaim(store: &mut dyn Store, path: &Path, record: &Record) -> Option<(PathBuf, Box<dyn Send>)> {
    let name = store.name_of(path).filter(|name| name.parent() == Some(GAMES.as_ref()))?;
    let claim = store.claim(&name).ok()?;
    let stored = Record::read(store.read(&name).ok()?).ok()?;
    (stored.to_json() == record.to_json()).then_some((name, claim))
}
