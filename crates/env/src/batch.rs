//! Many games that are stepped together, each of which is dealt again as soon as it ends.

use std::sync::Arc;

use quayholm_ai::Level;
use quayholm_rules::Seat;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use serde::{Deserialize, Serialize};

use crate::{Action, Error, Rules, SavedTable, Table};

pub struct Batch {
    rules: Arc<Rules>,
    players: Vec<Option<Level>>,
    seed: u64,
    slots: Vec<Slot>,
    /// The threads, unless the caller's own is to do the work.
    pool: Option<ThreadPool>,
}

struct Slot {
    table: Table,
    /// Its game's number in the series. A slot takes every n-th, so that no game hangs on when the others end.
    number: u64,
}

/// Where to write, for each game in turn, the observation, the mask and the seat that is to act.
#[non_exhaustive]
pub struct Sight<'a> {
    pub observations: &'a mut [u8],
    pub masks: &'a mut [bool],
    pub seats: &'a mut [u8],
}

impl<'a> Sight<'a> {
    pub fn new(observations: &'a mut [u8], masks: &'a mut [bool], seats: &'a mut [u8]) -> Self {
        Self { observations, masks, seats }
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// Its place in the batch.
    pub game: usize,
    /// The seat that acted last, and what it saw at the end.
    pub seat: Seat,
    pub observation: Vec<u8>,
    /// `None` if it was cut short.
    pub winner: Option<Seat>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedBatch {
    players: Vec<Option<Level>>,
    seed: u64,
    slots: Vec<(SavedTable, u64)>,
}

impl Batch {
    /// Deals `games` games. No result hangs on the number of `threads`, of which 0 means one for each core.
    pub fn deal(
        rules: &Arc<Rules>,
        players: &[Option<Level>],
        games: usize,
        threads: usize,
        seed: u64,
    ) -> Result<Self, Error> {
        let mut batch =
            Self { rules: rules.clone(), players: players.to_vec(), seed, slots: Vec::new(), pool: pool(threads)? };
        let deal = |number| Slot::deal(rules, players, seed, number);
        batch.slots = match &batch.pool {
            Some(pool) => pool.install(|| (0..games as u64).into_par_iter().map(deal).collect::<Result<_, _>>()),
            None => (0..games as u64).map(deal).collect(),
        }?;
        Ok(batch)
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn games(&self) -> usize {
        self.slots.len()
    }

    pub fn table(&self, game: usize) -> Option<&Table> {
        self.slots.get(game).map(|slot| &slot.table)
    }

    pub fn look(&mut self, sight: Sight) {
        self.each_slot(sight, |_, _| Ok(None::<()>)).expect("looking cannot fail");
    }

    /// Takes one action in each game, and lists the games that this ended. If any is refused, none is taken.
    pub fn step(&mut self, actions: &[i64], sight: Sight) -> Result<Vec<Ending>, Error> {
        let games = self.games();
        if actions.len() != games {
            return Err(Error::ActionCount { actions: actions.len(), games });
        }
        for (game, (slot, &action)) in self.slots.iter().zip(actions).enumerate() {
            slot.table.check(action).map_err(|fault| Error::InGame(game, fault.into()))?;
        }
        let (rules, players, seed) = (self.rules.clone(), self.players.clone(), self.seed);
        self.each_slot(sight, |game, slot| {
            let seat = slot.seat();
            slot.table.step(actions[game])?;
            if slot.table.seat().is_some() {
                return Ok(None);
            }
            let mut observation = vec![0; rules.observations.size()];
            slot.table.write_observation(seat, &mut observation);
            let winner = slot.table.position().public().winner();
            slot.deal_again(&rules, &players, seed, games)?;
            Ok(Some(Ending { game, seat, observation, winner }))
        })
    }

    /// Returns the [advice](Table::advice) in each game.
    pub fn advice(&mut self, level: Level) -> Result<Vec<Action>, Error> {
        let advise = |slot: &mut Slot| slot.table.advice(level);
        match &self.pool {
            Some(pool) => pool.install(|| self.slots.par_iter_mut().map(advise).collect()),
            None => self.slots.iter_mut().map(advise).collect(),
        }
    }

    /// Has `change` work on every slot, writes what is then to be seen there, and lists what `change` returned.
    fn each_slot<T: Send>(
        &mut self,
        Sight { observations, masks, seats }: Sight,
        change: impl Fn(usize, &mut Slot) -> Result<Option<T>, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        let (size, count) = (self.rules.observations.size(), self.rules.actions.count());
        let work = |(game, (slot, ((observation, mask), seat))): (_, (&mut Slot, ((_, _), &mut u8)))| {
            let found = change(game, slot);
            slot.table.write_observation(slot.seat(), observation);
            slot.table.write_mask(slot.seat(), mask);
            *seat = slot.seat().index() as u8;
            found.transpose()
        };
        match &self.pool {
            Some(pool) => pool.install(|| {
                let rows = observations.par_chunks_mut(size).zip(masks.par_chunks_mut(count)).zip(seats);
                self.slots.par_iter_mut().zip(rows).enumerate().filter_map(work).collect()
            }),
            None => {
                let rows = observations.chunks_mut(size).zip(masks.chunks_mut(count)).zip(seats);
                self.slots.iter_mut().zip(rows).enumerate().filter_map(work).collect()
            }
        }
    }

    pub fn save(&self) -> SavedBatch {
        let slots = self.slots.iter().map(|slot| (slot.table.save(), slot.number)).collect();
        SavedBatch { players: self.players.clone(), seed: self.seed, slots }
    }

    pub fn restore(rules: &Arc<Rules>, saved: SavedBatch, threads: usize) -> Result<Self, Error> {
        let restore =
            |(table, number): &(SavedTable, u64)| Ok(Slot { table: Table::restore(rules, table)?, number: *number });
        let slots = saved.slots.iter().map(restore).collect::<Result<_, Error>>()?;
        Ok(Self { rules: rules.clone(), players: saved.players, seed: saved.seed, slots, pool: pool(threads)? })
    }
}

impl Slot {
    fn deal(rules: &Arc<Rules>, players: &[Option<Level>], seed: u64, number: u64) -> Result<Self, Error> {
        let table = Table::deal(rules, players, seed, number)?;
        table.seat().ok_or(Error::NoChoice)?;
        Ok(Self { table, number })
    }

    // Apart, since two tables on the stack would slow every step.
    #[inline(never)]
    fn deal_again(
        &mut self,
        rules: &Arc<Rules>,
        players: &[Option<Level>],
        seed: u64,
        games: usize,
    ) -> Result<(), Error> {
        Self::deal(rules, players, seed, self.number + games as u64).map(|next| *self = next)
    }

    fn seat(&self) -> Seat {
        self.table.seat().expect("a game that ends is dealt again")
    }
}

fn pool(threads: usize) -> Result<Option<ThreadPool>, Error> {
    Ok((threads != 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build()).transpose()?)
}
