//! A client's copy of the lobby.

use quayholm_rules::MAX_SEATS;

use crate::Name;
use crate::protocol::{Event, Listing, MapOffer, Queue, Standings};

/// The most users, and the most games, that are kept, which is more than any host has.
const MOST: usize = 100_000;

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Room {
    pub maps: Vec<MapOffer>,
    pub users: Vec<Name>,
    pub games: Vec<Listing>,
    /// Who is looking for a game, while this device is.
    pub queue: Option<Queue>,
    /// The ratings, as they were when last asked for.
    pub standings: Option<Standings>,
}

impl Room {
    /// Returns the game that `user` has a seat in.
    pub fn game_of(&self, user: &Name) -> Option<&Listing> {
        self.games.iter().find(|game| game.users().any(|seated| seated == user))
    }

    pub(crate) fn hear(&mut self, event: &Event) {
        match event {
            Event::Welcome { maps, .. } => self.maps.clone_from(maps),
            Event::Entered { users, games, .. } => {
                (self.users, self.games, self.queue) = (users.clone(), games.clone(), None)
            }
            Event::UserEntered { user } => self.users.push(user.clone()),
            Event::UserLeft { user } | Event::UserDisconnected { user } => self.users.retain(|other| other != user),
            Event::GameCreated { game } => self.games.push(game.clone()),
            Event::GameJoined { game, .. } | Event::GameOptionsChanged { game } | Event::UserLeftGame { game, .. } => {
                self.games.iter_mut().filter(|listed| listed.id == game.id).for_each(|listed| listed.clone_from(game));
            }
            Event::GameStarted { game } => {
                for started in self.games.extract_if(.., |listed| listed.id == *game) {
                    self.users.retain(|user| started.users().all(|playing| playing != user));
                }
            }
            _ => return,
        }
        self.games.retain(|game| game.users().next().is_some() && game.seats.len() <= MAX_SEATS);
        self.games.truncate(MOST);
        self.users.truncate(MOST);
    }
}
