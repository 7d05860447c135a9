//! The sound games that the fuzzer starts from.

use std::collections::HashSet;
use std::mem::discriminant;
use std::sync::LazyLock;

use quayholm_ai::{Bot, Level};
use quayholm_rules::{Entrant, Expansion, Fact, Game, Map, Preset, Prompt, Record, Secret};

type Moment = (Record, Vec<Fact>);

/// Lists moments of games on every map, with knights and without, each with its latest facts.
pub fn moments() -> &'static [Vec<Moment>] {
    static MOMENTS: LazyLock<Vec<Vec<Moment>>> = LazyLock::new(|| [base_moments(), knights_moments()].concat());
    &MOMENTS
}

/// Lists the first moment of each kind of task, and the start of some turns, in a random game on every map.
fn knights_moments() -> Vec<Vec<Moment>> {
    let mut all_tasks = HashSet::new();
    let game = |(seed, map): (u64, &Map)| {
        let (seats, mut options) = (*map.seats().end(), map.options_with(Preset::Standard, Some(Expansion::Knights)));
        options.player_trades = false;
        let mut game = Game::deal(map, options, seats, Secret::from_seed(seed)).unwrap();
        let (mut moments, mut facts, mut tasks) = (Vec::new(), Vec::new(), HashSet::new());
        while let Some(seat) = game.public().waiting_on().first().filter(|_| game.public().flow.turn < 600) {
            let is_notable = match game.public().prompt(seat) {
                Some(Prompt::Task(task)) => tasks.insert(discriminant(&task)),
                prompt => prompt == Some(Prompt::Roll) && game.public().flow.turn.is_multiple_of(60),
            };
            let mut record = is_notable.then(|| Record::new(game.clone(), vec![Entrant::new("A", None); seats], 1));
            moments.extend(record.clone().map(|record| (record, facts.split_off(facts.len().saturating_sub(20)))));
            let action = Bot::new(Level::Random, seed).decide(game.view(seat)).unwrap();
            game.play(seat, action, &mut facts).unwrap();
            // The moment after has a move in its log.
            record.iter_mut().for_each(|record| record.play(seat, action, &mut ()).unwrap());
            moments.extend(record.map(|record| (record, facts[facts.len().saturating_sub(20)..].to_vec())));
        }
        all_tasks.extend(tasks);
        moments
    };
    let moments = (0..).zip(Map::built_in()).map(game).collect();
    assert_eq!(all_tasks.len(), 14, "every task that a seat can be asked is among the seeds");
    moments
}

fn base_moments() -> Vec<Vec<Moment>> {
    let game = |(seed, map): (u64, &Map)| {
        let seats = *map.seats().end();
        let game = Game::deal(map, map.options(Preset::Standard), seats, Secret::from_seed(seed)).unwrap();
        let (mut record, mut moments) = (Record::new(game, vec![Entrant::new("A", None); seats], 1), Vec::new());
        let mut facts = Vec::new();
        while let Some(seat) = record.game().public().waiting_on().first().filter(|_| moments.len() < 40) {
            let level = if record.moves() % 3 == 0 { Level::Random } else { Level::Smart };
            record.play(seat, Bot::new(level, seed).decide(record.game().view(seat)).unwrap(), &mut facts).unwrap();
            if record.moves() % 23 == 0 {
                // A record that starts here is small, so more changes land where they matter.
                let short = Record::new(record.game().clone(), record.players().to_vec(), 1);
                moments.push((if record.moves() < 100 { record.clone() } else { short }, std::mem::take(&mut facts)));
            }
        }
        moments
    };
    (0..).zip(Map::built_in()).map(game).collect()
}
