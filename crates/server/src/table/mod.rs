//! A started game, as the router sees it: a thread while anybody is connected, and only a folder while nobody is.

mod bot_pool;
mod clock;
mod runner;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;
use std::time::Duration;

use quayholm_game::StartGame;
use quayholm_net::protocol::Notice;
use tracing::error;

use self::bot_pool::BotPool;
pub(crate) use self::clock::Clock;
use self::runner::TableRunner;
use crate::outbox::Outbox;
use crate::ratings::Ratings;
use crate::request::Request;
use crate::table_file::TableFile;

/// A message to a table's thread. Members are counted as in the table's file.
pub(crate) enum TableMessage {
    Admit(usize, Outbox),
    Release(usize),
    /// A member's request, with a tally of what its connection has waiting.
    Request(usize, Request, Arc<()>),
    /// The coming of a watcher, by its connection's number.
    Watch(u64, Outbox),
    Unwatch(u64),
    BotDecided,
    Close,
}

/// What the lobby and every table know of their host.
#[derive(Clone)]
pub(crate) struct Surroundings {
    pub ratings: Option<Arc<dyn Ratings>>,
    pub has_page: bool,
    pub seat_hold: Duration,
}

pub(crate) struct Table {
    folder: PathBuf,
    surroundings: Surroundings,
    has_ended: Arc<AtomicBool>,
    /// A new game, until its thread takes it.
    fresh: Option<(TableFile, StartGame)>,
    present: BTreeSet<usize>,
    watchers: BTreeSet<u64>,
    messages: Option<mpsc::Sender<TableMessage>>,
    thread: Option<JoinHandle<()>>,
}

impl Table {
    /// Makes a table that is asleep. It sets `has_ended` when its game does.
    pub fn new(folder: PathBuf, surroundings: Surroundings, has_ended: Arc<AtomicBool>) -> Self {
        let (fresh, present, watchers, messages, thread) = Default::default();
        Self { folder, surroundings, has_ended, fresh, present, watchers, messages, thread }
    }

    pub fn begin(&mut self, table_file: TableFile, game: StartGame) {
        self.fresh = Some((table_file, game));
    }

    pub fn is_awake(&self) -> bool {
        self.messages.is_some()
    }

    pub fn has_stopped(&self) -> bool {
        !self.is_awake() && self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    pub fn send(&self, message: TableMessage) {
        self.messages.as_ref().map(|messages| messages.send(message));
    }

    pub fn admit(&mut self, member: usize, outbox: Outbox) {
        self.wake();
        self.present.insert(member);
        self.send(TableMessage::Admit(member, outbox));
    }

    pub fn release(&mut self, member: usize) {
        self.send(TableMessage::Release(member));
        self.present.remove(&member);
        self.close_if_empty();
    }

    pub fn watchers(&self) -> usize {
        self.watchers.len()
    }

    pub fn watch(&mut self, watcher: u64, outbox: Outbox) {
        self.wake();
        self.watchers.insert(watcher);
        self.send(TableMessage::Watch(watcher, outbox));
    }

    pub fn unwatch(&mut self, watcher: u64) {
        self.send(TableMessage::Unwatch(watcher));
        self.watchers.remove(&watcher);
        self.close_if_empty();
    }

    fn close_if_empty(&mut self) {
        if self.present.is_empty() && self.watchers.is_empty() {
            self.close();
        }
    }

    fn close(&mut self) {
        self.messages.take().map(|messages| messages.send(TableMessage::Close));
    }

    fn wake(&mut self) {
        if self.is_awake() && !self.thread.as_ref().is_some_and(JoinHandle::is_finished) {
            return;
        }
        let (surroundings, has_ended) = (self.surroundings.clone(), self.has_ended.clone());
        let (messages, inbox) = mpsc::channel();
        let (folder, fresh, last) = (self.folder.clone(), self.fresh.take(), self.thread.take());
        let bots = BotPool::new(messages.clone());
        self.messages = Some(messages);
        self.thread = Some(std::thread::spawn(move || {
            // The thread before may still be writing its last move.
            last.map(JoinHandle::join);
            match TableRunner::open(&folder, fresh, bots, surroundings, has_ended) {
                Ok(runner) => _ = runner.run(&inbox),
                Err(why) => {
                    error!("a table cannot be opened: {:?}", format!("{why:#}"));
                    for message in inbox {
                        if let TableMessage::Admit(_, outbox) | TableMessage::Watch(_, outbox) = message {
                            outbox.dismiss(Notice::CannotOpenGame);
                        }
                    }
                }
            }
        }));
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        self.close();
        self.thread.take().map(JoinHandle::join);
    }
}
