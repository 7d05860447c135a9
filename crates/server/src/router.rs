//! Who each connection is, and whether its commands are for the lobby or for a table.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use governor::{DefaultKeyedRateLimiter, Quota};
use quayholm_net::Token;
use quayholm_net::protocol::{Command, Envelope, Event, VERSION};
use tokio::sync::Notify;

use crate::Limits;
use crate::lobby::{Lobby, Refusal};
use crate::origin::Origin;
use crate::outbox::Outbox;
use crate::request::Request;
use crate::table::{Table, TableMessage};
use crate::table_index::{TableId, TableIndex};

/// The most commands of one connection that may wait for its table.
const BACKLOG: usize = 64;
/// The rate at which one member of a table may rejoin. Each rejoin may wake a table and sends a whole history.
const REJOINS: Quota = Quota::per_second(NonZeroU32::MIN).allow_burst(NonZeroU32::new(20).unwrap());

/// A connection that has said hello.
pub(crate) struct Client {
    number: u64,
    pub outbox: Outbox,
    token: Option<Token>,
    introduced: bool,
    origin: Origin,
    /// Whether it has closed its WebSocket in the proper way, as one does who means to go.
    pub has_said_goodbye: bool,
    /// The tally of its commands that wait for a table. Each holds a copy, so they can be counted.
    backlog: Arc<()>,
}

impl Client {
    pub fn new(number: u64, origin: Origin, outbox: Outbox) -> Self {
        Self { number, outbox, token: None, introduced: false, origin, has_said_goodbye: false, backlog: Arc::new(()) }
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
    // Last, so that the folder stays locked until the tables have stopped writing to it.
    index: TableIndex,
}

pub(crate) fn lock(router: &Mutex<Router>) -> MutexGuard<'_, Router> {
    router.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Has the lobby do what comes due with no message. `alarm` rings when there may be something sooner.
pub(crate) async fn keep_time(router: Arc<Mutex<Router>>, alarm: Arc<Notify>) {
    loop {
        let due = lock(&router).lobby.catch_up(Instant::now());
        match due {
            Some(due) => _ = tokio::time::timeout_at(due.into(), alarm.notified()).await,
            None => alarm.notified().await,
        }
    }
}

impl Router {
    pub fn new(lobby: Lobby, limits: Limits, index: TableIndex) -> Self {
        Self {
            lobby,
            tables: HashMap::new(),
            connected: HashMap::new(),
            rejoins: DefaultKeyedRateLimiter::keyed(REJOINS),
            limits,
            index,
        }
    }

    pub fn devices(&self) -> usize {
        self.connected.len()
    }

    pub fn welcome(&self, client: &Client) {
        let welcome = Event::Welcome { version: VERSION, maps: self.lobby.maps_for(&client.outbox) };
        client.outbox.send_envelope(&Envelope::new(welcome).with_features(self.lobby.features()));
    }

    pub fn handle(&mut self, client: &mut Client, request: Request) {
        let seat = request.seat();
        if !client.outbox.is_dismissed() {
            self.route(client, request).unwrap_or_else(|refusal| refusal.tell(&client.outbox, seat));
        }
    }

    pub fn lose(&mut self, client: &Client) {
        let speaks_for =
            |token: &&Token| self.connected.get(*token).is_some_and(|(number, _)| *number == client.number);
        if let Some(token) = client.token.as_ref().filter(speaks_for) {
            let may_return = !client.has_said_goodbye && !client.outbox.is_dismissed_for_good();
            self.lobby.lose(token, may_return.then(|| Instant::now() + self.limits.seat_hold));
            self.release(token);
        }
    }

    fn route(&mut self, client: &mut Client, request: Request) -> Result<(), Refusal> {
        let Some(token) = client.token.clone() else { return self.introduce(client, request) };
        let at_table = self.index.member(&token);
        match (request, at_table) {
            (Request::Player(Command::LeaveGame | Command::LeaveLobby), Some(_)) => {
                client.outbox.dismiss("You have left. Your seat will wait.")
            }
            (_, Some(_)) if Arc::strong_count(&client.backlog) > BACKLOG => {
                client.outbox.dismiss(format!("Too fast: at most {BACKLOG} commands may wait for a table."));
            }
            (request, Some((table, member))) => {
                self.tables[&table].send(TableMessage::Request(member, request, client.backlog.clone()))
            }
            (Request::Player(Command::LeaveLobby), None) => {
                self.lobby.leave(&token, |user| Event::UserLeft { user });
                self.release(&token);
                client.token = None;
            }
            (Request::Player(Command::StartGame), None) => self.start_game(&token)?,
            (Request::Player(Command::CreateGame { .. }), None) if self.is_full() => {
                return Err(Refusal::TooManyTables(self.limits.tables));
            }
            (Request::Player(command), None) => self.lobby.handle(&token, command)?,
            (Request::Host(command), None) => self.lobby.obey_host(&token, command)?,
        }
        Ok(())
    }

    fn introduce(&mut self, client: &mut Client, request: Request) -> Result<(), Refusal> {
        let Request::Player(command) = request else { return Err(Refusal::NotEntered) };
        let token = match command {
            Command::EnterLobby { name } => self.lobby.enter(&name, client.origin, client.outbox.clone())?,
            Command::Rejoin { token } => {
                match self.index.member(&token) {
                    Some(place) if self.rejoins.check_key(&place).is_err() => {
                        client.outbox.defer("Too fast: at most one rejoin a second.");
                        return Ok(());
                    }
                    Some((table, _)) if !client.outbox.understands(&self.index.needs(table)) => {
                        client.outbox.dismiss("That game needs a newer Quayholm: update it on this device.");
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
            older.dismiss("Your seat has been taken up on another connection.");
        }
        (client.token, client.introduced) = (Some(token), true);
        Ok(())
    }

    fn is_full(&self) -> bool {
        self.lobby.games() + self.tables.values().filter(|table| table.is_awake()).count() >= self.limits.tables
    }

    fn start_game(&mut self, host: &Token) -> Result<(), Refusal> {
        let (table_file, game) = self.lobby.start(host)?;
        let id = self.index.enrol(&table_file, |table| self.tables.get(table).is_some_and(Table::is_awake));
        let table = self
            .tables
            .entry(id)
            .insert_entry(Table::begin(self.index.folder(id), table_file.clone(), game))
            .into_mut();
        for (member, entry) in table_file.members.iter().enumerate() {
            // One whose seat was being held is away, and rejoins as from any game.
            if let Some((_, outbox)) = self.connected.get(&entry.token) {
                table.admit(member, outbox.clone());
            }
        }
        Ok(())
    }

    /// Admits a member to their table, even past the limit on tables: a dropped connection must not cost a game.
    fn seat(&mut self, id: TableId, member: usize, outbox: Outbox) {
        self.index.touch(id);
        self.tables.entry(id).or_insert_with(|| Table::asleep(self.index.folder(id))).admit(member, outbox);
    }

    fn release(&mut self, token: &Token) {
        self.connected.remove(token);
        if let Some((id, member)) = self.index.member(token) {
            self.tables.entry(id).and_modify(|table| table.release(member));
        }
        self.tables.retain(|_, table| !table.has_stopped());
    }
}
