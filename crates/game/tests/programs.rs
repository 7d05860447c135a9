//! Outside programs in the game's seats.
#![cfg(unix)]

use quayholm_ai::Level;
use quayholm_game::{Finished, Programs, Sitter, StartGame, headless_app};
use quayholm_rules::{Fact, Map, Options, Seat};

/// Plays a game in which `command` plays for an expert in seat 0, and counts the roads that the seat built.
fn roads_built_by(command: &str) -> usize {
    let mut app = headless_app();
    app.insert_resource(Programs::from_iter([("Ada".to_owned(), command.parse().unwrap())]));
    let sitters = vec![Sitter::bot("Ada", Level::Expert), Sitter::bot("Bo", Level::Casual)];
    app.world_mut().send_event(StartGame::seeded(Map::classic(), Options::default(), sitters, 7).unwrap());
    while !app.world().contains_resource::<Finished>() {
        app.update();
    }
    let is_road = |fact: &&Fact| matches!(fact, Fact::BuiltRoad { seat, .. } if *seat == Seat::new(0));
    app.world().resource::<Finished>().record().history().iter().filter(is_road).count()
}

#[test]
fn a_program_chooses_its_seats_moves() {
    let idler = r#"
import json, sys
for line in map(json.loads, sys.stdin):
    if legal := line.get("legal"):
        print(json.dumps("EndTurn" if "EndTurn" in legal else legal[0]), flush=True)
"#;
    assert_eq!(roads_built_by(&format!("exec:python3 -c '{idler}'")), 2);
}

#[test]
fn the_bot_plays_on_for_a_program_that_forfeits_or_cannot_start() {
    let [forfeited, missing] = ["exec:echo hello", "exec:./no-such-program"].map(roads_built_by);
    assert!(forfeited > 2);
    assert_eq!(forfeited, missing);
}
