//! Quayholm's bots. A bot is given one seat's [`View`] and nothing else, so it cannot cheat.
//!
//! A bot [rates](Bot::rate) each [`Intent`]: the best action of that kind, and how much it wants it.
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

mod dumb;
mod habits;
mod random;
mod situation;
mod smart;

use quayholm_rules::{GameAction, View};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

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
}

/// A bot's best action for one intent.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Proposal {
    pub action: GameAction,
    /// Above 0, and at most 1.
    pub utility: f32,
}

impl Proposal {
    const CERTAIN: f32 = 1.0;
}

/// A player that answers from a view. The same view always gets the same answer.
#[derive(Clone, Debug)]
pub struct Bot {
    level: Level,
    seed: u64,
}

impl Bot {
    /// `seed` settles the bot's own random choices. It has nothing to do with the dice.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// What the bot would do about `intent`, if anything.
    pub fn rate(&self, intent: Intent, view: View) -> Option<Proposal> {
        self.rate_in(intent, &Situation::new(view, self.seed)?)
    }

    /// The first of its best-rated proposals, or `None` if the game is not waiting for this seat.
    #[inline]
    pub fn decide(&self, view: View) -> Option<GameAction> {
        // One whim needs no weighing, and a random move takes less time than the weighing would.
        if self.level == Level::Random { random::decide(&view, self.seed) } else { self.weigh(view) }
    }

    fn weigh(&self, view: View) -> Option<GameAction> {
        let situation = Situation::new(view, self.seed)?;
        let mut best: Option<Proposal> = None;
        for proposal in Intent::ALL.iter().filter_map(|&intent| self.rate_in(intent, &situation)) {
            if proposal.utility >= Proposal::CERTAIN {
                return Some(proposal.action);
            }
            if best.is_none_or(|best| proposal.utility > best.utility) {
                best = Some(proposal);
            }
        }
        best.map(|best| best.action)
    }

    fn rate_in(&self, intent: Intent, situation: &Situation) -> Option<Proposal> {
        match self.level {
            Level::Random => random::rate(intent, situation),
            Level::Dumb => dumb::rate(intent, situation),
            Level::Smart => smart::rate(intent, situation),
        }
    }
}

/// A harmless legal move that lets the game go on, for a seat whose own player has failed to find one.
pub fn fallback(view: View) -> Option<GameAction> {
    let situation = Situation::new(view, 0)?;
    habits::pass(&situation).or_else(|| Bot::new(Level::Dumb, 0).decide(view))
}
