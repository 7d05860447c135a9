//! One table's thread: it feeds the game plugin with what the devices ask for.

mod telling;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use bevy::ecs::event::EventCursor;
use bevy::prelude::{App, Mut};
use quayholm_game::entities::{Postbox, Table};
use quayholm_game::{
    Accepted, ActionRequest, Busy, Explained, Lend, Pace, Refused, Shelf, StartGame, TakeBack, TakenBack, headless_app,
};
use quayholm_net::protocol::{Command, Event, Presence};
use quayholm_rules::{BySeat, GameAction, Public, Seat, SeatSet};
use tracing::{error, info};

use super::Order;
use super::clock::Clock;
use crate::charter::Charter;
use crate::outlet::{Outlet, remark};

/// How often the game is looked at while a bot pauses or thinks.
const TICK: Duration = Duration::from_millis(25);
/// Of offers, counters and moves taken back. The rules allow any number, but each one is a write to the disk.
const DITHERS_A_TURN: u32 = 100;

pub(super) struct Dealer {
    app: App,
    charter: Charter,
    /// One for each member.
    outlets: Vec<Option<Outlet>>,
    lent: BySeat<bool>,
    /// How much of each seat's history its device has been sent.
    told: BySeat<usize>,
    clock: Option<Clock>,
    accepted: EventCursor<Accepted>,
    taken_back: EventCursor<TakenBack>,
    refused: EventCursor<Refused>,
    explained: EventCursor<Explained>,
    /// The folder, until the charter is in it.
    unwritten: Option<PathBuf>,
    unsaved: bool,
    /// The last move that the timer made for somebody.
    timed_out: Option<ActionRequest>,
    /// For each seat: a turn, and how often it has dithered in that turn.
    dithers: BySeat<(u32, u32)>,
}

impl Dealer {
    pub fn open(folder: &Path, fresh: Option<(Charter, StartGame)>) -> anyhow::Result<Self> {
        let mut app = headless_app();
        app.insert_resource(Shelf::new(folder)).update();
        let mut shelf = app.world_mut().resource_mut::<Shelf>();
        shelf.settle();
        let unwritten = fresh.is_some().then(|| folder.to_owned());
        let (charter, game) = match fresh {
            Some((charter, game)) => {
                info!("table {:?} began", &*charter.name);
                (charter, game)
            }
            None => (Charter::read(folder)?, shelf.games().first().context("it has no record")?.clone()?.resume()),
        };
        app.insert_resource(if charter.paced { Pace::Normal } else { Pace::Instant });
        app.world_mut().send_event(game.over_network());
        let mut dealer = Self {
            outlets: vec![None; charter.members.len()],
            clock: charter.turn_seconds.map(Clock::new),
            app,
            charter,
            lent: BySeat::default(),
            told: BySeat::default(),
            accepted: EventCursor::default(),
            taken_back: EventCursor::default(),
            refused: EventCursor::default(),
            explained: EventCursor::default(),
            unwritten,
            unsaved: false,
            timed_out: None,
            dithers: BySeat::default(),
        };
        dealer.frame();
        let people = dealer.charter.people().all(|seat| dealer.with_postbox(seat, |_| ()).is_some());
        ensure!(
            people && dealer.public().seats().len() == dealer.charter.players.len(),
            "its record has other players"
        );
        Ok(dealer)
    }

    /// Until the hub hangs up.
    pub fn run(mut self, orders: &Receiver<Order>) {
        let mut moved = false;
        loop {
            let busy = **self.app.world().resource::<Busy>();
            let tick = busy.then_some(if moved { Duration::ZERO } else { TICK });
            let timer = self.clock.as_ref().and_then(Clock::next).map(|(_, left)| left);
            let patience = tick.into_iter().chain(timer).min().unwrap_or(Duration::MAX);
            // A stream of orders must not keep a timer that has run out from being noticed.
            let expired = timer == Some(Duration::ZERO);
            let next = if expired { Err(RecvTimeoutError::Timeout) } else { orders.recv_timeout(patience) };
            match next {
                Ok(order) => self.follow(order),
                Err(RecvTimeoutError::Timeout) => self.move_for_staller(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
            moved = self.frame();
        }
    }

    fn follow(&mut self, order: Order) {
        match order {
            Order::Admit(member, outlet) => self.admit(member, outlet),
            Order::Release(member) => {
                self.outlets[member] = None;
                self.tell_presence();
            }
            Order::Obey(member, command, _waiting) => {
                let seat = if let Command::Act { seat, .. } = command { Some(seat) } else { None };
                if let Some((why, outlet)) = self.obey(member, command).err().zip(self.outlets[member].as_ref()) {
                    outlet.refuse(why, seat);
                }
            }
        }
    }

    fn admit(&mut self, member: usize, outlet: Outlet) {
        for seat in self.charter.members[member].seats.iter() {
            self.told[seat] = 0;
            self.lend(seat, false);
        }
        outlet.send(&self.welcome(member));
        self.outlets[member] = Some(outlet);
        self.tell_presence();
    }

    fn obey(&mut self, member: usize, command: Command) -> Result<(), &'static str> {
        match command {
            Command::Act { seat, .. } | Command::TakeBack { seat, .. }
                if !self.charter.members[member].seats.contains(seat) =>
            {
                return Err("That is not your seat.");
            }
            Command::TakeBack { seat, ticket } => {
                let may =
                    self.with_postbox(seat, |postbox| postbox.may_take_back() && postbox.ticket() == ticket.into());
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
                self.broadcast(&Event::Chat { from: Some(self.charter.members[member].name.clone()), text })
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

    /// `None` past the limit.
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
        let request = self.with_postbox(seat, |postbox| {
            quayholm_ai::fallback(postbox.view()).map(|action| ActionRequest { seat, ticket: postbox.ticket(), action })
        });
        self.timed_out = request.flatten();
        self.app.world_mut().send_event_batch(self.timed_out);
    }

    fn wind_clock(&mut self) {
        let Some(mut clock) = self.clock.take() else { return };
        let timed: SeatSet = self.charter.people().filter(|&seat| !self.lent[seat]).collect();
        clock.follow(self.public(), timed, Instant::now());
        self.clock = Some(clock);
    }

    /// Returns whether a move was made. It is on disk before anybody hears of it.
    fn frame(&mut self) -> bool {
        self.app.update();
        self.wait_for_the_disk();
        self.wind_clock();
        self.tell_what_happened()
    }

    /// A full disk does not stop the game, but the table is told.
    fn wait_for_the_disk(&mut self) {
        let mut shelf: Mut<Shelf> = self.app.world_mut().resource_mut();
        shelf.settle();
        let mut trouble = shelf.trouble().map(str::to_owned);
        match self.unwritten.as_ref().map(|folder| self.charter.write(folder)) {
            Some(Err(why)) => trouble = Some(why.to_string()),
            _ => self.unwritten = None,
        }
        if let Some(cause) = trouble.as_ref().filter(|_| !self.unsaved) {
            error!("table {:?} cannot be saved: {cause}", &*self.charter.name);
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

    fn with_postbox<T>(&mut self, seat: Seat, read: impl FnOnce(&Postbox) -> T) -> Option<T> {
        self.app
            .world_mut()
            .query::<&Postbox>()
            .iter(self.app.world())
            .find(|postbox| postbox.view().seat == seat)
            .map(read)
    }
}

/// Only a panic leaves anybody connected. They rejoin, and the table is opened afresh from its record.
impl Drop for Dealer {
    fn drop(&mut self) {
        self.outlets.iter().flatten().for_each(|outlet| outlet.defer("The table has closed."));
    }
}
