//! A map's file as it is written, and how a fault in it is reported.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::io::Read;
use std::str::FromStr;

use serde::Deserialize;
use strum::VariantNames;
use toml::Spanned;

use crate::board::terrain::is_chit;
use crate::{Resource, Supply, Terrain};

/// The size limit of a map's file, in KiB. Our largest map takes about a fortieth of this.
const MAX_KIBIBYTES: u64 = 64;

/// Why a map cannot be used. Whoever opened the file adds its name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct BadMap {
    /// The line at fault, counted from 1. `None` if the file could not be read as a whole.
    pub line: Option<usize>,
    pub cause: String,
}

impl Display for BadMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

/// A place in the file: some lines above the one that holds a byte.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub byte: usize,
    pub lines_above: usize,
}

impl<T> From<&Spanned<T>> for Spot {
    fn from(value: &Spanned<T>) -> Self {
        Self { byte: value.span().start, lines_above: 0 }
    }
}

pub(super) struct Fault(Spot, String);

pub(super) fn fault(spot: impl Into<Spot>, cause: impl Display) -> Fault {
    Fault(spot.into(), cause.to_string())
}

impl Fault {
    pub fn locate(self, text: &str) -> BadMap {
        let Self(spot, cause) = self;
        let line_ends = text.bytes().take(spot.byte).filter(|&byte| byte == b'\n').count();
        BadMap { line: Some(line_ends.saturating_sub(spot.lines_above) + 1), cause }
    }
}

/// How many there are of each word.
pub(super) type Counts = BTreeMap<Spanned<String>, u8>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MapFile {
    pub title: Spanned<String>,
    #[serde(default)]
    pub blurb: String,
    pub seats: Spanned<Pair>,
    pub target: Spanned<u8>,
    #[serde(default)]
    pub supply: Supply,
    #[serde(default)]
    pub ships: bool,
    pub island_bonus: Option<Spanned<u8>>,
    #[serde(default)]
    pub trade_routes: bool,
    pub grid: Spanned<String>,
    pub robber: Option<Spanned<Pair>>,
    #[serde(default)]
    pub robber_off_board: bool,
    pub pirate: Option<Spanned<Pair>>,
    #[serde(default)]
    pub ports: Vec<PortEntry>,
    #[serde(default)]
    pub port_kinds: Counts,
    #[serde(default)]
    pub fog_terrains: Counts,
    #[serde(default)]
    pub fog_numbers: Vec<Spanned<u8>>,
    #[serde(default)]
    pub reserve_numbers: Vec<Spanned<u8>>,
    #[serde(rename = "island")]
    pub islands: Vec<IslandEntry>,
}

/// Exactly two numbers. A tuple would let a third pass unseen.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Vec<u8>")]
pub(super) struct Pair(pub [u8; 2]);

impl TryFrom<Vec<u8>> for Pair {
    type Error = &'static str;

    fn try_from(numbers: Vec<u8>) -> Result<Self, Self::Error> {
        numbers.try_into().map(Self).map_err(|_| "this takes two numbers, such as [2, 4]")
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PortEntry {
    pub at: Spanned<Pair>,
    pub side: Spanned<String>,
    pub kind: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct IslandEntry {
    pub name: Spanned<String>,
    #[serde(default)]
    pub start: bool,
    pub marks: BTreeMap<Spanned<String>, Spanned<String>>,
    #[serde(default)]
    pub terrains: Counts,
    #[serde(default)]
    pub numbers: Vec<Spanned<u8>>,
    #[serde(default)]
    pub spiral: bool,
    #[serde(default)]
    pub ports_to_place: Counts,
}

/// A side of a hex, named by its direction. The variants are in the order of [`TileAt::sides`](crate::TileAt::sides).
#[derive(Clone, Copy, strum::EnumString, strum::VariantNames)]
#[strum(ascii_case_insensitive)]
pub(super) enum Compass {
    NE,
    E,
    SE,
    SW,
    W,
    NW,
}

#[derive(Clone, Copy, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(super) enum PortKind {
    Brick,
    Grain,
    #[strum(serialize = "lumber", to_string = "wood")]
    Lumber,
    Ore,
    Wool,
    Any,
}

impl PortKind {
    pub fn resource(self) -> Option<Resource> {
        Resource::ALL.get(self as usize).copied()
    }
}

pub(super) fn read_text(file: impl Read) -> Result<String, BadMap> {
    let whole = |cause| BadMap { line: None, cause };
    let limit = MAX_KIBIBYTES << 10;
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes).map_err(|error| whole(format!("it cannot be read: {error}")))?;
    if bytes.len() as u64 > limit {
        return Err(whole(format!("it is too large: the limit is {MAX_KIBIBYTES} KiB")));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    if text.trim().is_empty() { Err(whole("it is empty".to_owned())) } else { Ok(text.into_owned()) }
}

pub(super) fn parse(text: &str) -> Result<MapFile, Fault> {
    toml::from_str(text).map_err(|error| {
        let spot = Spot { byte: error.span().map_or(0, |span| span.start), lines_above: 0 };
        fault(spot, error.message().replace(" field `", " key `"))
    })
}

/// Parses `text` as one of the words for a `what`, in any letter case.
pub(super) fn word<T: FromStr + VariantNames>(what: &str, text: &str, spot: impl Into<Spot>) -> Result<T, Fault> {
    let unknown = |_| fault(spot, format!("unknown {what} `{text}`, expected one of {}", T::VARIANTS.join(", ")));
    text.trim().parse().map_err(unknown)
}

/// Lists each word as often as it is counted, sorted by `rank` so that the order of the keys changes nothing.
fn counted<T: FromStr + VariantNames + Copy>(what: &str, counts: &Counts, rank: fn(&T) -> u8) -> Result<Vec<T>, Fault> {
    let mut all = Vec::new();
    for (name, &count) in counts {
        all.extend(std::iter::repeat_n(word::<T>(what, name.get_ref(), name)?, count.into()));
    }
    all.sort_by_key(rank);
    Ok(all)
}

pub(super) fn terrains(counts: &Counts) -> Result<Vec<Terrain>, Fault> {
    counted("terrain", counts, |&terrain| terrain as u8)
}

pub(super) fn port_kinds(counts: &Counts) -> Result<Vec<Option<Resource>>, Fault> {
    Ok(counted::<PortKind>("kind of port", counts, |&kind| kind as u8)?.into_iter().map(PortKind::resource).collect())
}

pub(super) fn chit(number: Option<u8>, spot: impl Into<Spot>) -> Result<u8, Fault> {
    number.filter(|&number| is_chit(number)).ok_or_else(|| fault(spot, "a hex's number is 2 to 6 or 8 to 12"))
}

pub(super) fn chits(numbers: &[Spanned<u8>]) -> Result<Vec<u8>, Fault> {
    numbers.iter().map(|number| chit(Some(*number.get_ref()), number)).collect()
}
