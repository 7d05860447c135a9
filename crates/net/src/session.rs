//! One device's stay with a host, through any number of dropped connections.

use std::error::Error;
use std::sync::{Arc, Mutex};

use quayholm_rules::{Board, GameAction, Seat};

use crate::protocol::{Command, Envelope, Event, Features, HostCommand, VERSION, encode};
use crate::{Name, Remark, Room, SeatNews, Seating, Token, Transport, TransportEvent};

/// A client. Nothing that a host sends is passed on until it has been checked.
pub struct Session {
    transport: Option<Mutex<Box<dyn Transport>>>,
    host_features: Features,
    status: Status,
    name: Name,
    token: Option<Token>,
    room: Room,
    seating: Option<Seating>,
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
        Self::over(crate::socket::Socket::open(address, wake), name, token)
    }

    /// Begins a session over any transport. It rejoins with `token` if the host knows it, or else enters the lobby.
    pub fn over(transport: impl Transport + 'static, name: Name, token: Option<Token>) -> Self {
        Self { transport: Some(Mutex::new(Box::new(transport))), token, ..Self::detached(name) }
    }

    /// Makes a session with no transport, for a program that brings a host's messages to [`Session::hear`] itself.
    pub fn detached(name: Name) -> Self {
        let (status, host_features) = (Status::Dialling(None), Features::default());
        Self { transport: None, host_features, status, name, token: None, room: Room::default(), seating: None }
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
            TransportEvent::Failed(why) => return Some(self.end(why)),
            TransportEvent::Lost(why) => self.status = Status::Dialling(Some(why)),
            TransportEvent::Connected => {
                let hello = Envelope::new(Command::Hello { version: VERSION });
                self.write(hello.with_features(Features::supported()).encode());
            }
        }
        Some(News::Changed)
    }

    /// Takes in one message. One that makes no sense ends the session.
    pub fn hear(&mut self, text: &str) -> News {
        let news = Envelope::decode(text).map_err(Box::from).and_then(|envelope| self.follow(envelope));
        news.unwrap_or_else(|why| {
            self.end(format!("The host sent something that makes no sense: {:.200}.", why.to_string()))
        })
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

    fn introduce(&self) {
        let name = self.name.clone();
        self.write(encode(&self.token.clone().map_or(Command::EnterLobby { name }, |token| Command::Rejoin { token })));
    }

    fn follow(&mut self, envelope: Envelope<Event>) -> Result<News, Box<dyn Error>> {
        let event = envelope.message;
        self.room.hear(&event);
        match event {
            Event::Dismissed { reason, retry: true } => self.status = Status::Dialling(Some(reason.to_string())),
            Event::Dismissed { reason, .. } => return Ok(self.end(reason.to_string())),
            Event::Welcome { version, .. } if version != VERSION => {
                let behind = if version > VERSION { "this device" } else { "the host" };
                return Ok(self.end(format!("The versions differ: update Quayholm on {behind}.")));
            }
            Event::Welcome { .. } => {
                self.host_features = envelope.features;
                self.introduce();
            }
            // A lobby soon forgets whoever drops, so only a game's token is worth mourning.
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
            }
            Event::Seated { name, board, players, seats, seal, record } => {
                let board = Arc::new(Board::from_layout(&board)?);
                let news = SeatNews::open(&seats, &board, players.len())?;
                let mut seating = Seating::new(name, board, players, seal, &news, self.seating.as_ref());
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
