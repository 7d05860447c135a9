//! Who plays each seat: devices coming and going, seats lent and given up, and what the table's host may do about them.

use quayholm_game::Lend;
use quayholm_net::Name;
use quayholm_net::protocol::{Event, ExtraEvent, Features, HostCommand, Presence, TableInfo};
use quayholm_rules::Seat;

use super::TableRunner;
use crate::outbox::{Outbox, remark};
use crate::table::clock::Clock;

const REMOVED: &str = "The table's host has removed you from this game.";

impl TableRunner {
    pub(super) fn admit(&mut self, member: usize, outbox: Outbox) {
        if self.table_file.members[member].removed {
            return outbox.dismiss(REMOVED);
        }
        let seats = self.table_file.members[member].seats;
        for seat in seats.iter() {
            self.lend(seat, self.table_file.resigned.contains(&seat));
        }
        if let Some(mut table) = self.table_file.code.clone().map(TableInfo::new) {
            (table.access, table.is_match) = (self.table_file.access, self.table_file.is_match());
            table.has_page = self.surroundings.has_page;
            outbox.send_extra(Features::INVITES, &ExtraEvent::AtTable { table });
        }
        outbox.send(&self.welcome(member));
        self.outboxes[member] = Some(outbox);
        self.note_away(member, false);
        self.presence_changed = true;
    }

    pub(super) fn release(&mut self, member: usize) {
        self.outboxes[member] = None;
        self.note_away(member, true);
        self.presence_changed = true;
    }

    pub(super) fn plays(&self, member: usize, seat: Seat) -> bool {
        self.table_file.members[member].seats.contains(seat) && !self.table_file.resigned.contains(&seat)
    }

    /// Takes a `Lend` as a resignation if the seat is the sender's own, and otherwise as the host's loan of it to a bot.
    pub(super) fn lend_or_resign(&mut self, member: usize, seat: Seat) -> Result<(), String> {
        if self.plays(member, seat) && self.knows_resigning(member) {
            self.resign(seat);
        } else {
            self.check_host(member)?;
            Some(())
                .filter(|()| self.presence(seat) == Presence::Away)
                .ok_or("Only an absent person's seat can be lent.")?;
        }
        self.lend(seat, true);
        Ok(())
    }

    /// Says whether `member` knows what a `Lend` of its own seat means. An older program is refused one.
    fn knows_resigning(&self, member: usize) -> bool {
        self.outboxes[member].as_ref().is_some_and(|outbox| outbox.has(Features::RESIGN))
    }

    fn check_host(&self, member: usize) -> Result<(), &'static str> {
        match self.host() {
            _ if self.table_file.is_match() => Err("A game among strangers has no host."),
            host if host == Some(member) => Ok(()),
            _ => Err("Only the table's host may do that."),
        }
    }

    pub(super) fn resign(&mut self, seat: Seat) {
        self.table_file.resigned.retain(|&other| other != seat);
        self.table_file.resigned.push(seat);
        self.unwritten = true;
    }

    pub(super) fn lend(&mut self, seat: Seat, lent: bool) {
        if self.table_file.lent.contains(&seat) != lent {
            self.table_file.lent.retain(|&other| other != seat);
            self.table_file.lent.extend(lent.then_some(seat));
            (self.unwritten, self.presence_changed) = (true, true);
        }
        self.app.world_mut().send_event(Lend { seat, lent });
    }

    pub(super) fn obey_host(&mut self, member: usize, command: HostCommand) -> Result<(), String> {
        self.check_host(member)?;
        let news = match command {
            HostCommand::Remove { name } => self.remove(member, &name)?,
            HostCommand::SetTimer { seconds } => self.set_timer(member, seconds)?,
            _ => return Err("The game has started.".into()),
        };
        self.notices.push(Event::Chat { from: None, text: remark(news) });
        Ok(())
    }

    fn remove(&mut self, host: usize, name: &Name) -> Result<String, String> {
        let is_named = |seat: &Seat| self.table_file.players[seat.index()].name() == name;
        let member = self.table_file.people().find(is_named).and_then(|seat| self.table_file.member_in(seat));
        let member = member.filter(|&member| member != host).ok_or("No other device has a person of that name.")?;
        // Otherwise a host whose link drops for a moment could be put out by their stand-in.
        if member < host {
            return Err("They are the host when they return. Let a bot play for them until then.".into());
        }
        self.table_file.members[member].removed = true;
        for seat in self.table_file.members[member].seats.iter() {
            self.resign(seat);
            self.lend(seat, true);
        }
        self.dismissals.extend(self.outboxes[member].take().map(|outbox| (outbox, REMOVED)));
        Ok(format!("{} has removed {name}, and a bot plays on.", self.table_file.members[host].name))
    }

    fn set_timer(&mut self, host: usize, seconds: Option<u16>) -> Result<String, String> {
        Clock::check(seconds).map_err(|why| why.to_string())?;
        let host_seat = self.table_file.members[host].seats.first();
        // Each change sends everybody the whole history, which is the only way to tell them of it.
        host_seat.and_then(|seat| self.count_dither(seat, 10)).ok_or("That is enough changes for one turn.")?;
        (self.table_file.turn_seconds, self.clock) = (seconds, seconds.map(Clock::new));
        (self.unwritten, self.timer_changed) = (true, true);
        let host = &self.table_file.members[host].name;
        Ok(seconds.map_or(format!("{host} has stopped the turn timer."), |seconds| {
            format!("{host} has set the turn timer to {seconds} seconds.")
        }))
    }
}
