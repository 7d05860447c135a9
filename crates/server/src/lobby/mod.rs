//! The lobby: one room of users, and of games that have not started.

mod bringing;
mod finding;
mod invites;
mod maps;
mod password;
mod queue;
pub(crate) mod refusal;
mod removed;
mod seats;
mod telling;
mod waiting;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;
use std::time::Instant;

use quayholm_game::StartGame;
use quayholm_net::protocol::{
    BotSeat, Command, Event, ExtraCommand, Features, GameId, MapOffer, TableInfo, TableOptions,
};
use quayholm_net::{Name, TableCode, Token};
use quayholm_rules::Map;
use tokio::sync::Notify;
use tracing::info;

use self::maps::Maps;
use self::queue::Queue;
pub(crate) use self::refusal::Refusal;
use self::waiting::Waiting;
use crate::bans::BanList;
use crate::config::Config;
use crate::names::{Look, clean};
use crate::origin::Origin;
use crate::outbox::Outbox;
use crate::table::Surroundings;
use crate::table_file::TableFile;

pub(crate) struct Lobby {
    maps: Maps,
    seed: Option<u64>,
    code_prefix: Option<char>,
    surroundings: Surroundings,
    bans: BanList,
    queue: Queue,
    /// When the queue is next to be told of itself.
    queue_due: Instant,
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
    /// The games on their list.
    knows: BTreeSet<GameId>,
    /// Whether this connection has been told that an update would show it more.
    is_told_to_update: bool,
    /// When they lose their seat, if their connection has dropped.
    held_until: Option<Instant>,
}

impl Lobby {
    pub fn new(config: &Config, surroundings: Surroundings, bans: BanList) -> Self {
        let (users, games, games_made, alarm) = Default::default();
        let Config { seed, code_prefix, .. } = *config;
        let maps = Maps::new(config.maps.clone(), &config.map_needs);
        let (queue, queue_due) = (Queue::new(config.limits.bots_after), Instant::now());
        Self { maps, seed, code_prefix, surroundings, bans, queue, queue_due, users, games, games_made, alarm }
    }

    /// Returns what rings when [`Self::catch_up`] may have something to do sooner than it said.
    pub fn alarm(&self) -> Arc<Notify> {
        self.alarm.clone()
    }

    /// Returns the features that this host understands.
    pub fn features(&self) -> Features {
        let is_offered = |feature: &&Name| ***feature != *Features::MATCHES || self.surroundings.ratings.is_some();
        Features::supported().iter().filter(is_offered).chain(self.maps.features()).cloned().collect()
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
        info!("{:?} entered from {origin}", &*name);
        self.announce(&Event::UserEntered { user: name.clone() });
        let token = Token::random();
        let (game, knows, is_told_to_update, held_until) = Default::default();
        let user = User { name, look, origin, outbox: outbox.clone(), game, knows, is_told_to_update, held_until };
        self.users.insert(token.clone(), user);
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
        self.queue.remove(token);
        let user = self.users.get_mut(token).ok_or(Refusal::WrongToken)?;
        (user.origin, user.outbox, user.is_told_to_update, user.held_until) = (origin, outbox.clone(), false, None);
        let games: Vec<_> =
            self.games.values().filter(|game| user.may_see(game)).map(|game| game.listing.clone()).collect();
        user.knows = games.iter().map(|game| game.id).collect();
        outbox.send(&Event::Entered { name: user.name.clone(), token: token.clone(), users, games });
        if self.maps.any_withheld_from(&outbox) || self.games.values().any(|game| user.misses(game)) {
            user.tell_to_update();
        }
        self.tell_table(token);
        Ok(())
    }

    /// Takes a user out of the lobby, and announces it with `event`.
    /// It does nothing for a token that is not in the lobby.
    pub fn leave(&mut self, token: &Token, event: fn(Name) -> Event) {
        _ = self.leave_game(token);
        self.withdraw_passwords(token);
        self.queue.remove(token);
        if let Some(user) = self.users.get(token) {
            self.announce(&event(user.name.clone()));
            self.users.remove(token);
        }
    }

