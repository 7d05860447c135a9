//! The lobby: one room of users, and of games that have not started.

mod refusal;
mod waiting;

use std::collections::{BTreeMap, HashMap};

use quayholm_game::StartGame;
use quayholm_net::protocol::{Command, Event, GameId, MapOffer, TableOptions};
use quayholm_net::{Name, Token};
use quayholm_rules::Map;
use tracing::info;

pub(crate) use self::refusal::Refusal;
use self::waiting::Waiting;
use crate::charter::Charter;
use crate::outlet::Outlet;

const LONGEST_TIMER: u16 = 3600;

pub(crate) struct Lobby {
    maps: Vec<Map>,
    users: HashMap<Token, User>,
    games: BTreeMap<GameId, Waiting>,
    games_made: GameId,
}

struct User {
    name: Name,
    outlet: Outlet,
    game: Option<GameId>,
}

impl Lobby {
    pub fn new(maps: Vec<Map>) -> Self {
        Self { maps, users: HashMap::new(), games: BTreeMap::new(), games_made: 0 }
    }

    pub fn maps(&self) -> Vec<MapOffer> {
        let offer = |map: &Map| {
            let seats = [*map.seats().start(), *map.seats().end()];
            Some(MapOffer { name: Name::new(map.name()).ok()?, seats, target: map.target() })
        };
        self.maps.iter().filter_map(offer).collect()
    }

    pub fn games(&self) -> usize {
        self.games.len()
    }

    pub fn enter(&mut self, name: Name, outlet: Outlet) -> Result<Token, Refusal> {
        if self.users.values().any(|user| user.name.to_lowercase() == name.to_lowercase()) {
            return Err(Refusal::NameTaken);
        }
        info!("{:?} entered", &*name);
        self.announce(&Event::UserEntered { user: name.clone() });
        let token = Token::random();
        self.users.insert(token.clone(), User { name, outlet: outlet.clone(), game: None });
        self.reconnect(&token, outlet).map(|()| token)
    }

    /// For a user who is back before their old connection was missed.
    pub fn reconnect(&mut self, token: &Token, outlet: Outlet) -> Result<(), Refusal> {
        let mut users: Vec<_> = self.users.values().map(|user| user.name.clone()).collect();
        users.sort_by_key(|name| name.to_lowercase());
        let games = self.games.values().map(|game| game.listing.clone()).collect();
        let user = self.users.get_mut(token).ok_or(Refusal::WrongToken)?;
        outlet.send(&Event::Entered { name: user.name.clone(), token: token.clone(), users, games });
        user.outlet = outlet;
        Ok(())
    }

    /// Does nothing for a token that is not in the lobby.
    pub fn leave(&mut self, token: &Token, event: fn(Name) -> Event) {
        _ = self.leave_game(token);
        if let Some(user) = self.users.get(token) {
            self.announce(&event(user.name.clone()));
            self.users.remove(token);
        }
    }

    pub fn obey(&mut self, token: &Token, command: Command) -> Result<(), Refusal> {
        let User { name: user, game: seated_in, .. } = &self.users[token];
        let (user, seated_in) = (user.clone(), *seated_in);
        let event = match command {
            Command::CreateGame { .. } | Command::JoinGame { .. } if seated_in.is_some() => {
                return Err(Refusal::AlreadySeated);
            }
            Command::CreateGame { name, options, password } => {
                let seats = *self.check(&options)?.seats().end();
                self.games_made = self.games_made.wrapping_add(1);
                let game = Waiting::new(self.games_made, name, user, options, seats, password);
                self.seat(token, Some(self.games_made));
                Event::GameCreated { game: self.games.entry(self.games_made).or_insert(game).listing.clone() }
            }
            Command::JoinGame { game: id, password } => {
                let game = self.games.get_mut(&id).ok_or(Refusal::NoSuchGame)?;
                game.check_password(password.as_ref())?;
                let event = game.sit(user.clone(), user)?;
                self.seat(token, Some(id));
                event
            }
            Command::AddGuest { name } => self.game_of(token)?.sit(name, user)?,
            Command::GameOptionsChanged { options, bots } => {
                let seats = *self.check(&options)?.seats().end();
                self.hosted_by(token)?.rearrange(options, seats, &bots)?
            }
            Command::LeaveGame => return self.leave_game(token),
            Command::Chat { text } => {
                let hearers = self.users.values().filter(|other| other.game == seated_in).map(|other| &other.outlet);
                Outlet::broadcast(hearers, &Event::Chat { from: Some(user), text });
                return Ok(());
            }
            Command::Act { .. } | Command::TakeBack { .. } | Command::Lend { .. } => return Err(Refusal::NotStarted),
            _ => return Err(Refusal::AlreadyEntered),
        };
        self.announce(&event);
        Ok(())
    }

    /// Takes the host's game, and its people, out of the lobby.
    pub fn start(&mut self, host: &Token) -> Result<(Charter, StartGame), Refusal> {
        let id = self.hosted_by(host)?.listing.id;
        let game = &self.games[&id];
        let tokens =
            self.users.iter().filter(|(_, user)| user.game == Some(id)).map(|(token, user)| (&user.name, token));
        let begun = game.begin(self.check(&game.listing.options)?, tokens)?;
        self.announce(&Event::GameStarted { game: id });
        self.games.remove(&id);
        self.users.retain(|_, user| user.game != Some(id));
        Ok(begun)
    }

    fn leave_game(&mut self, token: &Token) -> Result<(), Refusal> {
        let user = self.users.get(token).ok_or(Refusal::NotSeated)?.name.clone();
        let game = self.game_of(token)?;
        game.vacate(&user);
        let game = game.listing.clone();
        if game.users().next().is_none() {
            self.games.remove(&game.id);
        }
        self.seat(token, None);
        self.announce(&Event::UserLeftGame { game, user });
        Ok(())
    }

    fn check(&self, options: &TableOptions) -> Result<&Map, Refusal> {
        let map = self.maps.iter().find(|map| map.name() == &*options.map).ok_or(Refusal::NoSuchMap)?;
        quayholm_rules::Position::new(&map.preview(), options.rules, *map.seats().start())?;
        let timed_well = options.turn_seconds.is_none_or(|seconds| (1..=LONGEST_TIMER).contains(&seconds));
        if timed_well { Ok(map) } else { Err(Refusal::BadTimer(LONGEST_TIMER)) }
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

    fn announce(&self, event: &Event) {
        Outlet::broadcast(self.users.values().map(|user| &user.outlet), event);
    }
}
