//! People who follow the game with no seat. They are told only what lies open on the table, and hear no chat.

use std::collections::BTreeMap;

use quayholm_game::entities::{Log, Table};
use quayholm_net::protocol::{Event, SeatUpdate};
use quayholm_rules::Seat;

use super::TableRunner;
use crate::outbox::Outbox;

#[derive(Default)]
pub(super) struct Watchers {
    connected: BTreeMap<u64, Outbox>,
    /// How much of the log they have been sent.
    told: usize,
}

impl Watchers {
    pub fn outboxes(&self) -> impl Iterator<Item = &Outbox> {
        self.connected.values()
    }

    pub fn release(&mut self, watcher: u64) {
        self.connected.remove(&watcher);
    }
}

impl TableRunner {
    pub(super) fn admit_watcher(&mut self, watcher: u64, outbox: Outbox) {
        self.watchers.told = 0;
        let seats = self.onlookers_update();
        outbox.send(&self.seated(seats));
        outbox.send(&self.presences());
        self.watchers.connected.insert(watcher, outbox);
    }

    pub(super) fn tell_watchers(&mut self, mover: Seat, by_timer: bool) {
        if !self.watchers.connected.is_empty() {
            let update = Event::Update { mover, by_timer, seats: self.onlookers_update(), record: self.record() };
            Outbox::broadcast(self.watchers.outboxes(), &update);
        }
    }

    fn onlookers_update(&mut self) -> Vec<SeatUpdate> {
        let (Table { board, public, .. }, log) =
            self.app.world_mut().query::<(&Table, &Log)>().single(self.app.world());
        let told = std::mem::replace(&mut self.watchers.told, log.len());
        vec![SeatUpdate {
            view: public.glimpse(board),
            facts: log.iter().skip(told).map(|fact| fact.seen_by(None).written(board)).collect(),
            ticket: 0,
            seconds_left: None,
            forgets: told.saturating_sub(log.len()),
            may_take_back: false,
        }]
    }
}
