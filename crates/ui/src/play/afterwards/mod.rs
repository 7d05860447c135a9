//! What can be done with a game once it is over: its replay, and its review.

mod lines;
pub(super) mod replay;
pub(super) mod review;

use std::sync::Arc;

use quayholm_ai::coach::{Review, TurningPoint};
use quayholm_game::{Background, Rewind};

use super::scene::Scene;
use super::{Desk, Order};

#[derive(bevy::prelude::Resource, Default)]
pub(super) struct Afterwards {
    /// The review's page, while that is open.
    pub page: Option<review::Page>,
    pub replaying: bool,
    /// When the replay last moved on by itself, unless it is paused.
    playing: Option<f64>,
    /// The one that the replay was opened at.
    turning_point: Option<TurningPoint>,
    analysis: Option<Background<Review>>,
    review: Option<Arc<Review>>,
}

impl Afterwards {
    /// `None` until it is ready. The first call sets it going.
    fn review(&mut self, scene: &Scene) -> Option<Arc<Review>> {
        let record = scene.finished?.record();
        let analysis = self.analysis.get_or_insert_with(|| {
            let (record, pupils) = (record.clone(), scene.people().map(|person| person.seat).collect());
            Background::begin(move |cancel| Review::of(&record, pupils, cancel))
        });
        self.review = analysis.take().map(Arc::new).or(self.review.take());
        self.review.clone()
    }

    /// The turning point at which the replay stands, if it does.
    pub fn crux(&self, scene: &Scene) -> Option<&TurningPoint> {
        let shown = scene.replay.filter(|_| self.replaying)?.shown();
        self.turning_point.as_ref().filter(|point| point.moves == shown.moves)
    }
}

impl Desk<'_> {
    pub fn open_replay(&mut self, from: Rewind) {
        (self.afterwards.replaying, self.afterwards.page, self.order) = (true, None, Some(Order::Rewind(from)));
    }

    /// Closes the review or the replay, if one is open.
    pub fn leave_afterwards(&mut self) -> bool {
        if self.afterwards.page.take().is_some() {
            return true;
        }
        let was_replaying = std::mem::take(&mut self.afterwards.replaying);
        if was_replaying {
            // A turning point leads back to the others.
            self.afterwards.page = self.afterwards.turning_point.take().map(|_| review::Page::Chances);
            self.afterwards.playing = None;
            let viewer = self.scene.people().next().map(|person| person.seat);
            self.order = Some(Order::Rewind(Rewind { moves: usize::MAX, viewer }));
        }
        was_replaying
    }
}
