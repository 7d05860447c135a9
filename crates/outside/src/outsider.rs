//! A program in a seat, for one game.

use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use quayholm_env::{Geometry, listed_moves};
use quayholm_rules::{Fact, GameAction, View, WrittenAction};

use crate::ProgramCommand;
use crate::extras::{ExtraMessage, Request, SentEvent, Topic};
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
    untold: Vec<SentEvent>,
    /// What it has asked to be told, if it has asked.
    topics: Option<Vec<Topic>>,
    /// The turn of its latest move in a turn of its own, and how many it has made in that.
    moves: (u32, u32),
}

impl Outsider {
    pub fn start(command: &ProgramCommand, view: View, seed: u64, patience: Duration) -> anyhow::Result<Self> {
        let process =
            Process::start(command.to_command()).with_context(|| format!("cannot start {}", command.program()))?;
        let (version, board) = (version_of(view), Box::new(view.board.layout()));
        let start = Message::<SentView, SentEvent>::Start { version, seat: view.seat, seed, board };
        process.send(serde_json::to_string(&start)?);
        Ok(Self { process, patience, untold: Vec::new(), topics: None, moves: (0, 0) })
    }

    pub fn observe(&mut self, view: View, facts: &[Fact]) {
        let with_dice = self.wants(Topic::Dice);
        self.untold.extend(facts.iter().filter_map(|fact| SentEvent::of(fact, view.seat, with_dice)));
    }

    /// Asks the program to move, and returns a legal move or why it forfeits.
    pub fn decide(&mut self, view: View) -> anyhow::Result<GameAction> {
        let flow = &view.public.flow;
        if flow.active == view.seat {
            self.moves = (flow.turn, if self.moves.0 == flow.turn { self.moves.1 + 1 } else { 1 });
            ensure!(self.moves.1 <= MOVES_A_TURN, "it made {MOVES_A_TURN} moves without ending its turn");
        }
        self.process.send(serde_json::to_string(&Message::Decide {
            view: Box::new(SentView::of(view)),
            events: std::mem::take(&mut self.untold),
            legal: listed_moves(view),
        })?);

        let line = self.receive_move(view)?;
        let sent = || format!("it sent `{}`", line.trim().chars().take(QUOTED).map(printable).collect::<String>());
        let written: WrittenAction =
            serde_json::from_str(&line).map_err(|_| anyhow!("{}, which is no move", sent()))?;
        let action = written.on(view.board).with_context(|| format!("{}, which is off the board", sent()))?;
        view.check(action).with_context(|| format!("{}, which is illegal", sent()))?;
        Ok(action)
    }

    /// Tells the program how the game ended, if it has asked, and gives it the time of a move to stop by itself.
    pub fn finish(mut self, view: View) {
        if self.wants(Topic::Result) {
            let score = |seat| if seat == view.seat { view.score() } else { view.public.score(seat) };
            let points = view.public.seats().iter().map(|seat| score(seat).total()).collect();
            let events = std::mem::take(&mut self.untold);
            self.send_extra(&ExtraMessage::End { winner: view.public.winner(), points, events });
            self.process.grace = self.patience;
        }
    }

    /// Returns the line that should hold a move, having granted any request that comes before it.
    fn receive_move(&mut self, view: View) -> anyhow::Result<String> {
        let line = self.process.receive(self.patience)?;
        let Ok(Request { ask }) = serde_json::from_str(&line) else {
            return Ok(line);
        };
        ensure!(self.topics.is_none(), "it asked twice");
        let unknown = |_| anyhow!(r#"it can only ask for a list of "adjacency", "dice" and "result""#);
        self.topics = Some(serde_json::from_value(ask).map_err(unknown)?);
        if self.wants(Topic::Adjacency) {
            self.send_extra(&ExtraMessage::Adjacency(Geometry::of(view.board)));
        }
        self.receive_move(view)
    }

    fn wants(&self, topic: Topic) -> bool {
        self.topics.iter().flatten().any(|&asked| asked == topic)
    }

    fn send_extra(&self, message: &ExtraMessage) {
        self.process.send(serde_json::to_string(message).expect("a message is plain data"));
    }
}

fn printable(letter: char) -> char {
    if letter.is_control() { char::REPLACEMENT_CHARACTER } else { letter }
}
