//! Fitting the evaluation by self-play. The same seed and number of games give the same weights.
//!
//! Each round, the current network plays some games against itself. Every position is labelled with a blend of the
//! network's later opinions and the real winner, TD(λ), and the network is fitted to the latest labels.

mod descent;
mod fortune;
mod recipe;
mod self_play;
mod trading;

use std::collections::VecDeque;

use quayholm_rules::Expansion;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use self::descent::Descent;
use self::recipe::Recipe;
use self::self_play::Lesson;
use crate::judge::net::{Net, NetKind};

const BATCH: usize = 128;

/// The labelled positions of one game.
pub struct Lessons(Vec<Lesson>);

pub struct Trainer {
    descent: Descent,
    recipe: Recipe,
    remembered: VecDeque<Lesson>,
    rng: Xoshiro256PlusPlus,
    seed: u64,
}

impl Trainer {
    /// The number of games to play between two calls of [`Self::learn`].
    pub const ROUND: u64 = 50;

    pub fn new(seed: u64) -> Self {
        Self::with_expansion(seed, None)
    }

    /// Makes a trainer of the weights for games with `expansion`.
    pub fn with_expansion(seed: u64, expansion: Option<Expansion>) -> Self {
        Self::of(if expansion == Some(Expansion::Knights) { NetKind::Knights } else { NetKind::Base }, seed)
    }

    /// Makes a trainer of the master's own weights for the base game.
    pub fn for_master(seed: u64) -> Self {
        Self::of(NetKind::Master, seed)
    }

    fn of(kind: NetKind, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let recipe = Recipe::at(kind, 0.0);
        Self { descent: Descent::new(kind, &mut rng), recipe, remembered: VecDeque::new(), rng, seed }
    }

    /// Plays the game with this `number`, and returns its lessons.
    /// The games of a round may be played in any order, or at once.
    pub fn play(&self, number: u64) -> Lessons {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed.rotate_left(32) ^ number);
        Lessons(self_play::play(self.averaged(), self.recipe, &mut rng))
    }

    /// Fits the network to a round's games and to the positions that it remembers.
    /// `progress` runs from 0 to 1 over the whole training.
    pub fn learn(&mut self, games: Vec<Lessons>, progress: f32) {
        self.recipe = Recipe::at(self.averaged().kind, progress);
        let known = self.remembered.len();
        self.remembered.extend(games.into_iter().flat_map(|game| game.0));
        let steps = (self.remembered.len() - known) * self.recipe.repeats / BATCH;
        self.remembered.drain(..self.remembered.len().saturating_sub(self.recipe.remembered));
        for _ in 0..steps {
            let count = self.remembered.len() as u32;
            let batch = (0..BATCH).map(|_| &self.remembered[self.rng.gen_range(0..count) as usize]);
            self.descent.step(batch, self.recipe.rate);
        }
    }

    /// Returns the contents of a weights file.
    pub fn weights(&self) -> Vec<u8> {
        self.averaged().to_file()
    }

    fn averaged(&self) -> &Net {
        &self.descent.averaged
    }
}
