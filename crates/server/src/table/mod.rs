//! A started game, as the hub sees it: a thread while anybody is connected, and only a folder while nobody is.

mod clock;
mod dealer;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;

use quayholm_game::StartGame;
use quayholm_net::protocol::Command;
use tracing::error;

use self::dealer::Dealer;
use crate::charter::Charter;
use crate::outlet::Outlet;

/// Members are counted as in the charter.
pub(crate) enum Order {
    Admit(usize, Outlet),
    Release(usize),
    /// With a tally of what its connection has waiting.
    Obey(usize, Command, Arc<()>),
}

pub(crate) struct Table {
    folder: PathBuf,
    /// A new game, until its thread takes it.
    fresh: Option<(Charter, StartGame)>,
    present: BTreeSet<usize>,
    orders: Option<mpsc::Sender<Order>>,
    thread: Option<JoinHandle<()>>,
}

impl Table {
    pub fn asleep(folder: PathBuf) -> Self {
        Self { folder, fresh: None, present: BTreeSet::new(), orders: None, thread: None }
    }

    pub fn begin(folder: PathBuf, charter: Charter, game: StartGame) -> Self {
        let mut table = Self::asleep(folder);
        table.fresh = Some((charter, game));
        table
    }

    pub fn is_awake(&self) -> bool {
        self.orders.is_some()
    }

    pub fn has_stopped(&self) -> bool {
        !self.is_awake() && self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    pub fn order(&self, order: Order) {
        self.orders.as_ref().map(|orders| orders.send(order));
    }

    pub fn admit(&mut self, member: usize, outlet: Outlet) {
        if !self.is_awake() || self.thread.as_ref().is_some_and(JoinHandle::is_finished) {
            self.wake();
        }
        self.present.insert(member);
        self.order(Order::Admit(member, outlet));
    }

    pub fn release(&mut self, member: usize) {
        self.order(Order::Release(member));
        self.present.remove(&member);
        if self.present.is_empty() {
            self.orders = None;
        }
    }

    fn wake(&mut self) {
        let (orders, inbox) = mpsc::channel();
        let (folder, fresh, last) = (self.folder.clone(), self.fresh.take(), self.thread.take());
        self.orders = Some(orders);
        self.thread = Some(std::thread::spawn(move || {
            // The thread before may still be writing its last move.
            last.map(JoinHandle::join);
            match Dealer::open(&folder, fresh) {
                Ok(dealer) => dealer.run(&inbox),
                Err(why) => {
                    error!("a table cannot be opened: {:?}", format!("{why:#}"));
                    for order in inbox {
                        if let Order::Admit(_, outlet) = order {
                            outlet.dismiss("The host cannot open that game's files.");
                        }
                    }
                }
            }
        }));
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        self.orders = None;
        self.thread.take().map(JoinHandle::join);
    }
}
