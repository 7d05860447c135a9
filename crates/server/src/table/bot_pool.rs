//! Where every table's bots think: on a few threads, which give way to the tables' own.

use std::sync::atomic::Ordering;
use std::sync::mpsc::Sender;
use std::sync::{Arc, LazyLock, Mutex, Weak};

use quayholm_game::{Background, BotJob, BotRunner, Ratings};
use rayon::{ThreadPool, ThreadPoolBuilder};
use thread_priority::{ThreadPriority, set_current_thread_priority};
use tracing::{error, warn};

use super::TableMessage;

// Two pools, so that a quick decision neither queues behind searches nor shares a core evenly with one.
static QUICK: LazyLock<ThreadPool> =
    LazyLock::new(|| pool(ThreadPriority::Crossplatform(25.try_into().expect("the scale runs to 99"))));
static LONG: LazyLock<ThreadPool> = LazyLock::new(|| pool(ThreadPriority::Min));

/// Starts a thread for each core.
fn pool(priority: ThreadPriority) -> ThreadPool {
    ThreadPoolBuilder::new()
        .thread_name(|_| "bots".into())
        .start_handler(move |_| {
            _ = set_current_thread_priority(priority).inspect_err(|why| warn!("cannot lower the bots' priority: {why}"))
        })
        .panic_handler(|_| error!("a bot has failed, and passes"))
        .build()
        .expect("a thread can be started")
}

/// One table's way to the pools. It wakes the table when a bot has decided.
#[derive(Clone)]
pub(super) struct BotPool {
    table: Sender<TableMessage>,
    /// A handle that lives as long as the table's latest job.
    latest_job: Arc<Mutex<Weak<()>>>,
}

impl BotPool {
    pub fn new(table: Sender<TableMessage>) -> Self {
        Self { table, latest_job: Arc::default() }
    }

    pub fn is_thinking(&self) -> bool {
        self.latest_job.lock().is_ok_and(|job| job.strong_count() > 0)
    }
}

impl BotRunner for BotPool {
    fn start(&self, job: BotJob) -> Background<Ratings> {
        let ((reply, ratings), table, running) = (Background::pending(), self.table.clone(), Arc::new(()));
        *self.latest_job.lock().expect("nothing panics under this lock") = Arc::downgrade(&running);
        let pool = if job.bot.level().thinks_long() { &LONG } else { &QUICK };
        pool.spawn(move || {
            reply.send_with(|cancel| if cancel.load(Ordering::Relaxed) { Ratings::new() } else { job.run(cancel) });
            drop(running);
            _ = table.send(TableMessage::BotDecided);
        });
        ratings
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::{LONG, QUICK};

    fn niceness() -> i32 {
        let status = std::fs::read_to_string("/proc/thread-self/stat").unwrap();
        status.rsplit_once(") ").unwrap().1.split(' ').nth(16).unwrap().parse().unwrap()
    }

    #[test]
    fn bots_think_below_the_tables_priority_and_searches_below_that() {
        assert_eq!([QUICK.install(niceness), LONG.install(niceness)], [9, 19]);
    }
}
