//! Games between our bots, as examples to imitate.

use std::ops::Range;
use std::sync::Arc;

use quayholm_ai::Level;
use rayon::prelude::*;

use crate::{Error, Rules, Table};

/// One row for each action that was taken. Observations and masks lie end to end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Examples {
    pub observations: Vec<u8>,
    pub masks: Vec<bool>,
    pub actions: Vec<i64>,
    pub seats: Vec<u8>,
    /// The number of the row's game.
    pub games: Vec<u64>,
    /// Whether the seat that acted went on to win.
    pub won: Vec<bool>,
}

impl Examples {
    /// Plays the games with these `numbers`, with one of `levels` in each seat.
    pub fn collect(
        rules: &Arc<Rules>,
        levels: &[Level],
        seed: u64,
        numbers: Range<u64>,
        threads: usize,
    ) -> Result<Self, Error> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
        let play = |number| Self::of_game(rules, levels, seed, number);
        pool.install(|| {
            numbers.into_par_iter().map(play).try_reduce(Self::default, |one, other| Ok(one.followed_by(other)))
        })
    }

    fn of_game(rules: &Arc<Rules>, levels: &[Level], seed: u64, number: u64) -> Result<Self, Error> {
        let (mut table, mut rows) = (Table::deal(rules, &vec![None; levels.len()], seed, number)?, Self::default());
        let (mut observation, mut mask) = (vec![0; rules.observations.size()], vec![false; rules.actions.count()]);
        while let Some(seat) = table.seat() {
            table.write_observation(seat, &mut observation);
            table.write_mask(seat, &mut mask);
            let action = table.advice(levels[seat.index()])?.into();
            table.step(action)?;
            rows.observations.extend(&observation);
            rows.masks.extend(&mask);
            rows.actions.push(action);
            rows.seats.push(seat.index() as u8);
        }
        let winner = table.position().public().winner().map(|seat| seat.index() as u8);
        rows.won = rows.seats.iter().map(|&seat| Some(seat) == winner).collect();
        rows.games = vec![number; rows.seats.len()];
        Ok(rows)
    }

    fn followed_by(mut self, other: Self) -> Self {
        self.observations.extend(other.observations);
        self.masks.extend(other.masks);
        self.actions.extend(other.actions);
        self.seats.extend(other.seats);
        self.games.extend(other.games);
        self.won.extend(other.won);
        self
    }
}
