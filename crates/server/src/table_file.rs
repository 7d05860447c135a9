//! Who sits at a table, as it is kept in the table's folder.

use std::fs;
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, ensure};
use quayholm_game::Storage;
use quayholm_net::protocol::{Access, Features, Occupant, decode, encode};
use quayholm_net::{Name, TableCode, Token};
use quayholm_rules::{Seat, SeatSet};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
const FILE_NAME: &str = "table.json";
const MAX_BYTES: u64 = 64 << 10;

/// The file that says who sits at a table and how it is run, kept beside its game's record.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct TableFile {
    version: u32,
    pub name: Name,
    pub turn_seconds: Option<u16>,
    pub paced: bool,
    pub players: Vec<Occupant>,
    /// The devices at the table, the host first.
    pub members: Vec<Member>,
    /// The features without which a client cannot follow its game.
    #[serde(default, skip_serializing_if = "Features::is_empty")]
    pub needs: Features,
    /// The seats that their people have left to bots for good.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub resigned: Vec<Seat>,
    /// The seats that bots play in their people's stead, the resigned ones among them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lent: Vec<Seat>,
    /// How often the table has been opened again from its folder.
    #[serde(default)]
    pub wakings: u32,
    /// The code that invites to it. A table from before there were codes has none.
    #[serde(default)]
    pub code: Option<TableCode>,
    #[serde(default)]
    pub access: Access,
    #[serde(default)]
    pub ended: bool,
    /// Whether its result is known to be in the ratings.
    #[serde(default)]
    pub counted: bool,
}

/// One device at a table.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Member {
    pub name: Name,
    pub token: Token,
    pub seats: SeatSet,
    /// Whether the table's host has sent it away for good.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub removed: bool,
    /// The fingerprint of its player's key, in a game among strangers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// Since when it has been away from a game among strangers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub away_since: Option<SystemTime>,
}

impl Member {
    pub fn new(name: Name, token: Token, seats: SeatSet) -> Self {
        Self { name, token, seats, removed: false, player: None, away_since: None }
    }
}

impl TableFile {
    pub fn new(
        name: Name,
        turn_seconds: Option<u16>,
        paced: bool,
        players: Vec<Occupant>,
        members: Vec<Member>,
        needs: Features,
    ) -> Self {
        Self {
            version: VERSION,
            name,
            turn_seconds,
            paced,
            players,
            members,
            needs,
            resigned: Vec::new(),
            lent: Vec::new(),
            wakings: 0,
            code: None,
            access: Access::default(),
            ended: false,
            counted: false,
        }
    }

    /// Says whether its people are strangers who found it.
    pub fn is_match(&self) -> bool {
        self.members.iter().any(|member| member.player.is_some())
    }

    pub fn awaits_counting(&self) -> bool {
        self.is_match() && self.members.len() > 1 && !self.counted
    }

    pub fn has_resigned(&self, member: &Member) -> bool {
        member.seats.iter().all(|seat| self.resigned.contains(&seat))
    }

    /// Returns which member plays `seat`, unless a bot does.
    pub fn member_in(&self, seat: Seat) -> Option<usize> {
        self.members.iter().position(|member| member.seats.contains(seat))
    }

    /// Lists the seats that are not bots'.
    pub fn people(&self) -> impl Iterator<Item = Seat> + use<> {
        self.members.iter().flat_map(|member| member.seats.iter()).collect::<SeatSet>().iter()
    }

    pub fn read(folder: &Path) -> anyhow::Result<Self> {
        let path = folder.join(FILE_NAME);
        let read = || {
            ensure!(path.metadata()?.len() <= MAX_BYTES, "it is too large");
            let table_file: Self = decode(&encoding_rs::UTF_8.decode(&fs::read(&path)?).0)?;
            ensure!(table_file.version <= VERSION, "it is from a newer Quayholm");
            let seated =
                |seats: SeatSet| !seats.is_empty() && seats.iter().all(|seat| seat.index() < table_file.players.len());
            ensure!(
                table_file.members.iter().all(|member| seated(member.seats)),
                "a member has a seat that the game lacks"
            );
            Ok(table_file)
        };
        read().with_context(|| path.display().to_string())
    }

    /// Queues the writing of the file. Like all that `storage` writes, it is readable by its owner alone.
    pub fn store(&self, storage: &mut Storage) {
        storage.store(FILE_NAME, encode(self));
    }
}
