//! One device's stay with a host, through any number of dropped connections.

use std::error::Error;
use std::sync::Arc;

use quayholm_rules::{Board, GameAction, Seat};
use tokio::sync::mpsc;
use tokio::sync::mpsc::error::TryRecvError;

use crate::link::{Signal, dial};
use crate::protocol::{Command, Event, VERSION, decode, encode};
use crate::{Address, Name, Remark, Room, SeatNews, Seating, Token};

/// A client. Nothing that a host sends is passed on until it has been checked.
pub struct Session {
    signals: Option<mpsc::Receiver<Signal>>,
    outbox: Option<mpsc::UnboundedSender<String>>,
    status: Status,
    name: Name,
    token: Option<Token>,
    room: Room,
    seating: Option<Seating>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    /// With why the last attempt failed, if one has.
    Dialling(Option<String>),
    Connected,
    /// Dialling again would not help.
    Ended(String),
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum News {
    /// The status, the lobby or somebody's presence has changed.
    Changed,
    /// The game has begun, or has been rejoined. The facts are its whole history.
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
    /// Rejoins with `token` if the host knows it, or else enters the lobby. `wake` is called when there is news.
    pub fn open(address: Address, name: Name, token: Option<Token>, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { signals: Some(dial(address, Arc::new(wake))), token, ..Self::detached(name) }
    }

    /// With no socket, for a program that brings a host's messages to [`Session::hear`] itself.
    pub fn detached(name: Name) -> Self {
        let status = Status::Dialling(None);
        Self { signals: None, outbox: None, status, name, token: None, room: Room::default(), seating: None }
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn name(&self) -> &Name {
        &self.name
    }

    /// Keep it, to rejoin after a restart.
    pub fn token(&self) -> Option<&Token> {
        self.token.as_ref()
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn seating(&self) -> Option<&Seating> {
        self.seating.as_ref()
    }

    /// Returns whether there was a connection to send it on.
    pub fn send(&self, command: &Command) -> bool {
        self.status == Status::Connected && self.write(command)
    }

    pub fn act(&self, seat: Seat, ticket: u32, action: GameAction) -> bool {
        (self.seating.as_ref())
            .is_some_and(|game| self.send(&Command::Act { seat, ticket, action: action.written(&game.board) }))
    }

    /// The next news, if any has come.
    pub fn poll(&mut self) -> Option<News> {
        let signal = match self.signals.as_mut()?.try_recv() {
            // The TLS library panics on a processor that lacks the instructions it needs.
            Err(TryRecvError::Disconnected) => {
                return Some(self.end("This device cannot make that connection.".into()));
            }
            signal => signal.ok()?,
        };
        match signal {
            Signal::Text(text) => return Some(self.hear(&text)),
            Signal::Up(outbox) => {
                self.outbox = Some(outbox);
                self.write(&Command::Hello { version: VERSION });
            }
            Signal::Down(why) => (self.outbox, self.status) = (None, Status::Dialling(Some(why))),
        }
        Some(News::Changed)
    }

    /// Takes in one message. One that makes no sense ends the session.
    pub fn hear(&mut self, text: &str) -> News {
        let news = decode(text).map_err(Box::from).and_then(|event| self.follow(event));
        news.unwrap_or_else(|why| {
            self.end(format!("The host sent something that makes no sense: {:.200}.", why.to_string()))
        })
    }

    fn write(&self, command: &Command) -> bool {
        self.outbox.as_ref().is_some_and(|outbox| outbox.send(encode(command)).is_ok())
    }

    fn end(&mut self, why: String) -> News {
        (self.signals, self.outbox, self.status) = (None, None, Status::Ended(why));
        News::Changed
    }

    fn introduce(&self) {
        let name = self.name.clone();
        self.write(&self.token.clone().map_or(Command::EnterLobby { name }, |token| Command::Rejoin { token }));
    }

    fn follow(&mut self, event: Event) -> Result<News, Box<dyn Error>> {
        self.room.hear(&event);
        match event {
            Event::Dismissed { reason, retry: true } => self.status = Status::Dialling(Some(reason.to_string())),
            Event::Dismissed { reason, .. } => return Ok(self.end(reason.to_string())),
            Event::Welcome { version, .. } if version != VERSION => {
                let behind = if version > VERSION { "this device" } else { "the host" };
                return Ok(self.end(format!("The versions differ: update Quayholm on {behind}.")));
            }
            Event::Welcome { .. } => self.introduce(),
            // A lobby forgets whoever drops, so only a game's token is worth mourning.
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
