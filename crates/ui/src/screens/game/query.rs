//! The queries for the table and its players that most parts of the screen need.

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use quayholm_game::entities::{
    Absent, Active, Asked, Controller, Hand, Holdings, Improvements, LargestArmy, Log, LongestRoute, Player, Points,
    Resigned, Table, Winner,
};
use quayholm_game::{Finished, Replay};
use quayholm_rules::{Board, EdgeSet, Fact, GameAction, KnightsMove, Prompt, Public, Score, Seat, SeatSet, View};

use crate::words::{Term, tr};

/// The components of one player that everybody may see.
#[derive(QueryData)]
pub struct PlayerData {
    player: &'static Player,
    pub name: &'static Name,
    pub controller: &'static Controller,
    pub points: &'static Points,
    pub holdings: &'static Holdings,
    pub improvements: Option<&'static Improvements>,
    pub asked: Option<&'static Asked>,
    pub absent: Option<&'static Absent>,
    pub is_active: Has<Active>,
    pub has_longest_route: Has<LongestRoute>,
    pub has_largest_army: Has<LargestArmy>,
    pub has_won: Has<Winner>,
    pub has_resigned: Has<Resigned>,
}

impl PlayerDataItem<'_> {
    pub fn seat(&self) -> Seat {
        self.player.0
    }

    /// Says whether their device has lost the host, and no bot stands in.
    pub fn is_away(&self) -> bool {
        self.absent.is_some_and(|absent| !absent.lent)
    }
}

/// Read-only queries for the table, its players, and the hand of the person who is looking at the screen.
#[derive(SystemParam)]
pub struct GameQuery<'w, 's> {
    table: Single<'w, (&'static Table, &'static Log)>,
    players: Query<'w, 's, PlayerData>,
    hand: Option<Single<'w, &'static Hand>>,
    finished: Option<Res<'w, Finished>>,
    replay: Option<Res<'w, Replay>>,
}

impl GameQuery<'_, '_> {
    pub fn table(&self) -> &Table {
        self.table.0
    }

    pub fn board(&self) -> &Board {
        &self.table().board
    }

    /// Returns the position, for questions of the rules. What is only shown comes from components.
    pub fn public(&self) -> &Public {
        &self.table().public
    }

    pub fn log(&self) -> &[Fact] {
        self.table.1
    }

    pub fn finished(&self) -> Option<&Finished> {
        self.finished.as_deref()
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_deref()
    }

    pub fn player(&self, seat: Seat) -> PlayerDataItem<'_> {
        self.players.iter().find(|player| player.seat() == seat).expect("every seat has a player")
    }

    /// Returns the players in seat order.
    pub fn players(&self) -> impl Iterator<Item = PlayerDataItem<'_>> {
        self.seats().iter().map(|seat| self.player(seat))
    }

    pub fn seats(&self) -> SeatSet {
        self.public().seats()
    }

    pub fn seats_where(&self, test: impl Fn(&PlayerDataItem) -> bool) -> SeatSet {
        self.players.iter().filter(test).map(|player| player.seat()).collect()
    }

    /// Returns whose turn it is.
    pub fn active(&self) -> Seat {
        self.seats_where(|player| player.is_active).first().expect("somebody is always active")
    }

    /// Returns the seats of the people at this device.
    pub fn people(&self) -> SeatSet {
        self.seats_where(|player| *player.controller == Controller::Local)
    }

    /// Returns the view of the person who is looking at the screen.
    pub fn view(&self) -> Option<View<'_>> {
        self.hand.as_ref().map(|hand| hand.view())
    }

    pub fn viewer(&self) -> Option<Seat> {
        self.view().map(|view| view.seat)
    }

    /// Returns the view from which moves can be made, or why there is none.
    pub fn live_view(&self) -> Result<View<'_>, &'static str> {
        self.finished().map_or(self.view().ok_or(tr!("table-no-hand")), |_| Err(tr!("table-game-over")))
    }

    /// Returns what the person looking at the screen is asked. In a replay nobody is.
    pub fn prompt(&self) -> Option<Prompt> {
        self.player(self.viewer()?).asked.map(|asked| asked.0).filter(|_| self.replay.is_none())
    }

    /// Says whether `seat` is the only person at this device, and so can be called "you".
    pub fn is_you(&self, seat: Seat) -> bool {
        self.people() == SeatSet::only(seat)
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.player(seat).name.as_str()
    }

    /// Returns a player as a sentence names them, which is as "you" if nobody else plays here.
    pub fn who(&self, seat: Seat) -> Term {
        if self.is_you(seat) { Term::you() } else { Term::named(self.name(seat)) }
    }

    /// Lists some players, such as "Blue, White and you".
    pub fn who_all(&self, seats: SeatSet) -> Term {
        Term::list(seats.iter().map(|seat| self.who(seat)))
    }

    pub fn movable_ships(&self) -> EdgeSet {
        self.view().filter(|_| self.prompt() == Some(Prompt::Play)).map_or(EdgeSet::EMPTY, |view| view.movable_ships())
    }

    /// Lists the viewer's legal moves of the expansion that pass `test`.
    pub fn knights_moves(&self, test: impl Fn(KnightsMove) -> bool) -> Vec<KnightsMove> {
        let legal = self.view().filter(|_| self.prompt().is_some()).map(|view| view.legal_actions());
        let made = |action| if let GameAction::Knights(made) = action { Some(made) } else { None };
        legal.into_iter().flatten().filter_map(made).filter(|&made| test(made)).collect()
    }

    pub fn route_award(&self) -> &'static str {
        if self.board().has_ships() { tr!("table-longest-route") } else { tr!("table-longest-road") }
    }

    /// Returns a seat's score, with hidden points for the viewer alone unless a replay has all hands open.
    pub fn score(&self, seat: Seat) -> Score {
        let open = self.replay().and_then(Replay::open_position).map(|position| position.view(self.board(), seat));
        open.or(self.view().filter(|view| view.seat == seat)).map_or(**self.player(seat).points, |view| view.score())
    }
}
