//! One table's thread: it feeds the game plugin with what the devices ask for.

mod updates;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use bevy::ecs::event::EventCursor;
use bevy::prelude::{App, Mut};
use quayholm_game::entities::{RemoteSeat, Table};
use quayholm_game::{
    Accepted, ActionRequest, Busy, Explained, Lend, Pace, Refused, StartGame, Storage, TakeBack, TakenBack,
    headless_app,
};
use quayholm_net::Name;
use quayholm_net::protocol::{Command, Event, Features, Presence};
use quayholm_rules::{BySeat, GameAction, Public, Seat, SeatSet};
use tracing::{error, info};

use super::TableMessage;
use super::clock::Clock;
use crate::outbox::{Outbox, remark};
use crate::table_file::TableFile;

/// How often the game is looked at while a bot pauses or thinks.
const TICK: Duration = Duration::from_millis(25);
/// The most offers, counters and moves taken back of one seat in a turn.
/// The rules allow any number, but each one is a write to the disk.
const DITHERS_A_TURN: u32 = 100;

pub(super) struct TableRunner {
    app: App,
    table_file: TableFile,
    /// The outbox of each member, while they are connected.
    outboxes: Vec<Option<Outbox>>,
    lent: BySeat<bool>,
    /// How much of each seat's history its device has been sent.
    told: BySeat<usize>,
    clock: Option<Clock>,
    accepted: EventCursor<Accepted>,
    taken_back: EventCursor<TakenBack>,
    refused: EventCursor<Refused>,
    explained: EventCursor<Explained>,
    folder: PathBuf,
    /// Whether the table's file has changes that are not in the folder.
    unwritten: bool,
    unsaved: bool,
    /// The last move that the timer made for somebody.
    timed_out: Option<ActionRequest>,
    /// Each seat's latest turn of dithering, and how often it has dithered in that turn.
    dithers: BySeat<(u32, u32)>,
}

impl TableRunner {
    pub fn open(folder: &Path, fresh: Option<(TableFile, StartGame)>) -> anyhow::Result<Self> {
        let mut app = headless_app();
        app.insert_resource(Storage::new(folder)).update();
        let mut storage = app.world_mut().resource_mut::<Storage>();
        storage.settle();
        let unwritten = fresh.is_some();
        let (table_file, game) = match fresh {
            Some((table_file, game)) => {
                info!("table {:?} began", &*table_file.name);
                (table_file, game)
            }
            None => (TableFile::read(folder)?, storage.games().first().context("it has no record")?.clone()?.resume()),
        };
        app.insert_resource(if table_file.paced { Pace::Normal } else { Pace::Instant });
        app.world_mut().send_event(game.over_network());
        let mut runner = Self {
            outboxes: vec![None; table_file.members.len()],
            clock: table_file.turn_seconds.map(Clock::new),
            app,
            table_file,
            lent: BySeat::default(),
            told: BySeat::default(),
            accepted: EventCursor::default(),
            taken_back: EventCursor::default(),
            refused: EventCursor::default(),
            explained: EventCursor::default(),
            folder: folder.to_owned(),
            unwritten,
            unsaved: false,
            timed_out: None,
            dithers: BySeat::default(),
        };
        runner.frame();
        runner.table_file.resigned.clone().into_iter().for_each(|seat| runner.lend(seat, true));
        let people = runner.table_file.people().all(|seat| runner.with_remote_seat(seat, |_| ()).is_some());
        ensure!(
            people && runner.public().seats().len() == runner.table_file.players.len(),
            "its record has other players"
        );
        Ok(runner)
    }

