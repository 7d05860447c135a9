//! The random bot: the baseline that every other is measured against.

use quayholm_rules::{Cards, GameAction, Options, Prompt, Terms, View};
use rand::{Rng, RngCore, SeedableRng};
use rand_xoshiro::SplitMix64;

use crate::habits::{self, wanted};
use crate::situation::{Situation, goods, noise, pick};
use crate::{Bot, Intent, Level, Proposal};

pub(crate) fn rate(intent: Intent, situation: &Situation) -> Option<Proposal> {
    wanted(
        (intent == Intent::Whim).then(|| any_move(situation, situation.prompt, || situation.rng()))?,
        Proposal::CERTAIN,
    )
}

/// Returns the move that [`rate`] proposes, without the cost of a [`Situation`] and a [`Proposal`].
#[inline(always)]
pub(crate) fn decide(view: &View, seed: u64) -> Option<GameAction> {
    any_move(view, view.prompt()?, || SplitMix64::seed_from_u64(noise(view, seed)))
}

impl Bot {
    /// Returns how it chooses for [`Game::play_picks`](quayholm_rules::Game::play_picks), if under `options` it takes a
    /// listed move whenever there is one, without looking at it. Those are the moves that [`Self::decide`] gives.
    pub fn blind_choice(&self, options: &Options) -> Option<impl Fn(View, usize) -> usize + Copy + use<>> {
        let seed = self.seed;
        let choose = move |view: View, listed| below(listed, &mut SplitMix64::seed_from_u64(noise(&view, seed)));
        (self.level == Level::Random && !options.player_trades).then_some(choose)
    }
}

/// Picks a legal move at random.
/// Offers and counters are too many to list, so each counts as one move, on random one-for-one terms.
#[inline(always)]
fn any_move(view: &View, prompt: Prompt, rng: impl Fn() -> SplitMix64) -> Option<GameAction> {
    let can_haggle = match prompt {
        Prompt::Discard { count } => return any_discard(view.hand.cards, count, rng()),
        Prompt::PickGold { count } => return any_gold(view.public.bank.resources(), count, rng()),
        Prompt::Answer { .. } => !view.hand.cards.is_empty(),
        _ => view.public.options.player_trades && view.check_offering().is_ok() && !view.hand.cards.is_empty(),
    };
    if can_haggle {
        any_move_or_terms(view, prompt, rng())
    } else {
        // Drawn first, so that the processor works it out while the moves are being listed.
        let word = rng().next_u64();
        view.pick_legal(|listed| scaled(word, listed))
    }
}

#[inline(never)]
fn any_move_or_terms(view: &View, prompt: Prompt, mut rng: SplitMix64) -> Option<GameAction> {
    view.pick_legal(|listed| below(listed + 1, &mut rng)).or_else(|| {
        let terms = any_terms(view, &mut rng)?;
        Some(match prompt {
            Prompt::Answer { offer: id } => GameAction::CounterOffer { id, terms },
            _ => GameAction::TradeOffer(terms),
        })
    })
}

fn any_discard(cards: Cards, count: u8, mut rng: SplitMix64) -> Option<GameAction> {
    let any_card = |left: Cards, _| left.nth_good(below(left.total() as usize, &mut rng));
    habits::draw_from(cards, count, any_card).map(GameAction::LooseCards)
}

fn any_gold(bank: Cards, count: u8, mut rng: SplitMix64) -> Option<GameAction> {
    habits::any_kinds(bank, count, &mut rng).map(GameAction::PickGold)
}

fn any_terms(view: &View, rng: &mut impl Rng) -> Option<Terms> {
    let (give, _) = pick(view.hand.cards.goods(), rng)?;
    let want = pick(goods(view.public).filter(|&want| want != give), rng)?;
    Some(Terms { give: give.into(), want: want.into() })
}

/// Draws a number below `bound`. Unlike `gen_range` it never draws again, which saves a branch.
/// The bias is below one part in 2^50.
fn below(bound: usize, rng: &mut impl Rng) -> usize {
    scaled(rng.next_u64(), bound)
}

fn scaled(word: u64, bound: usize) -> usize {
    ((u128::from(word) * bound as u128) >> 64) as usize
}
