//! The settings themselves, as their file spells them.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use quayholm_game::Pace;
use quayholm_game::entities::Controller;
use quayholm_net::{Address, PlayerKey, TableCode, Token};
use quayholm_rules::Seat;
use serde::{Deserialize, Serialize};

use super::kept_seat::KeptSeat;
use super::lineup::Lineup;
use super::results::Results;
use crate::control::TextSize;
use crate::lessons::Lesson;
use crate::palette::{Colour, Palette};
use crate::topics::Topic;
use crate::words::{Language, tr};

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// The language that the person chose. With none it is the system's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    pub text_size: TextSize,
    pub pace: Pace,
    pub sound: bool,
    pub vibration: bool,
    pub reduced_motion: bool,
    pub keyboard: bool,
    pub lineup: Lineup,
    /// The colours that people at this device have chosen, by their names.
    pub colours: BTreeMap<String, Colour>,
    pub tips_seen: BTreeSet<Topic>,
    /// The lessons that have been read in the latest game of Learn.
    pub lessons_seen: BTreeSet<Lesson>,
    pub results: Results,
    /// The person's name for playing over a network. The last address typed and the games to go back to follow it.
    pub name: String,
    pub address: String,
    #[serde(rename = "visits")]
    pub kept_seats: Vec<KeptSeat>,
    /// The table that was last waited at, and the token of the seat there, which its link then leads back to.
    pub waiting_seat: Option<(TableCode, Token)>,
    /// The other host that was last joined, where a game is looked for and a bare code is tried.
    pub last_host: Option<Address>,
    /// The key that ratings belong to, once one has been needed.
    pub key: Option<PlayerKey>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            text_size: default(),
            pace: default(),
            sound: true,
            vibration: true,
            reduced_motion: false,
            keyboard: true,
            lineup: default(),
            colours: default(),
            tips_seen: default(),
            lessons_seen: default(),
            results: default(),
            name: default(),
            address: default(),
            kept_seats: default(),
            waiting_seat: None,
            last_host: None,
            key: None,
        }
    }
}

impl Settings {
    /// Returns the colours of a table. People here have their choice, and then whoever is called after a colour has that.
    pub fn palette<'a>(&self, players: impl Iterator<Item = (Seat, &'a str, Controller)>) -> Palette {
        let mut players: Vec<_> = players.collect();
        players.sort_by_key(|&(seat, ..)| seat);
        let namesakes = players.iter().filter_map(|&(seat, name, _)| Some((seat, crate::words::colour_named(name)?)));
        let here = players.iter().filter(|&&(.., controller)| controller == Controller::Local);
        let chosen = here.filter_map(|&(seat, name, _)| Some((seat, *self.colours.get(name)?)));
        Palette::granting(chosen.chain(namesakes))
    }

    pub fn own_name(&self) -> quayholm_net::Name {
        let names = [&self.name, tr!("name-guest")];
        names.into_iter().find_map(|name| quayholm_net::Name::new(name).ok()).expect("each language's word is a name")
    }
}
