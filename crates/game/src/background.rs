//! The results of work that is too long for a frame.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, Mutex};

/// A result that is on its way. Dropping it calls the work off.
pub struct Background<T> {
    result: Option<Mutex<Receiver<T>>>,
    cancel: Arc<AtomicBool>,
}

/// The worker's end of a [`Background`].
pub struct Reply<T> {
    result: Sender<T>,
    cancel: Arc<AtomicBool>,
}

impl<T: Default + Send + 'static> Background<T> {
    /// Begins `work` on a thread of its own, or without the `threads` feature does it at once.
    /// It should return soon once its flag is set.
    pub fn begin(work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let (reply, background) = Self::pending();
        let work = move || reply.send_with(work);
        #[cfg(feature = "threads")]
        crate::threads::spawn(work);
        #[cfg(not(feature = "threads"))]
        work();
        background
    }

    /// Makes a result that is still to come, and the way to send it.
    pub fn pending() -> (Reply<T>, Self) {
        let ((sender, receiver), cancel) = (channel(), Arc::new(AtomicBool::new(false)));
        (Reply { result: sender, cancel: cancel.clone() }, Self { result: Some(receiver.into()), cancel })
    }

    /// Returns the result once, when it is ready. Work that panicked or was abandoned gives the default.
    pub fn take(&mut self) -> Option<T> {
        let result = match self.result.as_mut()?.get_mut().ok()?.try_recv() {
            Err(TryRecvError::Empty) => return None,
            finished => finished.unwrap_or_default(),
        };
        self.result = None;
        Some(result)
    }
}

impl<T> Reply<T> {
    pub fn is_wanted(&self) -> bool {
        !self.cancel.load(Ordering::Relaxed)
    }

    /// Does `work` here and sends its result. The flag that it is given is set once nobody wants that any more.
    pub fn send_with(self, work: impl FnOnce(&AtomicBool) -> T) {
        _ = self.result.send(work(&self.cancel));
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}
