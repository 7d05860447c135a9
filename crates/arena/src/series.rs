//! A series of games between the same bots.

use std::io::{Write, stderr};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail};
use cpu_time::ThreadTime;
use indicatif::{ProgressBar, ProgressStyle};
use quayholm_ai::Level;
use quayholm_env::{TURN_LIMIT, luck_of_game};
use quayholm_rules::{BadSetup, BySeat, Entrant, Game, Map, Options, Record, Seat, Secret};
use rayon::prelude::*;

use crate::contestant::Contestant;
use crate::flags::Conditions;
use crate::player::Player;
use crate::progress::ProgressPlayed;
use crate::tally::{Score, Tally};

pub struct Series<'a> {
    map: &'a Map,
    options: Options,
    bots: &'a [Contestant],
    seed: u64,
    patience: Duration,
    pub save_dir: Option<&'a Path>,
    pub timed: bool,
}

impl<'a> Series<'a> {
    pub fn new(map: &'a Map, conditions: &Conditions, bots: &'a [Contestant]) -> Result<Self, BadSetup> {
        let (options, seed, patience) = (conditions.options(map), conditions.seed, conditions.patience());
        Game::deal(map, options, bots.len(), Secret::from_seed(seed))?;
        Ok(Self { map, options, bots, seed, patience, save_dir: None, timed: false })
    }

    pub fn play(&self, games: u64, progress: &ProgressBar) -> anyhow::Result<Tally> {
        (0..games)
            .into_par_iter()
            .map(|number| self.play_one(number, progress).with_context(|| format!("in game {}", number + 1)))
            .inspect(|_| progress.inc(1))
            .try_reduce(Tally::default, |one, other| Ok(one.plus(other)))
    }

    fn play_one(&self, number: u64, progress: &ProgressBar) -> anyhow::Result<Tally> {
        let (secret, bot_seed) = luck_of_game(self.seed, number);
        let mut game = Game::deal(self.map, self.options, self.bots.len(), secret)?;
        let seats = game.public().seats();
        let bot_in = |seat: Seat| ((seat.index() as u64 + number) % self.bots.len() as u64) as usize;
        let seated = |seat| Player::seat(&self.bots[bot_in(seat)], game.view(seat), bot_seed, self.patience);
        let mut players = seats.iter().map(seated).collect::<anyhow::Result<Vec<_>>>()?;
        let entrants = || seats.iter().map(|seat| entrant(seat, &self.bots[bot_in(seat)])).collect();
        let mut saving = self.save_dir.map(|folder| (folder, Record::new(game.clone(), entrants(), bot_seed)));
        let mut scores = BySeat::<Score>::default();
        let played = self.host(&mut game, &mut players, saving.as_mut().map(|(_, record)| record), &mut scores)?;
        if let Some((folder, record)) = saving {
            save(&record, folder, number).with_context(|| format!("cannot write to {}", folder.display()))?;
        }

        let flow = &game.public().flow;
        let (turns, actions) = (flow.turn.min(TURN_LIMIT).into(), flow.actions.into());
        let mut tally = Tally { games: 1, turns, actions, progress: played, ..Tally::default() };
        for (seat, player) in seats.iter().zip(players) {
            if let Player::Forfeited(fault) = player {
                scores[seat].forfeits = 1;
                let bot = &self.bots[bot_in(seat)];
                _ = progress.suspend(|| writeln!(stderr(), "{bot} forfeits game {}: {fault:#}", number + 1));
            } else {
                scores[seat].wins = (game.public().winner() == Some(seat)).into();
                if let Player::Program(outsider) = player {
                    outsider.finish(game.view(seat));
                }
            }
            tally.by_bot[bot_in(seat)] = scores[seat];
        }
        Ok(tally)
    }

    /// Plays a game, and tells every player and the record of each move. Returns the progress cards played.
    fn host(
        &self,
        game: &mut Game,
        players: &mut [Player],
        mut record: Option<&mut Record>,
        scores: &mut BySeat<Score>,
    ) -> anyhow::Result<ProgressPlayed> {
        let mut progress = ProgressPlayed::default();
        let (mut facts, anyone_listens) = (Vec::new(), players.iter().any(Player::listens));
        while let Some(seat) = to_move(game) {
            let player = &mut players[seat.index()];
            let clock = (self.timed && matches!(player, Player::Bot(_))).then(ThreadTime::now);
            let Some(action) = player.decide(game.view(seat)) else { bail!("seat {} found no move", seat.index() + 1) };
            if let Some(clock) = clock {
                scores[seat].note_decision(clock.elapsed());
            }
            let played =
                if anyone_listens { game.play(seat, action, &mut facts) } else { game.play(seat, action, &mut ()) };
            played.context("a bot was refused")?;
            progress.note(action);
            if !facts.is_empty() {
                for (seat, player) in game.public().seats().iter().zip(&mut *players) {
                    player.observe(game.view(seat), &facts);
                }
                facts.clear();
            }
            if let Some(record) = &mut record {
                record.play(seat, action, &mut ())?;
            }
        }
        progress.note_landmarks(game.public());
        Ok(progress)
    }
}

pub fn progress_bar(games: u64, shown: bool) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
    Ok(if shown { ProgressBar::new(games).with_style(style) } else { ProgressBar::hidden() })
}

fn to_move(game: &Game) -> Option<Seat> {
    game.public().waiting_on().first().filter(|_| game.public().flow.turn <= TURN_LIMIT)
}

/// Names `contestant` for a record. A record is passed around, so it does not hold a program's command.
fn entrant(seat: Seat, contestant: &Contestant) -> Entrant {
    let (name, level) = match contestant {
        Contestant::Bot(level) => (level.to_string(), Some(level.to_string())),
        Contestant::FirstMaster => (contestant.to_string(), Some(Level::Master.to_string())),
        Contestant::Program(_) => ("program".to_owned(), None),
    };
    Entrant::new(&format!("Seat {} ({name})", seat.index() + 1), level.as_deref())
}

/// Writes `record` to a file in `folder`.
/// The name ends in a hash of the contents, so that another series in the same folder replaces nothing.
fn save(record: &Record, folder: &Path, number: u64) -> anyhow::Result<()> {
    let json = record.to_json();
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(json.as_bytes())?;
    file.persist(folder.join(format!("game-{:06}-{:08x}.json", number + 1, crc32fast::hash(json.as_bytes()))))?;
    Ok(())
}