    pub fn handle(&mut self, token: &Token, command: Command) -> Result<(), Refusal> {
        let User { name: user, game: seated_in, outbox, .. } = &self.users[token];
        let (user, seated_in, outbox) = (user.clone(), *seated_in, outbox.clone());
        match command {
            Command::CreateGame { .. } | Command::JoinGame { .. } if seated_in.is_some() => Err(Refusal::AlreadySeated),
            Command::CreateGame { name, options, password } => {
                let (name, (map, needs)) = (clean(&name)?, self.maps.check(&options, None, &outbox)?);
                let seats = *map.seats().end();
                let game = Waiting::new(self.new_table(), name, user, options, seats, password, needs);
                let listing = game.listing.clone();
                self.games.insert(listing.id, game);
                self.seat(token, Some(listing.id));
                self.publish(&listing, None);
                Ok(())
            }
            Command::JoinGame { game, password } => self.ask_to_join(token, game, password),
            Command::AddGuest { name } => self.add_guest(token, &name),
            Command::GameOptionsChanged { options, bots } => self.change_options(token, options, &bots, None),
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

    pub fn handle_extra(&mut self, token: &Token, command: ExtraCommand) -> Result<(), Refusal> {
        match command {
            ExtraCommand::SetAccess { access } => self.set_access(token, access),
            ExtraCommand::BringMap { code } => self.bring_map(token, &code),
            ExtraCommand::FindGame { key, wish } => self.find_game(token, &key, wish),
            ExtraCommand::StopFinding => {
                self.stop_finding(token);
                Ok(())
            }
            ExtraCommand::FillWithBots => self.queue.fill_with_bots(token, Instant::now()),
            ExtraCommand::AskStandings { key } => self.tell_standings(token, &key),
            _ => Err(Refusal::AlreadyEntered),
        }
    }

    /// Returns the number and the code of one more table.
    fn new_table(&mut self) -> (GameId, TableInfo) {
        self.games_made = self.games_made.wrapping_add(1);
        let mut info = TableInfo::new(TableCode::random(self.code_prefix).expect("the prefix was checked"));
        info.has_page = self.surroundings.has_page;
        (self.games_made, info)
    }

    /// Changes a table's options. Its new map or rules may show it to other clients than before.
    fn change_options(
        &mut self,
        host: &Token,
        options: TableOptions,
        bots: &[BotSeat],
        brought: Option<Map>,
    ) -> Result<(), Refusal> {
        let (is_new, game) = (brought.is_some(), self.hosted_by(host)?);
        let before = game.listing.clone();
        let brought = brought.or_else(|| game.brought.clone()).filter(|map| map.name() == &*options.map);
        let (map, needs) = self.maps.check(&options, brought.as_ref(), &self.users[host].outbox)?;
        let seats = *map.seats().end();
        let mut seated = self.users.values().filter(|user| user.game == Some(before.id));
        if let Some(behind) = seated.find(|user| !user.outbox.understands(&needs)) {
            return Err(Refusal::NeedsUpdate(behind.name.clone()));
        }
        let game = self.game_of(host)?;
        let changed = game.rearrange(options, seats, bots)?;
        let has_other_map = is_new || game.brought.is_some() != brought.is_some();
        (game.needs, game.brought) = (needs, brought);
        if has_other_map {
            game.info.map_code = game.brought.as_ref().map(Map::code);
            self.tell_seated(before.id);
        }
        self.publish(&before, Some(&changed));
        Ok(())
    }

    /// Takes the host's game, and its people, out of the lobby.
    pub fn start(&mut self, host: &Token) -> Result<(TableFile, StartGame), Refusal> {
        let id = self.hosted_by(host)?.listing.id;
        let seated = self.users.iter().filter(|(_, user)| user.game == Some(id)).map(|(token, _)| token.clone());
        let people: Vec<_> = seated.collect();
        let begun = self.begin(&self.games[&id], &people)?;
        self.remove_started(id, &people);
        Ok(begun)
    }

    fn begin(&self, game: &Waiting, people: &[Token]) -> Result<(TableFile, StartGame), Refusal> {
        let map = match &game.brought {
            Some(map) => map,
            None => &self.maps.named(&game.listing.options.map, &game.needs)?.0,
        };
        let tokens = people.iter().map(|token| (&self.users[token].name, token));
        game.begin(map, self.seed.map(|seed| seed.wrapping_add(game.listing.id.into())), tokens)
    }

    fn leave_game(&mut self, token: &Token) -> Result<(), Refusal> {
        let user = self.users.get(token).ok_or(Refusal::NotSeated)?.name.clone();
        let game = self.game_of(token)?;
        game.vacate(&user);
        let game = game.listing.clone();
        self.seat(token, None);
        self.publish(&game, Some(&Event::UserLeftGame { game: game.clone(), user }));
        if game.users().next().is_none() {
            self.forget(game.id);
        }
        Ok(())
    }

    fn seat(&mut self, token: &Token, game: Option<GameId>) {
        self.stop_finding(token);
        self.users.entry(token.clone()).and_modify(|user| user.game = game);
        self.tell_table(token);
    }

    fn game_of(&mut self, token: &Token) -> Result<&mut Waiting, Refusal> {
        self.users[token].game.and_then(|id| self.games.get_mut(&id)).ok_or(Refusal::NotSeated)
    }

    fn hosted_by(&mut self, token: &Token) -> Result<&mut Waiting, Refusal> {
        let user = self.users[token].name.clone();
        Some(self.game_of(token)?).filter(|game| game.listing.host == user).ok_or(Refusal::NotHost)
    }
}
