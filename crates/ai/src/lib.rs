//! Quayholm's bots. A bot is given one seat's [`View`] and the facts that seat saw, so it cannot cheat.
//!
//! A bot [rates](Bot::rate_all) each [`Intent`]: the best action of that kind, and how much it wants it.
//! In the game a big-brain thinker picks among the ratings; [`Bot::decide`] picks the same way without Bevy.
//!
//! ```
//! use quayholm_ai::{Bot, Level};
//! use quayholm_rules::{Game, Map, Options, Secret};
//!
//! let mut game = Game::deal(Map::classic(), Options::default(), 4, Secret::from_seed(1))?;
//! let bot = Bot::new(Level::Smart, 1);
//! while let Some(seat) = game.public().waiting_on().first() {
//!     let action = bot.decide(game.view(seat)).expect("a bot answers every prompt");
//!     game.play(seat, action, &mut ())?;
//! }
//! assert!(game.public().winner().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod coach;
mod dumb;
mod event;
mod expert;
mod habits;
mod haggle;
mod judge;
mod memory;
mod plan;
mod random;
mod reason;
mod search;
mod situation;
mod smart;
pub mod training;

use std::sync::atomic::AtomicBool;

use quayholm_rules::{Fact, GameAction, Play, View};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub use crate::event::Event;
use crate::memory::Memory;
pub use crate::reason::Reason;
use crate::situation::Situation;

/// How a bot plays, weakest first.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Level {
    /// Any legal move, each as likely as the next.
    Random,
    /// Builds one thing now and then, anywhere.
    Dumb,
    /// Works down a fixed list of priorities.
    Smart,
    /// Counts cards, plans whole turns by its chance to win, and haggles.
    Expert,
    /// The expert, with a search that plays its best plans on.
    Master,
}

impl Level {
    /// Whether a decision can take long enough that it should be made off the frame's thread.
    pub fn thinks_long(self) -> bool {
        self == Self::Master
    }

    /// Whether [`Bot::observe`] makes any difference to it.
    pub fn remembers(self) -> bool {
        matches!(self, Self::Expert | Self::Master)
    }
}

/// A kind of thing that a bot may want to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
#[non_exhaustive]
pub enum Intent {
    /// Whatever comes to mind.
    Whim,
    /// Show a victory point card, or claim the win.
    Claim,
    Roll,
    Answer,
    Discard,
    Rob,
    /// Choose cards for gold.
    PickGold,
    /// Place a port, or move a number.
    Arrange,
    Settle,
    Upgrade,
    BuyCard,
    PlayCard,
    Trade,
    Expand,
    EndTurn,
}

impl Intent {
    /// In the order that breaks ties between equal utilities.
    pub const ALL: &[Self] = Self::VARIANTS;

    fn of(action: GameAction) -> Self {
        use GameAction::*;
        match action {
            ClaimVictory | PlayDevcard(Play::VictoryPoint) => Self::Claim,
            RollDice | RollVolcanoDice => Self::Roll,
            AcceptOffer { .. } | CounterOffer { .. } | RejectOffer { .. } => Self::Answer,
            LooseCards(_) => Self::Discard,
            PlaceRobberPirate(_) | RobPlayer(_) => Self::Rob,
            PickGold(_) => Self::PickGold,
            PlacePort(_) | SwapChit(_) => Self::Arrange,
            BuildTown(_) => Self::Settle,
            BuildCity(_) => Self::Upgrade,
            BuyDevcard => Self::BuyCard,
            PlayDevcard(_) => Self::PlayCard,
            TradeOffer(_) | TradePlayer { .. } | WithdrawOffer | EndTrade | TradeBank { .. } => Self::Trade,
            BuildRoad(_) | BuildShip(_) | MoveShip { .. } => Self::Expand,
            EndTurn => Self::EndTurn,
            _ => Self::Whim,
        }
    }
}

/// A bot's best action for one intent.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Proposal {
    pub action: GameAction,
    /// Above 0, and at most 1.
    pub utility: f32,
    pub reason: Reason,
}

impl Proposal {
    const CERTAIN: f32 = 1.0;
}

