//! What a seat may ask of the game, and the answers.

use bevy::prelude::*;
use quayholm_rules::{GameAction, Illegal, Seat};

pub(crate) fn plugin(app: &mut App) {
    app.add_event::<ActionRequest>().add_event::<Accepted>().add_event::<Refused>();
    app.add_event::<TakeBack>().add_event::<TakenBack>();
}

/// The most moves of a game that is being saved. Its file then still fits what a record may be.
pub const MAX_MOVES: usize = 20_000;

/// A number that says which prompt a request answers. A seat's ticket changes when it acts or is asked something new,
/// so a double tap, a late bot or an answer to a replaced offer is refused, but two discards at once are not.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u32);

impl Ticket {
    pub(crate) fn renew(&mut self) {
        self.0 += 1;
    }
}

impl From<u32> for Ticket {
    fn from(number: u32) -> Self {
        Self(number)
    }
}

impl From<Ticket> for u32 {
    fn from(ticket: Ticket) -> Self {
        ticket.0
    }
}

/// A move that a person or a bot wants to make.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ActionRequest {
    pub seat: Seat,
    pub ticket: Ticket,
    pub action: GameAction,
}

/// A request that was legal, and is played in this frame.
#[derive(Event, Clone, Copy, Debug, PartialEq, Deref)]
pub struct Accepted(pub(crate) ActionRequest);

/// A request to undo a seat's last move. It is ignored unless that player [may](crate::entities::MayTakeBack).
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct TakeBack {
    pub seat: Seat,
    pub ticket: Ticket,
}

/// The news that this seat's last move is undone in this frame.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct TakenBack(pub Seat);

/// A request that changed nothing, and the reason.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Refused {
    pub request: ActionRequest,
    pub reason: Refusal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("That answered a question which has passed.")]
    Stale,
    #[error("There is no connection to the host just now.")]
    Unsent,
    #[error("This game has reached the limit of {MAX_MOVES} moves, and cannot go on.")]
    TooLong,
    #[error(transparent)]
    Illegal(Illegal),
}
