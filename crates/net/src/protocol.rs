//! The messages: one JSON value in each WebSocket text frame.

use quayholm_rules::{Glimpse, Layout, Options, Seal, Seat, WrittenAction, WrittenFact};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use crate::envelope::Envelope;
pub use crate::extra::{Access, ExtraCommand, ExtraEvent, Leader, PastGame, Queue, Seeker, Standings, TableInfo, Wish};
pub use crate::features::Features;
pub use crate::host_command::HostCommand;
pub use crate::notice::Notice;
use crate::{Name, Remark, Token};

pub const VERSION: u32 = 1;
/// The largest command, in bytes. The longest chat message fits with every character escaped.
pub const MAX_COMMAND: usize = 8 << 10;

/// The longest code of a map that can be brought to a table, which leaves room for the command round it.
pub const MAX_MAP_CODE: usize = MAX_COMMAND - 64;

/// What a client sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Command {
    /// The first message, whose shape no version may change.
    Hello {
        version: u32,
    },
    EnterLobby {
        name: Name,
    },
    /// A request, in place of `EnterLobby`, to take up whatever the token's owner had.
    Rejoin {
        token: Token,
    },
    CreateGame {
        name: Name,
        options: TableOptions,
        password: Option<Name>,
    },
    JoinGame {
        game: GameId,
        password: Option<Name>,
    },
    /// A request to seat one more person at the sender's device.
    AddGuest {
        name: Name,
    },
    GameOptionsChanged {
        options: TableOptions,
        bots: Vec<BotSeat>,
    },
    StartGame,
    LeaveGame,
    LeaveLobby,
    Chat {
        text: Remark,
    },
    Act {
        seat: Seat,
        ticket: u32,
        action: WrittenAction,
    },
    /// A request to undo the seat's last move, if its update said that it may.
    TakeBack {
        seat: Seat,
        ticket: u32,
    },
    /// A request to have a bot play an absent person's seat until they return, or the sender's own for good.
    Lend {
        seat: Seat,
    },
}

/// What a host sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Event {
    Welcome {
        version: u32,
        maps: Vec<MapOffer>,
    },
    /// The receiver's own entry into the lobby.
    Entered {
        name: Name,
        token: Token,
        users: Vec<Name>,
        games: Vec<Listing>,
    },
    UserEntered {
        user: Name,
    },
    UserLeft {
        user: Name,
    },
    UserDisconnected {
        user: Name,
    },
    GameCreated {
        game: Listing,
    },
    GameJoined {
        game: Listing,
        user: Name,
        seat: Seat,
    },
    GameOptionsChanged {
        game: Listing,
    },
    /// A user's departure from a game that has not started. A game with no person left in it is gone.
    UserLeftGame {
        game: Listing,
        user: Name,
    },
    /// The start of a game. It and its people leave the lobby.
    GameStarted {
        game: GameId,
    },
    /// The game that the device is in, sent at the start and on each rejoin, with the whole history as the facts.
    Seated {
        name: Name,
        board: Box<Layout>,
        players: Vec<Occupant>,
        seats: Vec<SeatUpdate>,
        /// The seal on the dice, or `None` for a game from before dice were sealed.
        seal: Option<Seal>,
        /// The text of the record once the game is over, as in `Update`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        record: Option<String>,
    },
    /// The news of each move, made by `mover` or by the turn timer in their stead.
    Update {
        mover: Seat,
        by_timer: bool,
        seats: Vec<SeatUpdate>,
        /// The text of the game's record, once the game is over. It holds the secret of the dice.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        record: Option<String>,
    },
    /// The presence of each seat's player. `host` may lend seats.
    Presence {
        seats: Vec<Presence>,
        host: Seat,
    },
    /// A line of chat. `from` is `None` for the host program itself.
    Chat {
        from: Option<Name>,
        text: Remark,
    },
    /// The answer to a command that changed nothing. `seat` is that of a refused `Act`.
    Refused {
        reason: Remark,
        seat: Option<Seat>,
    },
    /// The notice that the connection is about to close; `retry` says whether dialling again may help.
    /// No version may change this shape.
    Dismissed {
        reason: Remark,
        retry: bool,
    },
}

pub type GameId = u32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TableOptions {
    pub map: Name,
    pub rules: Options,
    /// How long each person may keep the table waiting in one turn.
    pub turn_seconds: Option<u16>,
    /// Whether bots pause so that they can be followed.
    pub paced: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct BotSeat {
    pub seat: Seat,
    pub level: Name,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MapOffer {
    pub name: Name,
    /// The fewest and the most players that the map seats.
    pub seats: [usize; 2],
    pub target: u8,
}

/// A game that has not started.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Listing {
    pub id: GameId,
    pub name: Name,
    pub host: Name,
    pub has_password: bool,
    pub options: TableOptions,
    /// The seats, taken or free, as many as the map allows.
    pub seats: Vec<Option<Occupant>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Occupant {
    /// A person. `user` is whose device they play on.
    Person {
        name: Name,
        user: Name,
    },
    Bot {
        name: Name,
        level: Name,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SeatUpdate {
    pub view: Glimpse,
    pub facts: Vec<WrittenFact>,
    /// The number to be sent back with the seat's next action.
    pub ticket: u32,
    /// The seconds that the seat has left on the turn timer, if there is one.
    pub seconds_left: Option<u16>,
    /// How many of the latest facts belonged to a move that has been taken back.
    #[serde(default)]
    pub forgets: usize,
    #[serde(default)]
    pub may_take_back: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Presence {
    Here,
    Away,
    Lent,
}

impl Occupant {
    pub fn name(&self) -> &Name {
        let (Self::Person { name, .. } | Self::Bot { name, .. }) = self;
        name
    }

    pub fn user(&self) -> Option<&Name> {
        if let Self::Person { user, .. } = self { Some(user) } else { None }
    }
}

impl Listing {
    /// Lists the user behind each seat that a person has, in seat order.
    pub fn users(&self) -> impl Iterator<Item = &Name> {
        self.seats.iter().flatten().filter_map(Occupant::user)
    }

    pub fn bots(&self) -> Vec<BotSeat> {
        let bot = |(index, occupant): (usize, &Option<Occupant>)| match occupant {
            Some(Occupant::Bot { level, .. }) => {
                Some(BotSeat { seat: Seat::try_from(index as u8).ok()?, level: level.clone() })
            }
            _ => None,
        };
        self.seats.iter().enumerate().filter_map(bot).collect()
    }
}

/// Reads a message from its text.
/// It goes through a plain value first, so that the limit of 127 levels holds even inside keys that are ignored.
pub fn decode<Message: DeserializeOwned>(text: &str) -> serde_json::Result<Message> {
    serde_json::from_value(serde_json::from_str(text)?)
}

pub fn encode(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("a message is plain data")
}
