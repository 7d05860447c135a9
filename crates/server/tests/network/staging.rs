//! A host whose folder holds a table in mid-game, for Ann, Bo and Cy.

use quayholm_ai::{Bot, Level};
use quayholm_net::Token;
use quayholm_net::protocol::Features;
use quayholm_rules::{Board, Entrant, Game, Map, Options, Phase, Position, Record, Seat, Secret, Snapshot};
use serde_json::json;

use crate::support::guest::Guest;
use crate::wire::Host;

const NAMES: [&str; 3] = ["Ann", "Bo", "Cy"];
pub const BO: Seat = Seat::new(1);
pub const CY: Seat = Seat::new(2);
pub const CODE: &str = "K70M1X9RT1";

pub struct Staged {
    pub host: Host,
    luck: u64,
}

impl Staged {
    /// Stages Bo's turn on a map with fog, as `change` leaves it. `luck` gives the dice, and Bo's and Cy's tokens.
    pub fn new(rules: Options, luck: u64, turn_seconds: Option<u16>, change: impl FnOnce(&mut Snapshot)) -> Self {
        let mut game = Game::deal(Map::named("the-veil").unwrap(), rules, 3, Secret::from_seed(1)).unwrap();
        while game.public().flow.turn == 0 {
            let seat = game.public().waiting_on().first().unwrap();
            game.play(seat, Bot::new(Level::Smart, 1).decide(game.view(seat)).unwrap(), &mut ()).unwrap();
        }
        let mut snapshot = game.position().snapshot(game.board());
        (snapshot.flow.phase, snapshot.flow.active) = (Phase::Trading, BO);
        change(&mut snapshot);
        let position = Position::from_snapshot(game.board(), &snapshot).unwrap();
        let game = Game::from_position(Board::clone(game.board()), position, Secret::from_seed(luck));
        let record = Record::new(game, NAMES.map(|name| Entrant::new(name, None)).into(), luck);

        let table_file = json!({
            "version": 1, "name": "Staged", "paced": false, "turn_seconds": turn_seconds, "code": CODE,
            "access": {"unlisted": false, "watchable": true},
            "needs": Features::needed_for(&rules),
            "players": NAMES.map(|name| json!({"Person": {"name": name, "user": name}})),
            "members": ([0, 1, 2].map(|seat| json!({"name": NAMES[seat], "token": token(seat, luck), "seats": [seat]}))),
        });
        let folder = tempfile::tempdir().unwrap();
        let table = folder.path().join("tables/0000000000000001");
        std::fs::create_dir_all(table.join("games")).unwrap();
        std::fs::write(table.join("table.json"), table_file.to_string()).unwrap();
        std::fs::write(table.join("games/game.json"), record.to_json()).unwrap();
        Self { host: Host::with(folder, |_| {}), luck }
    }

    pub fn token(&self, seat: usize) -> Token {
        token(seat, self.luck)
    }

    /// Returns the device of `seat`, once it is seated.
    pub fn guest(&self, seat: usize) -> Guest {
        let mut guest = Guest::dial(self.host.address, NAMES[seat], Some(self.token(seat)));
        guest.wait(|guest| guest.times_seated == 1);
        guest
    }

    pub fn restarted(self) -> Self {
        drop(self.host.server);
        Self { host: Host::with(self.host.folder, |_| {}), luck: self.luck }
    }
}

fn token(seat: usize, luck: u64) -> Token {
    serde_json::from_value(format!("token-{seat}-{}", if seat == 0 { 0 } else { luck }).into()).unwrap()
}
