//! One device's stay with a host, through any number of dropped connections.

use std::collections::VecDeque;
use std::error::Error;
use std::sync::{Arc, Mutex};

use quayholm_rules::{Board, GameAction, Seat};

use crate::protocol::{
    Command, Envelope, Event, ExtraCommand, ExtraEvent, Features, HostCommand, Notice, TableInfo, VERSION, encode,
};
use crate::{Name, Remark, Room, SeatNews, Seating, TableCode, Token, Transport, TransportEvent};

/// How many of the latest sentences have their codes kept, which is more than a program takes in at one go.
const CODES_KEPT: usize = 512;

/// A client. Nothing that a host sends is passed on until it has been checked.
pub struct Session {
    transport: Option<Mutex<Box<dyn Transport>>>,
    host_features: Features,
    status: Status,
    name: Name,
    token: Option<Token>,
    room: Room,
    seating: Option<Seating>,
    errand: Option<Errand>,
    table: Option<TableInfo>,
    /// English sentences with their codes, the latest first. The released [`News`] and [`Status`] have no room for one.
    codes: VecDeque<(String, Notice)>,
}

/// What a session sets out to do at one table.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Errand {
    /// To take a seat there, unless the session's token already has one.
    Join(TableCode),
    Watch(TableCode),
    /// To enter the lobby of whichever server behind a proxy has that table.
    Lobby(TableCode),
}

