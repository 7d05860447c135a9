//! What a caller can get wrong.

use quayholm_rules::{BadMap, BadRecord, BadSetup, BadSnapshot, Illegal};

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("there is no map or file {name:?} ({cause}); the built-in maps are {}", built_in.join(", "))]
    NoMap { name: String, cause: std::io::Error, built_in: Vec<&'static str> },
    #[error("map {0:?}: {1}")]
    Map(String, BadMap),
    #[error("{0}: {1}")]
    Option(String, serde_json::Error),
    #[error(transparent)]
    Setup(#[from] BadSetup),
    #[error("there are {seats} seats, and players for {players}")]
    Players { players: usize, seats: usize },
    #[error("there is no seat {0} at this table")]
    NoSeat(usize),
    #[error("action {action} is not one of the {count} actions")]
    NoSuchAction { action: i64, count: usize },
    #[error("action {action} ({name}) is not legal now: the mask says which are")]
    Masked { action: i64, name: String },
    #[error("those actions are not one whole move")]
    NotOneMove,
    #[error("the layout has no actions for that move")]
    NoActions,
    #[error("the move names a place that is not on the board")]
    OffBoard,
    #[error("the move is illegal: {0}")]
    Illegal(#[from] Illegal),
    #[error("the game is over")]
    Over,
    #[error("the game ended before a seat of yours had a choice")]
    NoChoice,
    #[error("the game is waiting for an outcome of chance")]
    ChanceIsDue,
    #[error("that outcome cannot come up now")]
    Outcome,
    #[error("expected {games} actions, one for each game, and got {actions}")]
    ActionCount { actions: usize, games: usize },
    #[error("game {0}: {1}")]
    InGame(usize, Box<Self>),
    #[error(transparent)]
    Record(#[from] BadRecord),
    #[error(transparent)]
    Position(#[from] BadSnapshot),
    #[error("that record is of a game with other rules or another map")]
    OtherRules,
    #[error(transparent)]
    Threads(#[from] rayon::ThreadPoolBuildError),
}
