//! A series of games between the same bots.

use anyhow::Context;
use quayholm_ai::{Bot, Level};
use quayholm_rules::{BadSetup, Game, MAX_SEATS, Map, Options, Secret};
use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

/// A game with no winner after this many turns is counted as unfinished. Random games last about a sixth of it.
pub const TURN_LIMIT: u32 = 2000;

pub struct Series<'a> {
    map: &'a Map,
    options: Options,
    bots: &'a [Level],
    seed: u64,
}

/// Sums over games, so the order in which they finish cannot matter.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub games: u64,
    /// By bot, not by seat.
    pub wins: [u64; MAX_SEATS],
    pub turns: u64,
    pub actions: u64,
}

impl Tally {
    fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            wins: std::array::from_fn(|bot| self.wins[bot] + other.wins[bot]),
            turns: self.turns + other.turns,
            actions: self.actions + other.actions,
        }
    }
}

impl<'a> Series<'a> {
    pub fn new(map: &'a Map, options: Options, bots: &'a [Level], seed: u64) -> Result<Self, BadSetup> {
        Game::deal(map, options, bots.len(), Secret::from_seed(seed))?;
        Ok(Self { map, options, bots, seed })
    }

    pub fn play(&self, games: u64, finished_one: impl Fn() + Sync) -> anyhow::Result<Tally> {
        (0..games)
            .into_par_iter()
            .map(|number| self.play_one(number).with_context(|| format!("in game {}", number + 1)))
            .inspect(|_| finished_one())
            .try_reduce(Tally::default, |one, other| Ok(one.plus(other)))
    }

    fn play_one(&self, number: u64) -> anyhow::Result<Tally> {
        let mut keys = ChaCha8Rng::seed_from_u64(self.seed);
        keys.set_stream(number);
        let seats = self.bots.len();
        let mut game = Game::deal(self.map, self.options, seats, Secret::random(&mut keys))?;
        let bot_in = |seat: usize| ((seat as u64 + number) % seats as u64) as usize;
        let bots: Vec<Bot> = (0..seats).map(|seat| Bot::new(self.bots[bot_in(seat)], keys.next_u64())).collect();

        while let Some(seat) = game.public().waiting_on().first().filter(|_| game.public().flow.turn <= TURN_LIMIT) {
            let bot = &bots[seat.index()];
            let action = bot.decide(game.view(seat)).with_context(|| format!("{} found no move", bot.level()))?;
            game.play(seat, action, &mut ()).with_context(|| format!("{} was refused {action:?}", bot.level()))?;
        }

        let flow = &game.public().flow;
        let mut tally = Tally {
            games: 1,
            turns: flow.turn.min(TURN_LIMIT).into(),
            actions: flow.actions.into(),
            ..Tally::default()
        };
        if let Some(winner) = game.public().winner() {
            tally.wins[bot_in(winner.index())] = 1;
        }
        Ok(tally)
    }
}
