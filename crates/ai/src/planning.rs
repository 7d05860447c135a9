//! The levels from the beginner up: they guess the hidden cards, plan, and rate each intent by its best plan.

use std::sync::atomic::AtomicBool;

use quayholm_rules::{DevCard, GameAction, Play, Position, Prompt};

use crate::haggle::Haggler;
use crate::judge::{Judge, Taste, winner};
use crate::memory::Memory;
use crate::plan::{Effort, Plan, Planner};
use crate::search::Search;
use crate::situation::Situation;
use crate::{Intent, Proposal, Reason};

/// The least utility, which leaves room below it for every intent to have one of its own.
const HOPELESS: f32 = 1e-6;

/// Rates each intent by its best plan. With a flag to cancel a search by, it searches: that is the master.
pub(crate) fn rate_all(
    situation: &Situation,
    memory: &Memory,
    taste: Taste,
    cancel: Option<&AtomicBool>,
) -> Vec<(Intent, Proposal)> {
    let mut ratings = Vec::<(Intent, Proposal)>::new();
    for proposal in proposals_best_first(situation, memory, taste, cancel) {
        let intent = Intent::of(proposal.action);
        if ratings.iter().all(|&(rated, _)| rated != intent) {
            // Chances can tie, or be known more or less exactly, and must not upset the order.
            let ceiling = ratings.last().map_or(Proposal::CERTAIN, |(_, better)| better.utility.next_down());
            ratings.push((intent, Proposal { utility: proposal.utility.max(HOPELESS).min(ceiling), ..proposal }));
        }
    }
    ratings.sort_by_key(|&(intent, _)| intent as usize);
    ratings
}

fn proposals_best_first(
    situation: &Situation,
    memory: &Memory,
    taste: Taste,
    cancel: Option<&AtomicBool>,
) -> Vec<Proposal> {
    let worth = |utility, (action, reason)| Proposal { action, utility, reason };
    let (view, rng, style) = (**situation, &mut situation.rng(), taste.style);
    let guesses: Vec<Position> = (0..style.guesses).map(|_| memory.guess(view, rng)).collect();
    if winner(&guesses[0]) == Some(view.seat)
        && let Some(claim) = claim(situation)
    {
        return vec![worth(Proposal::CERTAIN, (claim, Reason::Wins))];
    }
    let mut judge = Judge::with_net(view.board, view.public, style.net.suited_to(&view.public.options).shipped());
    judge.temper(&guesses[0], view.seat);
    if style.leaning > 0.0 {
        judge.adopt(taste, &guesses[0]);
    }
    // A purchase that has been begun at the bank is not to be given up halfway.
    let bank_trades = if memory.dealings.has_banked_this_turn(view.seat) { u32::MAX } else { style.effort.bank_trades };
    let planner = Planner::new(&judge, Effort { bank_trades, ..style.effort });
    let search = cancel.map(|cancel| Search { planner: planner.quick(), view, memory, rng: rng.clone(), cancel });
    let search = search.as_ref();
    let haggler =
        Haggler { view, planner: planner.for_haggling(), guesses: &guesses, dealings: &memory.dealings, style, search };
    match (situation.prompt, view.public.flow.offer) {
        (Prompt::Answer { .. }, Some(offer)) => return vec![worth(Proposal::CERTAIN, haggler.answer(&offer))],
        (Prompt::Play, Some(offer)) => {
            let closing = haggler.close(&offer);
            return vec![worth(haggler.chance_after(closing.0), closing)];
        }
        _ => {}
    }
    let mut plans = planner.sound_plans(&guesses, view.seat);
    let offer = if plans[0].chance < 1.0 { haggler.offer() } else { None };
    if let (Some(search), None) = (search, offer) {
        search.rerank(&mut plans);
    }
    let is_owed = match situation.prompt {
        Prompt::Roll => plans.len() == 1,
        Prompt::Play | Prompt::SpecialBuild => view.check(GameAction::EndTurn).is_err(),
        _ => true,
    };
    let planned = |plan: &Plan| {
        let utility = if is_owed && offer.is_none() { Proposal::CERTAIN } else { plan.chance };
        worth(utility, (plan.first(), Reason::for_plan(view, plan)))
    };
    let offered = offer.map(|offer| worth(haggler.chance_after(offer.0).max(plans[0].chance), offer));
    offered.into_iter().chain(plans.iter().map(planned)).collect()
}

/// Returns the next move towards claiming a win. Point cards stay hidden until they win.
fn claim(situation: &Situation) -> Option<GameAction> {
    let has_point = situation.hand.devcards.held()[DevCard::VictoryPoint] > 0;
    let show = has_point.then_some(GameAction::PlayDevcard(Play::VictoryPoint));
    [GameAction::ClaimVictory].into_iter().chain(show).find_map(|action| situation.towards(action))
}
