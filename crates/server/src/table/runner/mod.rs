//! One table's thread: it feeds the game plugin with what the devices ask for.

mod saving;
mod seats;
mod strangers;
mod updates;
mod watchers;

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::ensure;
use bevy::ecs::event::EventCursor;
use bevy::prelude::App;
use quayholm_game::entities::{RemoteSeat, Table};
use quayholm_game::{
    Accepted, ActionRequest, Busy, Explained, Pace, Refused, StartGame, TakeBack, TakenBack, Thinking, Ticket,
};
use quayholm_net::protocol::{Command, Event, Notice};
use quayholm_rules::{BySeat, GameAction, Public, Seat, SeatSet};
use tracing::info;

use self::watchers::Watchers;
use super::bot_pool::BotPool;
use super::clock::Clock;
use super::{Surroundings, TableMessage};
use crate::outbox::Outbox;
use crate::request::Request;
use crate::table_app;
use crate::table_file::TableFile;

/// How often the game is looked at while a bot pauses, and while one thinks, which ends with a message.
const TICK: Duration = Duration::from_millis(25);
const THINKING_TICK: Duration = Duration::from_millis(250);
/// More tickets than a seat can use in the longest game.
const TICKETS_A_WAKING: u32 = 1_000_003;
/// The most offers, counters and moves taken back of one seat in a turn.
/// The rules allow any number, but each one is a write to the disk.
const FREE_MOVES_A_TURN: u32 = 100;

pub(super) struct TableRunner {
    app: App,
    table_file: TableFile,
    surroundings: Surroundings,
    has_ended: Arc<AtomicBool>,
    watchers: Watchers,

    /// The outbox of each member, while they are connected.
    outboxes: Vec<Option<Outbox>>,
    /// Members who came while the game was held, and are seated once the others have heard of its last move.
    arrivals: BTreeMap<usize, Outbox>,
    bots: BotPool,
    /// What is added to each ticket on the wire. It differs with each waking, so that no old ticket is good again.
    first_ticket: u32,
    /// How much of each seat's history its device has been sent.
    told: BySeat<usize>,
    clock: Option<Clock>,
    accepted: EventCursor<Accepted>,
    taken_back: EventCursor<TakenBack>,
    refused: EventCursor<Refused>,
    explained: EventCursor<Explained>,
    /// Whether the table's file has changes that are not in the folder.
    unwritten: bool,
    // What is told once the frame is saved.
    presence_changed: bool,
    timer_changed: bool,
    notices: Vec<Notice>,
    dismissals: Vec<(Outbox, Notice)>,
    /// The last move that the timer made for somebody.
    timed_out: Option<ActionRequest>,
    /// The latest turn in which each seat made moves that cost nothing, and how many it made.
    free_moves: BySeat<(u32, u32)>,
}

impl TableRunner {
    pub fn open(
        folder: &Path,
        fresh: Option<(TableFile, StartGame)>,
        bots: BotPool,
        surroundings: Surroundings,
        has_ended: Arc<AtomicBool>,
    ) -> anyhow::Result<Self> {
        let mut app = table_app::open(folder);
        let (table_file, game) = match fresh {
            Some((table_file, game)) => {
                info!("table {:?} began", &*table_file.name);
                (table_file, game)
            }
            None => {
                let mut table_file = TableFile::read(folder)?;
                table_file.wakings = table_file.wakings.wrapping_add(1);
                (table_file, table_app::stored_game(&app)?.resume())
            }
        };
        app.insert_resource(Thinking::new(bots.clone()));
        app.insert_resource(if table_file.paced { Pace::Normal } else { Pace::Instant });
        app.world_mut().send_event(game.over_network());
        let mut runner = Self {
            outboxes: vec![None; table_file.members.len()],
            clock: table_file.turn_seconds.map(Clock::new),
            first_ticket: table_file.wakings.wrapping_mul(TICKETS_A_WAKING),

            app,
            table_file,
            surroundings,
            has_ended,
            watchers: Watchers::default(),
            arrivals: BTreeMap::new(),
            bots,
            told: BySeat::default(),
            accepted: EventCursor::default(),
            taken_back: EventCursor::default(),
            refused: EventCursor::default(),
            explained: EventCursor::default(),
            unwritten: true,
            presence_changed: false,
            timer_changed: false,
            notices: Vec::new(),
            dismissals: Vec::new(),
            timed_out: None,
            free_moves: BySeat::default(),
        };
        runner.app.update();
        (0..runner.outboxes.len()).for_each(|member| runner.note_away(member, true));
        [&runner.table_file.lent[..], &runner.table_file.resigned]
            .concat()
            .into_iter()
            .for_each(|seat| runner.lend(seat, true));
        let people = runner.table_file.people().all(|seat| runner.with_remote_seat(seat, |_| ()).is_some());
        ensure!(
            people && runner.public().seats().len() == runner.table_file.players.len(),
            "its record has other players"
        );
        Ok(runner)
    }

