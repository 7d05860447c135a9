//! The lines that may follow a record in its file, so that saving a move costs the same however long the game is.

use serde::de::Error;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::file::{BadRecord, check_players};
use super::reading::{split_first_value, text_to_sum};
use super::{Entrant, Move, Record};
use crate::{Position, Snapshot};

/// The size limit of one entry, in KiB. One on the classic map takes about a hundredth of this.
const MAX_ENTRY_KIBIBYTES: usize = 256;

/// One change to a record. It holds the position that it led to, so that it opens even after a rule is corrected.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    checksum: Option<u32>,
    /// How many of the moves before it still stand.
    kept: usize,
    log: Vec<Move>,
    players: Vec<Entrant>,
    outcomes_drawn: u32,
    end: Snapshot,
}

impl Record {
    /// Returns the line that brings an older copy of this record up to date.
    /// The first `kept` moves of that copy must be this one's.
    pub fn journal_entry(&self, kept: usize) -> String {
        let kept = kept.min(self.moves());
        let mut entry = Entry {
            checksum: None,
            kept,
            log: self.log[kept..].to_vec(),
            players: self.players.clone(),
            outcomes_drawn: self.game.luck().1,
            end: self.game.position().snapshot(self.game.board()),
        };
        entry.checksum = Some(checksum(serde_json::to_value(&entry).expect("an entry is plain data")));
        serde_json::to_string(&entry).expect("an entry is plain data") + "\n"
    }

    /// Takes in [entries](Self::journal_entry), in order. A last one that is cut short was never saved, and is left out.
    pub fn apply_journal(&mut self, journal: &str) -> Result<(), BadRecord> {
        // After a power cut, some file systems show zeros where the last write should be.
        // The parser takes a cut after a minus sign for a bad number.
        let mut rest = journal.trim_end_matches(['\0', '-']);
        loop {
            let (entry, after) = match split_first_value(rest) {
                Err(why) if why.is_eof() => return Ok(()),
                split => split.map_err(BadRecord::NotJson)?,
            };
            self.apply_entry(entry)?;
            rest = after;
        }
    }

    fn apply_entry(&mut self, text: &str) -> Result<(), BadRecord> {
        let malformed = |why: String| BadRecord::Malformed(Error::custom(why));
        if text.len() > MAX_ENTRY_KIBIBYTES << 10 {
            return Err(malformed(format!("an entry of its journal is over {MAX_ENTRY_KIBIBYTES} KiB")));
        }
        let json: Value = serde_json::from_str(text).map_err(BadRecord::NotJson)?;
        let entry = Entry::deserialize(&json).map_err(BadRecord::Malformed)?;
        if entry.checksum != Some(checksum(json)) {
            return Err(BadRecord::Checksum);
        }
        if !(self.inherited_moves()..=self.moves()).contains(&entry.kept) {
            return Err(malformed(format!("its journal skips from move {} to {}", self.moves(), entry.kept)));
        }
        let end = Position::from_snapshot(self.game.board(), &entry.end).map_err(BadRecord::Position)?;
        check_players(&entry.players, [&self.start, &end])?;
        self.log.splice(entry.kept.., entry.log);
        (self.players, self.settled) = (entry.players, None);
        self.game.jump_to(end, entry.outcomes_drawn);
        Ok(())
    }
}

fn checksum(entry: Value) -> u32 {
    crc32fast::hash(text_to_sum(entry).as_bytes())
}
