//! What a bot has to go on at one decision.

use std::ops::Deref;

use quayholm_rules::{GameAction, Good, Illegal, Item, Prompt, Public, View};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

/// A view that is being waited on, and the key to the bot's random choices for this prompt.
pub(crate) struct Situation<'a> {
    view: View<'a>,
    pub prompt: Prompt,
    noise: u64,
}

impl<'a> Deref for Situation<'a> {
    type Target = View<'a>;

    fn deref(&self) -> &View<'a> {
        &self.view
    }
}

impl<'a> Situation<'a> {
    pub fn new(view: View<'a>, seed: u64) -> Option<Self> {
        Some(Self { view, prompt: view.prompt()?, noise: noise(&view, seed) })
    }

    /// Returns the generator of the bot's random choices.
    /// It starts afresh on every call, so that all intents see the same draws and rating twice changes nothing.
    pub fn rng(&self) -> SplitMix64 {
        SplitMix64::seed_from_u64(self.noise)
    }

    /// Says whether the seat can pay for `item`, has the piece, and has a place for it.
    pub fn can_build(&self, item: Item) -> bool {
        matches!(self.prompt, Prompt::Play | Prompt::SpecialBuild)
            && self.hand.cards.contains(item.cost())
            && self.public.left(self.seat, item) > 0
            && self.has_site(item)
    }

    /// Says whether the seat can build a road or a ship.
    pub fn can_link(&self) -> bool {
        self.can_build(Item::Road) || self.can_build(Item::Ship)
    }

    /// Returns `action` if it is legal, or `EndTrade` if that must come first.
    pub fn towards(&self, action: GameAction) -> Option<GameAction> {
        match self.check(action) {
            Ok(()) => Some(action),
            Err(Illegal::StillTrading) => Some(GameAction::EndTrade),
            Err(_) => None,
        }
    }
}

/// Returns the key to a bot's random choices at this moment.
pub(crate) fn noise(view: &View, seed: u64) -> u64 {
    let moment = u64::from(view.public.flow.actions) << 8 | view.seat.index() as u64;
    SplitMix64::seed_from_u64(seed).r#gen::<u64>() ^ moment.wrapping_mul(0xD1B5_4A32_D192_ED03)
}

/// Lists the game's goods, in the order that breaks ties.
pub(crate) fn goods(public: &Public) -> impl Iterator<Item = Good> + Clone + use<> {
    Good::ALL.into_iter().take(public.goods().len())
}

/// Picks one of `choices`, each as likely as the next.
pub(crate) fn pick<T>(mut choices: impl Iterator<Item = T> + Clone, rng: &mut impl Rng) -> Option<T> {
    let place = (0..choices.clone().count()).choose(rng)?;
    choices.nth(place)
}
