//! Starting and leaving a game: the entities come and go here.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use big_brain::prelude::{Thinker, ThinkerBuilder};
use quayholm_ai::{Bot, Level};
use quayholm_rules::{BadSetup, Board, Entrant, Game, Map, Options, Record, Secret};

use crate::authority::{Authority, Update};
use crate::entities::{Controller, Edge, Intersection, Log, Occasion, Player, Postbox, Table, Tile};
use crate::projection::Briefing;
use crate::saves::Origin;
use crate::{Finished, GamePhase, GameSet, Mind, Replay, Ticket, lesson, stock_thinker};

pub(crate) fn plugin(app: &mut App) {
    app.add_event::<StartGame>()
        .add_event::<LeaveGame>()
        .add_systems(PreUpdate, (clear_table, lay_table).chain().in_set(GameSet::Seat));
}

/// The bot to which a remote person's seat is lent.
pub(crate) const STAND_IN: Level = Level::Expert;

/// Whoever takes a seat.
#[derive(Clone, Debug)]
pub struct Sitter {
    name: String,
    controller: Controller,
    thinker: Option<ThinkerBuilder>,
}

impl Sitter {
    pub fn person(name: impl Into<String>) -> Self {
        Self { name: name.into(), controller: Controller::Local, thinker: None }
    }

    pub fn bot(name: impl Into<String>, level: Level) -> Self {
        Self { name: name.into(), controller: Controller::Bot(level), thinker: Some(stock_thinker(Thinker::build())) }
    }

    /// Gives a bot another thinker, usually [`stock_thinker`] with more behaviours.
    pub fn thinking(self, thinker: ThinkerBuilder) -> Self {
        Self { thinker: Some(thinker), ..self }
    }

    pub(crate) fn identity(&self) -> (&str, Controller) {
        (&self.name, self.controller)
    }

    pub(crate) fn entrant(&self) -> Entrant {
        match self.controller {
            Controller::Local | Controller::Remote => Entrant::new(&self.name, None),
            Controller::Bot(level) => Entrant::new(&self.name, Some(&level.to_string())),
        }
    }
}

/// Starts a game, in place of any that is being played.
#[derive(Event, Clone, Debug)]
pub struct StartGame {
    record: Arc<Record>,
    sitters: Vec<Sitter>,
    /// The file that it was read from, if any.
    path: Option<PathBuf>,
}

impl StartGame {
    /// A game that nobody can foresee.
    pub fn random(map: &Map, options: Options, sitters: Vec<Sitter>) -> Result<Self, BadSetup> {
        let game = Game::deal(map, options, sitters.len(), Secret::random(&mut rand::thread_rng()))?;
        Ok(Self::from_game(game, sitters, rand::random()))
    }

    /// The same seed gives the same board, dice and bots.
    pub fn seeded(map: &Map, options: Options, sitters: Vec<Sitter>, seed: u64) -> Result<Self, BadSetup> {
        Ok(Self::from_game(Game::deal(map, options, sitters.len(), Secret::from_seed(seed))?, sitters, seed))
    }

    /// Goes on with `game` from where it stands.
    ///
    /// # Panics
    /// If there is not one sitter for each seat.
    pub fn from_game(game: Game, sitters: Vec<Sitter>, bot_seed: u64) -> Self {
        Self::from_record(Record::new(game, sitters.iter().map(Sitter::entrant).collect(), bot_seed), sitters)
    }

    pub(crate) fn from_record(record: Record, sitters: Vec<Sitter>) -> Self {
        Self { record: Arc::new(record), sitters, path: None }
    }

    /// Puts every person at another device, to be reached through their [`Postbox`].
    pub fn over_network(mut self) -> Self {
        for sitter in self.sitters.iter_mut().filter(|sitter| sitter.controller == Controller::Local) {
            sitter.controller = Controller::Remote;
        }
        self
    }

    pub(crate) fn from_origin(origin: Origin, sitters: Vec<Sitter>) -> Self {
        Self { record: origin.record, sitters, path: Some(origin.path) }
    }

    pub(crate) fn origin(&self) -> Option<Origin> {
        self.path.clone().map(|path| Origin { path, record: self.record.clone() })
    }
}

/// Clears the table and returns to [`GamePhase::Lobby`].
#[derive(Event, Clone, Copy, Debug)]
pub struct LeaveGame;

fn clear_table(mut commands: Commands, mut starts: EventReader<StartGame>, mut leaves: EventReader<LeaveGame>) {
    if starts.read().count() + leaves.read().count() > 0 {
        commands.queue(ClearTable);
    }
}

pub(crate) struct ClearTable;

impl Command for ClearTable {
    fn apply(self, world: &mut World) {
        let mut query = world
            .query_filtered::<Entity, Or<(With<Table>, With<Tile>, With<Intersection>, With<Edge>, With<Player>)>>();
        for entity in query.iter(world).collect::<Vec<_>>() {
            world.despawn(entity);
        }
        world.remove_resource::<Authority>();
        world.remove_resource::<Finished>();
        world.remove_resource::<Replay>();
        world.resource_mut::<Events<Update>>().clear();
        world.resource_mut::<NextState<GamePhase>>().set(GamePhase::Lobby);
    }
}

fn lay_table(mut commands: Commands, mut starts: EventReader<StartGame>, mut updates: EventWriter<Update>) {
    let Some(StartGame { record, sitters, .. }) = starts.read().last().cloned() else { return };
    let (authority, game, occasion) = (Authority::new(Record::clone(&record)), record.game(), Occasion::of(&record));
    let table = Table { board: game.board().clone(), public: *game.public(), seal: record.seal(), occasion };
    commands.spawn((Name::new("Table"), table, Log(authority.history_of(None))));
    lay_board(&mut commands, game.board());
    for (seat, Sitter { name, controller, thinker }) in game.public().seats().iter().zip(sitters) {
        let (view, history) = (game.owned_view(seat), authority.history_of(Some(seat)));
        let mind = |level| Mind::new(Bot::new(level, record.bot_seed()), view.clone(), &history);
        let mut player = commands.spawn((Name::new(name), Player(seat), controller, Ticket::default()));
        match controller {
            Controller::Local => player.insert(Briefing { view, history }),
            Controller::Bot(level) => player.insert(mind(level)),
            Controller::Remote => {
                let mut stand_in = mind(STAND_IN);
                stand_in.stands_by = true;
                let postbox = Postbox { view, history, ticket: default(), may_take_back: false };
                player.insert((stand_in, stock_thinker(Thinker::build()), postbox))
            }
        };
        if let Some(thinker) = thinker {
            player.insert(if occasion == Occasion::Lesson { lesson::gentle_thinker() } else { thinker });
        }
    }
    updates.send_batch(authority.updates(0, &[]));
    commands.insert_resource(authority);
}

pub(crate) fn lay_board(commands: &mut Commands, board: &Board) {
    for id in board.tiles() {
        commands.spawn(Tile { id, at: board.tile_at(id), terrain: board.terrain(id) });
    }
    for id in board.intersections() {
        commands.spawn(Intersection { id, at: board.intersection_at(id) });
    }
    for id in board.edges() {
        commands.spawn(Edge { id, at: board.edge_at(id) });
    }
}
