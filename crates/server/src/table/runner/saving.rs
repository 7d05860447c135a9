//! Putting everything on the disk before anybody hears of it, and holding the game while that cannot be done.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use quayholm_game::Storage;
use quayholm_net::protocol::{Command, Notice};
use tracing::{error, info};

use super::TableRunner;
use crate::request::Request;
use crate::table::TableMessage;

const RETRY: Duration = Duration::from_millis(500);

impl TableRunner {
    /// Returns once the game and the table's file are saved, or breaks if the table is closed first.
    pub(super) fn save(&mut self, messages: &Receiver<TableMessage>) -> ControlFlow<()> {
        let Some(cause) = self.try_saving() else { return ControlFlow::Continue(()) };
        error!("table {:?} cannot be saved: {cause}", &*self.table_file.name);
        self.notify_all(&Notice::CannotSave);
        while self.try_saving().is_some() {
            if self.hold(messages).is_break() {
                self.try_saving();
                return ControlFlow::Break(());
            }
        }
        info!("table {:?} is saved again", &*self.table_file.name);
        self.notify_all(&Notice::SavedAgain);
        self.clock.iter_mut().for_each(|clock| clock.skip_to(Instant::now()));
        ControlFlow::Continue(())
    }

    /// Waits for the next try, and meanwhile takes only what changes nothing.
    fn hold(&mut self, messages: &Receiver<TableMessage>) -> ControlFlow<()> {
        let next_try = Instant::now() + RETRY;
        while let Some(left) = next_try.checked_duration_since(Instant::now()) {
            match messages.recv_timeout(left) {
                Ok(TableMessage::Close) | Err(RecvTimeoutError::Disconnected) => return ControlFlow::Break(()),
                Ok(TableMessage::BotDecided) | Err(RecvTimeoutError::Timeout) => {}
                Ok(TableMessage::Admit(member, outbox)) => {
                    outbox.notify(None, Notice::CannotSave);
                    self.release(member);
                    // Seating them would tell them of the move that is not saved.
                    self.arrivals.insert(member, outbox);
                }
                Ok(TableMessage::Release(member)) => {
                    self.release(member);
                    self.arrivals.remove(&member);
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

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;
    use std::{fs, thread};

    use quayholm_game::{Sitter, StartGame};
    use quayholm_net::protocol::Occupant;
    use quayholm_net::{Name, Token};
    use quayholm_rules::{Map, Seat};

    use super::{Duration, TableMessage, TableRunner};
    use crate::outbox::Outbox;
    use crate::table::Surroundings;
    use crate::table::bot_pool::BotPool;
    use crate::table_file::{Member, TableFile};

    fn table_of_two() -> (TableFile, StartGame) {
        let names = ["Ann", "Bo"].map(|name| Name::new(name).unwrap());
        let players = names.clone().map(|name| Occupant::Person { user: name.clone(), name });
        let member =
            |seat: usize| Member::new(names[seat].clone(), Token::random(), [Seat::new(seat)].into_iter().collect());
        let members = vec![member(0), member(1)];
        let file = TableFile::new(names[0].clone(), None, false, players.into(), members, Default::default());
        let sitters = names.iter().map(|name| Sitter::person(&**name)).collect();
        (file, StartGame::seeded(Map::classic(), Default::default(), sitters, 1).unwrap())
    }

    #[test]
    fn whoever_still_waits_to_be_seated_is_not_forgotten_when_saving_fails_again() {
        let (folder, (table, messages)) = (tempfile::tempdir().unwrap(), channel());
        let surroundings = Surroundings { ratings: None, has_page: false, seat_hold: Duration::MAX };
        let (fresh, bots) = (Some(table_of_two()), BotPool::new(table.clone()));
        let mut runner = TableRunner::open(folder.path(), fresh, bots, surroundings, Default::default()).unwrap();
        let ((ann, _unread), (bo, mut told_to_bo)) = (Outbox::new(8), Outbox::new(8));
        runner.arrivals.insert(0, ann);

        let in_the_way = folder.path().join("table.json");
        fs::create_dir(&in_the_way).unwrap();
        table.send(TableMessage::Admit(1, bo)).unwrap();
        let repair = thread::spawn(move || {
            let notice = told_to_bo.queue.blocking_recv();
            fs::remove_dir(in_the_way).unwrap();
            notice
        });
        assert!(runner.save(&messages).is_continue());
        assert!(runner.arrivals.keys().eq(&[0, 1]));
        assert!(repair.join().unwrap().unwrap().contains("CannotSave"));
    }
}
