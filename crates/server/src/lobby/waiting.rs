//! A game that has not started: who sits where.

use std::collections::HashSet;
use std::time::Instant;

use quayholm_ai::{Level, Rival};
use quayholm_game::{Participant, Sitter, StartGame};
use quayholm_net::protocol::{BotSeat, Event, Features, GameId, Listing, Occupant, TableInfo, TableOptions};
use quayholm_net::{Name, Token};
use quayholm_rules::{MAX_SEATS, Map, Seat};

use super::password::Password;
use super::removed::Removed;
use super::{Refusal, refusal};
use crate::names::Look;
use crate::table_file::{Member, TableFile};

pub(super) struct Waiting {
    pub listing: Listing,
    pub info: TableInfo,
    /// The features without which a client is not told of it.
    pub needs: Features,
    /// The map that its host has brought, while that is the one to be played.
    pub brought: Option<Map>,
    pub password: Option<Password>,
    pub removed: Removed,
    /// The devices that may seat no more guests, since the host has removed one.
    pub without_guests: HashSet<Token>,
}

impl Waiting {
    pub fn new(
        (id, info): (GameId, TableInfo),
        name: Name,
        host: Name,
        options: TableOptions,
        seats: usize,
        password: Option<Name>,
        needs: Features,
    ) -> Self {
        let mut seats = vec![None; seats];
        seats[0] = Some(Occupant::Person { name: host.clone(), user: host.clone() });
        let listing = Listing { id, name, host, has_password: password.is_some(), options, seats };
        let password = password.map(|password| Password::new(password, Instant::now()));
        Self {
            listing,
            info,
            needs,
            brought: None,
            password,
            removed: Removed::default(),
            without_guests: HashSet::new(),
        }
    }

    /// Seats a person in the lowest free seat.
    pub fn sit(&mut self, name: Name, user: Name) -> Result<Event, Refusal> {
        let (seats, look) = (&mut self.listing.seats, Look::of(&name));
        let free = seats.iter().position(Option::is_none).ok_or(Refusal::NoFreeSeat)?;
        if seats.iter().flatten().any(|other| other.user().is_some() && Look::of(other.name()).resembles(&look)) {
            return Err(Refusal::NameTaken);
        }
        seats[free] = Some(Occupant::Person { name, user: user.clone() });
        self.rename_lookalike_bots();
        Ok(Event::GameJoined { game: self.listing.clone(), user, seat: Seat::new(free) })
    }

    /// Gives another rival's name to each bot that looks like somebody else here, since a person's name is their own.
    fn rename_lookalike_bots(&mut self) {
        for index in 0..self.listing.seats.len() {
            let others = self.listing.seats.iter().enumerate().filter(|&(other, _)| other != index);
            let taken: Vec<_> = others.filter_map(|(_, seat)| Some(Look::of(seat.as_ref()?.name()))).collect();
            let is_free = |name: &Name| !taken.iter().any(|look| look.resembles(&Look::of(name)));
            if let Some(Occupant::Bot { name, .. }) = &mut self.listing.seats[index]
                && !is_free(name)
            {
                *name = Rival::cast(0).map(our_name).find(is_free).expect("there are more rivals than seats");
            }
        }
    }

    pub fn unseat_guest(&mut self, name: &Name) -> Event {
        for seat in &mut self.listing.seats {
            seat.take_if(|occupant| occupant.name() == name);
        }
        Event::GameOptionsChanged { game: self.listing.clone() }
    }

    /// Frees every seat of `user`'s device. The lowest-seated person replaces a departing host.
    pub fn vacate(&mut self, user: &Name) {
        for seat in &mut self.listing.seats {
            seat.take_if(|occupant| occupant.user() == Some(user));
        }
        let heir = self.listing.users().next().filter(|_| self.listing.host == *user).cloned();
        if let Some(heir) = heir {
            self.listing.host = heir;
        }
    }

    /// Sets the options, the number of seats and the bots.
    /// People keep their seats, unless a smaller map makes them close up.
    pub fn rearrange(&mut self, options: TableOptions, room: usize, bots: &[BotSeat]) -> Result<Event, Refusal> {
        let person = |seat: &Option<Occupant>| seat.clone().filter(|occupant| occupant.user().is_some());
        let mut seats: Vec<_> = self.listing.seats.iter().map(person).collect();
        if seats.iter().flatten().count() + bots.len() > room {
            return Err(Refusal::MapTooSmall(room));
        }
        seats.resize(MAX_SEATS, None);
        for BotSeat { seat, level } in bots {
            let level: Level = level.parse().map_err(|_| Refusal::NoSuchBot)?;
            let rival = Rival::cast(0).nth(seat.index()).expect("there are more rivals than seats");
            if seats[seat.index()].replace(Occupant::Bot { name: our_name(rival), level: our_name(level) }).is_some() {
                return Err(Refusal::BotSeatTaken);
            }
        }
        if seats[room..].iter().any(Option::is_some) {
            seats.retain(Option::is_some);
        }
        seats.resize(room, None);
        (self.listing.options, self.listing.seats) = (options, seats);
        self.rename_lookalike_bots();
        Ok(Event::GameOptionsChanged { game: self.listing.clone() })
    }

    /// Returns the event that takes `listing` off a client's list, as a game with no person left in it.
    pub fn closing(listing: &Listing) -> Event {
        Event::UserLeftGame { game: Listing { seats: Vec::new(), ..listing.clone() }, user: listing.host.clone() }
    }

    /// Closes the gaps and deals. `tokens` has each seated user's token.
    pub fn begin<'a>(
        &self,
        map: &Map,
        seed: Option<u64>,
        tokens: impl Iterator<Item = (&'a Name, &'a Token)>,
    ) -> Result<(TableFile, StartGame), Refusal> {
        let Listing { name, host, options, seats, .. } = self.listing.clone();
        let players: Vec<_> = seats.into_iter().flatten().collect();
        let sitters = players.iter().map(Participant::from_wire).map(Sitter::from).collect();
        let game = match seed {
            Some(seed) => StartGame::seeded(map, options.rules, sitters, seed),
            None => StartGame::random(map, options.rules, sitters),
        };
        let game = game.map_err(refusal::of_setup)?;
        let member = |(name, token): (&Name, &Token)| {
            let seats = (0..players.len()).filter(|&index| players[index].user() == Some(name)).map(Seat::new);
            Member::new(name.clone(), token.clone(), seats.collect())
        };
        let mut members: Vec<_> = tokens.map(member).collect();
        members.sort_by_key(|member| (member.name != host, member.seats.first()));
        let mut file = TableFile::new(name, options.turn_seconds, options.paced, players, members, self.needs.clone());
        (file.code, file.access) = (Some(self.info.code.clone()), self.info.access);
        Ok((file, game))
    }
}

/// Makes a name of this program's own, such as a bot's.
pub(super) fn our_name(ours: impl ToString) -> Name {
    Name::new(&ours.to_string()).expect("our names are short lines")
}
