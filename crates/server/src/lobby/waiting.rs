//! A game that has not started: who sits where.

use quayholm_ai::{Level, Rival};
use quayholm_game::{Participant, Sitter, StartGame};
use quayholm_net::protocol::{BotSeat, Event, Features, GameId, Listing, Occupant, TableOptions};
use quayholm_net::{Name, Token};
use quayholm_rules::{MAX_SEATS, Map, Seat};

use super::Refusal;
use crate::table_file::{Member, TableFile};

pub(super) struct Waiting {
    pub listing: Listing,
    /// The features without which a client is not told of it.
    pub needs: Features,
    password: Option<Name>,
}

impl Waiting {
    pub fn new(
        id: GameId,
        name: Name,
        host: Name,
        options: TableOptions,
        seats: usize,
        password: Option<Name>,
        needs: Features,
    ) -> Self {
        let mut seats = vec![None; seats];
        seats[0] = Some(Occupant::Person { name: host.clone(), user: host.clone() });
        Self { listing: Listing { id, name, host, has_password: password.is_some(), options, seats }, needs, password }
    }

    pub fn check_password(&self, tried: Option<&Name>) -> Result<(), Refusal> {
        let right = self.password.as_ref().is_none_or(|password| tried.is_some_and(|tried| tried.matches(password)));
        if right { Ok(()) } else { Err(Refusal::WrongPassword) }
    }

    /// Seats a person in the lowest free seat.
    pub fn sit(&mut self, name: Name, user: Name) -> Result<Event, Refusal> {
        let seats = &mut self.listing.seats;
        let free = seats.iter().position(Option::is_none).ok_or(Refusal::NoFreeSeat)?;
        if seats
            .iter()
            .flatten()
            .any(|other| other.user().is_some() && other.name().to_lowercase() == name.to_lowercase())
        {
            return Err(Refusal::NameTaken);
        }
        seats[free] = Some(Occupant::Person { name, user: user.clone() });
        Ok(Event::GameJoined { game: self.listing.clone(), user, seat: Seat::new(free) })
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
            let [name, level] =
                [rival.to_string(), level.to_string()].map(|ours| Name::new(&ours).expect("it is one word"));
            if seats[seat.index()].replace(Occupant::Bot { name, level }).is_some() {
                return Err(Refusal::BotSeatTaken);
            }
        }
        if seats[room..].iter().any(Option::is_some) {
            seats.retain(Option::is_some);
        }
        seats.resize(room, None);
        (self.listing.options, self.listing.seats) = (options, seats);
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
        }?;
        let member = |(name, token): (&Name, &Token)| {
            let seats = (0..players.len()).filter(|&index| players[index].user() == Some(name)).map(Seat::new);
            Member { name: name.clone(), token: token.clone(), seats: seats.collect() }
        };
        let mut members: Vec<_> = tokens.map(member).collect();
        members.sort_by_key(|member| (member.name != host, member.seats.first()));
        Ok((TableFile::new(name, options.turn_seconds, options.paced, players, members, self.needs.clone()), game))
    }
}
