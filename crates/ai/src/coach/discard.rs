//! The discard that keeps what the next purchase needs.

use std::cmp::Reverse;

use quayholm_rules::{Cards, Fact, GameAction, Prompt, View};
use rand::SeedableRng;
use rand_xoshiro::SplitMix64;

use super::goal::Goal;
use crate::Event;
use crate::judge::Judge;
use crate::memory::Memory;
use crate::plan::{Effort, Planner};
use crate::ranking::best_first;

/// How many of the hands that look best are judged with the turn that they would buy.
const SHORTLIST: usize = 8;
/// The distance from the target, in points, within which the cards that are kept might win this turn.
const WITHIN_A_TURN: u8 = 4;

/// Returns the whole discard that the view's seat owes: the cards already `chosen`, and those that it can best spare.
/// It returns `None` if no discard is owed, or if `chosen` is too many cards or not in the hand.
///
/// What is kept pays for a city or a settlement if it can, or else comes as near as it can to the next purchase.
/// Only a win in this turn goes before that.
pub fn suggest_discard(view: View, history: &[Fact], chosen: Cards) -> Option<Cards> {
    let mut memory = Memory::default();
    history.iter().filter_map(|fact| Event::of(fact, Some(view.seat))).for_each(|event| memory.note(event));
    suggestion(view, &memory, chosen)
}

pub(super) fn suggestion(view: View, memory: &Memory, chosen: Cards) -> Option<Cards> {
    let (Prompt::Discard { count }, hand, seat) = (view.prompt()?, view.hand.cards, view.seat) else { return None };
    if !hand.contains(chosen) || chosen.total() > count.into() {
        return None;
    }
    let guess = memory.guess(view, &mut SplitMix64::seed_from_u64(0));
    let mut judge = Judge::new(view.board, view.public);
    judge.temper(&guess, seat);
    let planner = Planner::new(&judge, Effort::CAREFUL);
    if view.public.flow.active == seat && view.score().total() + WITHIN_A_TURN >= view.public.options.target {
        for plan in planner.plans(&[guess], seat).iter().filter(|plan| plan.chance >= 1.0) {
            match plan.first() {
                GameAction::LooseCards(cards) if cards.contains(chosen) => return Some(cards),
                _ => {}
            }
        }
    }
    let keeping = |kept| planner.with_cards(&guess, &[(seat, kept)]);
    let hands = fittest(view, hand - chosen, hand.total() - u32::from(count));
    let mut rated: Vec<_> = hands.into_iter().map(|kept| (kept, judge.strength(&keeping(kept), seat))).collect();
    best_first(&mut rated, |&(_, strength)| strength);
    rated.truncate(SHORTLIST);
    rated.iter_mut().for_each(|(kept, worth)| *worth = planner.outlook(&keeping(*kept), seat));
    best_first(&mut rated, |&(_, chance)| chance);
    rated.first().map(|&(kept, _)| hand - kept)
}

/// Lists the hands of `size` cards out of `pile` that serve the next purchase best.
fn fittest(view: View, pile: Cards, size: u32) -> Vec<Cards> {
    let goals = Goal::all(view);
    let buildings = || goals.iter().filter(|goal| goal.scores());
    let both = buildings().map(|goal| goal.cost()).sum();
    let next = Goal::nearest(goals.iter().copied(), pile);
    let fitness = |&kept: &Cards| {
        let builds = buildings().any(|goal| goal.is_paid_by(kept));
        let lacking = next.filter(|_| !builds).map_or(0, |goal| goal.lacking(kept).total());
        (builds, builds && kept.contains(both), Reverse(lacking))
    };
    let mut hands = selections(pile, size);
    let best = hands.iter().map(fitness).max();
    hands.retain(|kept| Some(fitness(kept)) == best);
    hands
}

/// Lists every way to take `size` cards out of `pile`.
pub(super) fn selections(pile: Cards, size: u32) -> Vec<Cards> {
    let mut taken = pile.goods().fold(vec![Cards::NONE], |taken, (good, held)| {
        let grown =
            taken.into_iter().flat_map(|cards| (0..=held).map(move |count| cards + Cards::of_good(good, count)));
        grown.filter(|cards| cards.total() <= size).collect()
    });
    taken.retain(|cards| cards.total() == size);
    taken
}
