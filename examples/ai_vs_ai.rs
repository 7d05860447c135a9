//! Four bots play one game, told a line for each event: `cargo run --example ai_vs_ai [seed]`.

use bevy::prelude::*;
use quayholm_ai::Level;
use quayholm_game::entities::{Player, Table};
use quayholm_game::{GamePhase, Happened, Sitter, StartGame, headless_app};
use quayholm_rules::{Map, Options, narration};

/// These bots are not sure to finish.
const TURN_LIMIT: u32 = 2000;

fn main() -> Result<AppExit, Box<dyn std::error::Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(7), |seed| seed.parse())?;
    let sitters = vec![
        Sitter::bot("Red", Level::Smart),
        Sitter::bot("Blue", Level::Smart),
        Sitter::bot("White", Level::Smart),
        Sitter::bot("Amber", Level::Dumb),
    ];

    let mut app = headless_app();
    app.add_systems(Update, (tell, give_up_when_stuck.run_if(in_state(GamePhase::PlayTurns))));
    app.add_systems(OnEnter(GamePhase::Ended), |mut exit: EventWriter<AppExit>| _ = exit.send(AppExit::Success));
    app.world_mut().send_event(StartGame::seeded(Map::classic(), Options::default(), sitters, seed)?);
    Ok(app.run())
}

fn tell(mut events: EventReader<Happened>, table: Single<&Table>, players: Query<(&Player, &Name)>) {
    let name = |seat| players.iter().filter(|(player, _)| player.0 == seat).map(|(_, name)| name.as_str()).collect();
    for sentence in events.read().filter_map(|&Happened(fact)| narration::tell(fact, &table.board)) {
        println!("{}", sentence.text(name));
    }
}

fn give_up_when_stuck(table: Single<&Table>, mut exit: EventWriter<AppExit>) {
    if table.public.flow.turn > TURN_LIMIT {
        println!("Nobody won in {TURN_LIMIT} turns.");
        exit.send(AppExit::error());
    }
}
