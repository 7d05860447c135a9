//! Games that start at the moment a test is about.

use quayholm_ai::{Bot, Level};
use quayholm_game::{Sitter, StartGame};
use quayholm_rules::{Board, Game, Map, Options, Phase, Position, Seat, Secret, Snapshot};

pub const RED: Seat = Seat::new(0);
pub const BLUE: Seat = Seat::new(1);
pub const NAMES: [&str; 6] = ["Red", "Blue", "White", "Amber", "Plum", "Mint"];

/// Four seats after the setup, with Red to trade and all hands empty, and then changed. The first seats are people.
pub fn midgame(people: usize, change: impl FnOnce(&mut Snapshot)) -> StartGame {
    let secret = Secret::from_seed(2);
    let mut game = Game::deal(Map::classic(), Options::default(), 4, secret).unwrap();
    while !game.public().flow.phase.is_turn() {
        let seat = game.public().flow.active;
        game.play(seat, Bot::new(Level::Smart, 1).decide(game.view(seat)).unwrap(), &mut ()).unwrap();
    }
    let mut snapshot = game.position().snapshot(game.board());
    (snapshot.flow.phase, snapshot.flow.active) = (Phase::Trading, RED);
    snapshot.players.iter_mut().for_each(|player| player.cards = Default::default());
    change(&mut snapshot);
    let position = Position::from_snapshot(game.board(), &snapshot).unwrap();
    StartGame::from_game(Game::from_position(Board::clone(game.board()), position, secret), sitters(people), 1)
}

pub fn sitters(people: usize) -> Vec<Sitter> {
    table(people, 4)
}

pub fn table(people: usize, seats: usize) -> Vec<Sitter> {
    let sitter = |(seat, name)| if seat < people { Sitter::person(name) } else { Sitter::bot(name, Level::Smart) };
    NAMES.into_iter().enumerate().take(seats).map(sitter).collect()
}
