//! Who is told of which table. A client's list holds only those that it can play at and is not kept from.

use quayholm_net::Token;
use quayholm_net::protocol::{Event, GameId, Listing, Notice};

use super::waiting::Waiting;
use super::{Lobby, User};
use crate::outbox::Outbox;

impl User {
    pub(super) fn may_see(&self, game: &Waiting) -> bool {
        self.outbox.understands(&game.needs) && (!game.info.access.unlisted || self.game == Some(game.listing.id))
    }

    /// Says whether they might come to `game`, if only their program were newer.
    pub(super) fn misses(&self, game: &Waiting) -> bool {
        self.game.is_none() && !game.info.access.unlisted && !self.outbox.understands(&game.needs)
    }

    pub(super) fn tell_to_update(&mut self) {
        if !std::mem::replace(&mut self.is_told_to_update, true) {
            self.outbox.notify(None, Notice::UpdateToSeeMore);
        }
    }
}

impl Lobby {
    /// Tells everybody in the lobby.
    pub(super) fn announce(&self, event: &Event) {
        Outbox::broadcast(self.users.values().map(|user| &user.outbox), event);
    }

    /// Brings every list up to date with a table. Those who have it and keep it get `change`.
    /// `known_as` is what those who lose it are told that it was.
    pub(super) fn publish(&mut self, known_as: &Listing, change: Option<&Event>) {
        let (game, [mut keepers, mut gainers, mut losers]) = (&self.games[&known_as.id], [vec![], vec![], vec![]]);
        for user in self.users.values_mut() {
            if user.misses(game) {
                user.tell_to_update();
            }
            match user.may_see(game) {
                true if user.knows.insert(known_as.id) => gainers.push(&user.outbox),
                true => keepers.push(&user.outbox),
                false if user.knows.remove(&known_as.id) => losers.push(&user.outbox),
                false => {}
            }
        }
        change.inspect(|change| Outbox::broadcast(keepers, change));
        Outbox::broadcast(gainers, &Event::GameCreated { game: game.listing.clone() });
        Outbox::broadcast(losers, &Waiting::closing(known_as));
    }

    /// Takes a game that is starting, and its people, out of the lobby.
    pub(super) fn remove_started(&mut self, id: GameId, people: &[Token]) {
        let aware = self.users.values().filter(|user| user.knows.contains(&id));
        Outbox::broadcast(aware.map(|user| &user.outbox), &Event::GameStarted { game: id });
        let names: Vec<_> = people.iter().filter_map(|token| Some(self.users.remove(token)?.name)).collect();
        // Those who were never told of the game must still see its people go.
        for user in names {
            let unaware = self.users.values().filter(|other| !other.knows.contains(&id));
            Outbox::broadcast(unaware.map(|other| &other.outbox), &Event::UserLeft { user });
        }
        self.forget(id);
    }

    pub(super) fn forget(&mut self, id: GameId) {
        self.games.remove(&id);
        self.users.values_mut().for_each(|user| _ = user.knows.remove(&id));
    }
}
