//! The master's search: a race between the best plans. Each is played on many times, from guessed cards and with
//! the same dice as the others, and drops out once it has little hope of proving better than the leader.

use std::sync::atomic::{AtomicBool, Ordering};

use quayholm_rules::{Position, View};
use rand::Rng;
use rand_xoshiro::SplitMix64;

use crate::judge::net::NetKind;
use crate::memory::Memory;
use crate::plan::{Effort, Luck, Plan, Planner};
use crate::ranking::best_first;

/// Which plans are raced, and how far.
struct Scope {
    candidates: usize,
    /// The most logits that the planner may put a choice below its best, for that choice still to be raced.
    hopeless: f32,
    /// The length of a playout, in rounds of the table.
    length: u32,
}

/// The scope once the opening is over. One round shows nearly all that the planner has missed.
/// Further ones mostly add noise.
const IN_PLAY: Scope = Scope { candidates: 8, hopeless: 0.4, length: 1 };
/// The scope in the opening, which is wider and longer.
/// The planner does not see what the rivals will take, and sites are slow to show their worth.
const IN_OPENING: Scope = Scope { candidates: 14, hopeless: 0.8, length: 2 };
/// The most candidates with the same first move.
/// Such plans, whose rest is chosen again later, must not crowd out the others.
const MAX_ALIKE: usize = 2;
/// The number of playouts of each plan between two looks at the standings.
const BATCH: usize = 12;
/// The number of playouts that the planner's own opinion counts as.
const OPINION_WEIGHT: f32 = 8.0;
/// The number of standard errors by which a candidate is allowed to have been unlucky.
const BENEFIT_OF_DOUBT: f32 = 1.3;
/// A gain in the chance to win that is too small to go on looking for.
const LEAST_GAIN: f32 = 0.002;

/// The most that one decision may take.
struct Budget {
    /// The playouts of one plan.
    playouts: usize,
    /// The seats judged. Counting them, and not time, lets a decision be repeated.
    work: u32,
}

/// The master's search at one decision. Once `cancel` is set, it soon returns with what it has found so far.
pub(crate) struct Search<'a> {
    pub planner: Planner<'a>,
    pub view: View<'a>,
    pub memory: &'a Memory,
    pub rng: SplitMix64,
    pub cancel: &'a AtomicBool,
}

struct Candidate {
    choice: usize,
    opinion: f32,
    /// The chance at the end of each playout.
    results: Vec<f32>,
}

