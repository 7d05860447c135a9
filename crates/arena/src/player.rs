//! A contestant in its seat, for one game.

use std::time::Duration;

use quayholm_ai::{Bot, fallback};
use quayholm_outside::Outsider;
use quayholm_rules::{Fact, GameAction, View};

use crate::contestant::Contestant;

pub enum Player {
    Bot(Bot),
    Program(Outsider),
    /// A program that has lost its seat, with the reason. Its pieces stay, and its turns are passed.
    Forfeited(anyhow::Error),
}

impl Player {
    pub fn seat(contestant: &Contestant, view: View, seed: u64, patience: Duration) -> anyhow::Result<Self> {
        Ok(match contestant {
            Contestant::Bot(level) => Self::Bot(Bot::new(*level, seed)),
            Contestant::FirstMaster => Self::Bot(Bot::first_master(seed)),
            Contestant::Program(command) => Self::Program(Outsider::start(command, view, seed, patience)?),
        })
    }

    /// Says whether it has any use for facts.
    pub fn listens(&self) -> bool {
        !matches!(self, Self::Bot(bot) if !bot.level().remembers())
    }

    pub fn observe(&mut self, view: View, facts: &[Fact]) {
        match self {
            Self::Bot(bot) => bot.observe(view, facts),
            Self::Program(outsider) => outsider.observe(view, facts),
            Self::Forfeited(_) => {}
        }
    }

    /// Returns a move, if the game is waiting for this seat.
    #[inline(always)]
    pub fn decide(&mut self, view: View) -> Option<GameAction> {
        match self {
            Self::Bot(bot) => bot.decide(view),
            Self::Program(outsider) => {
                outsider.decide(view).map_err(|fault| *self = Self::Forfeited(fault)).ok().or_else(|| fallback(view))
            }
            Self::Forfeited(_) => fallback(view),
        }
    }
}
