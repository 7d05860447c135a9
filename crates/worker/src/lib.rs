//! The jobs that a page hands to its Web Worker, as text, and the doing of them.

use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use quayholm_ai::Bot;
use quayholm_ai::coach::Review;
use quayholm_rules::{Board, Glimpse, Layout, Record, SeatSet, View};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[non_exhaustive]
pub enum Job {
    /// A bot's decision. It gives what [`Bot::rate_all`] does.
    Rate { bot: Bot, board: Box<Layout>, view: Box<Glimpse> },
    /// It gives a [`Review`].
    Review { record: String, pupils: SeatSet },
}

impl Job {
    pub fn rate(bot: Bot, view: View) -> Self {
        Self::Rate { bot, board: view.board.layout().into(), view: view.glimpse().into() }
    }

    pub fn review(record: &Record, pupils: SeatSet) -> Self {
        Self::Review { record: record.to_json(), pupils }
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("a job is plain data")
    }
}

/// Does the job that has this [text](Job::text), and returns its result as JSON.
pub fn work(job: &str) -> Result<String, Box<dyn Error>> {
    // A worker hears no message while it works.
    let never = &AtomicBool::new(false);
    Ok(match serde_json::from_str(job)? {
        Job::Rate { bot, board, view } => {
            let view = view.open(&Arc::new(Board::from_layout(&board)?))?;
            serde_json::to_string(&bot.rate_all(view.view(), never))?
        }
        Job::Review { record, pupils } => {
            serde_json::to_string(&Review::of(&Record::read(record.as_bytes())?, pupils, never))?
        }
    })
}
