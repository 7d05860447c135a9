//! A small tournament on the real plugin: `cargo run --example tournament`.
//!
//! One app plays every game. For thousands of games use `quayholm-arena`, which skips Bevy.

use quayholm_ai::Level;
use quayholm_game::entities::Table;
use quayholm_game::{Sitter, StartGame, headless_app};
use quayholm_rules::{BadSetup, Map, Options};

const ENTRANTS: [Level; 3] = [Level::Smart, Level::Dumb, Level::Random];
const GAMES: usize = 6;
const TURN_LIMIT: u32 = 1000;

fn main() -> Result<(), BadSetup> {
    let mut app = headless_app();
    let mut tables = app.world_mut().query::<&Table>();
    let mut winners = Vec::new();

    for game in 0..GAMES {
        let mut seated = ENTRANTS;
        seated.rotate_left(game % ENTRANTS.len());
        let sitters = seated.iter().map(|&level| Sitter::bot(level.to_string(), level)).collect();
        app.world_mut().send_event(StartGame::seeded(Map::classic(), Options::default(), sitters, game as u64)?);

        let public = loop {
            app.update();
            let public = &tables.single(app.world()).public;
            if public.winner().is_some() || public.flow.turn >= TURN_LIMIT {
                break public;
            }
        };
        let winner = public.winner().map(|seat| seated[seat.index()]);
        let name = winner.map_or("nobody".to_owned(), |level| level.to_string());
        println!("Game {}: {name} won after {} turns.", game + 1, public.flow.turn);
        winners.extend(winner);
    }

    println!();
    for level in ENTRANTS {
        println!("{level:<8}{} of {GAMES}", winners.iter().filter(|&&winner| winner == level).count());
    }
    Ok(())
}
