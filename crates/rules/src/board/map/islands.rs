//! One island of a map's file: what its marks mean, and what is shuffled onto it.

use std::collections::BTreeMap;

use hexx::Hex;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::deal::Pool;
use super::drawing::{Drawing, NOTHING, SEA};
use super::faults::{Fault, fault};
use super::file::{self, IslandEntry};
use crate::{Board, Terrain, TileAt, TileId, TileLayout};

/// What a mark of the grid stands for.
#[derive(Clone, Copy)]
pub(super) struct Meaning {
    pub island: usize,
    /// The terrain, or `None` if it is shuffled.
    terrain: Option<Terrain>,
    pub number: Number,
}

/// How a hex comes by its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Number {
    #[default]
    Shuffled,
    Fixed(u8),
    /// None until a road or a ship reaches it.
    Numberless,
    /// None ever.
    Barren,
}

impl Meaning {
    /// Reads a meaning from "any", "gold", "gold 4", "any numberless" and the like.
    fn read(island: usize, text: &Spanned<String>) -> Result<Self, Fault> {
        let words = text.get_ref().trim();
        let (first, second) = words.split_once(char::is_whitespace).unwrap_or((words, ""));
        let terrain = (!first.eq_ignore_ascii_case("any")).then(|| file::word("terrain", first, text)).transpose()?;
        let number = match second.trim() {
            "" => Number::Shuffled,
            word if word.eq_ignore_ascii_case("numberless") => Number::Numberless,
            word if word.eq_ignore_ascii_case("barren") => Number::Barren,
            word => Number::Fixed(file::chit(word.parse().ok(), text)?),
        };
        match terrain {
            Some(Terrain::Sea) => Err(fault(text, format!("the sea is on no island: draw it as `{SEA}`"))),
            Some(bare) if !bare.produces() && number != Number::Shuffled => {
                Err(fault(text, format!("{bare} takes no number")))
            }
            _ => Ok(Self { island, terrain, number }),
        }
    }

    /// Returns the hex before the shuffle, with forest standing in for any land.
    pub fn tile(self, at: TileAt) -> TileLayout {
        let chit = if let Number::Fixed(chit) = self.number { Some(chit) } else { None };
        TileLayout { at, terrain: self.terrain.unwrap_or(Terrain::Forest), chit }
    }
}

/// Lists each hex of land or fog with what it is, in board order.
pub(super) fn ground(islands: &[IslandEntry], drawing: &Drawing) -> Result<Vec<(TileAt, Meaning)>, Fault> {
    let mut legend = BTreeMap::new();
    for (island, entry) in islands.iter().enumerate() {
        for (mark, text) in &entry.marks {
            let word = mark.get_ref().as_str();
            if legend.insert(word, Meaning::read(island, text)?).is_some() || [NOTHING, SEA].contains(&word) {
                return Err(fault(mark, format!("the mark `{word}` already means something else")));
            }
        }
    }
    let cells = drawing.0.iter().filter(|cell| cell.is_ground());
    let explained = cells.map(|cell| match legend.get(cell.mark) {
        Some(&meaning) => Ok((cell.at, meaning)),
        None => Err(fault(cell.spot, format!("unknown mark `{}`: no island has it among its marks", cell.mark))),
    });
    explained.collect()
}

/// Returns what is shuffled onto `hexes`, which are those of one island.
pub(super) fn pool(entry: &IslandEntry, hexes: &[(TileAt, Meaning)], board: &Board) -> Result<Pool, Fault> {
    let (terrains, chits) = (file::terrains(&entry.terrains)?, file::chits(&entry.numbers)?);
    let refuse = |cause: String| {
        Err(fault(&entry.name, format!("{} {cause}", entry.name.get_ref())).on(hexes.iter().map(|&(at, _)| at)))
    };
    let tiles = |wanted: fn(Meaning) -> bool| -> Vec<TileId> {
        hexes.iter().filter(|&&(_, meaning)| wanted(meaning)).filter_map(|&(at, _)| board.find_tile(at)).collect()
    };
    let blank = tiles(|meaning| meaning.terrain.is_none());
    let numbered = tiles(|meaning| meaning.number == Number::Shuffled && meaning.terrain.is_none_or(Terrain::produces));
    let deserts = terrains.iter().filter(|terrain| !terrain.produces()).count();

    if hexes.is_empty() {
        return refuse("has no hex in the grid".to_owned());
    }
    if !terrains.iter().all(|terrain| terrain.is_land()) {
        return refuse("can have only land among its terrains".to_owned());
    }
    if terrains.len() != blank.len() {
        return refuse(format!("has {} hexes marked `any`, but {} terrains", blank.len(), terrains.len()));
    }
    if deserts > 0 && !blank.iter().all(|tile| numbered.contains(tile)) {
        return refuse("shuffles a desert, so its `any` hexes cannot have a fixed number or go without".to_owned());
    }
    if chits.len() != numbered.len() - deserts {
        return refuse(format!("needs {} numbers, but has {}", numbered.len() - deserts, chits.len()));
    }
    let spirals = if entry.spiral { spirals(hexes, &numbered, board) } else { Vec::new() };
    if entry.spiral && spirals.is_empty() {
        return refuse("is not round enough for a spiral".to_owned());
    }
    Ok(Pool { blank, terrains, numbered, chits, spirals })
}

/// Lists the spirals: the `numbered` hexes anticlockwise and inwards from the first of `hexes`, and
/// from each other tip of a hexagon.
fn spirals(hexes: &[(TileAt, Meaning)], numbered: &[TileId], board: &Board) -> Vec<Vec<TileId>> {
    let on_island = |hex: Hex| hexes.iter().any(|(at, _)| at.hex() == hex);
    let mut path = vec![hexes[0].0.hex()];
    let mut heading = Hex::new(-1, 1);
    while path.len() < hexes.len() {
        let here = path[path.len() - 1];
        let mut leftwards = (0..3).map(|turns| heading.rotate_ccw(turns));
        let Some(step) = leftwards.find(|&step| on_island(here + step) && !path.contains(&(here + step))) else {
            return Vec::new();
        };
        heading = step;
        path.push(here + step);
    }
    let middle = path[path.len() - 1];
    let turned = |turns| path.iter().map(move |hex| hex.rotate_cw_around(middle, turns));
    let tips = if turned(1).all(on_island) { 6 } else { 1 };
    let tiles = |turns| turned(turns).filter_map(|hex| board.find_tile(TileAt::of(hex)));
    (0..tips).map(|turns| tiles(turns).filter(|tile| numbered.contains(tile)).collect()).collect()
}
