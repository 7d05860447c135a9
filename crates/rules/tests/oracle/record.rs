//! The file of recorded games: one JSON object a line, gzipped or plain.

use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use flate2::read::MultiGzDecoder;
use quayholm_rules::{Cards, DevCard, Resource, Seat};
use serde::Deserialize;
use serde_json::{Map, Value};

/// The order of the file's resource counts.
pub const RESOURCES: [Resource; 5] =
    [Resource::Lumber, Resource::Brick, Resource::Wool, Resource::Grain, Resource::Ore];
/// The order of the file's development card counts.
pub const DEVCARDS: [DevCard; 5] =
    [DevCard::Soldier, DevCard::RoadBuilding, DevCard::YearOfPlenty, DevCard::Monopoly, DevCard::VictoryPoint];

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

pub type Axial = [i16; 2];
pub type Keys = Map<String, Value>;

#[derive(Deserialize)]
pub struct Game {
    pub format: u32,
    /// The game's seed, which only names it in a report.
    #[serde(default)]
    pub seed: Value,
    pub players: usize,
    pub hexes: Vec<Hex>,
    pub corners: Vec<[Axial; 3]>,
    pub edges: Vec<[Axial; 2]>,
    pub harbours: Vec<Harbour>,
    pub robber: usize,
    pub steps: Vec<Step>,
    pub end: String,
    /// A last step that the recording engine got wrong, with the values that its referee gave.
    pub disputed: Option<Step>,
}

#[derive(Deserialize)]
pub struct Hex {
    pub at: Axial,
    pub resource: Option<Good>,
    pub number: Option<u8>,
}

#[derive(Deserialize)]
pub struct Harbour {
    pub edge: usize,
    pub resource: Option<Good>,
}

#[derive(Deserialize)]
pub struct Step {
    #[serde(rename = "p")]
    pub seat: Seat,
    #[serde(flatten)]
    pub action: Move,
    pub legal: Keys,
    pub after: Keys,
}

/// A recorded move. Places are indices into the game's own lists.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Move {
    Settlement { corner: usize },
    City { corner: usize },
    Road { edge: usize },
    Roll { dice: [u8; 2] },
    Discard { cards: Counts },
    Robber { hex: usize, victim: Option<Seat>, stolen: Option<Good> },
    Buy { card: Card },
    Knight,
    RoadBuilding,
    YearOfPlenty { cards: Counts },
    Monopoly { resource: Good },
    BankTrade { give: Good, rate: u8, get: Good },
    PlayerTrade { with: Seat, give: Counts, get: Counts },
    End,
}

/// A resource as the file names it. The variants are in the order of [`RESOURCES`].
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Good {
    Wood,
    Brick,
    Sheep,
    Wheat,
    Ore,
}

/// A development card as the file names it. The variants are in the order of [`DEVCARDS`].
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Card {
    Knight,
    RoadBuilding,
    YearOfPlenty,
    Monopoly,
    VictoryPoint,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Counts([u8; 5]);

impl From<Good> for Resource {
    fn from(good: Good) -> Self {
        RESOURCES[good as usize]
    }
}

impl From<Card> for DevCard {
    fn from(card: Card) -> Self {
        DEVCARDS[card as usize]
    }
}

impl From<Counts> for Cards {
    fn from(counts: Counts) -> Self {
        RESOURCES.into_iter().zip(counts.0).map(|(resource, count)| Self::of(resource, count)).sum()
    }
}

pub fn read(path: &Path) -> Result<Vec<Game>, String> {
    let file = std::fs::read(locate(path)?).map_err(|why| format!("cannot read the file: {why}"))?;
    let file = file.as_slice();
    let zipped = file.starts_with(&GZIP_MAGIC);
    let bytes: Box<dyn Read> = if zipped { Box::new(MultiGzDecoder::new(file)) } else { Box::new(file) };

    let mut games = Vec::new();
    for (number, line) in (1..).zip(BufReader::new(bytes).lines()) {
        let line = line.map_err(|why| format!("cannot read line {number}: {why}"))?;
        if line.trim().is_empty() {
            continue;
        }
        let game: Game = serde_json::from_str(&line).map_err(|why| format!("line {number} is not a game: {why}"))?;
        if game.format != 1 {
            return Err(format!("line {number} is in format {}, and only format 1 is known", game.format));
        }
        games.push(game);
    }
    if games.is_empty() { Err("the file holds no games".into()) } else { Ok(games) }
}

/// Finds the file at `path`, from the workspace root or from the crate.
/// Cargo runs tests in the crate's folder, wherever the command was typed.
fn locate(path: &Path) -> Result<PathBuf, String> {
    let candidates = [Path::new("../..").join(path), path.to_owned()];
    let found = candidates.into_iter().find(|candidate| candidate.is_file());
    found.ok_or_else(|| "no such file (a relative path starts at the workspace root or at the crate)".into())
}