/// A player that answers from a view. The same history and view always get the same answer.
#[derive(Clone, Debug)]
pub struct Bot {
    level: Level,
    seed: u64,
    /// Made at the first event, for a level that remembers.
    memory: Option<Box<Memory>>,
}

impl Bot {
    /// `seed` settles the bot's own random choices. It has nothing to do with the dice.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed, memory: None }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// Tells the bot what has happened since it was last told, in parts of any size. `view` is its seat's.
    /// Whatever that seat may not see is taken out of `facts` here, if it is still in them.
    pub fn observe(&mut self, view: View, facts: &[Fact]) {
        facts.iter().filter_map(|fact| Event::of(fact.seen_by(Some(view.seat)))).for_each(|event| self.hear(event));
    }

    /// Forgets all that it was told, so that it can be told a history from which a move was taken back.
    pub fn forget(&mut self) {
        self.memory = None;
    }

    /// [`Self::observe`] for a host that keeps no facts of ours.
    pub fn hear(&mut self, event: Event) {
        if self.level.remembers() {
            self.memory.get_or_insert_default().note(event);
        }
    }

    /// What the bot would do about `intent`, if anything. To ask about several, use [`Self::rate_all`].
    pub fn rate(&self, intent: Intent, view: View) -> Option<Proposal> {
        let ratings = self.rate_all(view, &AtomicBool::new(false));
        ratings.into_iter().find_map(|(rated, proposal)| (rated == intent).then_some(proposal))
    }

    /// All its proposals, in the order of [`Intent::ALL`]; none if the game is not waiting for this seat.
    /// Setting `cancel` cuts a search short, and the proposals are then legal but less considered.
    pub fn rate_all(&self, view: View, cancel: &AtomicBool) -> Vec<(Intent, Proposal)> {
        let Some(situation) = Situation::new(view, self.seed) else { return Vec::new() };
        if self.level.remembers() {
            let blank = Memory::default();
            let memory = self.memory.as_deref().unwrap_or(&blank);
            return expert::rate_all(&situation, memory, self.level.thinks_long().then_some(cancel));
        }
        Intent::ALL.iter().filter_map(|&intent| Some((intent, self.rate_by_rote(intent, &situation)?))).collect()
    }

    /// The first of its best-rated proposals, or `None` if the game is not waiting for this seat.
    #[inline]
    pub fn decide(&self, view: View) -> Option<GameAction> {
        // One whim needs no weighing, and a random move takes less time than the weighing would.
        if self.level == Level::Random { random::decide(&view, self.seed) } else { self.weigh(view) }
    }

    fn weigh(&self, view: View) -> Option<GameAction> {
        if self.level.remembers() {
            return first_best(self.rate_all(view, &AtomicBool::new(false)).into_iter().map(|(_, proposal)| proposal));
        }
        let situation = Situation::new(view, self.seed)?;
        first_best(Intent::ALL.iter().filter_map(|&intent| self.rate_by_rote(intent, &situation)))
    }

    /// For the levels that rate one intent at a time.
    fn rate_by_rote(&self, intent: Intent, situation: &Situation) -> Option<Proposal> {
        match self.level {
            Level::Random => random::rate(intent, situation),
            Level::Dumb => dumb::rate(intent, situation),
            Level::Smart => smart::rate(intent, situation),
            Level::Expert | Level::Master => None,
        }
    }
}

fn first_best(proposals: impl Iterator<Item = Proposal>) -> Option<GameAction> {
    let mut best: Option<Proposal> = None;
    for proposal in proposals {
        if proposal.utility >= Proposal::CERTAIN {
            return Some(proposal.action);
        }
        if best.is_none_or(|best| proposal.utility > best.utility) {
            best = Some(proposal);
        }
    }
    best.map(|best| best.action)
}

/// A harmless legal move that lets the game go on, for a seat whose own player has failed to find one.
pub fn fallback(view: View) -> Option<GameAction> {
    let situation = Situation::new(view, 0)?;
    habits::pass(&situation).or_else(|| Bot::new(Level::Dumb, 0).decide(view))
}
