//! A series of games between the same bots.

use std::io::Write;
use std::path::Path;

use anyhow::Context;
use quayholm_ai::{Bot, Level};
use quayholm_rules::{BadSetup, Entrant, Game, MAX_SEATS, Map, Options, Record, Secret};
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
    pub save_dir: Option<&'a Path>,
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
        Ok(Self { map, options, bots, seed, save_dir: None })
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
        let bot_seed = keys.next_u64();
        let bots: Vec<Bot> = (0..seats).map(|seat| Bot::new(self.bots[bot_in(seat)], bot_seed)).collect();
        let mut saving = self.save_dir.map(|folder| (folder, Record::new(game.clone(), entrants(&bots), bot_seed)));

        while let Some(seat) = game.public().waiting_on().first().filter(|_| game.public().flow.turn <= TURN_LIMIT) {
            let bot = &bots[seat.index()];
            let Some(action) = bot.decide(game.view(seat)) else { anyhow::bail!("{} found no move", bot.level()) };
            game.play(seat, action, &mut ()).with_context(|| format!("{} was refused {action:?}", bot.level()))?;
            if let Some((_, record)) = &mut saving {
                record.play(seat, action, &mut ())?;
            }
        }
        if let Some((folder, record)) = saving {
            save(&record, folder, number).with_context(|| format!("cannot write to {}", folder.display()))?;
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

fn entrants(bots: &[Bot]) -> Vec<Entrant> {
    let entrant = |(seat, bot): (usize, &Bot)| {
        Entrant::new(&format!("Seat {} ({})", seat + 1, bot.level()), Some(&bot.level().to_string()))
    };
    bots.iter().enumerate().map(entrant).collect()
}

/// The name ends in a hash of the contents, so that another series in the same folder replaces nothing.
fn save(record: &Record, folder: &Path, number: u64) -> anyhow::Result<()> {
    let json = record.to_json();
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(json.as_bytes())?;
    file.persist(folder.join(format!("game-{:06}-{:08x}.json", number + 1, crc32fast::hash(json.as_bytes()))))?;
    Ok(())
}
