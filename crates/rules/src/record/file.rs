//! A record as JSON, and the checks that let one in. `docs/saves.md` describes the format.

use std::io::Read;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::reading::{LogSum, Parts, split_first_value, text_to_sum};
use super::{Dice, DiceCheck, Divergence, Entrant, MAX_NAME, Move, Record};
use crate::{
    BadLayout, BadSnapshot, Board, CardTiming, FollowUps, Game, Layout, Position, Secret, Snapshot, SpecialBuild,
};

const FORMAT: &str = "quayholm-record";
const VERSION: u64 = 4;
/// The version of a game that is not extended, which earlier releases can open.
const BASE_VERSION: u64 = 3;
/// The size limit of a record's file, in MiB. A game between people takes about a hundredth of this.
const MAX_MEBIBYTES: u64 = 16;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: String,
    version: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    checksum: Option<u32>,
    players: Vec<Entrant>,
    bot_seed: u64,
    secret: Secret,
    outcomes_drawn: u32,
    #[serde(default)]
    dice: Dice,
    board: Layout,
    start: Snapshot,
    log: Vec<Move>,
    end: Snapshot,
}

/// Why a record cannot be opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BadRecord {
    #[error("it cannot be read: {0}")]
    Unreadable(std::io::Error),
    #[error("it is empty")]
    Empty,
    #[error("it is too large: the limit is {MAX_MEBIBYTES} MiB")]
    TooLarge,
    #[error("it is nested too deeply: the limit is 127 levels")]
    TooDeep,
    #[error("it is cut short")]
    Cut,
    #[error("it is not valid JSON: {0}")]
    NotJson(serde_json::Error),
    #[error("it is not a Quayholm record")]
    Foreign,
    #[error("it is of version {0}, from a newer Quayholm; this one reads up to version {VERSION}")]
    Newer(u64),
    #[error("it is damaged: {0}")]
    Malformed(serde_json::Error),
    #[error("it is damaged: each seat needs one player, named in one line of at most {MAX_NAME} letters")]
    Players,
    #[error("its board is damaged: {0}")]
    Board(BadLayout),
    #[error("its position is damaged: {0}")]
    Position(BadSnapshot),
    #[error("it has been edited: {0}")]
    Diverges(Divergence),
    #[error("it has been edited. {0}")]
    Dice(DiceCheck),
    #[error("it is damaged: it inherits more moves than it has")]
    Inheritance,
    #[error("it has been edited: its checksum does not match")]
    Checksum,
}

impl Record {
    pub fn to_json(&self) -> String {
        let board = self.game.board();
        let (secret, outcomes_drawn) = self.game.luck();
        let mut file = File {
            format: FORMAT.to_owned(),
            version: if self.start.public.is_extended(board) { VERSION } else { BASE_VERSION },
            checksum: None,
            players: self.players.clone(),
            bot_seed: self.bot_seed,
            secret,
            outcomes_drawn,
            dice: self.dice,
            board: board.layout(),
            start: self.start.snapshot(board),
            log: Vec::new(),
            end: self.game.position().snapshot(board),
        };
        let mut log_sum = LogSum::default();
        self.log.iter().for_each(|made| log_sum.add(serde_json::to_value(made).expect("a move is plain data")));
        file.checksum = Some(checksum(serde_json::to_value(&file).expect("a record is plain data"), &log_sum));
        file.log = self.log.clone();
        serde_json::to_string(&file).expect("a record is plain data") + "\n"
    }

    /// Reads a record, and any [journal](Self::journal_entry) after it.
    pub fn read(mut source: impl Read) -> Result<Self, BadRecord> {
        let text = read_text(&mut source)?;
        let (json, journal) = split_first_value(&text).unwrap_or((&text, ""));
        let mut record = Self::from_json(json)?;
        record.apply_journal(journal).map(|()| record)
    }

    fn from_json(text: &str) -> Result<Self, BadRecord> {
        let Parts { head, log, log_sum, fault } = parse(text)?;
        match head["version"].as_u64().filter(|_| head["format"] == FORMAT) {
            None | Some(0) => return Err(BadRecord::Foreign),
            Some(version) if version > VERSION => return Err(BadRecord::Newer(version)),
            Some(_) => {}
        }
        let mut file = fault.map_or_else(|| File::deserialize(&head), Err).map_err(BadRecord::Malformed)?;
        file.log = log;
        let intact = file.checksum == Some(checksum(head, &log_sum));
        if file.version == 1 {
            file.complete_presets();
        }
        let record = file.open()?;
        // An intact record opens even if a corrected rule makes its moves diverge: play goes on from its end.
        if intact {
            return Ok(record);
        }
        record.replay(&mut ()).map_err(BadRecord::Diverges)?;
        Err(Some(record.check_dice()).filter(|check| check.has_failed()).map_or(BadRecord::Checksum, BadRecord::Dice))
    }
}

impl File {
    /// Fills in the options that version 1 lacked, for the sea and for six seats.
    /// They default to Standard's, so Strict's are put in.
    fn complete_presets(&mut self) {
        for options in [&mut self.start.options, &mut self.end.options] {
            if options.card_timing == CardTiming::Strict {
                (options.follow_ups, options.special_build) = (FollowUps::Deferred, SpecialBuild::Off);
            }
        }
    }

    fn open(self) -> Result<Record, BadRecord> {
        let board = Board::from_layout(&self.board).map_err(BadRecord::Board)?;
        let start = Position::from_snapshot(&board, &self.start).map_err(BadRecord::Position)?;
        let end = Position::from_snapshot(&board, &self.end).map_err(BadRecord::Position)?;
        check_players(&self.players, [&start, &end])?;
        let game = Game::resume(board, end, self.secret, self.outcomes_drawn);
        let record = Record {
            game,
            players: self.players,
            bot_seed: self.bot_seed,
            start,
            log: self.log,
            dice: self.dice,
            settled: None,
        };
        if record.inherited_moves() <= record.moves() { Ok(record) } else { Err(BadRecord::Inheritance) }
    }
}

pub(super) fn check_players(players: &[Entrant], positions: [&Position; 2]) -> Result<(), BadRecord> {
    let named = players.iter().all(|player| *player == Entrant::new(player.name(), player.bot()));
    let seated = positions.iter().all(|position| position.public().seats().len() == players.len());
    if named && seated { Ok(()) } else { Err(BadRecord::Players) }
}

fn read_text(source: &mut dyn Read) -> Result<String, BadRecord> {
    let limit = MAX_MEBIBYTES << 20;
    let mut bytes = Vec::new();
    if source.take(limit + 1).read_to_end(&mut bytes).map_err(BadRecord::Unreadable)? as u64 > limit {
        return Err(BadRecord::TooLarge);
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn parse(text: &str) -> Result<Parts, BadRecord> {
    Parts::of(text).map_err(|error| match error {
        _ if text.trim().is_empty() => BadRecord::Empty,
        _ if error.is_eof() => BadRecord::Cut,
        _ if error.to_string().starts_with("recursion limit") => BadRecord::TooDeep,
        _ => BadRecord::NotJson(error),
    })
}

/// Returns the checksum of a record's JSON, given that JSON with an empty log, and the log's share.
fn checksum(head: Value, log: &LogSum) -> u32 {
    const LOG: &str = r#""log":["#;
    let (text, mut sum) = (text_to_sum(head), crc32fast::Hasher::new());
    let (before, after) = text.split_at(text.find(LOG).expect("a record has a log") + LOG.len());
    sum.update(before.as_bytes());
    log.append_to(&mut sum);
    sum.update(after.as_bytes());
    sum.finalize()
}
