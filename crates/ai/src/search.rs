//! The master's search: a race between the best plans. Each is played on many times, from guessed cards and with
//! the same dice as the others, and drops out once it has little hope of proving better than the leader.

use std::sync::atomic::{AtomicBool, Ordering};

use quayholm_rules::{Position, Seat};
use rand::Rng;

use crate::plan::{Luck, Plan, Planner, best_first};

const MAX_PLANS: usize = 7;
/// A plan that the planner puts this many logits below its best does not run.
const HOPELESS: f32 = 0.4;
/// How far a playout goes, in turns.
const HORIZON: u32 = 8;
/// Playouts of each plan between two looks at the standings, and in all.
const HEAT: usize = 8;
const MAX_PLAYOUTS: usize = 96;
/// The planner's own opinion counts as much as this many playouts.
const OPINION_WEIGHT: f32 = 10.0;
/// A gain in the chance to win that is too small to go on looking for.
const TRIFLE: f32 = 0.002;
/// Work is counted in seats judged, not in time, so that a decision can be repeated. At sea each takes longer.
const BUDGET: u32 = 200_000;
const BUDGET_AT_SEA: u32 = 100_000;

struct Runner {
    plan: Plan,
    /// The chance at the end of each playout.
    results: Vec<f32>,
}

/// Reorders `plans`, which come best first. Once `cancel` is set it soon returns, with what it has found so far.
pub(crate) fn rerank<R: Rng>(
    planner: Planner,
    seat: Seat,
    plans: &mut Vec<Plan>,
    mut guess: impl FnMut(&mut R) -> Position,
    rng: &mut R,
    cancel: &AtomicBool,
) {
    if plans[0].chance >= 1.0 {
        return;
    }
    let bar = logit(plans[0].chance) - HOPELESS;
    let mut running = plans.iter().take(MAX_PLANS).take_while(|plan| logit(plan.chance) >= bar).count();
    let mut field: Vec<_> = plans.drain(..running).map(|plan| Runner { plan, results: Vec::new() }).collect();
    let budget = if planner.judge.board.has_ships() { BUDGET_AT_SEA } else { BUDGET };
    for playouts in 1..=MAX_PLAYOUTS {
        // Only the first move is made now, so plans that share it need not be told apart.
        let agreed = field[..running].iter().all(|runner| runner.plan.first() == field[0].plan.first());
        if agreed || planner.judge.work() > budget || cancel.load(Ordering::Relaxed) {
            break;
        }
        let (start, luck) = (guess(rng), Luck(rng.r#gen()));
        for runner in &mut field[..running] {
            let mut position = start;
            planner.follow(&mut position, seat, &runner.plan);
            planner.play_on(&mut position, start.public().flow.turn + HORIZON, luck);
            runner.results.push(planner.judge.odds(&position)[seat]);
        }
        if playouts % HEAT == 0 {
            running = thin_out(&mut field[..running]);
        }
    }
    best_first(&mut field[..running], Runner::estimate);
    plans.splice(..0, field.into_iter().map(|runner| runner.plan));
}

/// Brings to the front the leader and those who might yet beat it, and returns how many they are.
fn thin_out(runners: &mut [Runner]) -> usize {
    best_first(runners, Runner::estimate);
    let (leader, others) = runners.split_first_mut().expect("a race has runners");
    best_first(others, |other| other.hope_against(leader));
    1 + others.iter().filter(|other| other.hope_against(leader) > TRIFLE).count()
}

impl Runner {
    fn estimate(&self) -> f32 {
        let sum = self.plan.chance * OPINION_WEIGHT + self.results.iter().sum::<f32>();
        sum / (OPINION_WEIGHT + self.results.len() as f32)
    }

    /// By how much it would lead if it had been unlucky by one standard error.
    fn hope_against(&self, leader: &Self) -> f32 {
        let gaps = self.results.iter().zip(&leader.results).map(|(own, leaders)| own - leaders);
        let count = self.results.len() as f32;
        let mean = gaps.clone().sum::<f32>() / count;
        let variance = gaps.map(|gap| (gap - mean).powi(2)).sum::<f32>() / (count - 1.0);
        self.estimate() - leader.estimate() + (variance / count).sqrt()
    }
}

fn logit(chance: f32) -> f32 {
    let chance = chance.clamp(1e-6, 1.0 - 1e-6);
    (chance / (1.0 - chance)).ln()
}
