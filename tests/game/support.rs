//! An app with a game on its table, and a clock that the test moves.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use quayholm_ai::{Bot, Level};
use quayholm_game::entities::{Player, Table};
use quayholm_game::{Accepted, ActionRequest, Refused, Sitter, StartGame, Ticket, headless_app};
use quayholm_rules::{Board, Game, GameAction, Map, Options, Phase, Position, Public, Seat, Secret, Snapshot};

pub const A: Seat = Seat::new(0);
pub const B: Seat = Seat::new(1);
pub const C: Seat = Seat::new(2);
pub const FRAME: Duration = Duration::from_millis(50);

pub struct Harness {
    pub app: App,
}

pub fn people(count: usize) -> Vec<Sitter> {
    (0..count).map(|seat| Sitter::person(format!("Person {seat}"))).collect()
}

/// Three seats after the setup, with A trading and all hands empty, and then changed.
pub fn midgame(change: impl FnOnce(&mut Snapshot)) -> Game {
    let secret = Secret::from_seed(2);
    let mut game = Game::deal(Map::classic(), Options::default(), 3, secret).unwrap();
    while !game.public().flow.phase.is_turn() {
        let seat = game.public().flow.active;
        game.play(seat, Bot::new(Level::Smart, 1).decide(game.view(seat)).unwrap(), &mut ()).unwrap();
    }
    let mut snapshot = game.position().snapshot(game.board());
    (snapshot.flow.phase, snapshot.flow.active) = (Phase::Trading, A);
    snapshot.players.iter_mut().for_each(|player| player.cards = default());
    change(&mut snapshot);
    Game::from_position(Board::clone(game.board()), Position::from_snapshot(game.board(), &snapshot).unwrap(), secret)
}

impl Harness {
    pub fn new(game: Game, sitters: Vec<Sitter>) -> Self {
        Self::with(game, sitters, |_| {})
    }

    pub fn with(game: Game, sitters: Vec<Sitter>, extend: impl FnOnce(&mut App)) -> Self {
        Self::starting(StartGame::from_game(game, sitters, 1), extend)
    }

    pub fn starting(start: StartGame, extend: impl FnOnce(&mut App)) -> Self {
        let mut app = headless_app();
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        extend(&mut app);
        app.world_mut().send_event(start);
        app.update();
        Self { app }
    }

    /// Runs one frame, and returns what was accepted and refused in it.
    pub fn frame(&mut self) -> (Vec<Accepted>, Vec<Refused>) {
        let mut accepted = self.app.world().resource::<Events<Accepted>>().get_cursor_current();
        let mut refused = self.app.world().resource::<Events<Refused>>().get_cursor_current();
        self.app.update();
        let world = self.app.world();
        (accepted.read(world.resource()).copied().collect(), refused.read(world.resource()).copied().collect())
    }

    pub fn run_for(&mut self, time: Duration) {
        (0..time.as_millis() / FRAME.as_millis()).for_each(|_| self.app.update());
    }

    pub fn public(&mut self) -> Public {
        self.app.world_mut().query::<&Table>().single(self.app.world()).public
    }

    pub fn request(&mut self, seat: Seat, action: GameAction) -> ActionRequest {
        let world = self.app.world_mut();
        let (_, &ticket) =
            world.query::<(&Player, &Ticket)>().iter(world).find(|(player, _)| player.0 == seat).unwrap();
        ActionRequest { seat, ticket, action }
    }

    pub fn send(&mut self, event: impl Event) {
        self.app.world_mut().send_event(event);
    }

    pub fn play(&mut self, seat: Seat, action: GameAction) {
        let request = self.request(seat, action);
        self.send(request);
        let (accepted, refused) = self.frame();
        assert_eq!((accepted.len(), &refused[..]), (1, &[][..]));
    }

    /// The seats whose player entities have the component.
    pub fn seats_with<T: Component>(&mut self) -> Vec<Seat> {
        self.app
            .world_mut()
            .query_filtered::<&Player, With<T>>()
            .iter(self.app.world())
            .map(|player| player.0)
            .collect()
    }
}
