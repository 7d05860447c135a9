//! The components of a game. Only this crate writes them; an interface draws from them.
//!
//! | Entity | Always | When it applies |
//! | --- | --- | --- |
//! | the table | [`Table`], [`Log`] | |
//! | a tile | [`Tile`] | [`Chit`], [`Robber`], [`Pirate`], [`Legal`] |
//! | an intersection | [`Intersection`] | [`Building`], [`Owner`], [`Legal`] |
//! | an edge | [`Edge`] | [`Road`] or [`Ship`], [`Owner`], [`Harbour`], [`Legal`] |
//! | a player | [`Player`], `Name`, [`Controller`], [`Ticket`](crate::Ticket) | [`Asked`], [`Hand`], [`Covered`], [`MayTakeBack`], [`Postbox`] |

use std::sync::Arc;

use bevy::prelude::*;
use quayholm_ai::Level;
use quayholm_rules::{
    Board, EdgeAt, EdgeId, Fact, GameAction, IntersectionAt, IntersectionId, OwnedView, Prompt, Public, Record, Seal,
    Seat, Terrain, TileAt, TileId, View,
};

/// What lies open on the table: the bank, the dice, the open offer, everyone's counts.
#[derive(Component)]
#[non_exhaustive]
pub struct Table {
    pub board: Arc<Board>,
    pub public: Public,
    /// `None` if its dice are not sealed.
    pub seal: Option<Seal>,
    pub occasion: Occasion,
}

/// What kind of game it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Occasion {
    Match,
    Lesson,
    /// It was played on from a point in a finished game.
    SecondTry,
}

impl Occasion {
    pub(crate) fn of(record: &Record) -> Self {
        match (record.has_staged_dice(), record.inherited_moves()) {
            (true, _) => Self::Lesson,
            (_, 0) => Self::Match,
            _ => Self::SecondTry,
        }
    }
}

/// All that has happened, as the player with the [`Hand`] knows it, or with none as an onlooker does.
#[derive(Component, Default, Deref)]
pub struct Log(pub(crate) Vec<Fact>);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tile {
    pub id: TileId,
    pub at: TileAt,
    pub terrain: Terrain,
}

/// A tile's number.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Chit(pub u8);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Robber;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Pirate;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Intersection {
    pub id: IntersectionId,
    pub at: IntersectionAt,
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Building {
    Town,
    City,
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Edge {
    pub id: EdgeId,
    pub at: EdgeAt,
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Road;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Ship;

/// What a harbour takes at 2:1, or `None` if it takes anything at 3:1.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Harbour(pub Option<quayholm_rules::Resource>);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Owner(pub Seat);

/// The moves that the player with the [`Hand`] could make on this spot, cost and timing aside.
/// A ship's move is on the edge that it would go to.
#[derive(Component, Clone, Debug, PartialEq, Deref)]
pub struct Legal(pub(crate) Vec<GameAction>);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Player(pub Seat);

/// Who makes a player's moves.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Controller {
    /// A person at this device.
    Local,
    Bot(Level),
    /// A person at another device.
    Remote,
}

/// What the game is waiting for from this player. Several players can be asked at once.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Asked(pub Prompt);

/// The cards of the one person who is looking at the screen. No other player has this.
#[derive(Component)]
pub struct Hand(pub(crate) OwnedView);

impl Hand {
    pub fn view(&self) -> View<'_> {
        self.0.view()
    }
}

/// The person to whom a shared device must be passed. They get their [`Hand`] by [`Uncover`](crate::Uncover).
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Covered;

/// The player whose last move a [`TakeBack`](crate::TakeBack) would undo.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct MayTakeBack;

/// On a host, all that a [remote](Controller::Remote) person may be sent.
#[derive(Component)]
pub struct Postbox {
    pub(crate) view: OwnedView,
    pub(crate) history: Vec<Fact>,
    pub(crate) ticket: crate::Ticket,
    pub(crate) may_take_back: bool,
}

impl Postbox {
    pub fn view(&self) -> View<'_> {
        self.view.view()
    }

    pub fn history(&self) -> &[Fact] {
        &self.history
    }

    pub fn ticket(&self) -> crate::Ticket {
        self.ticket
    }

    pub fn may_take_back(&self) -> bool {
        self.may_take_back
    }
}
