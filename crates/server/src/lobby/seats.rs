//! Who gets a seat at a waiting table, and who loses one: passwords, guests, removals and dropped connections.

use std::time::Instant;

use quayholm_net::protocol::{Event, GameId, HostCommand, Notice};
use quayholm_net::{Name, Token};

use super::{Lobby, Refusal, refusal};
use crate::names::{Look, clean};

impl Lobby {
    /// Seats a user, or queues their try at the table's password.
    pub(super) fn ask_to_join(&mut self, token: &Token, id: GameId, tried: Option<Name>) -> Result<(), Refusal> {
        let user = &self.users[token];
        let game = self.games.get_mut(&id).filter(|game| user.may_see(game)).ok_or(Refusal::NoSuchGame)?;
        game.removed.check(token, &user.look, user.origin)?;
        let Some(password) = &mut game.password else { return self.join(token, id) };
        if !password.submit(token, user.origin, tried.ok_or(Refusal::WrongPassword)?) {
            return Err(Refusal::PasswordWaits);
        }
        self.judge_passwords(id, Instant::now());
        self.alarm.notify_one();
        Ok(())
    }

    fn judge_passwords(&mut self, id: GameId, now: Instant) {
        while let Some((token, is_right)) = self.games.get_mut(&id).and_then(|game| game.password.as_mut()?.judge(now))
        {
            let Some(outbox) = self.users.get(&token).map(|user| user.outbox.clone()) else { continue };
            if let Err(why) = if is_right { self.join(&token, id) } else { Err(Refusal::WrongPassword) } {
                refusal::tell(&outbox, why, None);
            }
        }
    }

    pub(super) fn withdraw_passwords(&mut self, token: &Token) {
        self.games.values_mut().filter_map(|game| game.password.as_mut()).for_each(|password| password.withdraw(token));
    }

    pub(super) fn join(&mut self, token: &Token, id: GameId) -> Result<(), Refusal> {
        let user = Some(&self.users[token]).filter(|user| user.game.is_none()).ok_or(Refusal::AlreadySeated)?;
        let shown = self.games.get_mut(&id).filter(|game| user.outbox.understands(&game.needs));
        let game = shown.ok_or(Refusal::NoSuchGame)?;
        let (event, listing) = (game.sit(user.name.clone(), user.name.clone())?, game.listing.clone());
        self.seat(token, Some(id));
        self.publish(&listing, Some(&event));
        Ok(())
    }

    pub(super) fn add_guest(&mut self, token: &Token, name: &Name) -> Result<(), Refusal> {
        let user = self.users[token].name.clone();
        let game = self.game_of(token)?;
        if game.without_guests.contains(token) {
            return Err(Refusal::NoMoreGuests);
        }
        let (event, listing) = (game.sit(clean(name)?, user)?, game.listing.clone());
        self.publish(&listing, Some(&event));
        Ok(())
    }

    pub fn obey_host(&mut self, host: &Token, command: HostCommand) -> Result<(), Refusal> {
        let HostCommand::Remove { name } = command else { return Err(Refusal::NotStarted) };
        let game = &self.hosted_by(host)?.listing;
        let person = game.seats.iter().flatten().find(|seated| *seated.name() == name && name != game.host);
        let (id, device) = (game.id, person.and_then(|person| person.user().cloned()).ok_or(Refusal::NoSuchPerson)?);
        let seated = || self.users.iter().filter(|(_, user)| user.game == Some(id));
        let (token, user) = seated().find(|(_, user)| user.name == device).ok_or(Refusal::NoSuchPerson)?;
        let is_shared = user.origin.is_local() || seated().filter(|(_, other)| other.origin == user.origin).count() > 1;
        let (token, origin) = (token.clone(), Some(user.origin).filter(|_| !is_shared));
        if token != *host {
            user.outbox.notify(None, Notice::RemovedFromTable(name.clone()));
        }
        let game = self.game_of(host)?;
        if name == device {
            game.removed.add(token.clone(), Look::of(&name), origin);
            return self.leave_game(&token);
        }
        game.without_guests.extend((token != *host).then_some(token));
        let (event, listing) = (game.unseat_guest(&name), game.listing.clone());
        self.publish(&listing, Some(&event));
        Ok(())
    }

    /// Takes a user whose connection has gone out of the lobby. One who has a seat keeps it until `held_until`, if given.
    pub fn lose(&mut self, token: &Token, held_until: Option<Instant>) {
        self.withdraw_passwords(token);
        match self.users.get_mut(token) {
            Some(user) if user.game.is_some() && held_until.is_some() => {
                user.held_until = held_until;
                self.alarm.notify_one();
            }
            _ => self.leave(token, |user| Event::UserDisconnected { user }),
        }
    }

    /// Does whatever has come due, and returns when something next will.
    pub fn catch_up(&mut self, now: Instant) -> Option<Instant> {
        let overdue = self.users.iter().filter(|(_, user)| user.held_until.is_some_and(|until| until <= now));
        for token in overdue.map(|(token, _)| token.clone()).collect::<Vec<_>>() {
            self.lose(&token, None);
        }
        for id in self.games.keys().copied().collect::<Vec<_>>() {
            self.judge_passwords(id, now);
        }
        let queue = self.keep_queue_told(now);
        let tries = self.games.values().filter_map(|game| game.password.as_ref()?.due());
        self.users.values().filter_map(|user| user.held_until).chain(tries).chain(queue).min()
    }
}
