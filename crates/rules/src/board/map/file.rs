//! A map's file as it is written, and the words in it.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::Deserialize;
use strum::VariantNames;
use toml::Spanned;

use super::faults::{Fault, MapFault, Spot, fault};
use crate::board::terrain::is_chit;
use crate::{DevCard, Gift, Resource, Terrain, TileSet};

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
    pub supply: Option<Spanned<String>>,
    pub pieces: Option<Spanned<Counts>>,
    pub bank: Option<Spanned<u8>>,
    pub deck: Option<Spanned<Counts>>,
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
    pub no_pirate: bool,
    #[serde(default)]
    pub no_setup: Vec<CornerEntry>,
    #[serde(default)]
    pub gifts: Vec<GiftEntry>,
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
    #[serde(default, rename = "region")]
    pub regions: Vec<RegionEntry>,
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
    #[serde(default)]
    pub closed: bool,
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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CornerEntry {
    pub at: Spanned<Pair>,
    /// One of the hex's corners, or with `None` all six.
    pub corner: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GiftEntry {
    pub at: Spanned<Pair>,
    pub side: Spanned<String>,
    pub kind: Spanned<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RegionEntry {
    pub name: Spanned<String>,
    pub bonus: Spanned<u8>,
    pub hexes: Vec<Spanned<Pair>>,
}

/// A corner of a hex, in the order of [`TileAt::corners`](crate::TileAt::corners).
#[derive(Clone, Copy, strum::EnumString, strum::VariantNames)]
#[strum(ascii_case_insensitive)]
pub(super) enum Point {
    N,
    NE,
    SE,
    S,
    SW,
    NW,
}

#[derive(Clone, Copy, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(super) enum SupplyName {
    Standard,
    Large,
}

/// A kind of piece, in the order of [`Stock::counts`](crate::Stock::counts).
#[derive(Clone, Copy, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(super) enum PieceName {
    Roads,
    Ships,
    Settlements,
    Cities,
}

/// A development card, in the order of [`DevCard::ALL`].
#[derive(Clone, Copy, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub(super) enum CardName {
    Knight,
    RoadCrew,
    Windfall,
    Levy,
    Landmark,
}

impl CardName {
    pub fn card(self) -> DevCard {
        DevCard::ALL[self as usize]
    }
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

    pub fn name_of(resource: Option<Resource>) -> &'static str {
        Self::VARIANTS[resource.map_or(Self::Any as usize, |resource| resource as usize)]
    }
}

/// Reads a gift from "point", "card", "port", "ore port" and the like.
pub(super) fn gift(text: &Spanned<String>) -> Result<Gift, Fault> {
    match text.get_ref().to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
        ["point"] => Ok(Gift::Point),
        ["card"] => Ok(Gift::Card),
        ["port"] => Ok(Gift::Harbour(None)),
        [kind, "port"] => Ok(Gift::Harbour(word::<PortKind>("kind of port", kind, text)?.resource())),
        _ => Err(fault(text, "a gift is a \"point\", a \"card\", or a port such as \"any port\" or \"ore port\"")),
    }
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
    if let Some(excess) = numbers.get(TileSet::CAPACITY) {
        return Err(Fault::of(excess, MapFault::TooManyNumbers(numbers.len())));
    }
    numbers.iter().map(|number| chit(Some(*number.get_ref()), number)).collect()
}
