//! A started game, as the router sees it: a thread while anybody is connected, and only a folder while nobody is.

mod bot_pool;
mod clock;
mod runner;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;

use quayholm_game::StartGame;
use tracing::error;

use self::bot_pool::BotPool;
pub(crate) use self::clock::{BadTimer, Clock};
use self::runner::TableRunner;
use crate::outbox::Outbox;
use crate::request::Request;
use crate::table_file::TableFile;

/// A message to a table's thread. Members are counted as in the table's file.
pub(crate) enum TableMessage {
    Admit(usize, Outbox),
    Release(usize),
    /// A member's request, with a tally of what its connection has waiting.
    Request(usize, Request, Arc<()>),
    BotDecided,
    Close,
}

pub(crate) struct Table {
    folder: PathBuf,
    /// A new game, until its thread takes it.
    fresh: Option<(TableFile, StartGame)>,
    present: BTreeSet<usize>,
    messages: Option<mpsc::Sender<TableMessage>>,
    thread: Option<JoinHandle<()>>,
}

impl Table {
    pub fn asleep(folder: PathBuf) -> Self {
        Self { folder, fresh: None, present: BTreeSet::new(), messages: None, thread: None }
    }

    pub fn begin(folder: PathBuf, table_file: TableFile, game: StartGame) -> Self {
        let mut table = Self::asleep(folder);
        table.fresh = Some((table_file, game));
        table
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
        if !self.is_awake() || self.thread.as_ref().is_some_and(JoinHandle::is_finished) {
            self.wake();
        }
        self.present.insert(member);
        self.send(TableMessage::Admit(member, outbox));
    }

    pub fn release(&mut self, member: usize) {
        self.send(TableMessage::Release(member));
        self.present.remove(&member);
        if self.present.is_empty() {
            self.close();
        }
    }

    fn close(&mut self) {
        self.messages.take().map(|messages| messages.send(TableMessage::Close));
    }

    fn wake(&mut self) {
        let (messages, inbox) = mpsc::channel();
        let (folder, fresh, last) = (self.folder.clone(), self.fresh.take(), self.thread.take());
        let bots = BotPool::new(messages.clone());
        self.messages = Some(messages);
        self.thread = Some(std::thread::spawn(move || {
            // The thread before may still be writing its last move.
            last.map(JoinHandle::join);
            match TableRunner::open(&folder, fresh, bots) {
                Ok(runner) => _ = runner.run(&inbox),
                Err(why) => {
                    error!("a table cannot be opened: {:?}", format!("{why:#}"));
                    for message in inbox {
                        if let TableMessage::Admit(_, outbox) = message {
                            outbox.dismiss("The host cannot open that game's files.");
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
