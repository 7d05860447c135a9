//! Who each connection is, and whether its commands are for the lobby or for a table.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use governor::{DefaultKeyedRateLimiter, Quota};
use quayholm_game::StartGame;
use quayholm_net::protocol::{Command, Envelope, Event, ExtraCommand, Notice, VERSION};
use quayholm_net::{TableCode, Token};
use tokio::sync::Notify;

use crate::config::Limits;
use crate::lobby::{Lobby, Refusal, refusal};
use crate::metrics::Census;
use crate::origin::Origin;
use crate::outbox::Outbox;
use crate::request::Request;
use crate::table::{Surroundings, Table, TableMessage};
use crate::table_file::TableFile;
use crate::table_index::{TableId, TableIndex};

/// The most commands of one connection that may wait for its table.
const BACKLOG: usize = 64;
const MOST_WATCHERS: usize = 50;
/// The rate at which one member of a table may rejoin. Each rejoin may wake a table and sends a whole history.
const REJOINS: Quota = Quota::per_second(NonZeroU32::MIN).allow_burst(NonZeroU32::new(20).unwrap());

/// A connection that has said hello.
pub(crate) struct Client {
    number: u64,
    pub outbox: Outbox,
    token: Option<Token>,
    watches: Option<TableId>,
    introduced: bool,
    origin: Origin,
    /// Whether it has closed its WebSocket in the proper way, as one does who means to go.
    pub has_said_goodbye: bool,
    /// The tally of its commands that wait for a table. Each holds a copy, so they can be counted.
    backlog: Arc<()>,
}

impl Client {
    pub fn new(number: u64, origin: Origin, outbox: Outbox) -> Self {
        let (token, watches, introduced, has_said_goodbye, backlog) = Default::default();
        Self { number, outbox, token, watches, introduced, origin, has_said_goodbye, backlog }
    }

    pub fn has_introduced_itself(&self) -> bool {
        self.introduced
    }
}

pub(crate) struct Router {
    lobby: Lobby,
    /// The tables that have been opened and have not stopped. One with nobody connected lets its thread end.
    tables: HashMap<TableId, Table>,
    /// The one connection that speaks for each token.
    connected: HashMap<Token, (u64, Outbox)>,
    rejoins: DefaultKeyedRateLimiter<(TableId, usize)>,
    limits: Limits,
    surroundings: Surroundings,
    games_started: u64,
    // Last, so that the folder stays locked until the tables have stopped writing to it.
    index: TableIndex,
}

pub(crate) fn lock(router: &Mutex<Router>) -> MutexGuard<'_, Router> {
    router.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Has the lobby do what comes due with no message. `alarm` rings when there may be something sooner.
pub(crate) async fn keep_time(router: Arc<Mutex<Router>>, alarm: Arc<Notify>) {
    loop {
        let due = lock(&router).catch_up(Instant::now());
        match due {
            Some(due) => _ = tokio::time::timeout_at(due.into(), alarm.notified()).await,
            None => alarm.notified().await,
        }
    }
}

impl Router {
    pub fn new(lobby: Lobby, limits: Limits, index: TableIndex, surroundings: Surroundings) -> Self {
        Self {
            lobby,
            tables: HashMap::new(),
            connected: HashMap::new(),
            rejoins: DefaultKeyedRateLimiter::keyed(REJOINS),
            limits,
            surroundings,
            games_started: 0,
            index,
        }
    }

    pub fn devices(&self) -> usize {
        self.connected.len()
    }

    pub fn census(&self) -> Census {
        Census {
            devices: self.devices(),
            watchers: self.tables.values().map(Table::watchers).sum(),
            seekers: self.lobby.seekers(),
            waiting_tables: self.lobby.games(),
            playing_tables: self.tables_awake(),
            games_started: self.games_started,
        }
    }

    fn catch_up(&mut self, now: Instant) -> Option<Instant> {
        self.start_matches(now);
        self.lobby.catch_up(now)
    }

