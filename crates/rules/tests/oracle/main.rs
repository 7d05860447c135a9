//! Replays games that another engine recorded, and compares the choices before and the position after every step.
//!
//! ```text
//! ORACLE_GAMES=games.jsonl.gz cargo test -p quayholm-rules --test oracle -- --ignored
//! ```

mod observe;
mod places;
mod record;
mod replay;

#[test]
#[ignore = "needs a file of recorded games, named by ORACLE_GAMES"]
fn recorded_games_replay_without_a_difference() {
    let path = std::env::var_os("ORACLE_GAMES").expect("set ORACLE_GAMES to a file of recorded games");
    let games = record::read(path.as_ref()).unwrap_or_else(|why| panic!("ORACLE_GAMES={}: {why}", path.display()));

    let differences: Vec<_> = games.iter().filter_map(|game| replay::replay(game).err()).collect();
    assert!(
        differences.is_empty(),
        "{} of {} games differ:\n{}",
        differences.len(),
        games.len(),
        differences.join("\n")
    );

    let steps: usize = games.iter().map(|game| game.steps.len()).sum();
    let disputed = games.iter().filter(|game| game.disputed.is_some()).count();
    println!("{} games, {steps} steps and {disputed} disputed steps agree", games.len());
}
