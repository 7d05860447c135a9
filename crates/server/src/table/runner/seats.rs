//! Who plays each seat: devices coming and going, seats lent and given up, and what the table's host may do about them.

use quayholm_game::Lend;
use quayholm_net::Name;
use quayholm_net::protocol::{ExtraEvent, Features, HostCommand, Notice, Presence, TableInfo};
use quayholm_rules::Seat;

use super::TableRunner;
use crate::outbox::Outbox;
use crate::table::clock::Clock;

impl TableRunner {
    pub(super) fn admit(&mut self, member: usize, outbox: Outbox) {
        if self.table_file.members[member].removed {
            return outbox.dismiss(Notice::YouWereRemoved);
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

    /// Returns the first member who is connected.
    pub(super) fn host(&self) -> Option<usize> {
        self.outboxes.iter().position(Option::is_some)
    }

    pub(super) fn presence(&self, seat: Seat) -> Presence {
        match self.table_file.member_in(seat) {
            _ if self.table_file.lent.contains(&seat) => Presence::Lent,
            Some(member) if self.outboxes[member].is_none() => Presence::Away,
            _ => Presence::Here,
        }
    }

    pub(super) fn plays(&self, member: usize, seat: Seat) -> bool {
        self.table_file.members[member].seats.contains(seat) && !self.table_file.resigned.contains(&seat)
    }

    /// Takes a `Lend` as a resignation if the seat is the sender's own, and otherwise as the host's loan of it to a bot.
    pub(super) fn lend_or_resign(&mut self, member: usize, seat: Seat) -> Result<(), Notice> {
        if self.plays(member, seat) && self.knows_resigning(member) {
            self.resign(seat);
            return Ok(());
        }
        self.check_host(member)?;
        if self.presence(seat) != Presence::Away {
            return Err(Notice::NotAbsent);
        }
        self.lend(seat, true);
        Ok(())
    }

    /// Says whether `member` knows what a `Lend` of its own seat means. An older program is refused one.
    fn knows_resigning(&self, member: usize) -> bool {
        self.outboxes[member].as_ref().is_some_and(|outbox| outbox.has(Features::RESIGN))
    }

    fn check_host(&self, member: usize) -> Result<(), Notice> {
        match self.host() {
            _ if self.table_file.is_match() => Err(Notice::MatchHasNoHost),
            host if host == Some(member) => Ok(()),
            _ => Err(Notice::NotHost),
        }
    }

    /// Gives `seat` to a bot for good.
    fn resign(&mut self, seat: Seat) {
        self.table_file.resigned.retain(|&other| other != seat);
        self.table_file.resigned.push(seat);
        self.unwritten = true;
        self.lend(seat, true);
    }

    pub(super) fn resign_member(&mut self, member: usize) {
        let seats = self.table_file.members[member].seats;
        seats.iter().for_each(|seat| self.resign(seat));
    }

    pub(super) fn lend(&mut self, seat: Seat, lent: bool) {
        if self.table_file.lent.contains(&seat) != lent {
            self.table_file.lent.retain(|&other| other != seat);
            self.table_file.lent.extend(lent.then_some(seat));
            (self.unwritten, self.presence_changed) = (true, true);
        }
        self.app.world_mut().send_event(Lend { seat, lent });
    }

    pub(super) fn obey_host(&mut self, member: usize, command: HostCommand) -> Result<(), Notice> {
        self.check_host(member)?;
        let news = match command {
            HostCommand::Remove { name } => self.remove(member, &name)?,
            HostCommand::SetTimer { seconds } => self.set_timer(member, seconds)?,
            _ => return Err(Notice::GameUnderway),
        };
        self.notices.push(news);
        Ok(())
    }

    fn remove(&mut self, host: usize, name: &Name) -> Result<Notice, Notice> {
        let is_named = |seat: &Seat| self.table_file.players[seat.index()].name() == name;
        let member = self.table_file.people().find(is_named).and_then(|seat| self.table_file.member_in(seat));
        let member = member.filter(|&member| member != host).ok_or(Notice::NoSuchDevice)?;
        // Otherwise a host whose link drops for a moment could be put out by their stand-in.
        if member < host {
            return Err(Notice::HostWillReturn);
        }
        self.table_file.members[member].removed = true;
        self.resign_member(member);
        self.dismissals.extend(self.outboxes[member].take().map(|outbox| (outbox, Notice::YouWereRemoved)));
        Ok(Notice::RemovedFromGame { host: self.table_file.members[host].name.clone(), name: name.clone() })
    }

    fn set_timer(&mut self, host: usize, seconds: Option<u16>) -> Result<Notice, Notice> {
        Clock::check(seconds)?;
        let host_seat = self.table_file.members[host].seats.first();
        // Each change sends everybody the whole history, which is the only way to tell them of it.
        host_seat.and_then(|seat| self.count_free_moves(seat, 10)).ok_or(Notice::EnoughTimerChanges)?;
        (self.table_file.turn_seconds, self.clock) = (seconds, seconds.map(Clock::new));
        (self.unwritten, self.timer_changed) = (true, true);
        let host = self.table_file.members[host].name.clone();
        Ok(match seconds {
            Some(seconds) => Notice::TimerSet { host, seconds },
            None => Notice::TimerStopped(host),
        })
    }
}
