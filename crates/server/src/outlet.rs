//! The way to one client. Writing never waits, so a client that does not read holds nobody up.

use std::sync::Arc;

use quayholm_net::Remark;
use quayholm_net::protocol::{Event, encode};
use quayholm_rules::Seat;
use tokio::sync::{mpsc, watch};
use tokio_tungstenite::tungstenite::Utf8Bytes;

#[derive(Clone)]
pub(crate) struct Outlet {
    queue: mpsc::Sender<Utf8Bytes>,
    dismissal: Arc<watch::Sender<Option<Event>>>,
}

/// The connection's own end.
pub(crate) struct Drain {
    pub queue: mpsc::Receiver<Utf8Bytes>,
    pub dismissal: watch::Receiver<Option<Event>>,
}

/// Our own sentence, made safe even where it quotes a client.
pub(crate) fn remark(words: impl ToString) -> Remark {
    let plain = |letter: char| if Remark::new(&format!(".{letter}.")).is_ok() { letter } else { '?' };
    Remark::new(&words.to_string().chars().take(300).map(plain).collect::<String>())
        .expect("our sentences are not blank")
}

impl Outlet {
    pub fn new(capacity: usize) -> (Self, Drain) {
        let ((queue, queued), (dismissal, dismissed)) = (mpsc::channel(capacity), watch::channel(None));
        (Self { queue, dismissal: Arc::new(dismissal) }, Drain { queue: queued, dismissal: dismissed })
    }

    pub fn send(&self, event: &Event) {
        Self::broadcast([self], event);
    }

    pub fn broadcast<'a>(outlets: impl IntoIterator<Item = &'a Self>, event: &Event) {
        let text = Utf8Bytes::from(encode(event));
        for outlet in outlets.into_iter().filter(|outlet| !outlet.is_dismissed()) {
            if let Err(mpsc::error::TrySendError::Full(_)) = outlet.queue.try_send(text.clone()) {
                outlet.defer(format!("Too slow: at most {} messages may wait unread.", outlet.queue.max_capacity()));
            }
        }
    }

    pub fn refuse(&self, reason: impl ToString, seat: Option<Seat>) {
        self.send(&Event::Refused { reason: remark(reason), seat });
    }

    pub fn dismiss(&self, reason: impl ToString) {
        self.close(Event::Dismissed { reason: remark(reason), retry: false });
    }

    /// Dismisses a client that may well do better next time, such as a phone that has been asleep.
    pub fn defer(&self, reason: impl ToString) {
        self.close(Event::Dismissed { reason: remark(reason), retry: true });
    }

    /// The first reason stands.
    fn close(&self, dismissal: Event) {
        self.dismissal.send_modify(|standing| _ = standing.get_or_insert(dismissal));
    }

    pub fn is_dismissed(&self) -> bool {
        self.dismissal.borrow().is_some()
    }
}
