//! Why a command outside a game is refused, in a player's words.

use quayholm_net::protocol::{ExtraEvent, Features};
use quayholm_net::{BadText, Name, TableCode};
use quayholm_rules::{BadMap, BadSetup, Seat};

use crate::names::BadName;
use crate::outbox::{Outbox, remark};
use crate::table::BadTimer;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("Enter the lobby, or rejoin a game, first.")]
    NotEntered,
    #[error("You have already entered.")]
    AlreadyEntered,
    #[error("Somebody here already has that name.")]
    NameTaken,
    #[error(transparent)]
    Name(#[from] BadName),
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
    #[error("Nobody else at the table has that name.")]
    NoSuchPerson,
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
    #[error("{0} needs a newer Quayholm for that game.")]
    NeedsUpdate(Name),
    #[error("The host does not have that bot.")]
    NoSuchBot,
    #[error("A bot needs a free seat.")]
    BotSeatTaken,
    #[error("That map seats at most {0}.")]
    MapTooSmall(usize),
    #[error(transparent)]
    Timer(#[from] BadTimer),
    #[error("The host is full: it takes {0} tables.")]
    TooManyTables(usize),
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
    #[error("This host finds no games for strangers.")]
    NoMatches,
    #[error("{}", crate::bans::BANNED)]
    Banned,
    #[error("You are already looking for a game, here or on another device.")]
    AlreadyFinding,
    #[error("Bots are offered after {0} seconds of looking.")]
    NoBotsYet(u64),
    #[error("The host cannot read its ratings just now.")]
    RatingsUnreadable,
    #[error("That game cannot be played: {0}.")]
    Setup(#[from] BadSetup),
    #[error("That map cannot be used: {0}.")]
    Map(#[from] BadMap),
    #[error("That map's title cannot be shown: {0}.")]
    MapTitle(#[from] BadText),
}

impl Refusal {
    /// Sends it to a client, which is dismissed if it has guessed wrong too often.
    pub fn tell(&self, client: &Outbox, seat: Option<Seat>) {
        client.refuse(self, seat);
        if matches!(self, Self::WrongToken | Self::WrongPassword) {
            client.count_wrong_guess();
        }
    }

    /// Sends it as the answer to a code.
    pub fn tell_invited(&self, client: &Outbox, code: TableCode) {
        let may_watch = matches!(self, Self::Started { may_watch: true }).then_some(code);
        client.send_extra(Features::INVITES, &ExtraEvent::NoSeat { reason: remark(self), may_watch });
        if matches!(self, Self::WrongCode) {
            client.count_wrong_guess();
        }
    }
}
