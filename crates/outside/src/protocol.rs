//! The JSON lines between a host and an outside bot. `docs/arena.md` describes them; any change needs a new version.

use anyhow::{Context, ensure};
use quayholm_ai::Event;
use quayholm_rules::{Board, Cards, Glimpse, Hand, Layout, Position, Seat, Snapshot, View, WrittenAction};
use serde::{Deserialize, Serialize};

/// The version that a base game is played in.
pub const BASE_VERSION: u32 = 1;
/// The version that a game with an expansion, paired turns or a map's extras is played in.
pub const VERSION: u32 = 2;

pub(crate) fn version_of(view: View) -> u32 {
    if view.public.is_extended(view.board) { VERSION } else { BASE_VERSION }
}

/// A message from the host. The bot answers each `Decide` with one [`WrittenAction`].
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message<Seen, Heard = Event> {
    Start { version: u32, seat: Seat, seed: u64, board: Box<Layout> },
    Decide { view: Box<Seen>, events: Vec<Heard>, legal: Vec<WrittenAction> },
}

/// A [`View`] as its game's version spells it.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum SentView {
    Base(WrittenView),
    /// The points and the routes are only for the bot's convenience: they follow from the glimpse.
    Expanded {
        #[serde(flatten)]
        glimpse: Glimpse,
        points: Vec<u8>,
        routes: Vec<u8>,
    },
}

impl SentView {
    pub fn of(view: View) -> Self {
        if version_of(view) == BASE_VERSION {
            return Self::Base(WrittenView::of(view));
        }
        let public = view.public;
        let standing = |seat| (public.score(seat).total(), public.players[seat].route_length);
        let (points, routes) = public.seats().iter().map(standing).unzip();
        Self::Expanded { glimpse: view.glimpse(), points, routes }
    }
}

/// A base game's [`View`] by coordinates.
#[derive(Serialize, Deserialize)]
pub struct WrittenView {
    /// The position, with every hand empty but the viewer's.
    table: Snapshot,
    seats: Vec<Standing>,
    bank: Cards,
}

#[derive(Serialize, Deserialize)]
struct Standing {
    cards: u8,
    devcards: u8,
    route: u8,
    /// The points that the seat shows. They are only for the bot's convenience: they follow from the table.
    #[serde(default)]
    points: u8,
}

impl WrittenView {
    /// Writes `view` out by coordinates. The result is made from the view alone, so there is nothing to strip.
    fn of(view: View) -> Self {
        let View { board, public, .. } = view;
        let seen =
            Position::imagine(board, public, |seat| if seat == view.seat { *view.hand } else { Hand::default() });
        let standing = |seat: Seat| {
            let player = &public.players[seat];
            let points = public.score(seat).total();
            Standing { cards: player.hand_size, devcards: player.devcards, route: player.route_length, points }
        };
        Self { table: seen.snapshot(board), seats: public.seats().iter().map(standing).collect(), bank: public.bank }
    }

    /// Makes a position that looks like this to `viewer`. The cards in its other hands are mere filling.
    ///
    /// The host's word on routes is taken, since another program's rules may measure them differently.
    pub fn position(mut self, board: &Board, viewer: Seat) -> anyhow::Result<Position> {
        ensure!(self.seats.len() == self.table.players.len(), "the seats do not match the players");
        ensure!(viewer.index() < self.seats.len(), "the bot's seat is not at the table");
        // The filling need not cover the offer, and our rules may give the award to another seat.
        let (offer, holder) = (self.table.flow.offer.take(), self.table.longest_route);
        let hand_sizes: Vec<_> = self.seats.iter().map(|standing| [standing.cards, standing.devcards]).collect();
        self.table = (self.table.with_stand_ins(board, viewer, self.bank, &hand_sizes))
            .context("the bank and the hand hold more cards than the game has")?;
        let mut sound = Position::from_snapshot(board, &self.table);
        for other_holder in (0..self.seats.len()).map(|seat| Seat::try_from(seat as u8).ok()).chain([None]) {
            self.table.longest_route = other_holder;
            sound = sound.or_else(|fault| Position::from_snapshot(board, &self.table).or(Err(fault)));
        }
        let sound = sound?;
        let mut public = *sound.public();
        (public.flow.offer, public.longest_route) = (offer, holder);
        for (seat, standing) in public.seats().iter().zip(&self.seats) {
            public.players[seat].route_length = standing.route;
        }
        Ok(Position::imagine(board, &public, |seat| *sound.hand(seat)))
    }
}