impl Search<'_> {
    /// Reorders `plans`, which come best first, and gives those that it raced the chances that it found.
    pub fn rerank(&self, plans: &mut [Plan]) {
        if plans[0].chance >= 1.0 {
            return;
        }
        let candidates = bring_forward_candidates(plans, self.scope());
        let entries = &plans[..candidates];
        // Only the first move is made now, so plans that share it need not be told apart.
        let alike = |one: usize, other: usize| entries[one].first() == entries[other].first();
        let ranking = if candidates > 1 && self.view.public.flow.phase.is_opening() {
            let starts = self.openings_played_out(entries);
            let opinions = starts.iter().map(|start| self.planner.judge.odds(start)[self.view.seat]);
            self.race(opinions, alike, |plan, position| *position = starts[plan])
        } else {
            let begin = |plan: usize, position: &mut _| self.planner.follow(position, self.view.seat, &entries[plan]);
            self.race(entries.iter().map(|plan| plan.chance), alike, begin)
        };
        let ranked: Vec<_> =
            ranking.into_iter().map(|(plan, chance)| Plan { chance, ..entries[plan].clone() }).collect();
        plans[..ranked.len()].clone_from_slice(&ranked);
    }

    fn scope(&self) -> &'static Scope {
        if self.view.public.flow.phase.is_opening() { &IN_OPENING } else { &IN_PLAY }
    }

    /// Returns the first turn's position after each of `plans`, for as many as the budget allows.
    /// No dice come before it, so it is found once, and with care.
    fn openings_played_out(&self, plans: &[Plan]) -> Vec<Position> {
        let (planner, rng) = (Planner::new(self.planner.judge, Effort::CAREFUL), &mut self.rng.clone());
        let (guess, luck) = (self.memory.guess(self.view, rng), Luck::new(rng.r#gen()));
        let play_out = |plan| {
            let mut position = guess;
            planner.follow(&mut position, self.view.seat, plan);
            planner.play_on(&mut position, 0, luck);
            position
        };
        plans.iter().take_while(|_| !self.must_stop()).map(play_out).collect()
    }

    fn budget(&self) -> Budget {
        let (playouts, work) = match self.planner.judge.net.kind {
            NetKind::Master => (216, 300_000),
            // With knights far more decisions are close.
            NetKind::Knights if !self.view.public.flow.phase.is_opening() => {
                return Budget { playouts: 108, work: 45_000 };
            }
            NetKind::Base | NetKind::Knights => (108, 200_000),
        };
        // At sea each seat takes longer to judge.
        Budget { playouts, work: if self.view.board.has_ships() { work / 2 } else { work } }
    }

    fn must_stop(&self) -> bool {
        self.planner.judge.work() > self.budget().work || self.cancel.load(Ordering::Relaxed)
    }

    /// Says whether `change` to a position is for the better, given the planner's opinions without it and with it.
    pub fn favours(&self, without: f32, with: f32, change: impl Fn(&mut Position)) -> bool {
        if (logit(with) - logit(without)).abs() > IN_PLAY.hopeless {
            return with > without;
        }
        let begin = |choice: usize, position: &mut Position| {
            *position = self.planner.free_to_build(position);
            if choice == 1 {
                change(position);
            }
        };
        self.race([without, with].into_iter(), |one, other| one == other, begin)[0].0 == 1
    }

    /// Ranks some choices, numbered as their `opinions` are, each with its chance to win.
    /// `begin` makes one of them in a guessed position.
    fn race(
        &self,
        opinions: impl Iterator<Item = f32>,
        alike: impl Fn(usize, usize) -> bool,
        begin: impl Fn(usize, &mut Position),
    ) -> Vec<(usize, f32)> {
        let (Self { planner, view, .. }, rng) = (self, &mut self.rng.clone());
        let mut entries: Vec<_> =
            opinions.enumerate().map(|(choice, opinion)| Candidate { choice, opinion, results: Vec::new() }).collect();
        let mut left = entries.len();
        let last_turn = view.public.flow.turn + self.scope().length * view.public.seats().len() as u32;
        for (playouts, luck) in (1..=self.budget().playouts).zip(Luck::series(rng.r#gen())) {
            let agreed = entries[..left].iter().all(|candidate| alike(candidate.choice, entries[0].choice));
            if agreed || self.must_stop() {
                break;
            }
            let start = self.memory.guess(*view, rng);
            for candidate in &mut entries[..left] {
                let mut position = start;
                begin(candidate.choice, &mut position);
                planner.play_on(&mut position, last_turn, luck);
                candidate.results.push(planner.judge.odds(&position)[view.seat]);
            }
            if playouts % BATCH == 0 {
                left = thin_out(&mut entries[..left]);
            }
        }
        best_first(&mut entries[..left], Candidate::estimate);
        entries.into_iter().map(|candidate| (candidate.choice, candidate.estimate())).collect()
    }
}

/// Brings to the front, in their order, the plans that are worth racing, and returns how many they are.
fn bring_forward_candidates(plans: &mut [Plan], scope: &Scope) -> usize {
    let (bar, mut candidates) = (logit(plans[0].chance) - scope.hopeless, 0);
    for place in 0..plans.len() {
        if candidates == scope.candidates || logit(plans[place].chance) < bar {
            break;
        }
        if plans[..candidates].iter().filter(|candidate| candidate.first() == plans[place].first()).count() < MAX_ALIKE
        {
            plans[candidates..=place].rotate_right(1);
            candidates += 1;
        }
    }
    candidates
}

/// Brings to the front the leader and those who might yet beat it, and returns how many they are.
fn thin_out(candidates: &mut [Candidate]) -> usize {
    best_first(candidates, Candidate::estimate);
    let (leader, others) = candidates.split_first_mut().expect("a race has candidates");
    best_first(others, |other| other.hope_against(leader));
    1 + others.iter().filter(|other| other.hope_against(leader) > LEAST_GAIN).count()
}

impl Candidate {
    fn estimate(&self) -> f32 {
        let sum = self.opinion * OPINION_WEIGHT + self.results.iter().sum::<f32>();
        sum / (OPINION_WEIGHT + self.results.len() as f32)
    }

    /// Returns by how much it would lead `leader`, allowing that it has been unlucky.
    fn hope_against(&self, leader: &Self) -> f32 {
        let gaps = self.results.iter().zip(&leader.results).map(|(own, leaders)| own - leaders);
        let count = self.results.len() as f32;
        let mean = gaps.clone().sum::<f32>() / count;
        let variance = gaps.map(|gap| (gap - mean).powi(2)).sum::<f32>() / (count - 1.0);
        self.estimate() - leader.estimate() + BENEFIT_OF_DOUBT * (variance / count).sqrt()
    }
}

fn logit(chance: f32) -> f32 {
    let chance = chance.clamp(1e-6, 1.0 - 1e-6);
    (chance / (1.0 - chance)).ln()
}
