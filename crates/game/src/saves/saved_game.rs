//! A saved game, of which only what is public can be looked at.

use std::fs::{File, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use quayholm_rules::{BadRecord, Board, Public, Record, Seal};

use super::BadFile;
use crate::entities::{Controller, Occasion};
use crate::{Sitter, StartGame};

#[derive(Clone, Debug)]
pub struct SavedGame {
    origin: Origin,
    sitters: Vec<Sitter>,
    saved_at: SystemTime,
    bytes: u64,
}

/// A file, and what it held when it was read.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub path: PathBuf,
    pub record: Arc<Record>,
}

impl SavedGame {
    pub fn open(path: &Path) -> Result<Self, BadFile> {
        Self::read(path).map_err(|cause| BadFile::new(path, cause))
    }

    fn read(path: &Path) -> Result<Self, Box<dyn std::error::Error>> {
        let file = File::open(path).map_err(BadRecord::Unreadable)?;
        let (saved_at, bytes) = stamp(file.metadata())?;
        let record = Arc::new(Record::read(file)?);
        let sitters = record.players().iter().map(|player| match player.bot() {
            None => Ok(Sitter::person(player.name())),
            Some(level) => (level.parse().map(|level| Sitter::bot(player.name(), level)))
                .map_err(|_| format!("it needs a bot, {level:?}, that this Quayholm lacks")),
        });
        let sitters = sitters.collect::<Result<_, _>>()?;
        Ok(Self { sitters, saved_at, bytes, origin: Origin { path: path.to_owned(), record } })
    }

    pub(super) fn is_current(&self) -> bool {
        stamp(self.path().metadata()).is_ok_and(|now| now == (self.saved_at, self.bytes))
    }

    pub fn path(&self) -> &Path {
        &self.origin.path
    }

    pub fn saved_at(&self) -> SystemTime {
        self.saved_at
    }

    pub fn board(&self) -> &Board {
        self.origin.record.game().board()
    }

    pub fn public(&self) -> &Public {
        self.origin.record.game().public()
    }

    pub fn seal(&self) -> Option<Seal> {
        self.origin.record.seal()
    }

    pub fn occasion(&self) -> Occasion {
        Occasion::of(&self.origin.record)
    }

    /// Each seat's name, and who plays it.
    pub fn players(&self) -> impl Iterator<Item = (&str, Controller)> {
        self.sitters.iter().map(Sitter::identity)
    }

    /// Goes on exactly where the game stood, with the same luck to come.
    pub fn resume(&self) -> StartGame {
        StartGame::from_origin(self.origin.clone(), self.sitters.clone())
    }
}

fn stamp(file: io::Result<Metadata>) -> io::Result<(SystemTime, u64)> {
    file.and_then(|file| Ok((file.modified()?, file.len())))
}
