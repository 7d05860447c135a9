//! Thinking in the Web Worker, one job at a time. A job that is called off before its turn is never sent.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::Arc;

use quayholm_ai::coach::Review;
use quayholm_game::{Background, BotJob, BotRunner, Ratings, Reply};
use quayholm_rules::{Record, SeatSet};
use quayholm_worker::Job;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{inbox, page};

thread_local! {
    /// The jobs that are not done. The worker has the first.
    static JOBS: RefCell<VecDeque<(Job, Box<dyn Asker>)>> = const { RefCell::new(VecDeque::new()) };
}

pub struct InWorker;

/// Whoever waits for a job's result, of whatever type.
trait Asker {
    fn is_waiting(&self) -> bool;
    fn answer(self: Box<Self>, json: &str);
}

impl<T: DeserializeOwned + Default> Asker for Reply<T> {
    fn is_waiting(&self) -> bool {
        self.is_wanted()
    }

    fn answer(self: Box<Self>, json: &str) {
        self.send_with(|_| serde_json::from_str(json).unwrap_or_default());
    }
}

impl BotRunner for InWorker {
    fn start(&self, job: BotJob) -> Background<Ratings> {
        queue(Job::rate(job.bot, job.view.view()))
    }

    fn review(&self, record: Arc<Record>, pupils: SeatSet) -> Background<Review> {
        queue(Job::review(&record, pupils))
    }
}

fn queue<T: DeserializeOwned + Default + Send + 'static>(job: Job) -> Background<T> {
    let (reply, result) = Background::pending();
    JOBS.with_borrow_mut(|jobs| {
        jobs.is_empty().then(|| page::begin_job(&job.text()));
        jobs.push_back((job, Box::new(reply)));
    });
    result
}

/// Takes the worker's result, which is empty if the job failed, and hands it the next.
#[wasm_bindgen(js_name = jobDone)]
pub fn job_done(json: &str) {
    JOBS.with_borrow_mut(|jobs| {
        jobs.pop_front().into_iter().for_each(|(_, asker)| asker.answer(json));
        jobs.retain(|(_, asker)| asker.is_waiting());
        jobs.front().inspect(|(job, _)| page::begin_job(&job.text()));
    });
    inbox::wake();
}
