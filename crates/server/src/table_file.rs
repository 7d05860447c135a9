//! Who sits at a table, as it is kept in the table's folder.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, ensure};
use quayholm_net::protocol::{Features, Occupant, decode, encode};
use quayholm_net::{Name, Token};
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
}

/// One device at a table.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Member {
    pub name: Name,
    pub token: Token,
    pub seats: SeatSet,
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
        Self { version: VERSION, name, turn_seconds, paced, players, members, needs, resigned: Vec::new() }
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

    /// Writes the file into `folder`. It is readable by its owner alone, as a temporary file is.
    pub fn write(&self, folder: &Path) -> anyhow::Result<()> {
        fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(encode(self).as_bytes())?;
        file.as_file().sync_data()?;
        file.persist(folder.join(FILE_NAME))?;
        Ok(())
    }
}