    /// Runs the table until the router hangs up.
    pub fn run(mut self, messages: &Receiver<TableMessage>) {
        let mut moved = false;
        loop {
            let busy = **self.app.world().resource::<Busy>();
            let tick = busy.then_some(if moved { Duration::ZERO } else { TICK });
            let timer = self.clock.as_ref().and_then(Clock::next).map(|(_, left)| left);
            let patience = tick.into_iter().chain(timer).min().unwrap_or(Duration::MAX);
            // A stream of messages must not keep a timer that has run out from being noticed.
            let expired = timer == Some(Duration::ZERO);
            let next = if expired { Err(RecvTimeoutError::Timeout) } else { messages.recv_timeout(patience) };
            match next {
                Ok(message) => self.follow(message),
                Err(RecvTimeoutError::Timeout) => self.move_for_staller(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
            moved = self.frame();
        }
    }

    fn follow(&mut self, message: TableMessage) {
        match message {
            TableMessage::Admit(member, outbox) => self.admit(member, outbox),
            TableMessage::Release(member) => {
                self.outboxes[member] = None;
                self.tell_presence();
            }
            TableMessage::Command(member, command, _waiting) => {
                let seat = if let Command::Act { seat, .. } = command { Some(seat) } else { None };
                if let Some((why, outbox)) = self.handle(member, command).err().zip(self.outboxes[member].as_ref()) {
                    outbox.refuse(why, seat);
                }
            }
        }
    }

    fn admit(&mut self, member: usize, outbox: Outbox) {
        for seat in self.table_file.members[member].seats.iter() {
            self.told[seat] = 0;
            self.lend(seat, self.table_file.resigned.contains(&seat));
        }
        outbox.send(&self.welcome(member));
        self.outboxes[member] = Some(outbox);
        self.tell_presence();
    }

    fn handle(&mut self, member: usize, command: Command) -> Result<(), &'static str> {
        match command {
            Command::Act { seat, .. } | Command::TakeBack { seat, .. } if !self.plays(member, seat) => {
                return Err("That is not your seat.");
            }
            Command::TakeBack { seat, ticket } => {
                let may =
                    self.with_remote_seat(seat, |remote| remote.may_take_back() && remote.ticket() == ticket.into());
                may.filter(|&may| may).ok_or("That move cannot be taken back.")?;
                self.count_dither(seat).ok_or("That is enough changes of mind for one turn.")?;
                self.app.world_mut().send_event(TakeBack { seat, ticket: ticket.into() });
            }
            Command::Act { seat, ticket, action } => {
                let action = action.on(&self.table().board).ok_or("That place is not on the board.")?;
                if matches!(action, GameAction::TradeOffer(_) | GameAction::CounterOffer { .. }) {
                    self.count_dither(seat).ok_or("That is enough offers for one turn.")?;
                }
                self.app.world_mut().send_event(ActionRequest { seat, ticket: ticket.into(), action });
            }
            Command::Chat { text } => {
                self.broadcast(&Event::Chat { from: Some(self.table_file.members[member].name.clone()), text })
            }
            Command::Lend { seat } if self.plays(member, seat) && self.knows_resigning(member) => {
                self.table_file.resigned.push(seat);
                self.unwritten = true;
                self.wait_for_the_disk();
                self.lend(seat, true);
                self.tell_presence();
            }
            Command::Lend { .. } if self.host() != Some(member) => return Err("Only the table's host may do that."),
            Command::Lend { seat } if self.presence(seat) != Presence::Away => {
                return Err("Only an absent person's seat can be lent.");
            }
            Command::Lend { seat } => {
                self.lend(seat, true);
                self.tell_presence();
            }
            _ => return Err("The game has started."),
        }
        Ok(())
    }

    fn plays(&self, member: usize, seat: Seat) -> bool {
        self.table_file.members[member].seats.contains(seat) && !self.table_file.resigned.contains(&seat)
    }

    /// Says whether `member` knows what a `Lend` of its own seat means. An older program is refused one.
    fn knows_resigning(&self, member: usize) -> bool {
        let resigning = Name::new(Features::RESIGN).into_iter().collect();
        self.outboxes[member].as_ref().is_some_and(|outbox| outbox.understands(&resigning))
    }

    /// Counts an offer, a counter or a move taken back against `seat`, and returns `None` past the limit.
    fn count_dither(&mut self, seat: Seat) -> Option<()> {
        let (turn, (last_turn, count)) = (self.public().flow.turn, self.dithers[seat]);
        self.dithers[seat] = (turn, if last_turn == turn { count.saturating_add(1) } else { 1 });
        (self.dithers[seat].1 <= DITHERS_A_TURN).then_some(())
    }

    fn lend(&mut self, seat: Seat, lent: bool) {
        self.lent[seat] = lent;
        self.app.world_mut().send_event(Lend { seat, lent });
    }

    fn move_for_staller(&mut self) {
        self.wind_clock();
        let Some((seat, Duration::ZERO)) = self.clock.as_ref().and_then(Clock::next) else { return };
        let request = self.with_remote_seat(seat, |remote| {
            quayholm_ai::fallback(remote.view()).map(|action| ActionRequest { seat, ticket: remote.ticket(), action })
        });
        self.timed_out = request.flatten();
        self.app.world_mut().send_event_batch(self.timed_out);
    }

    fn wind_clock(&mut self) {
        let Some(mut clock) = self.clock.take() else { return };
        let timed: SeatSet = self.table_file.people().filter(|&seat| !self.lent[seat]).collect();
        clock.follow(self.public(), timed, Instant::now());
        self.clock = Some(clock);
    }

    /// Runs one frame, and returns whether a move was made. The move is on disk before anybody hears of it.
    fn frame(&mut self) -> bool {
        self.app.update();
        self.wait_for_the_disk();
        self.wind_clock();
        self.tell_what_happened()
    }

    /// Waits until the game and the table's file are saved. A full disk does not stop the game, but the table is told.
    fn wait_for_the_disk(&mut self) {
        let mut storage: Mut<Storage> = self.app.world_mut().resource_mut();
        storage.settle();
        let mut trouble = storage.trouble().map(str::to_owned);
        match self.unwritten.then(|| self.table_file.write(&self.folder)) {
            Some(Err(why)) => trouble = Some(why.to_string()),
            _ => self.unwritten = false,
        }
        if let Some(cause) = trouble.as_ref().filter(|_| !self.unsaved) {
            error!("table {:?} cannot be saved: {cause}", &*self.table_file.name);
            self.broadcast(&Event::Chat { from: None, text: remark("The host cannot save this game just now.") });
        }
        self.unsaved = trouble.is_some();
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
        self.outboxes.iter().flatten().for_each(|outbox| outbox.defer("The table has closed."));
    }
}
