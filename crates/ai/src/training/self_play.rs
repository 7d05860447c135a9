//! One game of the network against itself, turned into lessons.

use quayholm_rules::{BySeat, Expansion, Game, Map, Position, Preset, Prompt, Secret};
use rand::Rng;
use rand::seq::SliceRandom;

use super::recipe::Recipe;
use super::trading::Market;
use crate::judge::net::{Net, NetKind};
use crate::judge::{Judge, Odds, winner};
use crate::plan::{Effort, Planner};

const EFFORT: Effort = Effort { lines: 2, places: 1, robberies: 3, starting_sites: 12, ..Effort::CAREFUL };
/// The share of games that are for four on the classic island. The rest are on any map, for any number.
const CLASSIC_SHARE: f64 = 0.875;
/// How many of the built-in maps are trained on. One more would change all the weights.
const TRAINING_MAPS: usize = 8;
/// How often a seat tries one of its next best starting sites.
const OPENING_CURIOSITY: f64 = 0.25;
const CURIOUS_AMONG: usize = 8;
const TURN_LIMIT: u32 = 300;

/// A position at the start of a turn or of a go in the setup, and the chances that it should be given.
pub(super) struct Lesson {
    pub seats: Vec<Box<[f32]>>,
    pub odds: Odds,
}

/// A lesson that still has the network's own opinion for a label.
struct Stretch {
    lesson: Lesson,
    /// What each seat gained, before the next one, by luck or by a blunder made on purpose.
    unearned: Odds,
}

pub(super) fn play(net: &Net, recipe: Recipe, rng: &mut impl Rng) -> Vec<Lesson> {
    let game = deal(net.kind, recipe.trading_share, rng);
    let mut market = game.public().options.player_trades.then(Market::default);
    let (board, mut position) = (&**game.board(), *game.position());
    let mut judge = Judge::with_net(board, position.public(), net);
    let mut stretches: Vec<Stretch> = Vec::new();
    let mut noted = None;
    while winner(&position).is_none() && position.public().flow.turn <= TURN_LIMIT {
        let flow = position.public().flow;
        let starts =
            matches!(position.public().prompt(flow.active), Some(Prompt::Roll | Prompt::PlaceTown | Prompt::PlaceCity));
        if starts && noted.replace((flow.turn, flow.setup_goes)) != Some((flow.turn, flow.setup_goes)) {
            // Only the sea and Number Swap change the hexes as they are played.
            if board.has_ships() || position.public().has_knights() {
                judge = Judge::with_net(board, position.public(), net);
            }
            let lesson = Lesson { seats: judge.features(&position), odds: judge.odds(&position) };
            stretches.push(Stretch { lesson, unearned: Odds::default() });
        }
        if let Some(market) = &mut market {
            market.trade(&judge, &mut position);
        }
        let gained = advance(&judge, &mut position, recipe.curiosity, rng);
        if let Some(Stretch { unearned, .. }) = stretches.last_mut() {
            *unearned = BySeat::from_fn(|seat| unearned[seat] + gained[seat]);
        }
    }
    label(stretches, judge.odds(&position), recipe.lambda)
}

/// Plays one plan or one outcome of chance, and returns what each seat gained that it had not earned.
fn advance(judge: &Judge, position: &mut Position, curiosity: f64, rng: &mut impl Rng) -> Odds {
    let Some(seat) = position.public().waiting_on().first() else {
        let outcome = position.outcome(rng.r#gen()).expect("a chance that is due has an outcome");
        let fortune = judge.fortune(position, outcome);
        position.resolve(judge.board, outcome, &mut ()).expect("the position's own outcome is possible");
        return fortune;
    };
    let planner = Planner::new(judge, Effort { minds_rivals: !position.public().has_knights(), ..EFFORT });
    let plans = planner.plans(std::slice::from_ref(position), seat);
    let curious = rng.gen_bool(if position.public().flow.phase.is_opening() { OPENING_CURIOSITY } else { curiosity });
    let plan = &plans[if curious { rng.gen_range(0..plans.len().min(CURIOUS_AMONG) as u32) as usize } else { 0 }];
    let loss = plans[0].chance - plan.chance;
    planner.follow(position, seat, plan);
    if loss == 0.0 {
        return Odds::default();
    }
    let odds = judge.odds(position);
    BySeat::from_fn(|anyone| if anyone == seat { -loss } else { loss * odds[anyone] / (1.0 - odds[seat]).max(1e-3) })
}

fn deal(kind: NetKind, trading_share: f64, rng: &mut impl Rng) -> Game {
    let (map, seats) = if rng.gen_bool(CLASSIC_SHARE) {
        (Map::classic(), 4)
    } else {
        let map = Map::built_in()[..TRAINING_MAPS].choose(rng).expect("there are built-in maps");
        (map, rng.gen_range(*map.seats().start() as u8..=*map.seats().end() as u8).into())
    };
    let mut options = map.options_with(Preset::Standard, (kind == NetKind::Knights).then_some(Expansion::Knights));
    options.player_trades = trading_share > 0.0 && rng.gen_bool(trading_share);
    Game::deal(map, options, seats, Secret::random(rng)).expect("the map seats that many")
}

/// Replaces each opinion with what came after it.
fn label(stretches: Vec<Stretch>, outcome: Odds, lambda: f32) -> Vec<Lesson> {
    let mut later = outcome;
    let relabel = |Stretch { mut lesson, unearned }| {
        let opinion = lesson.odds;
        lesson.odds = BySeat::from_fn(|seat| later[seat] - unearned[seat]);
        later = BySeat::from_fn(|seat| lambda * lesson.odds[seat] + (1.0 - lambda) * opinion[seat]);
        lesson
    };
    stretches.into_iter().rev().map(relabel).collect()
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Seat, SeatSet};
    use rand::SeedableRng;
    use rand_xoshiro::SplitMix64;

    use super::*;
    use crate::judge::softmax;

    /// Checks that the network is as sure as it should be.
    /// A network that is too sure still plays passably, but misleads the search, the haggling and the coach.
    #[test]
    fn the_shipped_chances_agree_with_what_comes_of_them() {
        [NetKind::Base, NetKind::Knights, NetKind::Master].into_iter().for_each(check_chances);
    }

    fn check_chances(kind: NetKind) {
        let (net, recipe) = (kind.shipped(), Recipe { lambda: 0.93, ..Recipe::at(kind, 1.0) });
        let rng = &mut SplitMix64::seed_from_u64(0);
        let (mut said, mut came, mut count) = (0.0, 0.0, 0.0);
        for lesson in (0..60).flat_map(|_| play(net, recipe, rng)) {
            let seats: SeatSet = (0..lesson.seats.len()).map(Seat::new).collect();
            let odds = softmax(seats, |seat| net.strength(&lesson.seats[seat.index()]));
            let favourite = seats.iter().max_by(|&one, &other| odds[one].total_cmp(&odds[other])).unwrap();
            (said, came, count) = (said + odds[favourite], came + lesson.odds[favourite], count + 1.0);
        }
        assert!((said - came).abs() / count < 0.03, "favourites were given {} and got {}", said / count, came / count);
    }
}
