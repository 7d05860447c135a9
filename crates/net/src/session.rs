//! One device's stay with a host, through any number of dropped connections.

use std::error::Error;
use std::sync::Arc;

use quayholm_rules::{Board, Fact, GameAction, OwnedView, Record, Seal, Seat, SeatSet};
use tokio::sync::mpsc;
use tokio::sync::mpsc::error::TryRecvError;

use crate::link::{Signal, dial};
use crate::protocol::{Command, Event, Occupant, Presence, SeatUpdate, VERSION, decode, encode};
use crate::witness::Witness;
use crate::{Address, Name, Remark, Revealed, Room, Token};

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

/// The game that the device is in.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Seating {
    pub name: Name,
    pub board: Arc<Board>,
    pub players: Vec<Occupant>,
    /// The device's own.
    pub seats: SeatSet,
    pub presence: Vec<Presence>,
    pub host: Seat,
    pub seal: Option<Seal>,
    /// Once the game is over.
    pub revealed: Option<Revealed>,
    witness: Witness,
}

impl Seating {
    fn reveal(&mut self, record: Option<String>, last: &SeatNews) -> Result<(), Box<dyn Error>> {
        let Some(record) = record.map(|text| Record::read(text.as_bytes())).transpose()? else { return Ok(()) };
        let same_board = *record.game().board() == self.board;
        let revealed = self.witness.judge(record, last.view.view().public).filter(|_| same_board);
        self.revealed = Some(revealed.ok_or("its record is of another game")?);
        Ok(())
    }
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

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SeatNews {
    pub view: OwnedView,
    pub facts: Vec<Fact>,
    pub ticket: u32,
    pub seconds_left: Option<u16>,
    /// How many of the latest facts to forget first, after a move was taken back.
    pub forgets: usize,
    pub may_take_back: bool,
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
            Event::Entered { name, token, .. } => {
                (self.name, self.token, self.seating, self.status) = (name, Some(token), None, Status::Connected);
            }
            Event::Seated { name, board, players, seats, seal, record } => {
                let board = Arc::new(Board::from_layout(&board)?);
                let news = open(&seats, &board, players.len())?;
                let (seats, presence) = (seats_of(&news), vec![Presence::Here; players.len()]);
                let witness = Witness::seated(self.seating.as_ref().map(|game| &game.witness), seal, &news[0].facts);
                let (host, revealed) = Default::default();
                let mut seating = Seating { name, board, players, seats, presence, host, seal, revealed, witness };
                seating.reveal(record, &news[0])?;
                self.seating = Some(seating);
                self.status = Status::Connected;
                return Ok(News::Seated(news));
            }
            Event::Update { mover, by_timer, seats, record } => {
                let game = self.seating.as_mut().ok_or("a move came before any game")?;
                let seats = open(&seats, &game.board, game.players.len())?;
                (seats_of(&seats) == game.seats).then_some(()).ok_or("the seats have changed")?;
                game.witness.watch(&seats[0].facts);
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

fn seats_of(news: &[SeatNews]) -> SeatSet {
    news.iter().map(|news| news.view.view().seat).collect()
}

fn open(updates: &[SeatUpdate], board: &Arc<Board>, players: usize) -> Result<Vec<SeatNews>, Box<dyn Error>> {
    let open_one = |update: &SeatUpdate| -> Result<_, Box<dyn Error>> {
        let view = update.view.open(board)?;
        let seats = view.view().public.seats();
        let facts: Option<_> = update.facts.iter().map(|fact| fact.on(board, seats)).collect();
        let facts = facts.ok_or("something happened that cannot")?;
        let SeatUpdate { ticket, seconds_left, forgets, may_take_back, .. } = *update;
        Ok(SeatNews { view, facts, ticket, seconds_left, forgets, may_take_back })
    };
    let news: Vec<_> = updates.iter().take(players + 1).map(open_one).collect::<Result<_, _>>()?;
    let public = news.first().ok_or("it gives this device no seat")?.view.view().public;
    let agree = news.iter().all(|other| other.view.view().public == public) && seats_of(&news).len() == news.len();
    if agree && public.seats().len() == players { Ok(news) } else { Err("the seats see different games".into()) }
}
