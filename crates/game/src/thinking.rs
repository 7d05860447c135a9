//! The seam between a bot and the place where it thinks.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use bevy::prelude::*;
use quayholm_ai::coach::Review;
use quayholm_ai::{Bot, Intent, Proposal};
use quayholm_rules::{OwnedView, Record, SeatSet};

use crate::background::Background;

/// A bot's best proposal for each intent that it has one for.
pub type Ratings = Vec<(Intent, Proposal)>;

/// One decision of a bot. It is plain data, and gives the same ratings wherever it is run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BotJob {
    pub bot: Bot,
    pub view: OwnedView,
    /// Whether the table is waiting for it, and it is short enough to be done within a frame.
    pub is_urgent: bool,
}

impl BotJob {
    pub fn run(&self, cancel: &AtomicBool) -> Ratings {
        self.bot.rate_all(self.view.view(), cancel)
    }
}

/// A place where bots think.
pub trait BotRunner: Send + Sync + 'static {
    /// Begins `job`. The game calls it off by dropping the result.
    fn start(&self, job: BotJob) -> Background<Ratings>;

    /// Begins the coach's [review](Review::of) of a finished game.
    fn review(&self, record: Arc<Record>, pupils: SeatSet) -> Background<Review> {
        Background::begin(move |cancel| Review::of(&record, pupils, cancel))
    }
}

/// The [`BotRunner`] in use. By default an urgent job is done inline, and any other on a thread of its own if there
/// are threads.
#[derive(Resource)]
pub struct Thinking(pub(crate) Box<dyn BotRunner>);

impl Thinking {
    pub fn new(runner: impl BotRunner) -> Self {
        Self(Box::new(runner))
    }

    pub fn review(&self, record: Arc<Record>, pupils: SeatSet) -> Background<Review> {
        self.0.review(record, pupils)
    }
}

impl Default for Thinking {
    fn default() -> Self {
        Self::new(InBackground)
    }
}

/// A [`BotRunner`] that thinks within the frame, however long that takes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Inline;

impl BotRunner for Inline {
    fn start(&self, job: BotJob) -> Background<Ratings> {
        let (reply, ratings) = Background::pending();
        reply.send_with(|cancel| job.run(cancel));
        ratings
    }
}

/// The default [`BotRunner`], which does an urgent job at once and any other in the background.
/// That keeps the last move's motion smooth, and spares a game that does not pause a thread for every move.
struct InBackground;

impl BotRunner for InBackground {
    fn start(&self, job: BotJob) -> Background<Ratings> {
        if job.is_urgent { Inline.start(job) } else { Background::begin(move |cancel| job.run(cancel)) }
    }
}