    /// Runs the table until it is closed. What a frame changes is on disk before anybody hears of it.
    pub fn run(mut self, messages: &Receiver<TableMessage>) -> ControlFlow<()> {
        let mut bot_has_decided = false;
        loop {
            self.save(messages)?;
            self.update_clock();
            let moved = self.tell_what_happened();
            match self.next_message(messages, moved || bot_has_decided) {
                Ok(TableMessage::Close) | Err(RecvTimeoutError::Disconnected) => return ControlFlow::Break(()),
                Ok(message) => {
                    bot_has_decided = matches!(message, TableMessage::BotDecided);
                    self.follow(message);
                }
                Err(RecvTimeoutError::Timeout) => {
                    bot_has_decided = false;
                    self.replace_leaver();
                    self.move_for_staller();
                }
            }
            self.app.update();
        }
    }

    /// Waits for a message, or until the game needs a frame without one.
    fn next_message(
        &mut self,
        messages: &Receiver<TableMessage>,
        is_lively: bool,
    ) -> Result<TableMessage, RecvTimeoutError> {
        if let Some((member, outbox)) = self.arrivals.pop_first() {
            return Ok(TableMessage::Admit(member, outbox));
        }
        let tick = match **self.app.world().resource::<Busy>() {
            false => Duration::MAX,
            true if self.bots.is_thinking() => THINKING_TICK,
            true if is_lively => Duration::ZERO,
            true => TICK,
        };
        let turn = self.clock.as_ref().and_then(Clock::next).map_or(Duration::MAX, |(_, left)| left);
        match turn.min(self.next_leaver().map_or(Duration::MAX, |(_, left)| left)) {
            // A stream of messages must not keep a timer that has run out from being noticed.
            Duration::ZERO => Err(RecvTimeoutError::Timeout),
            timer => messages.recv_timeout(tick.min(timer)),
        }
    }

    fn follow(&mut self, message: TableMessage) {
        match message {
            TableMessage::Admit(member, outbox) => self.admit(member, outbox),
            TableMessage::Release(member) => self.release(member),
            TableMessage::Request(member, request, _waiting) => {
                // A member who has been removed may still have requests on their way.
                let (Some(outbox), seat) = (self.outboxes[member].clone(), request.seat()) else { return };
                let outcome = match request {
                    Request::Player(command) => self.handle(member, command),
                    Request::Host(command) => self.obey_host(member, command),
                    Request::Extra(_) => Err(Notice::GameUnderway),
                };
                outcome.unwrap_or_else(|why| outbox.refuse(why, seat));
            }
            TableMessage::Watch(watcher, outbox) => self.admit_watcher(watcher, outbox),
            TableMessage::Unwatch(watcher) => self.watchers.release(watcher),
            TableMessage::BotDecided | TableMessage::Close => {}
        }
    }

