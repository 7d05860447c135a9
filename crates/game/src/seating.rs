//! Starting and leaving a game: the entities come and go here.

use bevy::prelude::*;
use big_brain::prelude::Thinker;
use quayholm_rules::{Board, Record, Seat};

use crate::authority::Authority;
use crate::brains::stock_thinker;
use crate::entities::{Controller, Edge, Intersection, Log, Occasion, Player, RemoteSeat, Table, Tile};
use crate::lesson::gentle_thinker;
use crate::mind::Mind;
use crate::participant::Participant;
use crate::phases::GamePhase;
use crate::replay::{Finished, Replay};
use crate::requests::Ticket;
use crate::seat_update::SeatUpdate;
use crate::sets::GameSet;
use crate::start::{LeaveGame, STAND_IN, Sitter, StartGame};

pub(crate) fn plugin(app: &mut App) {
    app.add_event::<StartGame>()
        .add_event::<LeaveGame>()
        .add_systems(PreUpdate, (clear_table, lay_table).chain().in_set(GameSet::Seat));
}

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
        world.resource_mut::<Events<SeatUpdate>>().clear();
        world.resource_mut::<NextState<GamePhase>>().set(GamePhase::Lobby);
    }
}

fn lay_table(mut commands: Commands, mut starts: EventReader<StartGame>, mut updates: EventWriter<SeatUpdate>) {
    let Some(StartGame { record, sitters, map, .. }) = starts.read().last().cloned() else { return };
    let (authority, game, occasion) = (Authority::new(Record::clone(&record)), record.game(), Occasion::of(&record));
    let table = Table { board: game.board().clone(), public: *game.public(), seal: record.seal(), occasion, map };
    spawn_table(&mut commands, table, Log(authority.history_of(None)));
    for (seat, Sitter { participant, thinker }) in game.public().seats().iter().zip(sitters) {
        let known = SeatUpdate::new(game.owned_view(seat), authority.history_of(Some(seat)));
        let name = participant.name.clone();
        let mind = |level| Mind::new(level, &name, record.bot_seed(), &known);
        let (controller, thinker) =
            (participant.controller, || thinker.unwrap_or_else(|| stock_thinker(Thinker::build())));
        let mut player = commands.spawn(player(seat, participant));
        match controller {
            Controller::Local => player.insert(known),
            Controller::Bot(level) if occasion == Occasion::Lesson => player.insert((mind(level), gentle_thinker())),
            Controller::Bot(level) => player.insert((mind(level), thinker())),
            Controller::Remote => {
                let mut stand_in = mind(STAND_IN);
                stand_in.stands_by = true;
                player.insert((stand_in, thinker(), RemoteSeat(known)))
            }
        };
    }
    updates.send_batch(authority.updates(0, &[]));
    commands.insert_resource(authority);
}

pub(crate) fn player(seat: Seat, Participant { name, controller }: Participant) -> impl Bundle {
    (Name::new(name), Player(seat), controller, Ticket::default())
}

pub(crate) fn spawn_table(commands: &mut Commands, table: Table, log: Log) {
    let board = table.board.clone();
    commands.spawn((Name::new("Table"), table, log));
    spawn_board(commands, &board);
}

fn spawn_board(commands: &mut Commands, board: &Board) {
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
