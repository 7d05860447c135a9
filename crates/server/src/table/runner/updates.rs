//! Telling each device what its own seats may know.

use bevy::prelude::Events;
use quayholm_ai::Reason;
use quayholm_game::{Accepted, Explained, Finished, MAX_MOVES, Refusal, Refused, TakenBack};
use quayholm_net::protocol::{Event, Notice, SeatUpdate};
use quayholm_rules::Seat;
use tracing::info;

use super::TableRunner;
use crate::outbox::{Outbox, remark};

impl TableRunner {
    pub(super) fn welcome(&mut self, member: usize) -> Event {
        self.table_file.members[member].seats.iter().for_each(|seat| self.told[seat] = 0);
        let seats = self.updates(member);
        self.seated(seats)
    }

    pub(super) fn seated(&mut self, seats: Vec<SeatUpdate>) -> Event {
        let (name, players) = (self.table_file.name.clone(), self.table_file.players.clone());
        let (board, seal) = (Box::new(self.table().board.layout()), self.table().seal);
        Event::Seated { name, board, players, seats, seal, record: self.record() }
    }

    /// Tells the devices of all that the frame has changed or refused, and returns whether a move was made.
    pub(super) fn tell_what_happened(&mut self) -> bool {
        let played =
            self.accepted.read(self.app.world().resource::<Events<Accepted>>()).last().map(|request| **request);
        let undoer =
            self.taken_back.read(self.app.world().resource::<Events<TakenBack>>()).last().map(|undone| undone.0);
        let (mover, by_timer) =
            (played.map(|request| request.seat).or(undoer), played.is_some() && played == self.timed_out);
        for member in 0..self.outboxes.len() {
            if let Some((mover, outbox)) = mover.zip(self.outboxes[member].clone()) {
                outbox.send(&Event::Update { mover, by_timer, seats: self.updates(member), record: self.record() });
            }
        }
        if let Some(mover) = mover {
            self.tell_watchers(mover, by_timer);
        }
        for Refused { request, reason, .. } in self.refused.read(self.app.world().resource::<Events<Refused>>()) {
            let sender = self.table_file.member_in(request.seat);
            sender
                .and_then(|member| self.outboxes[member].as_ref())
                .inspect(|outbox| outbox.refuse(notice_of(*reason), Some(request.seat)));
            if *reason == Refusal::TooLong {
                self.clock = None;
                self.notices.push(notice_of(*reason));
            }
        }
        self.relay_reasons();
        self.tell_of_the_table();
        if mover.is_some() && self.public().winner().is_some() {
            info!("table {:?} ended", &*self.table_file.name);
        }
        mover.is_some()
    }

    /// Tells the devices what has changed beside the game: the timer, who is there, and what the host has done.
    fn tell_of_the_table(&mut self) {
        if std::mem::take(&mut self.timer_changed) {
            for member in 0..self.outboxes.len() {
                self.outboxes[member].clone().inspect(|outbox| outbox.send(&self.welcome(member)));
            }
            self.presence_changed = true;
        }
        if std::mem::take(&mut self.presence_changed) {
            Outbox::broadcast(self.outboxes.iter().flatten().chain(self.watchers.outboxes()), &self.presences());
        }
        std::mem::take(&mut self.notices).iter().for_each(|notice| self.notify_all(notice));
        self.dismissals.drain(..).for_each(|(outbox, reason)| outbox.dismiss(reason));
    }

    /// Sends a bot's reason for turning down a person's offer to that person, as a line of chat.
    fn relay_reasons(&mut self) {
        let proposer = self.public().flow.active;
        let member = self.table_file.member_in(proposer);
        for Explained { seat, reason, .. } in self.explained.read(self.app.world().resource::<Events<Explained>>()) {
            let Some(outbox) = member.and_then(|member| self.outboxes[member].as_ref()) else { continue };
            let from = Some(self.table_file.players[seat.index()].name().clone());
            match *reason {
                Reason::Counters(terms) => outbox.notify(from, Notice::BotCounters(terms)),
                // The rest are set phrases, which a client knows by their words.
                _ => outbox.send(&Event::Chat { from, text: remark(reason) }),
            }
        }
    }

    fn updates(&mut self, member: usize) -> Vec<SeatUpdate> {
        let (seats, first_ticket) = (self.table_file.members[member].seats, self.first_ticket);
        let update = |seat: Seat| {
            let (told, seconds_left) = (self.told[seat], self.clock.as_ref().map(|clock| clock.seconds_left(seat)));
            let update = self.with_remote_seat(seat, |remote| {
                let view = remote.view();
                SeatUpdate {
                    view: view.glimpse(),
                    facts: remote.history().iter().skip(told).map(|fact| fact.written(view.board)).collect(),
                    ticket: first_ticket.wrapping_add(remote.ticket().into()),
                    seconds_left,
                    forgets: told.saturating_sub(remote.history().len()),
                    may_take_back: remote.may_take_back(),
                }
            })?;
            self.told[seat] = told + update.facts.len() - update.forgets;
            Some(update)
        };
        seats.iter().filter_map(update).collect()
    }

    /// Returns the text of the game's record. Only a game that is over has one to show.
    pub(super) fn record(&self) -> Option<String> {
        self.app.world().get_resource::<Finished>().map(|finished| finished.record().to_json())
    }

    pub(super) fn presences(&self) -> Event {
        let seats = (0..self.table_file.players.len()).map(|index| self.presence(Seat::new(index))).collect();
        let host = self.host().and_then(|member| self.table_file.members[member].seats.first());
        Event::Presence { seats, host: host.unwrap_or_default() }
    }

    pub(super) fn broadcast(&self, event: &Event) {
        Outbox::broadcast(self.outboxes.iter().flatten(), event);
    }

    pub(super) fn notify_all(&self, notice: &Notice) {
        self.outboxes.iter().flatten().for_each(|outbox| outbox.notify(None, notice.clone()));
    }
}

fn notice_of(refusal: Refusal) -> Notice {
    match refusal {
        Refusal::Stale => Notice::StaleMove,
        Refusal::TooLong => Notice::GameTooLong(MAX_MOVES),
        _ => Notice::IllegalMove(remark(refusal)),
    }
}
