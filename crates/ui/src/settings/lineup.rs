//! The table of the next game.

use std::str::FromStr;

use quayholm_ai::Level;
use quayholm_game::entities::Controller;
use quayholm_game::{Participant, StartGame};
use quayholm_rules::{BadSetup, Map, Options, Preset, Seat};
use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::looks::PlayerStyle;

/// Who sits where in a new game, and by what rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    #[serde(default = "classic")]
    pub(crate) map: String,
    #[serde(with = "stored_seats")]
    pub(crate) seats: Vec<Participant>,
    pub(crate) options: Options,
}

fn classic() -> String {
    Map::classic().name().to_owned()
}

/// Returns the name that `player` goes by in `seat`, which is their colour's if they have none.
pub(crate) fn name_in(seat: Seat, player: &Participant) -> &str {
    if player.name.is_empty() { PlayerStyle::of(seat).name } else { &player.name }
}

/// The seats as the settings' file spells them.
mod stored_seats {
    use serde::{Deserializer, Serializer};

    use super::*;

    #[derive(Serialize, Deserialize)]
    struct StoredSeat {
        name: String,
        occupant: Occupant,
    }

    pub fn serialize<S: Serializer>(seats: &[Participant], serializer: S) -> Result<S::Ok, S::Error> {
        let stored = |seat: &Participant| StoredSeat { name: seat.name.clone(), occupant: seat.controller.into() };
        serializer.collect_seq(seats.iter().map(stored))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Participant>, D::Error> {
        let seats = Vec::<StoredSeat>::deserialize(deserializer)?;
        Ok(seats.into_iter().map(|seat| Participant::new(seat.name, seat.occupant.into())).collect())
    }
}

/// Who plays a seat, as the command line and the settings' file spell it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Occupant {
    Person,
    Bot(Level),
}

impl From<Controller> for Occupant {
    fn from(controller: Controller) -> Self {
        controller.level().map_or(Self::Person, Self::Bot)
    }
}

impl From<Occupant> for Controller {
    fn from(occupant: Occupant) -> Self {
        if let Occupant::Bot(level) = occupant { Self::Bot(level) } else { Self::Local }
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
    /// Returns a lineup of these players, named for their colours, under the standard rules.
    pub fn of(map: &Map, occupants: &[Occupant]) -> Self {
        let seats = occupants.iter().map(|&occupant| Participant::new("", occupant.into())).collect();
        Self { map: map.name().to_owned(), seats, options: map.options(Preset::Standard) }
    }

    /// Takes on the map's target, and the nearest number of players that it seats.
    pub fn move_to(&mut self, map: &Map) {
        (self.map, self.options.target) = (map.name().to_owned(), map.target());
        self.resize(self.seats.len().clamp(*map.seats().start(), *map.seats().end()));
    }

    pub(crate) fn resize(&mut self, seats: usize) {
        self.seats.resize(seats, Participant::new("", Controller::Bot(Level::Smart)));
    }

    /// Returns the event that starts this lineup's game on `map`. With no seed, nobody can foresee the game.
    pub fn start(&self, map: &Map, seed: Option<u64>) -> Result<StartGame, BadSetup> {
        map.check_seats(self.seats.len())?;
        let sitter = |(index, player): (usize, &Participant)| {
            Participant::new(name_in(Seat::new(index), player), player.controller).into()
        };
        let sitters = self.seats.iter().enumerate().map(sitter).collect();
        match seed {
            Some(seed) => StartGame::seeded(map, self.options, sitters, seed),
            None => StartGame::random(map, self.options, sitters),
        }
    }
}
