//! The lobby: one room of users, and of games that have not started.

mod maps;
mod password;
mod refusal;
mod removed;
mod seats;
mod waiting;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Instant;

use quayholm_game::StartGame;
use quayholm_net::protocol::{BotSeat, Command, Event, Features, GameId, MapOffer, TableOptions};
use quayholm_net::{Name, Token};
use quayholm_rules::Map;
use tokio::sync::Notify;
use tracing::info;

use self::maps::Maps;
pub(crate) use self::refusal::Refusal;
use self::waiting::Waiting;
use crate::names::{Look, clean};
use crate::origin::Origin;
use crate::outbox::{Outbox, remark};
use crate::table_file::TableFile;

const UPDATE_NOTICE: &str = "This host has maps and tables that need a newer Quayholm. Update it to see them.";

pub(crate) struct Lobby {
    maps: Maps,
    seed: Option<u64>,
    users: HashMap<Token, User>,
    games: BTreeMap<GameId, Waiting>,
    games_made: GameId,
    alarm: Arc<Notify>,
}

struct User {
    name: Name,
    look: Look,
    origin: Origin,
    outbox: Outbox,
    game: Option<GameId>,
    /// When they lose their seat, if their connection has dropped.
    held_until: Option<Instant>,
}

impl Lobby {
    pub fn new(maps: Vec<Map>, needs: HashMap<String, Features>, seed: Option<u64>) -> Self {
        let (users, games, games_made, alarm) = Default::default();
        Self { maps: Maps::new(maps, &needs), seed, users, games, games_made, alarm }
    }

    /// Returns what rings when [`Self::catch_up`] may have something to do sooner than it said.
    pub fn alarm(&self) -> Arc<Notify> {
        self.alarm.clone()
    }

    /// Returns the features that this host understands.
    pub fn features(&self) -> Features {
        Features::supported().iter().chain(self.maps.features()).cloned().collect()
    }

    pub fn maps_for(&self, client: &Outbox) -> Vec<MapOffer> {
        self.maps.offers_for(client)
    }

    pub fn games(&self) -> usize {
        self.games.len()
    }

    pub fn enter(&mut self, name: &Name, origin: Origin, outbox: Outbox) -> Result<Token, Refusal> {
        let name = clean(name)?;
        let look = Look::of(&name);
        match self.users.iter().find(|(_, user)| user.look.resembles(&look)) {
            // A program that was killed comes back without its token, and must not be shut out by its own held seat.
            Some((token, user)) if user.held_until.is_some() && (&user.name, user.origin) == (&name, origin) => {
                self.lose(&token.clone(), None)
            }
            Some(_) => return Err(Refusal::NameTaken),
            None => {}
        }
        info!("{:?} entered", &*name);
        self.announce(&Features::default(), &Event::UserEntered { user: name.clone() });
        let token = Token::random();
        self.users
            .insert(token.clone(), User { name, look, origin, outbox: outbox.clone(), game: None, held_until: None });
        self.reconnect(&token, origin, outbox).map(|()| token)
    }

    /// Gives a user this connection, and sends them the lobby.
    /// It serves one who has just entered, and one who is back while their place is kept.
    pub fn reconnect(&mut self, token: &Token, origin: Origin, outbox: Outbox) -> Result<(), Refusal> {
        let seated_in = self.users.get(token).ok_or(Refusal::WrongToken)?.game;
        if seated_in.is_some_and(|id| !outbox.understands(&self.games[&id].needs)) {
            self.leave_game(token)?;
        }
        let mut users: Vec<_> = self.users.values().map(|user| user.name.clone()).collect();
        users.sort_by_key(|name| name.to_lowercase());
        let shown = self.games.values().filter(|game| outbox.understands(&game.needs));
        let games = shown.map(|game| game.listing.clone()).collect();
        let user = self.users.get_mut(token).ok_or(Refusal::WrongToken)?;
        outbox.send(&Event::Entered { name: user.name.clone(), token: token.clone(), users, games });
        if self.maps.any_withheld_from(&outbox) {
            outbox.send(&Event::Chat { from: None, text: remark(UPDATE_NOTICE) });
        }
        (user.origin, user.outbox, user.held_until) = (origin, outbox, None);
        Ok(())
    }

    /// Takes a user out of the lobby, and announces it with `event`.
    /// It does nothing for a token that is not in the lobby.
    pub fn leave(&mut self, token: &Token, event: fn(Name) -> Event) {
        _ = self.leave_game(token);
        self.withdraw_passwords(token);
        if let Some(user) = self.users.get(token) {
            self.announce(&Features::default(), &event(user.name.clone()));
            self.users.remove(token);
        }
    }

