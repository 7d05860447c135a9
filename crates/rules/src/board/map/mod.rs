//! Maps: the recipes from which boards are dealt. `docs/maps.md` describes their files.

mod code;
mod deal;
pub mod draft;
mod drawing;
mod extras;
mod fairness;
mod faults;
mod file;
mod islands;
mod parsing;
mod recognition;
mod survey;
mod text;
mod warnings;

use std::io::Read;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use self::deal::Recipe;
pub use self::faults::{BadMap, MapFault};
pub use self::warnings::MapWarning;
use super::Board;
use crate::chance::Stream;
use crate::{BadSetup, Expansion, Numbers, Options, Preset, Secret};

macro_rules! embedded {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../../../../../assets/maps/", $name, ".toml")))),+]
    };
}

/// The shape of some islands, and the terrains, numbers and ports to shuffle onto them.
#[derive(Clone, Debug)]
pub struct Map {
    name: String,
    source: String,
    blurb: String,
    target: u8,
    recipe: Recipe,
}

impl Map {
    /// Returns our own maps, in the order that they are offered.
    pub fn built_in() -> &'static [Self] {
        static MAPS: LazyLock<[Map; 12]> = LazyLock::new(|| {
            let files = embedded![
                "classic",
                "classic-large",
                "outer-isles",
                "the-veil",
                "cinder-ring",
                "thinning-fields",
                "two-shores",
                "wide-waters",
                "head-to-head",
                "past-the-dunes",
                "gift-rocks",
                "broad-acres"
            ];
            files.map(|(name, text)| Map::read(name, text.as_bytes()).expect("a built-in map is sound"))
        });
        &*MAPS
    }

    /// Returns the built-in map of that name.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::built_in().iter().find(|map| map.name.eq_ignore_ascii_case(name))
    }

    /// Returns the island of 19 hexes, for two to four.
    pub fn classic() -> &'static Self {
        &Self::built_in()[0]
    }

    /// Reads a map's file, or its bytes. `name` is what it will go by, and has no bearing on its games.
    pub fn read(name: &str, file: impl Read) -> Result<Self, BadMap> {
        let source = text::read_text(file)?;
        let surveyed = parsing::parse(&source).and_then(|file| Ok((survey::recipe(&file)?, file)));
        let (recipe, file) = surveyed.map_err(|fault| fault.locate(&source))?;
        Ok(Self { name: name.to_owned(), blurb: file.blurb, target: file.target.into_inner(), recipe, source })
    }

    /// Returns the name that it goes by, such as "outer-isles".
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns it under another name.
    #[must_use]
    pub fn renamed(self, name: &str) -> Self {
        Self { name: name.to_owned(), ..self }
    }

    /// Lists what is amiss with it, the gravest first.
    pub fn warnings(&self) -> Vec<MapWarning> {
        warnings::find(&self.recipe, self.target)
    }

    /// Returns why no game on it can end, if that is so.
    pub fn check_winnable(&self) -> Result<(), BadMap> {
        let fatal = self.warnings().into_iter().find(MapWarning::is_fatal);
        fatal.map_or(Ok(()), |why| Err(BadMap::of(MapFault::Unwinnable(why))))
    }

    /// Returns the title that players see, such as "Outer Isles".
    pub fn title(&self) -> &str {
        self.recipe.sample.title()
    }

    /// Returns one sentence on how it plays.
    pub fn blurb(&self) -> &str {
        &self.blurb
    }

    /// Returns the text of its file.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// Returns how many can play on it.
    pub fn seats(&self) -> RangeInclusive<usize> {
        self.recipe.sample.seats()
    }

    pub fn check_seats(&self, seats: usize) -> Result<(), BadSetup> {
        if self.seats().contains(&seats) { Ok(()) } else { Err(BadSetup::Seats { seats, allowed: self.seats() }) }
    }

    /// Returns the points that it is meant to be played to. A game goes by [`Options::target`] alone.
    pub fn target(&self) -> u8 {
        self.target
    }

    /// Returns the options of `preset`, played to this map's target.
    pub fn options(&self, preset: Preset) -> Options {
        Options { target: self.target, ..Options::preset(preset) }
    }

    /// Returns the options of `preset` with `expansion`, played to the target that this map then has.
    pub fn options_with(&self, preset: Preset, expansion: Option<Expansion>) -> Options {
        let more_points = match expansion {
            None => 0,
            Some(Expansion::Knights) if self.recipe.sample.has_ships() => 2,
            Some(Expansion::Knights) => 3,
        };
        Options { target: self.target.saturating_add(more_points), expansion, ..Options::preset(preset) }
    }

    pub fn deal(&self, numbers: Numbers, rng: &mut impl rand::Rng) -> Board {
        self.recipe.deal(numbers, rng)
    }

    /// Says whether `board` is one that this map can deal. A title does not tell, since maps may share one.
    pub fn could_deal(&self, board: &Board) -> bool {
        self.recipe.could_deal(board)
    }

    /// Deals a board to picture it by, the same every time.
    pub fn preview(&self) -> Board {
        self.deal(Numbers::Spiral, &mut Secret::from_seed(0).stream(Stream::Board))
    }
}
