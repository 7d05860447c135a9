//! A contestant in its seat, for one game.

use std::time::Duration;

use anyhow::Context;
use quayholm_ai::Bot;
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

    pub fn decide(&mut self, view: View) -> anyhow::Result<GameAction> {
        match self {
            Self::Bot(bot) => bot.decide(view).with_context(|| format!("{} found no move", bot.level())),
            Self::Program(outsider) => outsider.decide(view).or_else(|fault| {
                *self = Self::Forfeited(fault);
                pass(view)
            }),
            Self::Forfeited(_) => pass(view),
        }
    }
}

fn pass(view: View) -> anyhow::Result<GameAction> {
    quayholm_ai::fallback(view).context("there is no move to pass with")
}