    pub fn handle(&mut self, token: &Token, command: Command) -> Result<(), Refusal> {
        let User { name: user, game: seated_in, outbox, .. } = &self.users[token];
        let (user, seated_in, outbox) = (user.clone(), *seated_in, outbox.clone());
        match command {
            Command::CreateGame { .. } | Command::JoinGame { .. } if seated_in.is_some() => Err(Refusal::AlreadySeated),
            Command::CreateGame { name, options, password } => {
                let (name, (map, needs)) = (clean(&name)?, self.maps.check(&options, &outbox)?);
                self.games_made = self.games_made.wrapping_add(1);
                let game = Waiting::new(self.games_made, name, user, options, *map.seats().end(), password, needs);
                self.announce(&game.needs, &Event::GameCreated { game: game.listing.clone() });
                self.games.insert(self.games_made, game);
                self.seat(token, Some(self.games_made));
                Ok(())
            }
            Command::JoinGame { game, password } => self.ask_to_join(token, game, password),
            Command::AddGuest { name } => self.add_guest(token, &name),
            Command::GameOptionsChanged { options, bots } => self.change_options(token, options, &bots),
            Command::LeaveGame => self.leave_game(token),
            Command::Chat { text } => {
                let hearers = self.users.values().filter(|other| other.game == seated_in).map(|other| &other.outbox);
                Outbox::broadcast(hearers, &Event::Chat { from: Some(user), text });
                Ok(())
            }
            Command::Act { .. } | Command::TakeBack { .. } | Command::Lend { .. } => Err(Refusal::NotStarted),
            _ => Err(Refusal::AlreadyEntered),
        }
    }

    /// Changes a table's options. Its new map may show it to other clients than before.
    fn change_options(&mut self, host: &Token, options: TableOptions, bots: &[BotSeat]) -> Result<(), Refusal> {
        let (map, needs) = self.maps.check(&options, &self.users[host].outbox)?;
        let seats = *map.seats().end();
        let before = self.hosted_by(host)?.listing.clone();
        let mut seated = self.users.values().filter(|user| user.game == Some(before.id));
        if let Some(behind) = seated.find(|user| !user.outbox.understands(&needs)) {
            return Err(Refusal::NeedsUpdate(behind.name.clone()));
        }
        let game = self.game_of(host)?;
        let changed = game.rearrange(options, seats, bots)?;
        let needed = std::mem::replace(&mut game.needs, needs.clone());
        let created = Event::GameCreated { game: game.listing.clone() };
        let closed = Waiting::closing(&before);
        for (saw, sees, event) in [(true, true, changed), (false, true, created), (true, false, closed)] {
            let concerns = |client: &&Outbox| (client.understands(&needed), client.understands(&needs)) == (saw, sees);
            Outbox::broadcast(self.clients().filter(concerns), &event);
        }
        Ok(())
    }

    /// Takes the host's game, and its people, out of the lobby.
    pub fn start(&mut self, host: &Token) -> Result<(TableFile, StartGame), Refusal> {
        let id = self.hosted_by(host)?.listing.id;
        let game = &self.games[&id];
        let tokens =
            self.users.iter().filter(|(_, user)| user.game == Some(id)).map(|(token, user)| (&user.name, token));
        let (map, needs) = self.maps.check(&game.listing.options, &self.users[host].outbox)?;
        let begun = game.begin(map, self.seed.map(|seed| seed.wrapping_add(id.into())), tokens)?;
        self.announce(&needs, &Event::GameStarted { game: id });
        // Those who were never told of the game must still see its people go.
        for member in &begun.0.members {
            let unaware = self.clients().filter(|client| !client.understands(&needs));
            Outbox::broadcast(unaware, &Event::UserLeft { user: member.name.clone() });
        }
        self.games.remove(&id);
        self.users.retain(|_, user| user.game != Some(id));
        Ok(begun)
    }

    fn leave_game(&mut self, token: &Token) -> Result<(), Refusal> {
        let user = self.users.get(token).ok_or(Refusal::NotSeated)?.name.clone();
        let game = self.game_of(token)?;
        game.vacate(&user);
        let (game, needs) = (game.listing.clone(), game.needs.clone());
        if game.users().next().is_none() {
            self.games.remove(&game.id);
        }
        self.seat(token, None);
        self.announce(&needs, &Event::UserLeftGame { game, user });
        Ok(())
    }

    fn seat(&mut self, token: &Token, game: Option<GameId>) {
        self.users.entry(token.clone()).and_modify(|user| user.game = game);
    }

    fn game_of(&mut self, token: &Token) -> Result<&mut Waiting, Refusal> {
        self.users[token].game.and_then(|id| self.games.get_mut(&id)).ok_or(Refusal::NotSeated)
    }

    fn hosted_by(&mut self, token: &Token) -> Result<&mut Waiting, Refusal> {
        let user = self.users[token].name.clone();
        Some(self.game_of(token)?).filter(|game| game.listing.host == user).ok_or(Refusal::NotHost)
    }

    fn clients(&self) -> impl Iterator<Item = &Outbox> {
        self.users.values().map(|user| &user.outbox)
    }

    /// Tells everybody in the lobby who has the features that `event` needs.
    fn announce(&self, needs: &Features, event: &Event) {
        Outbox::broadcast(self.clients().filter(|client| client.understands(needs)), event);
    }
}