    pub fn welcome(&self, client: &Client) {
        let welcome = Event::Welcome { version: VERSION, maps: self.lobby.maps_for(&client.outbox) };
        client.outbox.send_envelope(&Envelope::new(welcome).with_features(self.lobby.features()));
    }

    pub fn handle(&mut self, client: &mut Client, request: Request) {
        let seat = request.seat();
        if !client.outbox.is_dismissed() {
            self.route(client, request).unwrap_or_else(|why| refusal::tell(&client.outbox, why, seat));
        }
    }

    pub fn lose(&mut self, client: &Client) {
        if let Some(table) = client.watches.and_then(|id| self.tables.get_mut(&id)) {
            table.unwatch(client.number);
        }
        let speaks_for =
            |token: &&Token| self.connected.get(*token).is_some_and(|(number, _)| *number == client.number);
        if let Some(token) = client.token.as_ref().filter(speaks_for) {
            let may_return = !client.has_said_goodbye && !client.outbox.is_dismissed_for_good();
            self.lobby.lose(token, may_return.then(|| Instant::now() + self.limits.seat_hold));
            self.release(token);
        }
    }

    fn route(&mut self, client: &mut Client, request: Request) -> Result<(), Refusal> {
        if client.watches.is_some() {
            return Err(Refusal::OnlyWatching);
        }
        let Some(token) = client.token.clone() else { return self.introduce(client, request) };
        let at_table = self.index.member(&token);
        match (request, at_table) {
            (Request::Player(Command::LeaveGame | Command::LeaveLobby), Some(_)) => {
                client.outbox.dismiss(Notice::YouLeft)
            }
            (_, Some(_)) if Arc::strong_count(&client.backlog) > BACKLOG => {
                client.outbox.dismiss(Notice::FastCommands(BACKLOG));
            }
            (request, Some((table, member))) => {
                self.tables[&table].send(TableMessage::Request(member, request, client.backlog.clone()))
            }
            (Request::Player(Command::LeaveLobby), None) => {
                self.lobby.leave(&token, |user| Event::UserLeft { user });
                self.release(&token);
                client.token = None;
            }
            (Request::Player(Command::StartGame), None) => {
                let (table_file, game) = self.lobby.start(&token)?;
                self.start_game(table_file, game);
            }
            (
                Request::Player(Command::CreateGame { .. })
                | Request::Extra(ExtraCommand::FindGame { .. } | ExtraCommand::FillWithBots),
                None,
            ) if self.is_full() => {
                return Err(Refusal::TooManyTables(self.limits.tables));
            }
            (Request::Player(command), None) => self.lobby.handle(&token, command)?,
            (Request::Host(command), None) => self.lobby.obey_host(&token, command)?,
            (Request::Extra(ExtraCommand::JoinByCode { code }), None) => {
                let outcome = match self.index.with_code(&code) {
                    Some(table) => Err(self.why_closed(table)),
                    None => self.lobby.join_by_code(&token, &code),
                };
                outcome.unwrap_or_else(|why| refusal::tell_invited(&client.outbox, why, code));
            }
            (Request::Extra(command), None) => {
                let may_make_a_match = matches!(command, ExtraCommand::FindGame { .. } | ExtraCommand::FillWithBots);
                self.lobby.handle_extra(&token, command)?;
                if may_make_a_match {
                    self.start_matches(Instant::now());
                }
            }
        }
        Ok(())
    }

    fn introduce(&mut self, client: &mut Client, request: Request) -> Result<(), Refusal> {
        let command = match request {
            Request::Player(command) => command,
            Request::Extra(ExtraCommand::Watch { code }) => {
                self.watch(client, &code).unwrap_or_else(|why| client.outbox.dismiss(why));
                return Ok(());
            }
            _ => return Err(Refusal::NotEntered),
        };
        let token = match command {
            Command::EnterLobby { name } => self.lobby.enter(&name, client.origin, client.outbox.clone())?,
            Command::Rejoin { token } => {
                match self.index.member(&token) {
                    Some(place) if self.rejoins.check_key(&place).is_err() => {
                        client.outbox.defer(Notice::FastRejoins);
                        return Ok(());
                    }
                    Some((table, _)) if !client.outbox.understands(&self.index.entry(table).needs) => {
                        client.outbox.dismiss(Refusal::TooNew);
                        return Ok(());
                    }
                    Some((table, member)) => self.seat(table, member, client.outbox.clone()),
                    None => self.lobby.reconnect(&token, client.origin, client.outbox.clone())?,
                }
                token
            }
            _ => return Err(Refusal::NotEntered),
        };
        if let Some((_, older)) = self.connected.insert(token.clone(), (client.number, client.outbox.clone())) {
            older.dismiss(Notice::SeatTakenUp);
        }
        (client.token, client.introduced) = (Some(token), true);
        Ok(())
    }

