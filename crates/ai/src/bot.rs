//! A bot of any level: what it is told, and what it proposes.

use std::sync::atomic::AtomicBool;

use quayholm_rules::{Fact, GameAction, Position, View};
use rand::SeedableRng;
use rand_xoshiro::SplitMix64;
use strum::VariantArray;

use crate::judge::Taste;
use crate::memory::Memory;
use crate::situation::Situation;
use crate::style::Style;
use crate::{Event, Intent, Leaning, Level, Reason, dumb, habits, planning, random, smart};

/// A bot's best action for one intent.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Proposal {
    pub action: GameAction,
    /// How much the bot wants it: above 0, and at most 1, which is for a step that is owed or a win in hand.
    ///
    /// Otherwise the levels from the beginner up give their chance to win, as they see it, after the best plan that
    /// begins with this action. The simpler levels give fixed priorities.
    pub utility: f32,
    pub reason: Reason,
}

impl Proposal {
    pub(crate) const CERTAIN: f32 = 1.0;

    /// Rates a move that was chosen elsewhere, so that no other is preferred to it.
    pub fn insisting_on(action: GameAction) -> (Intent, Self) {
        (Intent::of(action), Self { action, utility: Self::CERTAIN, reason: Reason::Plain(action) })
    }
}

/// A player that answers from a view. The same history and view always get the same answer.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Bot {
    pub(crate) level: Level,
    pub(crate) seed: u64,
    leaning: Option<Leaning>,
    is_first_master: bool,
    /// What it remembers of the game. This is made at the first event, for a level that remembers.
    pub(crate) memory: Option<Box<Memory>>,
}

impl Bot {
    /// Makes a bot of `level`. `seed` settles the bot's own random choices. It has nothing to do with the dice.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed, leaning: None, is_first_master: false, memory: None }
    }

    /// Makes the master as it first was, with the expert's judge: a yardstick that stays the same.
    pub fn first_master(seed: u64) -> Self {
        Self { is_first_master: true, ..Self::new(Level::Master, seed) }
    }

    /// Gives it `leaning`, in place of one that follows from its seed and seat. Only some levels [lean](Level::leans).
    #[must_use]
    pub fn leaning(self, leaning: Leaning) -> Self {
        Self { leaning: Some(leaning), ..self }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// Tells the bot what has happened since it was last told, in parts of any size. `view` is its seat's.
    /// Whatever that seat may not see is taken out of `facts` here, if it is still in them.
    pub fn observe(&mut self, view: View, facts: &[Fact]) {
        facts.iter().filter_map(|fact| Event::of(fact, Some(view.seat))).for_each(|event| self.hear(event));
    }

    /// Forgets all that it was told, so that it can be told a history from which a move was taken back.
    pub fn forget(&mut self) {
        self.memory = None;
    }

    /// Tells the bot of one event. This is [`Self::observe`] for a host that keeps no facts of ours.
    pub fn hear(&mut self, event: Event) {
        match self.style() {
            Some(style) if style.counts_cards => self.memory.get_or_insert_default().note(event),
            Some(_) => self.memory.get_or_insert_default().note_without_counting(event),
            None => {}
        }
    }

    /// Lists all its proposals, in the order of [`Intent::ALL`]; none if the game is not waiting for this seat.
    /// Setting `cancel` cuts a search short, and the proposals are then legal but less considered.
    pub fn rate_all(&self, view: View, cancel: &AtomicBool) -> Vec<(Intent, Proposal)> {
        let Some(situation) = Situation::new(view, self.seed) else { return Vec::new() };
        if let Some(style) = self.style() {
            let dealt = self.seed.wrapping_add(view.seat.index() as u64) % Leaning::VARIANTS.len() as u64;
            let leaning = self.leaning.unwrap_or(Leaning::VARIANTS[dealt as usize]);
            let taste = Taste { seat: view.seat, seed: self.seed, leaning, style };
            let blank = Memory::default();
            let memory = self.memory.as_deref().unwrap_or(&blank);
            return planning::rate_all(&situation, memory, taste, self.level.thinks_long().then_some(cancel));
        }
        Intent::ALL.iter().filter_map(|&intent| Some((intent, self.rate_by_rote(intent, &situation)?))).collect()
    }

    /// Returns the first of its best-rated proposals, or `None` if the game is not waiting for this seat.
    pub fn decide(&self, view: View) -> Option<GameAction> {
        // One whim needs no weighing, and a random move takes less time than the weighing would.
        if self.level == Level::Random { random::decide(&view, self.seed) } else { Some(self.weigh(view)?.action) }
    }

    /// Draws one of the positions that would look like `view`. By what it remembers, the likelier ones come more often.
    pub fn guess(&self, view: View, seed: u64) -> Position {
        self.memory.as_deref().unwrap_or(&Memory::default()).guess(view, &mut SplitMix64::seed_from_u64(seed))
    }

    pub(crate) fn weigh(&self, view: View) -> Option<Proposal> {
        if self.level.remembers() {
            return first_best(self.rate_all(view, &AtomicBool::new(false)).into_iter().map(|(_, proposal)| proposal));
        }
        let situation = Situation::new(view, self.seed)?;
        first_best(Intent::ALL.iter().filter_map(|&intent| self.rate_by_rote(intent, &situation)))
    }

    fn style(&self) -> Option<Style> {
        if self.is_first_master { Some(Style::EXPERT) } else { Style::of(self.level) }
    }

    /// Returns the proposal for one intent, for the levels that rate one intent at a time.
    fn rate_by_rote(&self, intent: Intent, situation: &Situation) -> Option<Proposal> {
        match self.level {
            Level::Random => random::rate(intent, situation),
            Level::Dumb => dumb::rate(intent, situation),
            Level::Smart => smart::rate(intent, situation),
            Level::Beginner | Level::Casual | Level::Skilled | Level::Expert | Level::Master => None,
        }
    }
}

fn first_best(proposals: impl Iterator<Item = Proposal>) -> Option<Proposal> {
    let mut best: Option<Proposal> = None;
    for proposal in proposals {
        if proposal.utility >= Proposal::CERTAIN {
            return Some(proposal);
        }
        if best.is_none_or(|best| proposal.utility > best.utility) {
            best = Some(proposal);
        }
    }
    best
}

/// Returns a harmless legal move that lets the game go on, for a seat whose own player has failed to find one.
pub fn fallback(view: View) -> Option<GameAction> {
    let situation = Situation::new(view, 0)?;
    habits::pass(&situation).or_else(|| Bot::new(Level::Dumb, 0).decide(view))
}