impl Errand {
    pub fn code(&self) -> &TableCode {
        let (Self::Join(code) | Self::Watch(code) | Self::Lobby(code)) = self;
        code
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    /// The wait for a connection, with why the last attempt failed, if one has.
    Dialling(Option<String>),
    Connected,
    /// The end of the session, with the reason. Dialling again would not help.
    Ended(String),
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum News {
    /// A change in the status, the lobby or somebody's presence.
    Changed,
    /// The news that the game has begun, or has been rejoined. The facts are its whole history.
    Seated(Vec<SeatNews>),
    Moved {
        mover: Seat,
        by_timer: bool,
        seats: Vec<SeatNews>,
    },
    Chat {
        from: Option<Name>,
        text: Remark,
    },
    Refused {
        reason: Remark,
        seat: Option<Seat>,
    },
    /// The news that a code led to no seat. `may_watch` is that code, if its game can be watched.
    NoSeat {
        reason: Remark,
        may_watch: Option<TableCode>,
    },
}

impl Session {
    /// Begins a session with the host at `address`.
    /// It rejoins with `token` if the host knows it, or else enters the lobby. `wake` is called when there is news.
    #[cfg(feature = "sockets")]
    pub fn open(
        address: crate::Address,
        name: Name,
        token: Option<Token>,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        Self::over(crate::socket::Socket::open(address, None, wake), name, token)
    }

    /// Does as [`Session::open`], with an errand.
    #[cfg(feature = "sockets")]
    pub fn open_for(
        errand: Errand,
        address: crate::Address,
        name: Name,
        token: Option<Token>,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let socket = crate::socket::Socket::open(address, Some(errand.code().clone()), wake);
        Self::over(socket, name, token).with_errand(errand)
    }

    /// Gives a new session an errand.
    #[must_use]
    pub fn with_errand(self, errand: Errand) -> Self {
        Self { errand: Some(errand), ..self }
    }

    /// Begins a session over any transport. It rejoins with `token` if the host knows it, or else enters the lobby.
    pub fn over(transport: impl Transport + 'static, name: Name, token: Option<Token>) -> Self {
        Self { transport: Some(Mutex::new(Box::new(transport))), token, ..Self::detached(name) }
    }

    /// Makes a session with no transport, for a program that brings a host's messages to [`Session::hear`] itself.
    pub fn detached(name: Name) -> Self {
        let (status, host_features) = (Status::Dialling(None), Features::default());
        let (transport, token, room, seating, errand, table, codes) = Default::default();
        Self { transport, host_features, status, name, token, room, seating, errand, table, codes }
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn name(&self) -> &Name {
        &self.name
    }

    /// Returns the token by which the host knows this device, if it has one. Keep it, to rejoin after a restart.
    pub fn token(&self) -> Option<&Token> {
        self.token.as_ref()
    }

    /// Returns the features that the host has said it understands.
    pub fn host_features(&self) -> &Features {
        &self.host_features
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn seating(&self) -> Option<&Seating> {
        self.seating.as_ref()
    }

    /// Returns what the host has said of the table that the device waits or plays at, beyond its listing.
    pub fn table(&self) -> Option<&TableInfo> {
        self.table.as_ref().filter(|_| self.seating.is_some() || self.room.game_of(&self.name).is_some())
    }

    /// Returns the code of a sentence that has lately been in the [`News`] or the [`Status`], so that it can be worded
    /// in another language. An older host sends none, and a newer one may send one that is not known here.
    pub fn code_of(&self, english: &str) -> Option<&Notice> {
        self.codes.iter().find(|(sentence, _)| sentence == english).map(|(_, code)| code)
    }

    pub fn is_watching(&self) -> bool {
        matches!(self.errand, Some(Errand::Watch(_)))
    }

    /// Sends `command`, and returns whether there was a connection to a host that has its feature.
    pub fn send_extra(&self, command: &ExtraCommand) -> bool {
        self.status == Status::Connected && self.host_features.has(command.feature()) && self.write(encode(command))
    }

    /// Sends `command`, and returns whether there was a connection to send it on.
    pub fn send(&self, command: &Command) -> bool {
        self.status == Status::Connected && self.write(encode(command))
    }

    /// Sends `command`, and returns whether there was a connection to a host that takes such commands.
    pub fn send_as_host(&self, command: &HostCommand) -> bool {
        let is_taken = self.status == Status::Connected && self.host_features.has(Features::HOST_COMMANDS);
        is_taken && self.write(encode(command))
    }

    pub fn act(&self, seat: Seat, ticket: u32, action: GameAction) -> bool {
        (self.seating.as_ref())
            .is_some_and(|game| self.send(&Command::Act { seat, ticket, action: action.written(&game.board) }))
    }

    /// Returns the next news, if any has come.
    pub fn poll(&mut self) -> Option<News> {
        match self.transport.as_mut()?.get_mut().ok()?.poll()? {
            TransportEvent::Received(text) => return Some(self.hear(&text)),
            TransportEvent::Failed(why) => return Some(self.give_up(why)),
            TransportEvent::Lost(why) => self.status = Status::Dialling(Some(self.english_of(why))),
            TransportEvent::Connected => {
                let hello = Envelope::new(Command::Hello { version: VERSION });
                self.write(hello.with_features(Features::supported()).encode());
            }
        }
        Some(News::Changed)
    }

    /// Takes in one message. One that makes no sense ends the session.
    pub fn hear(&mut self, text: &str) -> News {
        let news = match Envelope::decode(text) {
            Ok(envelope) => self.follow(envelope),
            Err(why) => Envelope::decode(text).map(|extra| self.follow_extra(extra)).map_err(|_| why.into()),
        };
        news.unwrap_or_else(|why| self.give_up(Notice::Nonsense(format!("{:.200}", why.to_string()))))
    }

    fn write(&self, text: String) -> bool {
        self.transport
            .as_ref()
            .is_some_and(|transport| transport.lock().is_ok_and(|mut transport| transport.send(text)))
    }

    fn end(&mut self, why: String) -> News {
        (self.transport, self.status) = (None, Status::Ended(why));
        News::Changed
    }

    fn give_up(&mut self, why: Notice) -> News {
        let english = self.english_of(why);
        self.end(english)
    }

    /// Words `notice` for the [`Status`], and keeps it for [`Self::code_of`].
    fn english_of(&mut self, notice: Notice) -> String {
        let english = notice.to_string();
        self.keep_code(&english, Some(notice));
        english
    }

    fn keep_code(&mut self, english: &str, code: Option<Notice>) {
        if let Some(code) = code {
            self.codes.push_front((english.to_owned(), code));
            self.codes.truncate(CODES_KEPT);
        }
    }

    fn introduce(&self) {
        self.write(match (self.errand.clone(), self.token.clone()) {
            (Some(Errand::Watch(code)), _) => encode(&ExtraCommand::Watch { code }),
            (_, Some(token)) => encode(&Command::Rejoin { token }),
            (_, None) => encode(&Command::EnterLobby { name: self.name.clone() }),
        });
    }

    fn follow_extra(&mut self, envelope: Envelope<ExtraEvent>) -> News {
        match envelope.message {
            ExtraEvent::AtTable { table } => {
                let transport = self.transport.as_mut().and_then(|transport| transport.get_mut().ok());
                transport.into_iter().for_each(|transport| transport.aim_at(&table.code));
                self.table = Some(table);
            }
            ExtraEvent::NoSeat { reason, may_watch } => {
                self.keep_code(&reason, envelope.code);
                return News::NoSeat { reason, may_watch };
            }
            ExtraEvent::Queue { queue } => self.room.queue = queue,
            ExtraEvent::Standings { standings } => self.room.standings = Some(standings),
        }
        News::Changed
    }

    fn follow(&mut self, envelope: Envelope<Event>) -> Result<News, Box<dyn Error>> {
        let event = envelope.message;
        self.room.hear(&event);
        if let Event::Refused { reason, .. } | Event::Dismissed { reason, .. } | Event::Chat { text: reason, .. } =
            &event
        {
            self.keep_code(reason, envelope.code);
        }
        match event {
            Event::Dismissed { reason, retry: true } => self.status = Status::Dialling(Some(reason.to_string())),
            Event::Dismissed { reason, .. } => return Ok(self.end(reason.to_string())),
            Event::Welcome { version, .. } if version != VERSION => {
                return Ok(self.give_up(if version > VERSION { Notice::UpdateDevice } else { Notice::UpdateHost }));
            }
            Event::Welcome { .. } if self.errand.is_some() && !envelope.features.has(Features::INVITES) => {
                return Ok(self.give_up(Notice::NoInvitations));
            }
            Event::Welcome { .. } => {
                self.host_features = envelope.features;
                self.introduce();
            }
            // A lobby soon forgets whoever drops, so a refused token ends the session only in a game.
            Event::Refused { reason, .. } if self.status != Status::Connected => {
                if self.seating.is_some() || self.token.take().is_none() {
                    return Ok(self.end(reason.to_string()));
                }
                self.introduce();
            }
            Event::Refused { reason, seat } => return Ok(News::Refused { reason, seat }),
            // A host could otherwise wipe the notes that its dice are checked against.
            Event::Entered { .. } if self.seating.is_some() => return Err("a lobby opened during the game".into()),
            Event::Entered { name, token, .. } => {
                (self.name, self.token, self.status) = (name, Some(token), Status::Connected);
                if let Some(Errand::Join(code)) = self.errand.take()
                    && self.room.game_of(&self.name).is_none()
                {
                    self.send_extra(&ExtraCommand::JoinByCode { code });
                }
            }
            Event::Seated { name, board, players, seats, seal, record } => {
                let board = Arc::new(Board::from_layout(&board)?);
                let news = SeatNews::open(&seats, &board, players.len(), self.is_watching())?;
                let first = (&news[..], self.is_watching());
                let mut seating = Seating::new(name, board, players, seal, first, self.seating.as_ref());
                seating.reveal(record, &news[0])?;
                self.seating = Some(seating);
                self.status = Status::Connected;
                return Ok(News::Seated(news));
            }
            Event::Update { mover, by_timer, seats, record } => {
                let game = self.seating.as_mut().ok_or("a move came before any game")?;
                let seats = game.follow(&seats)?;
                game.reveal(record, &seats[0])?;
                return Ok(News::Moved { mover, by_timer, seats });
            }
            Event::Presence { seats, host } => {
                let game = self
                    .seating
                    .as_mut()
                    .filter(|game| game.players.len() == seats.len() && host.index() < seats.len());
                let game = game.ok_or("the players have changed")?;
                (game.presence, game.host) = (seats, host);
            }
            Event::Chat { from, text } => return Ok(News::Chat { from, text }),
            _ => {}
        }
        Ok(News::Changed)
    }
}
