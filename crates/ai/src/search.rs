//! The master's search: the best plans are played on, from guessed cards and with the same dice for each,
//! and the worse half is dropped round by round.

use std::sync::atomic::{AtomicBool, Ordering};

use quayholm_rules::{Position, Seat};
use rand::Rng;

use crate::judge::Judge;
use crate::plan::{Effort, Luck, Plan, Planner, best_first};

/// What a search may spend. Work is counted in turns played, not in time, so that a decision can be repeated.
struct Budget {
    plans: usize,
    /// How far a playout goes, in turns.
    horizon: u32,
    turns: u32,
}

const IN_PLAY: Budget = Budget { plans: 6, horizon: 6, turns: 4_000 };
const IN_OPENING: Budget = Budget { plans: 8, horizon: 16, turns: 12_000 };
/// A plan that is judged to be worse than the best by this many logits is not tried.
const HOPELESS: f32 = 0.25;
/// The planner's own opinion counts as much as this many playouts.
const OPINION_WEIGHT: f32 = 16.0;

struct Trial {
    plan: Plan,
    sum: f32,
}

/// Reorders `plans`, which come best first. Once `cancel` is set it soon returns, with what it has found so far.
pub(crate) fn rerank<R: Rng>(
    judge: &Judge,
    seat: Seat,
    plans: &mut Vec<Plan>,
    mut guess: impl FnMut(&mut R) -> Position,
    rng: &mut R,
    cancel: &AtomicBool,
) {
    let planner = Planner::new(judge, Effort::HASTY);
    let flow = guess(rng).public().flow;
    let budget = if flow.phase.is_opening() { IN_OPENING } else { IN_PLAY };
    let bar = logit(plans[0].chance) - HOPELESS;
    let hopeful = plans.iter().take(budget.plans).take_while(|plan| logit(plan.chance) >= bar).count();
    if plans[0].chance >= 1.0 {
        return;
    }
    let mut trials: Vec<_> =
        plans.drain(..hopeful).map(|plan| Trial { sum: plan.chance * OPINION_WEIGHT, plan }).collect();
    let mut alive = trials.len();
    let turns_a_round = budget.turns / budget.plans.next_power_of_two().ilog2();
    // Only the first move is made now, so plans that share it need not be told apart.
    while trials[..alive].iter().any(|trial| trial.plan.first() != trials[0].plan.first()) {
        for _ in 0..turns_a_round / (budget.horizon * alive as u32) {
            if cancel.load(Ordering::Relaxed) {
                break;
            }
            let (start, luck) = (guess(rng), Luck(rng.r#gen()));
            for trial in &mut trials[..alive] {
                let mut position = start;
                planner.follow(&mut position, seat, &trial.plan);
                planner.play_on(&mut position, flow.turn + budget.horizon, luck);
                trial.sum += judge.odds(&position)[seat];
            }
        }
        best_first(&mut trials[..alive], |trial| trial.sum);
        alive = alive.div_ceil(2);
    }
    plans.splice(..0, trials.into_iter().map(|trial| trial.plan));
}

fn logit(chance: f32) -> f32 {
    let chance = chance.clamp(1e-6, 1.0 - 1e-6);
    (chance / (1.0 - chance)).ln()
}