    /// Says why a table that has started has no seat to give.
    fn why_closed(&self, id: TableId) -> Refusal {
        match self.index.entry(id) {
            table if table.has_ended.load(Ordering::Relaxed) => Refusal::Finished,
            table => Refusal::Started { may_watch: table.is_watchable },
        }
    }

    /// Admits a watcher. A game that has ended can still be looked at, so that a dropped link does not cost its end.
    fn watch(&mut self, client: &mut Client, code: &TableCode) -> Result<(), Refusal> {
        let id = self.index.with_code(code).ok_or(Refusal::NothingToWatch)?;
        let (entry, table) = (self.index.entry(id), self.tables.get(&id).filter(|table| table.is_awake()));
        match table {
            _ if !entry.is_watchable => return Err(Refusal::NothingToWatch),
            _ if !client.outbox.understands(&entry.needs) => return Err(Refusal::TooNew),
            None if self.is_full() => return Err(Refusal::TooManyTables(self.limits.tables)),
            Some(table) if table.watchers() >= MOST_WATCHERS => return Err(Refusal::TooManyWatchers(MOST_WATCHERS)),
            _ => {}
        }
        // Watchers share one allowance, under a number that no member has.
        if self.rejoins.check_key(&(id, usize::MAX)).is_err() {
            client.outbox.defer(Notice::FastWatchers);
        } else {
            self.table(id).watch(client.number, client.outbox.clone());
            (client.watches, client.introduced) = (Some(id), true);
        }
        Ok(())
    }

    fn tables_awake(&self) -> usize {
        self.tables.values().filter(|table| table.is_awake()).count()
    }

    fn is_full(&self) -> bool {
        self.lobby.games() + self.tables_awake() >= self.limits.tables
    }

    fn start_matches(&mut self, now: Instant) {
        while self.lobby.seekers() > 0
            && !self.is_full()
            && let Some((table_file, game)) = self.lobby.take_match(now)
        {
            self.start_game(table_file, game);
        }
    }

    fn start_game(&mut self, table_file: TableFile, game: StartGame) {
        let id = self.index.enrol(&table_file, |table| self.tables.get(table).is_some_and(Table::is_awake));
        self.table(id).begin(table_file.clone(), game);
        self.games_started += 1;
        for (member, entry) in table_file.members.iter().enumerate() {
            // One whose seat was being held is away, and rejoins as from any game.
            if let Some((_, outbox)) = self.connected.get(&entry.token).cloned() {
                self.table(id).admit(member, outbox);
            }
        }
    }

    /// Admits a member to their table, even past the limit on tables: a dropped connection must not cost a game.
    fn seat(&mut self, id: TableId, member: usize, outbox: Outbox) {
        self.index.touch(id);
        self.table(id).admit(member, outbox);
    }

    fn table(&mut self, id: TableId) -> &mut Table {
        let Self { tables, index, surroundings, .. } = self;
        let asleep = || Table::new(index.folder(id), surroundings.clone(), index.entry(id).has_ended.clone());
        tables.entry(id).or_insert_with(asleep)
    }

    fn release(&mut self, token: &Token) {
        self.connected.remove(token);
        if let Some((id, member)) = self.index.member(token) {
            self.tables.entry(id).and_modify(|table| table.release(member));
        }
        self.tables.retain(|_, table| !table.has_stopped());
    }
}
