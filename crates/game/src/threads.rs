//! The adapter for threads.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

use std::sync::mpsc;
use std::thread::JoinHandle;

pub(crate) fn spawn(work: impl FnOnce() + Send + 'static) {
    std::thread::spawn(work);
}

/// A thread that does jobs in order. Dropping it waits for all of them.
pub(crate) struct JobThread<Job>(Option<(mpsc::Sender<Job>, JoinHandle<()>)>);

impl<Job: Send + 'static> JobThread<Job> {
    pub fn start(work: impl FnMut(Job) + Send + 'static) -> Self {
        let (jobs, inbox) = mpsc::channel();
        Self(Some((jobs, std::thread::spawn(move || inbox.into_iter().for_each(work)))))
    }

    /// Queues a job, and returns whether the thread is still there to do it.
    pub fn send(&self, job: Job) -> bool {
        self.0.as_ref().is_some_and(|(jobs, _)| jobs.send(job).is_ok())
    }
}

impl<Job> Drop for JobThread<Job> {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.0.take() {
            drop(jobs);
            _ = thread.join();
        }
    }
}
