//! What there is to show in one frame, gathered from the game's entities.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Has, Name, Query, Real, Res, Time};
use egui::Pos2;
use quayholm_game::entities::{
    Asked, Building, Chit, Controller, Covered, Edge, Hand, Harbour, Intersection, Legal, Log, MayTakeBack, Owner,
    Pirate, Player, Road, Robber, Ship, Table, Tile,
};
use quayholm_game::{Finished, Online, Replay, Ticket};
use quayholm_net::Status;
use quayholm_net::protocol::Presence;
use quayholm_rules::narration::list_separator;
use quayholm_rules::{Board, EdgeAt, EdgeSet, Fact, GameAction, Prompt, Public, Score, Seat, SeatSet, TileAt, View};

use super::annals::Annals;
use crate::chart::{Chart, ChartTile, Located, Piece};

#[derive(SystemParam)]
pub(super) struct Stage<'w, 's> {
    table: Query<'w, 's, (&'static Table, &'static Log)>,
    tiles: Query<'w, 's, (&'static Tile, Option<&'static Chit>, Has<Robber>, Has<Pirate>)>,
    harbours: Query<'w, 's, (&'static Edge, &'static Harbour)>,
    roads: Query<'w, 's, (&'static Edge, &'static Road, &'static Owner)>,
    ships: Query<'w, 's, (&'static Edge, &'static Ship, &'static Owner)>,
    online: Option<Res<'w, Online>>,
    finished: Option<Res<'w, Finished>>,
    replay: Option<Res<'w, Replay>>,
    time: Res<'w, Time<Real>>,
    annals: Res<'w, Annals>,
    buildings: Query<'w, 's, (&'static Intersection, &'static Building, &'static Owner)>,
    legal: Query<'w, 's, &'static Legal>,
    players:
        Query<'w, 's, (&'static Player, &'static Name, &'static Controller, &'static Ticket, Option<&'static Asked>)>,
    hands: Query<'w, 's, (&'static Hand, Has<MayTakeBack>)>,
    covered: Query<'w, 's, (&'static Player, &'static Covered)>,
}

pub(super) struct Scene<'a> {
    pub table: &'a Table,
    pub board: &'a Board,
    pub public: &'a Public,
    pub log: &'a [Fact],
    pub annals: &'a Annals,
    pub chart: Chart,
    pub spots: Vec<Spot>,
    /// In seat order.
    pub cast: Vec<Actor<'a>>,
    /// Of the person who is looking at the screen.
    pub view: Option<View<'a>>,
    pub may_take_back: bool,
    pub covered: Option<Seat>,
    pub finished: Option<&'a Finished>,
    pub replay: Option<&'a Replay>,
    pub network: Option<Network>,
}

/// What a game over a network adds.
pub(super) struct Network {
    pub connected: bool,
    /// Whether this device may lend absent people's seats.
    pub presides: bool,
    /// On the turn timer of the person who is looking.
    pub seconds_left: Option<u64>,
}

pub(super) struct Actor<'a> {
    pub seat: Seat,
    pub name: &'a str,
    pub controller: Controller,
    pub ticket: Ticket,
    pub asked: Option<Prompt>,
    pub presence: Presence,
}

/// A move that is made by pointing at the board.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Spot {
    pub action: GameAction,
    pub mark: Mark,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    Piece(Piece),
    Tile(TileAt),
    Harbour(EdgeAt),
}

impl Spot {
    pub fn of(action: GameAction, board: &Board) -> Option<Self> {
        let building = |corner, kind| Mark::Piece(Piece::Building(board.intersection_at(corner), kind));
        let mark = match action {
            GameAction::BuildTown(corner) => building(corner, Building::Town),
            GameAction::BuildCity(corner) => building(corner, Building::City),
            GameAction::BuildRoad(edge) => Mark::Piece(Piece::Road(board.edge_at(edge))),
            GameAction::BuildShip(edge) | GameAction::MoveShip { to: edge, .. } => {
                Mark::Piece(Piece::Ship(board.edge_at(edge)))
            }
            GameAction::PlacePort(edge) => Mark::Harbour(board.edge_at(edge)),
            GameAction::PlaceRobberPirate(tile) | GameAction::SwapChit(tile) => Mark::Tile(board.tile_at(tile)),
            _ => return None,
        };
        Some(Self { action, mark })
    }
}

impl Located for Spot {
    fn point(&self) -> Pos2 {
        match self.mark {
            Mark::Piece(piece) => piece.point(),
            Mark::Tile(tile) => tile.point(),
            Mark::Harbour(edge) => edge.point(),
        }
    }
}

impl Stage<'_, '_> {
    pub fn scene(&self) -> Option<Scene<'_>> {
        let (table, log) = self.table.get_single().ok()?;
        let session = self.online.as_ref().map(|online| online.session());
        let seating = session.as_ref().and_then(|session| session.seating());
        let view = self.hands.get_single().ok().map(|(hand, _)| hand.view());
        let time_left =
            self.online.as_ref().zip(view).and_then(|(online, view)| online.time_left(view.seat, self.time.elapsed()));
        let network = session.as_ref().map(|session| Network {
            connected: *session.status() == Status::Connected,
            presides: seating.is_some_and(|game| game.seats.contains(game.host)),
            seconds_left: time_left.map(|left| left.as_secs()),
        });
        let mut cast: Vec<_> = (self.players.iter())
            .map(|(&Player(seat), name, &controller, &ticket, asked)| Actor {
                seat,
                name: name.as_str(),
                controller,
                ticket,
                asked: asked.map(|asked| asked.0).filter(|_| self.replay.is_none()),
                presence: seating.and_then(|game| game.presence.get(seat.index()).copied()).unwrap_or(Presence::Here),
            })
            .collect();
        cast.sort_by_key(|actor| actor.seat);
        let moves = self.legal.iter().flat_map(|legal| legal.iter());
        Some(Scene {
            table,
            board: &table.board,
            public: &table.public,
            log,
            annals: &self.annals,
            chart: self.chart(table),
            spots: moves.filter_map(|&action| Spot::of(action, &table.board)).collect(),
            cast,
            view,
            may_take_back: self.hands.iter().any(|(_, may)| may),
            finished: self.finished.as_deref(),
            replay: self.replay.as_deref(),
            network,
            covered: self.covered.get_single().ok().map(|(player, _)| player.0),
        })
    }

    fn chart(&self, table: &Table) -> Chart {
        let tile = |(tile, chit, robber, pirate): (&Tile, Option<&Chit>, bool, bool)| ChartTile {
            at: tile.at,
            terrain: tile.terrain,
            chit: chit.map(|chit| chit.0),
            robbed: robber || pirate,
            awaits_chit: tile.terrain.produces() && chit.is_none() && !table.public.spent_donors().contains(tile.id),
        };
        let roads = self.roads.iter().map(|(edge, _, owner)| (Piece::Road(edge.at), owner.0));
        let ships = self.ships.iter().map(|(edge, _, owner)| (Piece::Ship(edge.at), owner.0));
        let buildings = self.buildings.iter().map(|(corner, &kind, owner)| (Piece::Building(corner.at, kind), owner.0));
        Chart {
            tiles: self.tiles.iter().map(tile).collect(),
            harbours: self.harbours.iter().map(|(edge, harbour)| (edge.at, harbour.0)).collect(),
            pieces: roads.chain(ships).chain(buildings).collect(),
            has_ships: table.board.has_ships(),
        }
    }
}

impl<'a> Scene<'a> {
    pub fn viewer(&self) -> Option<Seat> {
        self.view.map(|view| view.seat)
    }

