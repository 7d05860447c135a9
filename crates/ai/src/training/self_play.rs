//! One game of the network against itself, turned into lessons.

use quayholm_rules::{BySeat, Game, Map, Preset, Prompt, Seat, Secret};
use rand::Rng;
use rand::seq::SliceRandom;

use crate::judge::net::Net;
use crate::judge::{Features, Judge, Odds};
use crate::plan::{Effort, Luck, Planner, to_move};

const EFFORT: Effort = Effort { lines: 2, places: 1, robberies: 3, starting_sites: 12, fine_points: true };
/// The share of games that are for four on the classic island. The rest are on any map, for any number.
const CLASSIC_SHARE: f64 = 0.8;
/// How much of a label comes from the label after it, and not from the network's opinion there.
const LAMBDA: f32 = 0.8;
/// How often a seat tries one of its next best plans, to learn what comes of them.
const CURIOSITY: f64 = 0.04;
const OPENING_CURIOSITY: f64 = 0.25;
const TURN_LIMIT: u32 = 300;

/// A position at the start of a turn or of a go in the setup, and the chances that it should be given.
pub(super) struct Lesson {
    pub seats: Vec<Features>,
    pub odds: Odds,
}

pub(super) fn play(net: &Net, rng: &mut impl Rng) -> Vec<Lesson> {
    let game = deal(rng);
    let (board, mut position, luck) = (&**game.board(), *game.position(), Luck(rng.r#gen()));
    let mut judge = Judge::new(board, position.public(), net);
    // Each with whether a seat went on to try something that it thought worse.
    let mut lessons: Vec<(Lesson, bool)> = Vec::new();
    let mut noted = None;
    while let Some(seat) = to_move(&position).filter(|_| position.public().flow.turn <= TURN_LIMIT) {
        let flow = position.public().flow;
        let prompt = position.public().prompt(seat);
        let starts = matches!(prompt, Some(Prompt::Roll | Prompt::PlaceTown));
        if starts && noted.replace((flow.turn, flow.setup_goes)) != Some((flow.turn, flow.setup_goes)) {
            // Only sea maps change as they are played.
            if board.has_ships() {
                judge = Judge::new(board, position.public(), net);
            }
            lessons.push((Lesson { seats: judge.features(&position), odds: judge.odds(&position) }, false));
        }
        let planner = Planner::new(&judge, EFFORT);
        let plans = planner.plans(std::slice::from_ref(&position), seat);
        let curious = rng.gen_bool(if flow.phase.is_opening() { OPENING_CURIOSITY } else { CURIOSITY });
        let choice = if curious { rng.gen_range(0..plans.len().min(5) as u32) as usize } else { 0 };
        if let Some((_, strayed)) = lessons.last_mut() {
            *strayed |= plans[choice].chance < plans[0].chance - 0.03;
        }
        planner.follow(&mut position, seat, &plans[choice], luck);
    }
    label(lessons, judge.odds(&position))
}

fn deal(rng: &mut impl Rng) -> Game {
    let (map, seats) = if rng.gen_bool(CLASSIC_SHARE) {
        (Map::classic(), 4)
    } else {
        let map = Map::built_in().choose(rng).expect("there are built-in maps");
        (map, rng.gen_range(*map.seats().start() as u8..=*map.seats().end() as u8).into())
    };
    Game::deal(map, map.options(Preset::Standard), seats, Secret::random(rng)).expect("the map seats that many")
}

/// Replaces each opinion with what came after it. Blame for a blunder made on purpose goes no further back.
fn label(lessons: Vec<(Lesson, bool)>, outcome: Odds) -> Vec<Lesson> {
    let mut later = outcome;
    let relabel = |(mut lesson, strayed): (Lesson, bool)| {
        let opinion = lesson.odds;
        if !strayed {
            lesson.odds = later;
        }
        later = BySeat::from_fn(|seat: Seat| LAMBDA * lesson.odds[seat] + (1.0 - LAMBDA) * opinion[seat]);
        lesson
    };
    lessons.into_iter().rev().map(relabel).collect()
}
