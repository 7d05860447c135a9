//! A saved game, of which only what is public can be looked at.

use std::error::Error;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use quayholm_rules::{BadRecord, Board, Public, Record, Seal};

use super::bad_file::BadFile;
use crate::entities::{Controller, Occasion};
use crate::participant::Participant;
use crate::start::{Sitter, StartGame};

/// A game as it was read from a file.
#[derive(Clone, Debug)]
pub struct SavedGame {
    path: PathBuf,
    pub(super) record: Arc<Record>,
    participants: Vec<Participant>,
    saved_at: SystemTime,
}

impl SavedGame {
    /// Reads the file at `path`, which has been opened and dated.
    pub(super) fn read(path: &Path, opened: io::Result<(SystemTime, impl Read)>) -> Result<Self, BadFile> {
        let read = || -> Result<Self, Box<dyn Error>> {
            let (saved_at, file) = opened.map_err(BadRecord::Unreadable)?;
            let record = Arc::new(Record::read(file)?);
            let participants: Result<_, _> = record.players().iter().map(Participant::from_entrant).collect();
            let participants =
                participants.map_err(|level| format!("it needs a bot, {level:?}, that this Quayholm lacks"))?;
            Ok(Self { path: path.to_owned(), record, participants, saved_at })
        };
        read().map_err(|cause| BadFile::new(path, cause))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn saved_at(&self) -> SystemTime {
        self.saved_at
    }

    pub fn board(&self) -> &Board {
        self.record.game().board()
    }

    pub fn public(&self) -> &Public {
        self.record.game().public()
    }

    pub fn seal(&self) -> Option<Seal> {
        self.record.seal()
    }

    pub fn occasion(&self) -> Occasion {
        Occasion::of(&self.record)
    }

    /// Lists each seat's name, and who plays it.
    pub fn players(&self) -> impl Iterator<Item = (&str, Controller)> {
        self.participants.iter().map(|player| (&*player.name, player.controller))
    }

    /// Returns the order that goes on exactly where the game stood, with the same luck to come.
    pub fn resume(&self) -> StartGame {
        let sitters = self.participants.iter().cloned().map(Sitter::from).collect();
        StartGame { record: self.record.clone(), sitters, path: Some(self.path.clone()), map: None }
    }
}
