//! The table of the next game.

use std::str::FromStr;

use bevy::prelude::Commands;
use quayholm_ai::Level;
use quayholm_game::entities::Controller;
use quayholm_game::{Sitter, StartGame};
use quayholm_rules::{BadSetup, Map, Options, Preset, Seat};
use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::atlas::Atlas;
use crate::pen::Pen;
use crate::theme::Livery;

/// Who sits where in a new game, and by what rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    #[serde(default = "classic")]
    pub(crate) map: String,
    pub(crate) seats: Vec<Place>,
    pub(crate) options: Options,
}

fn classic() -> String {
    Map::classic().name().to_owned()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Place {
    /// Empty for one who goes by their colour.
    pub name: String,
    pub occupant: Occupant,
}

impl Place {
    pub fn name_in(&self, seat: Seat) -> &str {
        if self.name.is_empty() { Livery::of(seat).name } else { &self.name }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Occupant {
    Person,
    Bot(Level),
}

impl From<Controller> for Occupant {
    fn from(controller: Controller) -> Self {
        if let Controller::Bot(level) = controller { Self::Bot(level) } else { Self::Person }
    }
}

impl FromStr for Occupant {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        if word.eq_ignore_ascii_case("you") {
            return Ok(Self::Person);
        }
        word.parse().map(Self::Bot).map_err(|_| format!("the choices are you, {}", Level::VARIANTS.join(", ")))
    }
}

impl Default for Lineup {
    fn default() -> Self {
        let smart = Occupant::Bot(Level::Smart);
        Self::of(Map::classic(), &[Occupant::Person, Occupant::Bot(Level::Expert), smart, smart])
    }
}

impl Lineup {
    /// These players, named for their colours, under the standard rules.
    pub fn of(map: &Map, occupants: &[Occupant]) -> Self {
        let seats = occupants.iter().map(|&occupant| Place { name: String::new(), occupant }).collect();
        Self { map: map.name().to_owned(), seats, options: map.options(Preset::Standard) }
    }

    pub(crate) fn like<'a>(map: &str, players: impl Iterator<Item = (&'a str, Controller)>, options: Options) -> Self {
        let place =
            |(name, controller): (&str, Controller)| Place { name: name.to_owned(), occupant: controller.into() };
        Self { map: map.to_owned(), seats: players.map(place).collect(), options }
    }

    /// Takes on the map's target, and the nearest number of players that it seats.
    pub fn move_to(&mut self, map: &Map) {
        (self.map, self.options.target) = (map.name().to_owned(), map.target());
        self.resize(self.seats.len().clamp(*map.seats().start(), *map.seats().end()));
    }

    pub(crate) fn resize(&mut self, seats: usize) {
        self.seats.resize(seats, Place { name: String::new(), occupant: Occupant::Bot(Level::Smart) });
    }

    /// Starts the game, or says why it cannot.
    pub(crate) fn begin(&self, pen: &mut Pen, atlas: &Atlas, commands: &mut Commands) {
        let Some(page) = atlas.named(&self.map) else {
            return pen.notice.say(format!("The map {} is missing. Choose another under New game.", self.map), None);
        };
        match self.start(&page.map, None) {
            Ok(start) => _ = commands.send_event(start),
            Err(error) => pen.notice.say(format!("The game cannot start: {error}."), None),
        }
    }

    /// With no seed, a game that nobody can foresee.
    pub fn start(&self, map: &Map, seed: Option<u64>) -> Result<StartGame, BadSetup> {
        map.check_seats(self.seats.len())?;
        let sitter = |(index, place): (usize, &Place)| {
            let name = place.name_in(Seat::new(index));
            match place.occupant {
                Occupant::Person => Sitter::person(name),
                Occupant::Bot(level) => Sitter::bot(name, level),
            }
        };
        let sitters = self.seats.iter().enumerate().map(sitter).collect();
        match seed {
            Some(seed) => StartGame::seeded(map, self.options, sitters, seed),
            None => StartGame::random(map, self.options, sitters),
        }
    }
}
