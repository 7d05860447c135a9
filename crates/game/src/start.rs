//! The events that start and leave a game.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use big_brain::prelude::ThinkerBuilder;
use quayholm_ai::Level;
use quayholm_rules::{BadSetup, Entrant, Game, Map, Options, Record, Secret};

use crate::entities::Controller;
use crate::participant::Participant;

/// The bot to which a remote person's seat is lent.
pub(crate) const STAND_IN: Level = Level::Expert;

/// A [`Participant`] who is about to take a seat, with any behaviours of their own.
#[derive(Clone, Debug)]
pub struct Sitter {
    pub(crate) participant: Participant,
    pub(crate) thinker: Option<ThinkerBuilder>,
}

impl From<Participant> for Sitter {
    fn from(participant: Participant) -> Self {
        Self { participant, thinker: None }
    }
}

impl Sitter {
    pub fn person(name: impl Into<String>) -> Self {
        Participant::new(name, Controller::Local).into()
    }

    pub fn bot(name: impl Into<String>, level: Level) -> Self {
        Participant::new(name, Controller::Bot(level)).into()
    }

    /// Gives a bot another thinker, usually [`stock_thinker`](crate::stock_thinker) with more behaviours.
    pub fn thinking(self, thinker: ThinkerBuilder) -> Self {
        Self { thinker: Some(thinker), ..self }
    }

    pub(crate) fn entrant(&self) -> Entrant {
        self.participant.entrant()
    }
}

/// An order to start a game, in place of any that is being played.
#[derive(Event, Clone, Debug)]
pub struct StartGame {
    pub(crate) record: Arc<Record>,
    pub(crate) sitters: Vec<Sitter>,
    /// The file that it was read from, if any.
    pub(crate) path: Option<PathBuf>,
    pub(crate) map: Option<Arc<Map>>,
}

impl StartGame {
    /// Deals a game that nobody can foresee.
    pub fn random(map: &Map, options: Options, sitters: Vec<Sitter>) -> Result<Self, BadSetup> {
        let game = Game::deal(map, options, sitters.len(), Secret::random(&mut rand::thread_rng()))?;
        Ok(Self { map: Some(Arc::new(map.clone())), ..Self::from_game(game, sitters, rand::random()) })
    }

    /// Deals a game from `seed`. The same seed gives the same board, dice and bots.
    pub fn seeded(map: &Map, options: Options, sitters: Vec<Sitter>, seed: u64) -> Result<Self, BadSetup> {
        let game = Game::deal(map, options, sitters.len(), Secret::from_seed(seed))?;
        Ok(Self { map: Some(Arc::new(map.clone())), ..Self::from_game(game, sitters, seed) })
    }

    /// Goes on with `game` from where it stands.
    ///
    /// # Panics
    /// If there is not one sitter for each seat.
    pub fn from_game(game: Game, sitters: Vec<Sitter>, bot_seed: u64) -> Self {
        Self::from_record(Record::new(game, sitters.iter().map(Sitter::entrant).collect(), bot_seed), sitters)
    }

    pub(crate) fn from_record(record: Record, sitters: Vec<Sitter>) -> Self {
        Self { record: Arc::new(record), sitters, path: None, map: None }
    }

    /// Puts every person at another device, to be reached through their [`RemoteSeat`](crate::entities::RemoteSeat).
    pub fn over_network(mut self) -> Self {
        let controllers = self.sitters.iter_mut().map(|sitter| &mut sitter.participant.controller);
        for controller in controllers.filter(|controller| **controller == Controller::Local) {
            *controller = Controller::Remote;
        }
        self
    }
}

/// An order to clear the table and return to [`GamePhase::Lobby`](crate::GamePhase::Lobby).
#[derive(Event, Clone, Copy, Debug)]
pub struct LeaveGame;
