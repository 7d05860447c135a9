//! Why a command outside a game is refused, in a player's words.

use quayholm_net::Name;
use quayholm_rules::BadSetup;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("Enter the lobby, or rejoin a game, first.")]
    NotEntered,
    #[error("You have already entered.")]
    AlreadyEntered,
    #[error("Somebody here already has that name.")]
    NameTaken,
    #[error("The host does not know that game any more.")]
    WrongToken,
    #[error("That is not the table's password.")]
    WrongPassword,
    #[error("That table has started or closed.")]
    NoSuchGame,
    #[error("That table has no free seat.")]
    NoFreeSeat,
    #[error("You already have a seat.")]
    AlreadySeated,
    #[error("You have no seat at a table.")]
    NotSeated,
    #[error("Only the table's host may do that.")]
    NotHost,
    #[error("The game has not started.")]
    NotStarted,
    #[error("The host does not have that map.")]
    NoSuchMap,
    #[error("{0} needs a newer Quayholm for that map.")]
    NeedsUpdate(Name),
    #[error("The host does not have that bot.")]
    NoSuchBot,
    #[error("A bot needs a free seat.")]
    BotSeatTaken,
    #[error("That map seats at most {0}.")]
    MapTooSmall(usize),
    #[error("A turn timer runs from 1 to {0} seconds.")]
    BadTimer(u16),
    #[error("The host is full: it takes {0} tables.")]
    TooManyTables(usize),
    #[error("That game cannot be played: {0}.")]
    Setup(#[from] BadSetup),
}
