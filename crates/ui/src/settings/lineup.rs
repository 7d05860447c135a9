//! The table of the next game.

use std::str::FromStr;

use quayholm_ai::{Level, Rival};
use quayholm_game::entities::Controller;
use quayholm_game::{Participant, StartGame};
use quayholm_rules::{BadSetup, Expansion, Map, Options, Preset, Seat};
use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::palette::Palette;
use crate::words::{Noun, colour_named};

/// Who sits where in a new game, and by what rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    #[serde(default = "classic")]
    pub(crate) map: String,
    #[serde(with = "stored_seats")]
    pub(crate) seats: Vec<Participant>,
    pub(crate) options: Options,
    /// Where in the cast of rivals its unnamed bots begin.
    #[serde(default)]
    pub(crate) cast: u8,
}

/// The level of a bot that nobody has chosen a level for.
pub(crate) const USUAL_LEVEL: Level = Level::Casual;

fn classic() -> String {
    Map::classic().name().to_owned()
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
        let bot = Occupant::Bot(USUAL_LEVEL);
        Self::of(Map::classic(), &[Occupant::Person, bot, bot, bot])
    }
}

impl Lineup {
    /// Returns a lineup of these players, with no names of their own, under the standard rules.
    pub fn of(map: &Map, occupants: &[Occupant]) -> Self {
        let seats = occupants.iter().map(|&occupant| Participant::new("", occupant.into())).collect();
        Self { map: map.name().to_owned(), seats, options: map.options(Preset::Standard), cast: 0 }
    }

    /// Takes on the map's target, and the nearest number of players that it seats.
    pub fn move_to(&mut self, map: &Map) {
        map.name().clone_into(&mut self.map);
        self.set_expansion(map, self.options.expansion);
        self.resize(self.seats.len().clamp(*map.seats().start(), *map.seats().end()));
    }

    /// Takes on `expansion`, and the target that `map` has with it.
    pub fn set_expansion(&mut self, map: &Map, expansion: Option<Expansion>) {
        (self.options.expansion, self.options.target) =
            (expansion, map.options_with(Preset::Standard, expansion).target);
    }

    /// Gives `seat`, if there is one, a name of its own.
    pub fn name(&mut self, seat: usize, name: &str) {
        if let Some(player) = self.seats.get_mut(seat) {
            name.clone_into(&mut player.name);
        }
    }

    pub(crate) fn resize(&mut self, seats: usize) {
        let level = self.seats.iter().rev().find_map(|player| player.controller.level()).unwrap_or(USUAL_LEVEL);
        self.seats.resize(seats, Participant::new("", Controller::Bot(level)));
    }

    /// Returns the players under the names that they will go by. With none of their own, a bot is one of the rivals
    /// and a person is called after a colour that nobody else is.
    pub(crate) fn players(&self) -> Vec<Participant> {
        let is_free = |name: &String| self.seats.iter().all(|player| player.name != *name);
        let mut rivals = Rival::cast(self.cast.into()).map(|rival| rival.to_string()).filter(is_free);
        let seats = || self.seats.iter().enumerate().map(|(index, player)| (Seat::new(index), player));
        let wishes = seats().filter_map(|(seat, player)| Some((seat, colour_named(&player.name)?)));
        let palette = Palette::granting(wishes);
        let named = |(seat, player): (Seat, &Participant)| match player.controller {
            _ if !player.name.is_empty() => player.clone(),
            Controller::Bot(_) => {
                Participant::new(rivals.next().expect("there are more rivals than seats"), player.controller)
            }
            _ => Participant::new(palette.colour(seat).label(), player.controller),
        };
        seats().map(named).collect()
    }

    /// Sets every bot to `level`.
    pub(crate) fn set_level(&mut self, level: Level) {
        for player in self.seats.iter_mut().filter(|player| player.controller.level().is_some()) {
            player.controller = Controller::Bot(level);
        }
    }

    /// Returns the event that starts this lineup's game on `map`. With no seed, nobody can foresee the game.
    pub fn start(&self, map: &Map, seed: Option<u64>) -> Result<StartGame, BadSetup> {
        map.check_seats(self.seats.len())?;
        let sitters = self.players().into_iter().map(Into::into).collect();
        match seed {
            Some(seed) => StartGame::seeded(map, self.options, sitters, seed),
            None => StartGame::random(map, self.options, sitters),
        }
    }
}
