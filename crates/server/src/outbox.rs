//! The way to one client. Writing never waits, so a client that does not read holds nobody up.

use std::cell::LazyCell;
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Arc, OnceLock};

use quayholm_net::protocol::{Envelope, Event, ExtraEvent, Features, Notice, encode};
use quayholm_net::{Name, Remark, TableCode};
use quayholm_rules::Seat;
use tokio::sync::{mpsc, watch};
use tokio_tungstenite::tungstenite::Utf8Bytes;

/// The number of wrong tokens and passwords that one connection may try.
const GUESSES: u8 = 5;

#[derive(Clone)]
pub(crate) struct Outbox {
    queue: mpsc::Sender<Utf8Bytes>,
    dismissal: Arc<watch::Sender<Option<Envelope<Event>>>>,
    /// The features that the client declared in its `Hello`.
    features: Arc<OnceLock<Features>>,
    wrong_guesses: Arc<AtomicU8>,
}

/// The connection's own end of an [`Outbox`].
pub(crate) struct OutboxReader {
    pub queue: mpsc::Receiver<Utf8Bytes>,
    pub dismissal: watch::Receiver<Option<Envelope<Event>>>,
}

/// Turns a sentence of our own into a remark, made safe even where it quotes a client.
pub(crate) fn remark(words: impl ToString) -> Remark {
    let plain = |letter: char| if Remark::new(&format!(".{letter}.")).is_ok() { letter } else { '?' };
    Remark::new(&words.to_string().chars().take(300).map(plain).collect::<String>())
        .expect("our sentences are not blank")
}

/// Makes a message round the English of `notice`, with its code beside that.
fn coded<Message>(notice: Notice, message: impl FnOnce(Remark) -> Message) -> Envelope<Message> {
    Envelope::new(message(remark(&notice))).with_code(notice)
}

impl Outbox {
    pub fn new(capacity: usize) -> (Self, OutboxReader) {
        let ((queue, queued), (dismissal, dismissed)) = (mpsc::channel(capacity), watch::channel(None));
        (
            Self { queue, dismissal: Arc::new(dismissal), features: Arc::default(), wrong_guesses: Arc::default() },
            OutboxReader { queue: queued, dismissal: dismissed },
        )
    }

    pub fn send(&self, event: &Event) {
        Self::broadcast([self], event);
    }

    pub fn send_envelope(&self, envelope: &Envelope<Event>) {
        Self::send_text([self], || envelope.encode());
    }

    /// Sends `event` if the client has declared `feature`.
    pub fn send_extra(&self, feature: &str, event: &ExtraEvent) {
        Self::send_text(self.has(feature).then_some(self), || encode(event));
    }

    pub fn has(&self, feature: &str) -> bool {
        self.features.get().is_some_and(|declared| declared.has(feature))
    }

    pub fn features(&self) -> Features {
        self.features.get().cloned().unwrap_or_default()
    }

    pub fn declare(&self, features: Features) {
        _ = self.features.set(features);
    }

    /// Says whether the client may be sent what needs these features. It would hang up on what it cannot decode.
    pub fn understands(&self, needed: &Features) -> bool {
        self.features.get().is_some_and(|declared| declared.covers(needed))
    }

    pub fn broadcast<'a>(outboxes: impl IntoIterator<Item = &'a Self>, event: &Event) {
        Self::send_text(outboxes, || encode(event));
    }

    /// Sends the text that `write` makes, which is called only if somebody is there to read it.
    fn send_text<'a>(outboxes: impl IntoIterator<Item = &'a Self>, write: impl FnOnce() -> String) {
        let text = LazyCell::new(|| Utf8Bytes::from(write()));
        for outbox in outboxes.into_iter().filter(|outbox| !outbox.is_dismissed()) {
            if let Err(mpsc::error::TrySendError::Full(_)) = outbox.queue.try_send(Utf8Bytes::clone(&text)) {
                outbox.defer(Notice::SlowReading(outbox.queue.max_capacity()));
            }
        }
    }

    /// Sends a line of chat from a bot, or from the host program itself.
    pub fn notify(&self, from: Option<Name>, notice: Notice) {
        self.send_envelope(&coded(notice, |text| Event::Chat { from, text }));
    }

    pub fn refuse(&self, why: Notice, seat: Option<Seat>) {
        self.send_envelope(&coded(why, |reason| Event::Refused { reason, seat }));
    }

    /// Answers a table's code that leads to no seat.
    pub fn refuse_seat(&self, why: Notice, may_watch: Option<TableCode>) {
        let answer = coded(why, |reason| ExtraEvent::NoSeat { reason, may_watch });
        Self::send_text(self.has(Features::INVITES).then_some(self), || answer.encode());
    }

    pub fn count_wrong_guess(&self) {
        if self.wrong_guesses.fetch_add(1, Ordering::Relaxed) >= GUESSES - 1 {
            self.dismiss(Notice::TooManyGuesses);
        }
    }

    pub fn dismiss(&self, why: Notice) {
        self.close(why, false);
    }

    /// Dismisses a client that may well do better next time, such as a phone that has been asleep.
    pub fn defer(&self, why: Notice) {
        self.close(why, true);
    }

    /// Dismisses the client. The first reason stands.
    fn close(&self, why: Notice, retry: bool) {
        let dismissal = coded(why, |reason| Event::Dismissed { reason, retry });
        self.dismissal.send_modify(|standing| _ = standing.get_or_insert(dismissal));
    }

    /// Says whether the client has been told not to dial again.
    pub fn is_dismissed_for_good(&self) -> bool {
        matches!(*self.dismissal.borrow(), Some(Envelope { message: Event::Dismissed { retry: false, .. }, .. }))
    }

    pub fn is_dismissed(&self) -> bool {
        self.dismissal.borrow().is_some()
    }
}