    fn handle(&mut self, member: usize, command: Command) -> Result<(), Notice> {
        match command {
            Command::Act { seat, .. } | Command::TakeBack { seat, .. } if !self.plays(member, seat) => {
                return Err(Notice::NotYourSeat);
            }
            Command::TakeBack { seat, ticket } => {
                let ticket = self.ticket_from_wire(ticket);
                let may = self.with_remote_seat(seat, |remote| remote.may_take_back() && remote.ticket() == ticket);
                may.filter(|&may| may).ok_or(Notice::CannotTakeBack)?;
                self.count_free_moves(seat, 1).ok_or(Notice::EnoughTakingBack)?;
                self.app.world_mut().send_event(TakeBack { seat, ticket });
            }
            Command::Act { seat, ticket, action } => {
                let action = action.on(&self.table().board).ok_or(Notice::OffTheBoard)?;
                if matches!(action, GameAction::TradeOffer(_) | GameAction::CounterOffer { .. }) {
                    self.count_free_moves(seat, 1).ok_or(Notice::EnoughOffers)?;
                }
                let ticket = self.ticket_from_wire(ticket);
                self.app.world_mut().send_event(ActionRequest { seat, ticket, action });
            }
            Command::Chat { text } => {
                self.broadcast(&Event::Chat { from: Some(self.table_file.members[member].name.clone()), text })
            }
            Command::Lend { seat } => self.lend_or_resign(member, seat)?,
            _ => return Err(Notice::GameUnderway),
        }
        Ok(())
    }

    fn ticket_from_wire(&self, ticket: u32) -> Ticket {
        ticket.wrapping_sub(self.first_ticket).into()
    }

    /// Counts `weight` offers, counters or moves taken back against `seat`, and returns `None` past the limit.
    fn count_free_moves(&mut self, seat: Seat, weight: u32) -> Option<()> {
        let (turn, (last_turn, count)) = (self.public().flow.turn, self.free_moves[seat]);
        self.free_moves[seat] = (turn, if last_turn == turn { count.saturating_add(weight) } else { weight });
        (self.free_moves[seat].1 <= FREE_MOVES_A_TURN).then_some(())
    }

    fn move_for_staller(&mut self) {
        self.update_clock();
        let Some((seat, Duration::ZERO)) = self.clock.as_ref().and_then(Clock::next) else { return };
        let request = self.with_remote_seat(seat, |remote| {
            quayholm_ai::fallback(remote.view()).map(|action| ActionRequest { seat, ticket: remote.ticket(), action })
        });
        self.timed_out = request.flatten();
        self.app.world_mut().send_event_batch(self.timed_out);
    }

    fn update_clock(&mut self) {
        let Some(mut clock) = self.clock.take() else { return };
        // A watcher alone must not run out the time of people who have all gone to bed.
        let is_timed = |seat: &Seat| self.host().is_some() && !self.table_file.lent.contains(seat);
        let timed: SeatSet = self.table_file.people().filter(is_timed).collect();
        clock.follow(self.public(), timed, Instant::now());
        self.clock = Some(clock);
    }

    fn table(&mut self) -> &Table {
        self.app.world_mut().query::<&Table>().single(self.app.world())
    }

    fn public(&mut self) -> &Public {
        &self.table().public
    }

    fn with_remote_seat<T>(&mut self, seat: Seat, read: impl FnOnce(&RemoteSeat) -> T) -> Option<T> {
        self.app
            .world_mut()
            .query::<&RemoteSeat>()
            .iter(self.app.world())
            .find(|remote| remote.view().seat == seat)
            .map(read)
    }
}

/// Dismisses whoever is still connected. Only a panic leaves anybody connected.
/// They rejoin, and the table is opened afresh from its record.
impl Drop for TableRunner {
    fn drop(&mut self) {
        self.outboxes
            .iter()
            .flatten()
            .chain(self.arrivals.values())
            .chain(self.watchers.outboxes())
            .for_each(|outbox| outbox.defer(Notice::TableClosed));
    }
}
