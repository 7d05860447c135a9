//! The master's search: a race between the best plans. Each is played on many times, from guessed cards and with
//! the same dice as the others, and drops out once it has little hope of proving better than the leader.

use std::sync::atomic::{AtomicBool, Ordering};

use quayholm_rules::{Position, View};
use rand::Rng;
use rand_xoshiro::SplitMix64;

use crate::memory::Memory;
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

/// Once `cancel` is set, a search soon returns with what it has found so far.
pub(crate) struct Search<'a> {
    pub planner: Planner<'a>,
    pub view: View<'a>,
    pub memory: &'a Memory,
    pub rng: SplitMix64,
    pub cancel: &'a AtomicBool,
}

struct Runner {
    choice: usize,
    opinion: f32,
    /// The chance at the end of each playout.
    results: Vec<f32>,
}

impl Search<'_> {
    /// Reorders `plans`, which come best first.
    pub fn rerank(&self, plans: &mut [Plan]) {
        if plans[0].chance >= 1.0 {
            return;
        }
        let bar = logit(plans[0].chance) - HOPELESS;
        let opinions = plans.iter().take(MAX_PLANS).map(|plan| plan.chance).take_while(|&chance| logit(chance) >= bar);
        // Only the first move is made now, so plans that share it need not be told apart.
        let alike = |one: usize, other: usize| plans[one].first() == plans[other].first();
        let begin = |plan: usize, position: &mut Position| self.planner.follow(position, self.view.seat, &plans[plan]);
        let ranked: Vec<_> = self.race(opinions, alike, begin).map(|plan| plans[plan].clone()).collect();
        plans[..ranked.len()].clone_from_slice(&ranked);
    }

    /// Whether `change` to a position is for the better, given the planner's opinions without it and with it.
    pub fn favours(&self, without: f32, with: f32, change: impl Fn(&mut Position)) -> bool {
        if (logit(with) - logit(without)).abs() > HOPELESS {
            return with > without;
        }
        let begin = |choice: usize, position: &mut Position| {
            *position = self.planner.free_to_build(position);
            if choice == 1 {
                change(position);
            }
        };
        self.race([without, with].into_iter(), |one, other| one == other, begin).next() == Some(1)
    }

    /// Ranks some choices, numbered as their `opinions` are. `begin` makes one of them in a guessed position.
    fn race(
        &self,
        opinions: impl Iterator<Item = f32>,
        alike: impl Fn(usize, usize) -> bool,
        begin: impl Fn(usize, &mut Position),
    ) -> impl Iterator<Item = usize> {
        let (Self { planner, view, .. }, rng) = (self, &mut self.rng.clone());
        let mut field: Vec<_> =
            opinions.enumerate().map(|(choice, opinion)| Runner { choice, opinion, results: Vec::new() }).collect();
        let mut running = field.len();
        let budget = if view.board.has_ships() { BUDGET_AT_SEA } else { BUDGET };
        for playouts in 1..=MAX_PLAYOUTS {
            let agreed = field[..running].iter().all(|runner| alike(runner.choice, field[0].choice));
            if agreed || planner.judge.work() > budget || self.cancel.load(Ordering::Relaxed) {
                break;
            }
            let (start, luck) = (self.memory.guess(*view, rng), Luck(rng.r#gen()));
            for runner in &mut field[..running] {
                let mut position = start;
                begin(runner.choice, &mut position);
                planner.play_on(&mut position, view.public.flow.turn + HORIZON, luck);
                runner.results.push(planner.judge.odds(&position)[view.seat]);
            }
            if playouts % HEAT == 0 {
                running = thin_out(&mut field[..running]);
            }
        }
        best_first(&mut field[..running], Runner::estimate);
        field.into_iter().map(|runner| runner.choice)
    }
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
        let sum = self.opinion * OPINION_WEIGHT + self.results.iter().sum::<f32>();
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
