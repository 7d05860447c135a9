//! Hints against what then happens.

use quayholm_ai::Level;
use quayholm_ai::coach::Hint;

use crate::table::*;

/// The most characters that a phone shows in three lines.
const LONGEST: usize = 110;

#[test]
fn in_whole_games_hints_are_short_and_what_they_promise_comes_true() {
    let mut promises = [0; 5];
    for (name, preset) in
        [("classic", Preset::Strict), ("outer-isles", Preset::Standard), ("cinder-ring", Preset::Standard)]
    {
        let map = Map::named(name).unwrap();
        let mut table = Table::deal(map, map.options(preset), &[Level::Expert; 4], 2);
        while let Some(seat) = table.asked() {
            let (hint, before) = (Hint::new(table.game.view(seat), &table.history).unwrap(), *table.game.public());
            assert!(hint.words.len() <= LONGEST && hint.words.ends_with('.'), "{}", hint.words);
            table.play(seat, hint.action);
            let (board, after) = (table.game.board(), table.game.public());
            let is_link = matches!(hint.action, GameAction::BuildRoad(_) | GameAction::BuildShip(_));
            let claims = [
                (
                    is_link && hint.words.contains("it opens"),
                    !(after.town_sites(board, seat) - before.town_sites(board, seat)).is_empty(),
                ),
                (is_link && hint.words.contains("it takes Longest"), after.longest_route == Some(seat)),
                (hint.words.contains("it takes Largest"), after.largest_army == Some(seat)),
                (hint.words.contains("for a new island"), after.score(seat).islands > before.score(seat).islands),
                (
                    hint.words.starts_with("Give") && hint.words.contains("then you can pay for a city"),
                    table.cards(seat).contains(Item::City.cost()),
                ),
            ];
            for (count, (is_made, is_true)) in promises.iter_mut().zip(claims) {
                assert!(!is_made || is_true, "{}", hint.words);
                *count += u32::from(is_made);
            }
        }
    }
    assert!(promises.iter().all(|&count| count > 0), "{promises:?}");
}

#[test]
fn with_knights_hints_are_short_and_what_they_promise_comes_true() {
    let mut promises = [0; 3];
    for (name, preset) in
        [("classic", Preset::Strict), ("classic", Preset::Standard), ("outer-isles", Preset::Standard)]
    {
        let map = Map::named(name).unwrap();
        let mut table = Table::deal(map, with_knights(map, preset), &[Level::Expert; 4], 2);
        while let Some(seat) = table.asked() {
            let (hint, before) = (Hint::new(table.game.view(seat), &table.history).unwrap(), *table.game.public());
            assert!(hint.words.len() <= LONGEST && hint.words.ends_with('.'), "{}", hint.words);
            table.play(seat, hint.action);
            let after = table.game.public();
            assert!(hint.victim.is_some() || after.prompt(seat) != Some(Prompt::Rob), "{}", hint.words);
            let is_placing = matches!(after.prompt(seat), Some(Prompt::Task(Task::PlaceMetropolis(_))));
            let claims = [
                ("it saves your city", !after.would_be_pillaged().contains(seat)),
                ("the best defender", after.would_be_rewarded() == SeatSet::only(seat)),
                (
                    "it earns the metropolis",
                    is_placing || after.score(seat).metropolises > before.score(seat).metropolises,
                ),
            ];
            for (count, (claim, is_true)) in promises.iter_mut().zip(claims) {
                assert!(!hint.words.contains(claim) || is_true, "{}", hint.words);
                *count += u32::from(hint.words.contains(claim));
            }
        }
    }
    assert!(promises.iter().all(|&count| count > 0), "{promises:?}");
}
