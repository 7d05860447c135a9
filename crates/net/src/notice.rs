//! All that a host, or the link to it, tells a player: as data, so that each client can word it in its own language.

use quayholm_rules::Terms;
use serde::{Deserialize, Serialize};

use crate::{Name, Remark};

/// The `code` that stands beside an English sentence, and displays as that sentence.
///
/// A number on its own is the limit that was met. A host may send codes that a client does not know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Notice {
    // Entering, and taking a seat.
    #[error("Enter the lobby, or rejoin a game, first.")]
    NotEntered,
    #[error("You have already entered.")]
    AlreadyEntered,
    #[error("Somebody here already has that name.")]
    NameTaken,
    #[error("A name needs something in it that can be seen.")]
    BlankName,
    #[error("That name would spill over other text.")]
    SprawlingName,
    #[error("The host does not know that game any more.")]
    WrongToken,
    #[error("That is not the table's password.")]
    WrongPassword,
    #[error("Your last try at the password is still waiting its turn.")]
    PasswordWaits,
    #[error("That table's host has removed you from it.")]
    Removed,
    #[error("The table's host takes no more guests from this device.")]
    NoMoreGuests,
    #[error("That table has started or closed.")]
    NoSuchGame,
    #[error("That table has no free seat.")]
    NoFreeSeat,
    #[error("You already have a seat.")]
    AlreadySeated,
    #[error("You have no seat at a table.")]
    NotSeated,
    #[error("The host is full: it takes {0} tables.")]
    TooManyTables(usize),

    // Setting a table.
    #[error("Only the table's host may do that.")]
    NotHost,
    #[error("The game has not started.")]
    NotStarted,
    #[error("Nobody else at the table has that name.")]
    NoSuchPerson,
    #[error("The host does not have that map.")]
    NoSuchMap,
    #[error("{0} needs a newer Quayholm for that game.")]
    NeedsUpdate(Name),
    #[error("The host does not have that bot.")]
    NoSuchBot,
    #[error("A bot needs a free seat.")]
    BotSeatTaken,
    #[error("That map seats at most {0}.")]
    MapTooSmall(usize),
    #[error("A turn timer runs from 1 to {0} seconds.")]
    BadTimer(u16),
    #[error("That game cannot be played: this map seats {fewest} to {most} players, not {seats}.")]
    WrongSeats { seats: usize, fewest: usize, most: usize },
    #[error("That game cannot be played: a game is played to at least {least} points, not {target}.")]
    LowTarget { target: u8, least: u8 },
    #[error("That game cannot be played: {0}.")]
    BadSetup(Remark),
    #[error("That map cannot be used: {0}.")]
    BadMap(Remark),
    #[error("That map's title cannot be shown: the text must be one line of 1 to {0} characters.")]
    BadMapTitle(usize),

    // Codes and watching.
    #[error("No table has that code. It may have closed before it started.")]
    WrongCode,
    #[error("That table is full.")]
    Full,
    #[error("That game has already started.")]
    Started { may_watch: bool },
    #[error("That game has finished.")]
    Finished,
    #[error("That game needs a newer Quayholm: update it on this device.")]
    TooNew,
    #[error("No game that can be watched has that code.")]
    NothingToWatch,
    #[error("That game has {0} watchers, and takes no more.")]
    TooManyWatchers(usize),
    #[error("You are only watching.")]
    OnlyWatching,

    // Strangers.
    #[error("This host finds no games for strangers.")]
    NoMatches,
    #[error("You are already looking for a game, here or on another device.")]
    AlreadyFinding,
    #[error("Bots are offered after {0} seconds of looking.")]
    NoBotsYet(u64),
    #[error("The host cannot read its ratings just now.")]
    RatingsUnreadable,
    #[error("A game among strangers has no host.")]
    MatchHasNoHost,

    // In a game.
    #[error("The game has started.")]
    GameUnderway,
    #[error("That is not your seat.")]
    NotYourSeat,
    #[error("That place is not on the board.")]
    OffTheBoard,
    #[error("That answered a question which has passed.")]
    StaleMove,
    /// The rules' own sentence. A client can judge its move itself, to have the reason as data.
    #[error("{0}")]
    IllegalMove(Remark),
    #[error("This game has reached the limit of {0} moves, and cannot go on.")]
    GameTooLong(usize),
    #[error("That move cannot be taken back.")]
    CannotTakeBack,
    #[error("That is enough changes of mind for one turn.")]
    EnoughTakingBack,
    #[error("That is enough offers for one turn.")]
    EnoughOffers,
    #[error("That is enough changes for one turn.")]
    EnoughTimerChanges,
    #[error("Only an absent person's seat can be lent.")]
    NotAbsent,
    #[error("No other device has a person of that name.")]
    NoSuchDevice,
    #[error("They are the host when they return. Let a bot play for them until then.")]
    HostWillReturn,

    // Lines of chat.
    #[error("This host has maps and tables that need a newer Quayholm. Update it to see them.")]
    UpdateToSeeMore,
    #[error("The table's host has removed {0}.")]
    RemovedFromTable(Name),
    #[error("{host} has removed {name}, and a bot plays on.")]
    RemovedFromGame { host: Name, name: Name },
    #[error("{0} has left, and a bot plays on.")]
    LeftForGood(Name),
    #[error("{host} has set the turn timer to {seconds} seconds.")]
    TimerSet { host: Name, seconds: u16 },
    #[error("{0} has stopped the turn timer.")]
    TimerStopped(Name),
    #[error("The host cannot save this game just now, so it waits. Nothing is lost.")]
    CannotSave,
    #[error("The game is saved, and goes on.")]
    SavedAgain,
    #[error("Not on those terms, but I would give {} for {}.", .0.give, .0.want)]
    BotCounters(Terms),

    // Dismissals.
    #[error("This host has banned you.")]
    Banned,
    #[error("The table's host has removed you from this game.")]
    YouWereRemoved,
    #[error("You have left. Your seat will wait.")]
    YouLeft,
    #[error("Your seat has been taken up on another connection.")]
    SeatTakenUp,
    #[error("The table has closed.")]
    TableClosed,
    #[error("The host cannot open that game's files.")]
    CannotOpenGame,
    #[error("Too many wrong guesses.")]
    TooManyGuesses,
    #[error("The host is full: it takes {0} connections.")]
    TooManyConnections(usize),
    #[error("The host takes {0} connections from one address.")]
    TooManyFromAddress(usize),
    #[error("Too fast: at most {0} new connections a second from one address.")]
    FastDialling(u32),
    #[error("Too fast: at most {0} actions a second.")]
    FastActions(u32),
    #[error("Too fast: at most {0} commands may wait for a table.")]
    FastCommands(usize),
    #[error("Too fast: at most one rejoin a second.")]
    FastRejoins,
    #[error("Too fast: at most one new watcher a second.")]
    FastWatchers,
    #[error("Too slow: at most {0} messages may wait unread.")]
    SlowReading(usize),
    #[error("Too slow: enter or rejoin within {0} seconds.")]
    SlowEntry(u64),
    #[error("The host speaks version {host} and this device version {device}: update Quayholm on the host.")]
    OlderHost { host: u32, device: u32 },
    #[error("The host speaks version {host} and this device version {device}: update Quayholm on this device.")]
    OlderDevice { host: u32, device: u32 },
    /// A sentence on what is wrong with a frame, for whoever wrote the client.
    #[error("{0}")]
    BadMessage(Remark),

    // What a client finds out by itself, and no host sends.
    #[error("The versions differ: update Quayholm on the host.")]
    #[serde(skip)]
    UpdateHost,
    #[error("The versions differ: update Quayholm on this device.")]
    #[serde(skip)]
    UpdateDevice,
    #[error("That host has no invitations: update Quayholm on it.")]
    #[serde(skip)]
    NoInvitations,
    #[error("The host sent something that makes no sense: {0}.")]
    #[serde(skip)]
    Nonsense(String),
    #[error("This device cannot make that connection.")]
    #[serde(skip)]
    CannotConnect,
    #[error("the host hung up")]
    #[serde(skip)]
    HungUp,
    #[error("there was no answer")]
    #[serde(skip)]
    NoAnswer,
    #[error("the host fell silent")]
    #[serde(skip)]
    FellSilent,
    #[error("the host does not answer")]
    #[serde(skip)]
    Unreachable,
    #[error("the page was asleep")]
    #[serde(skip)]
    Slept,
    /// A fault of the connection, in the words of the system or library that met it.
    #[error("{0}")]
    #[serde(skip)]
    ConnectionFault(String),
}
