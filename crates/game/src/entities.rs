//! The components of a game. Only this crate writes them; an interface draws from them.
//!
//! | Entity | Always | When it applies |
//! | --- | --- | --- |
//! | the table | [`Table`], [`Log`], [`Bank`] | [`Dice`], [`OpenOffer`] |
//! | a tile | [`Tile`] | [`Chit`], [`Robber`], [`Pirate`], [`Legal`] |
//! | an intersection | [`Intersection`] | [`Building`], [`Owner`], [`Legal`] |
//! | an edge | [`Edge`] | [`Road`] or [`Ship`], [`Owner`], [`Harbour`], [`Legal`] |
//! | a player | [`Player`], `Name`, [`Controller`], [`Ticket`] | [`Active`], [`Asked`] |
//! | a player, besides | [`Points`], [`Holdings`] | [`LongestRoute`], [`LargestArmy`], [`Winner`] |
//! | a person, besides | | [`Hand`], [`Covered`], [`MayTakeBack`], [`Absent`], [`Resigned`], [`RemoteSeat`] |
//! | a bot, besides | | [`OutsideBot`] |
//!
//! A game with knights adds these:
//!
//! | Entity | Always | When it applies |
//! | --- | --- | --- |
//! | the table | [`Barbarians`] | [`EventDie`] |
//! | a tile | | [`Merchant`] |
//! | an intersection | | [`Knight`] with [`KnightReadiness`]; [`Wall`], [`Metropolis`], [`FallenCity`] |
//! | a player | [`Improvements`] | |

use std::sync::Arc;

use bevy::prelude::*;
use quayholm_ai::Level;
use quayholm_rules::{
    Board, Cards, EdgeAt, EdgeId, EventFace, Fact, GameAction, IntersectionAt, IntersectionId, Map, Offer, OwnedView,
    Prompt, Public, Readiness, Record, Score, Seal, Seat, SeatSet, Stock, Terrain, TileAt, TileId, Track, View,
};

use crate::requests::Ticket;
use crate::seat_update::SeatUpdate;

/// What lies open on the table: the bank, the dice, the open offer, everyone's counts.
#[derive(Component)]
#[non_exhaustive]
pub struct Table {
    pub board: Arc<Board>,
    pub public: Public,
    /// The seal on the game's dice, or `None` if they are not sealed.
    pub seal: Option<Seal>,
    pub occasion: Occasion,
    /// The map that the board was dealt from, if that happened here. A record or a host does not say.
    pub map: Option<Arc<Map>>,
}

/// The resources and commodities that nobody holds.
#[derive(Component, Clone, Copy, Debug, PartialEq, Deref)]
pub struct Bank(pub(crate) Cards);

/// The latest roll.
#[derive(Component, Clone, Copy, Debug, PartialEq, Deref)]
pub struct Dice(pub(crate) [u8; 2]);

/// The event die's latest face.
#[derive(Component, Clone, Copy, Debug, PartialEq, Deref)]
pub struct EventDie(pub(crate) EventFace);

/// The barbarians' approach, and what an attack would come to now.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Barbarians {
    /// How far they have come. They attack at [`Knights::ATTACK_AT`](quayholm_rules::Knights::ATTACK_AT).
    pub steps: u8,
    pub strength: u8,
    pub defence: u8,
    /// Who would lose a city.
    pub at_risk: SeatSet,
    /// Who would be rewarded.
    pub best_defenders: SeatSet,
}

/// The active player's offer to trade, with the answers so far.
#[derive(Component, Clone, Copy, Debug, PartialEq, Deref)]
pub struct OpenOffer(pub(crate) Offer);

/// What kind of game it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Occasion {
    Match,
    Lesson,
    /// A game that was played on from a point in a finished one.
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

/// A knight. Its corner has no [`Owner`], which goes with a building.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Knight {
    pub owner: Seat,
    pub rank: u8,
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Deref)]
pub struct KnightReadiness(pub(crate) Readiness);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Wall;

/// A city's metropolis, and the track that earned it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Deref)]
pub struct Metropolis(pub(crate) Track);

/// A pillaged city that stands in for a town. Its [`Building`] is a town.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FallenCity;

/// The merchant, and who holds it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Deref)]
pub struct Merchant(pub(crate) Seat);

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
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Controller {
    /// A person at this device.
    Local,
    Bot(Level),
    /// A person at another device.
    Remote,
}

impl Controller {
    /// Returns the level, if it is a bot.
    pub fn level(self) -> Option<Level> {
        if let Self::Bot(level) = self { Some(level) } else { None }
    }
}

/// A player's score, as everybody knows it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Deref)]
pub struct Points(pub(crate) Score);

/// What everybody can count of a player's cards and pieces.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Holdings {
    /// The number of resources and commodities in hand.
    pub cards: u8,
    /// Whether a seven would cost half of them.
    pub over_discard_limit: bool,
    /// The number of unplayed development cards.
    pub devcards: u8,
    pub knights_played: u8,
    pub route_length: u8,
    /// The pieces that are not yet built.
    pub stock: Stock,
    /// The most cards that a seven leaves alone, which walls raise.
    pub discard_limit: u8,
    pub progress_cards: u8,
    /// What their active knights add to the defence.
    pub contribution: u8,
}

/// A player's level of each track.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Improvements(pub(crate) [u8; Track::ALL.len()]);

impl Improvements {
    pub fn level(&self, track: Track) -> u8 {
        self.0[track as usize]
    }
}

/// The player whose turn it is.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Active;

/// The player who holds the award for the longest route.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LongestRoute;

/// The player who holds the award for the most knights.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LargestArmy;

/// The player who has won.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Winner;

/// A person whose device has lost the host.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Absent {
    /// Whether a bot plays for them meanwhile.
    pub lent: bool,
}

/// A seat that a person at this device has left to a bot, since the table was laid.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Resigned;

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

/// Marks a bot whose moves an outside program chooses.
#[derive(Component)]
pub struct OutsideBot;

/// All that a host may send to a [remote](Controller::Remote) person.
#[derive(Component)]
pub struct RemoteSeat(pub(crate) SeatUpdate);

#[deprecated(note = "use `RemoteSeat`")]
pub type Postbox = RemoteSeat;

impl RemoteSeat {
    pub fn view(&self) -> View<'_> {
        self.0.view.view()
    }

    pub fn history(&self) -> &[Fact] {
        &self.0.facts
    }

    pub fn ticket(&self) -> Ticket {
        self.0.ticket
    }

    pub fn may_take_back(&self) -> bool {
        self.0.may_take_back
    }
}
