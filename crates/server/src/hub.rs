//! Who each connection is, and whether its commands are for the lobby or for a table.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::Arc;

use governor::{DefaultKeyedRateLimiter, Quota};
use quayholm_net::Token;
use quayholm_net::protocol::{Command, Event, VERSION};
use quayholm_rules::Map;

use crate::Limits;
use crate::archive::{Archive, TableId};
use crate::lobby::{Lobby, Refusal};
use crate::outlet::Outlet;
use crate::table::{Order, Table};

/// Wrong tokens and passwords that one connection may try.
const GUESSES: u8 = 5;
/// Commands of one connection that may wait for its table.
const BACKLOG: usize = 64;
/// Each may wake a table and sends a whole history.
const REJOINS: Quota = Quota::per_second(NonZeroU32::MIN).allow_burst(NonZeroU32::new(20).unwrap());

/// A connection that has said hello.
pub(crate) struct Caller {
    number: u64,
    pub outlet: Outlet,
    token: Option<Token>,
    introduced: bool,
    wrong_guesses: u8,
    /// Each command that waits for a table holds a copy, so they can be counted.
    backlog: Arc<()>,
}

impl Caller {
    pub fn new(number: u64, outlet: Outlet) -> Self {
        Self { number, outlet, token: None, introduced: false, wrong_guesses: 0, backlog: Arc::new(()) }
    }

    pub fn has_introduced_itself(&self) -> bool {
        self.introduced
    }
}

pub(crate) struct Hub {
    lobby: Lobby,
    /// Those that have been opened since the start. One with nobody connected has no thread.
    tables: HashMap<TableId, Table>,
    /// The one connection that speaks for each token.
    connected: HashMap<Token, (u64, Outlet)>,
    rejoins: DefaultKeyedRateLimiter<(TableId, usize)>,
    limits: Limits,
    // Last, so that the folder stays locked until the tables have stopped writing to it.
    archive: Archive,
}

impl Hub {
    pub fn new(maps: Vec<Map>, limits: Limits, archive: Archive) -> Self {
        Self {
            lobby: Lobby::new(maps),
            tables: HashMap::new(),
            connected: HashMap::new(),
            rejoins: DefaultKeyedRateLimiter::keyed(REJOINS),
            limits,
            archive,
        }
    }

    pub fn welcome(&self) -> Event {
        Event::Welcome { version: VERSION, maps: self.lobby.maps() }
    }

    pub fn obey(&mut self, caller: &mut Caller, command: Command) {
        if caller.outlet.is_dismissed() {
            return;
        }
        let seat = if let Command::Act { seat, .. } = command { Some(seat) } else { None };
        let Err(refusal) = self.route(caller, command) else { return };
        caller.outlet.refuse(&refusal, seat);
        caller.wrong_guesses += u8::from(matches!(refusal, Refusal::WrongToken | Refusal::WrongPassword));
        if caller.wrong_guesses >= GUESSES {
            caller.outlet.dismiss("Too many wrong guesses.");
        }
    }

    pub fn lose(&mut self, caller: &Caller) {
        let speaks_for =
            |token: &&Token| self.connected.get(*token).is_some_and(|(number, _)| *number == caller.number);
        if let Some(token) = caller.token.as_ref().filter(speaks_for) {
            self.lobby.leave(token, |user| Event::UserDisconnected { user });
            self.release(token);
        }
    }

    fn route(&mut self, caller: &mut Caller, command: Command) -> Result<(), Refusal> {
        let Some(token) = caller.token.clone() else { return self.introduce(caller, command) };
        let at_table = self.archive.member(&token);
        match (command, at_table) {
            (Command::LeaveGame | Command::LeaveLobby, Some(_)) => {
                caller.outlet.dismiss("You have left. Your seat will wait.")
            }
            (_, Some(_)) if Arc::strong_count(&caller.backlog) > BACKLOG => {
                caller.outlet.dismiss(format!("Too fast: at most {BACKLOG} commands may wait for a table."));
            }
            (Command::LeaveLobby, None) => {
                self.lobby.leave(&token, |user| Event::UserLeft { user });
                self.release(&token);
                caller.token = None;
            }
            (command, Some((table, member))) => {
                self.tables[&table].order(Order::Obey(member, command, caller.backlog.clone()))
            }
            (Command::StartGame, None) => self.start_game(&token)?,
            (Command::CreateGame { .. }, None) if self.is_full() => {
                return Err(Refusal::TooManyTables(self.limits.tables));
            }
            (command, None) => self.lobby.obey(&token, command)?,
        }
        Ok(())
    }

    fn introduce(&mut self, caller: &mut Caller, command: Command) -> Result<(), Refusal> {
        let token = match command {
            Command::EnterLobby { name } => self.lobby.enter(name, caller.outlet.clone())?,
            Command::Rejoin { token } => {
                match self.archive.member(&token) {
                    Some(place) if self.rejoins.check_key(&place).is_err() => {
                        caller.outlet.defer("Too fast: at most one rejoin a second.");
                        return Ok(());
                    }
                    Some((table, member)) => self.seat(table, member, caller.outlet.clone()),
                    None => self.lobby.reconnect(&token, caller.outlet.clone())?,
                }
                token
            }
            _ => return Err(Refusal::NotEntered),
        };
        if let Some((_, older)) = self.connected.insert(token.clone(), (caller.number, caller.outlet.clone())) {
            older.dismiss("Your seat has been taken up on another connection.");
        }
        (caller.token, caller.introduced) = (Some(token), true);
        Ok(())
    }

    fn is_full(&self) -> bool {
        self.lobby.games() + self.tables.values().filter(|table| table.is_awake()).count() >= self.limits.tables
    }

    fn start_game(&mut self, host: &Token) -> Result<(), Refusal> {
        let (charter, game) = self.lobby.start(host)?;
        let id = self.archive.enrol(&charter, |table| self.tables.get(table).is_some_and(Table::is_awake));
        let table =
            self.tables.entry(id).insert_entry(Table::begin(self.archive.folder(id), charter.clone(), game)).into_mut();
        for (member, entry) in charter.members.iter().enumerate() {
            table.admit(member, self.connected[&entry.token].1.clone());
        }
        Ok(())
    }

    /// Even past the limit on tables: a dropped connection must not cost a game.
    fn seat(&mut self, id: TableId, member: usize, outlet: Outlet) {
        self.archive.touch(id);
        self.tables.entry(id).or_insert_with(|| Table::asleep(self.archive.folder(id))).admit(member, outlet);
    }

    fn release(&mut self, token: &Token) {
        self.connected.remove(token);
        if let Some((id, member)) = self.archive.member(token) {
            self.tables.entry(id).and_modify(|table| table.release(member));
        }
        self.tables.retain(|_, table| !table.has_stopped());
    }
}
