//! Putting everything on the disk before anybody hears of it, and holding the game while that cannot be done.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use quayholm_game::Storage;
use quayholm_net::protocol::{Command, Notice};
use tracing::{error, info};

use super::TableRunner;
use crate::outbox::Outbox;
use crate::request::Request;
use crate::table::TableMessage;

const RETRY: Duration = Duration::from_millis(500);

impl TableRunner {
    /// Returns once the game and the table's file are saved, or breaks if the table is closed first.
    pub(super) fn save(&mut self, messages: &Receiver<TableMessage>) -> ControlFlow<()> {
        let Some(cause) = self.try_saving() else { return ControlFlow::Continue(()) };
        error!("table {:?} cannot be saved: {cause}", &*self.table_file.name);
        self.notify_all(&Notice::CannotSave);
        // Seating them would tell them of the move that is not saved.
        let mut arrivals = BTreeMap::new();
        while self.try_saving().is_some() {
            if self.hold(messages, &mut arrivals).is_break() {
                self.try_saving();
                return ControlFlow::Break(());
            }
        }
        info!("table {:?} is saved again", &*self.table_file.name);
        self.notify_all(&Notice::SavedAgain);
        self.clock.iter_mut().for_each(|clock| clock.skip_to(Instant::now()));
        self.arrivals = arrivals;
        ControlFlow::Continue(())
    }

    /// Waits for the next try, and meanwhile takes only what changes nothing.
    fn hold(&mut self, messages: &Receiver<TableMessage>, arrivals: &mut BTreeMap<usize, Outbox>) -> ControlFlow<()> {
        let next_try = Instant::now() + RETRY;
        while let Some(left) = next_try.checked_duration_since(Instant::now()) {
            match messages.recv_timeout(left) {
                Ok(TableMessage::Close) | Err(RecvTimeoutError::Disconnected) => return ControlFlow::Break(()),
                Ok(TableMessage::BotDecided) | Err(RecvTimeoutError::Timeout) => {}
                Ok(TableMessage::Admit(member, outbox)) => {
                    outbox.notify(None, Notice::CannotSave);
                    self.release(member);
                    arrivals.insert(member, outbox);
                }
                Ok(TableMessage::Release(member)) => {
                    self.release(member);
                    arrivals.remove(&member);
                }
                Ok(TableMessage::Watch(_, outbox)) => outbox.defer(Notice::CannotSave),
                Ok(TableMessage::Unwatch(watcher)) => self.watchers.release(watcher),
                Ok(chat @ TableMessage::Request(_, Request::Player(Command::Chat { .. }), _)) => self.follow(chat),
                Ok(TableMessage::Request(member, request, _)) => {
                    self.outboxes[member].iter().for_each(|outbox| outbox.refuse(Notice::CannotSave, request.seat()));
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Writes whatever is not yet on the disk, and returns why that failed, if it did.
    fn try_saving(&mut self) -> Option<String> {
        if let Some(trouble) = self.write_files() {
            return Some(trouble);
        }
        // Only a result that is saved may be counted, or a kill could undo it.
        if let Err(why) = self.count_result() {
            return Some(format!("{why:#}"));
        }
        if self.public().winner().is_some() && !self.table_file.ended {
            (self.table_file.ended, self.unwritten) = (true, true);
            self.has_ended.store(true, Ordering::Relaxed);
        }
        self.unwritten.then(|| self.write_files())?
    }

    fn write_files(&mut self) -> Option<String> {
        let mut storage = self.app.world_mut().resource_mut::<Storage>();
        storage.retry_game();
        if self.unwritten {
            self.table_file.store(&mut storage);
        }
        storage.settle();
        let trouble = storage.trouble().map(str::to_owned);
        self.unwritten &= trouble.is_some();
        trouble
    }
}