    /// The view from which moves can be made, or why there is none.
    pub fn live_view(&self) -> Result<View<'a>, &'static str> {
        self.finished.map_or(self.view.ok_or("No hand is showing."), |_| Err("The game is over."))
    }

    /// What the person looking at the screen is asked.
    pub fn prompt(&self) -> Option<Prompt> {
        self.cast[self.viewer()?.index()].asked
    }

    pub fn people(&self) -> impl Iterator<Item = &Actor<'a>> {
        self.cast.iter().filter(|actor| actor.controller == Controller::Local)
    }

    /// Whether `seat` is the only person at this device, and so can be called "you".
    pub fn is_you(&self, seat: Seat) -> bool {
        self.people().map(|person| person.seat).eq([seat])
    }

    pub fn name(&self, seat: Seat) -> &'a str {
        self.cast[seat.index()].name
    }

    /// "Blue, White and you".
    pub fn names(&self, seats: SeatSet) -> String {
        let name = |seat| if self.is_you(seat) { "you" } else { self.name(seat) };
        seats.iter().enumerate().flat_map(|(place, seat)| [list_separator(place, seats.len()), name(seat)]).collect()
    }

    pub fn movable_ships(&self) -> EdgeSet {
        self.view.filter(|_| self.prompt() == Some(Prompt::Play)).map_or(EdgeSet::EMPTY, |view| view.movable_ships())
    }

    pub fn route_award(&self) -> &'static str {
        if self.board.has_ships() { "Longest Route" } else { "Longest Road" }
    }

    /// With hidden points for the viewer alone, unless a replay has all hands open.
    pub fn score(&self, seat: Seat) -> Score {
        let open = self.replay.and_then(Replay::open_position).map(|position| position.view(self.board, seat));
        open.or(self.view.filter(|view| view.seat == seat)).map_or(self.public.score(seat), |view| view.score())
    }
}
