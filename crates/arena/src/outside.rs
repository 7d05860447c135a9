//! A program in a seat, for one game.

use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use quayholm_ai::Event;
use quayholm_rules::{Fact, GameAction, View, WrittenAction};

use crate::process::Process;
use crate::protocol::{Message, SentView, version_of};

/// The most moves that a program may make in one turn of its own.
/// Offers cost nothing, so without a limit one turn could last for ever.
const MOVES_A_TURN: u32 = 200;
/// The most characters of a bad line that are quoted.
const QUOTED: usize = 80;

pub struct Outsider {
    process: Process,
    patience: Duration,
    untold: Vec<Event>,
    /// The turn of its latest move in a turn of its own, and how many it has made in that.
    moves: (u32, u32),
}

impl Outsider {
    pub fn start(words: &[String], view: View, seed: u64, patience: Duration) -> anyhow::Result<Self> {
        let process = Process::start(words).with_context(|| format!("cannot start {}", words[0]))?;
        let (version, board) = (version_of(view), Box::new(view.board.layout()));
        let start = Message::<SentView>::Start { version, seat: view.seat, seed, board };
        process.send(serde_json::to_string(&start)?);
        Ok(Self { process, patience, untold: Vec::new(), moves: (0, 0) })
    }

    pub fn observe(&mut self, view: View, facts: &[Fact]) {
        self.untold.extend(facts.iter().filter_map(|fact| Event::of(fact, Some(view.seat))));
    }

    /// Asks the program to move, and returns a legal move or why it forfeits.
    pub fn decide(&mut self, view: View) -> anyhow::Result<GameAction> {
        let flow = &view.public.flow;
        if flow.active == view.seat {
            self.moves = (flow.turn, if self.moves.0 == flow.turn { self.moves.1 + 1 } else { 1 });
            ensure!(self.moves.1 <= MOVES_A_TURN, "it made {MOVES_A_TURN} moves without ending its turn");
        }
        // Bundles of cards are too many to list, so one stands for them: any listed move can be sent back as it is.
        let mut legal = view.legal_actions();
        if legal.is_empty() {
            legal.extend(quayholm_ai::fallback(view));
        }
        self.process.send(serde_json::to_string(&Message::Decide {
            view: Box::new(SentView::of(view)),
            events: std::mem::take(&mut self.untold),
            legal: legal.into_iter().map(|action| action.written(view.board)).collect(),
        })?);

        let line = self.process.receive(self.patience)?;
        let sent = || format!("it sent `{}`", line.trim().chars().take(QUOTED).map(printable).collect::<String>());
        let written: WrittenAction =
            serde_json::from_str(&line).map_err(|_| anyhow!("{}, which is no move", sent()))?;
        let action = written.on(view.board).with_context(|| format!("{}, which is off the board", sent()))?;
        view.check(action).with_context(|| format!("{}, which is illegal", sent()))?;
        Ok(action)
    }
}

fn printable(letter: char) -> char {
    if letter.is_control() { char::REPLACEMENT_CHARACTER } else { letter }
}
