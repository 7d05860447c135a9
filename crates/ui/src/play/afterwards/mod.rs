//! What can be done with a game once it is over: its replay, and its review.

mod lines;
pub(super) mod replay;
pub(super) mod review;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;

use quayholm_ai::coach::{Review, TurningPoint};
use quayholm_game::Rewind;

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
    analysis: Option<Analysis>,
}

/// A review on its way from another thread. Dropping it calls the work off.
struct Analysis {
    thread: Option<JoinHandle<Review>>,
    cancel: Arc<AtomicBool>,
    review: Option<Arc<Review>>,
}

impl Drop for Analysis {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}

impl Afterwards {
    /// `None` until it is ready. The first call sets it going.
    fn review(&mut self, scene: &Scene) -> Option<Arc<Review>> {
        let record = scene.finished?.record();
        let analysis = self.analysis.get_or_insert_with(|| {
            let (record, pupils, cancel) =
                (record.clone(), scene.people().map(|person| person.seat).collect(), Arc::default());
            let flag = Arc::clone(&cancel);
            Analysis {
                thread: Some(std::thread::spawn(move || Review::of(&record, pupils, &flag))),
                cancel,
                review: None,
            }
        });
        if let Some(thread) = analysis.thread.take_if(|thread| thread.is_finished()) {
            analysis.review = Some(Arc::new(thread.join().unwrap_or_default()));
        }
        analysis.review.clone()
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
