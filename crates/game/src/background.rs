//! Work that is too long for a frame.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;

/// A result on its way from a thread of its own. Dropping it calls the work off.
pub struct Background<T> {
    thread: Option<JoinHandle<T>>,
    cancel: Arc<AtomicBool>,
}

impl<T: Default + Send + 'static> Background<T> {
    /// `work` should return soon once its flag is set.
    pub fn begin(work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let cancel = Arc::new(AtomicBool::new(false));
        let flag = cancel.clone();
        Self { thread: Some(std::thread::spawn(move || work(&flag))), cancel }
    }

    /// Given once, when it is ready. Work that panicked gives the default.
    pub fn take(&mut self) -> Option<T> {
        self.thread.take_if(|thread| thread.is_finished()).map(|thread| thread.join().unwrap_or_default())
    }

    pub(crate) fn wait(mut self) -> T {
        self.thread.take().and_then(|thread| thread.join().ok()).unwrap_or_default()
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}
