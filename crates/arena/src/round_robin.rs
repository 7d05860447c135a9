//! The `round-robin` command: every pair of bots shares a table, and the results give ratings.

use std::fmt;
use std::io::Write;
use std::num::NonZeroU64;

use anyhow::{Context, ensure};
use serde::Serialize;

use crate::contestant::{Contestant, name_width};
use crate::flags::Conditions;
use crate::progress::ProgressPlayed;
use crate::ratings;
use crate::report::share_with_interval;
use crate::series::{Series, progress_bar};

#[derive(clap::Args)]
pub struct Arguments {
    /// The bots, two or more, named as for `play`
    #[arg(long, required = true, value_delimiter = ',')]
    bots: Vec<Contestant>,
    /// How many games each pair plays
    #[arg(long, default_value = "100")]
    games: NonZeroU64,
    /// Seats at the table, an even number, which the pair take in turn
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(2..=6))]
    seats: u8,
    #[command(flatten)]
    conditions: Conditions,
}

#[derive(Serialize)]
struct Standings<'a> {
    bots: &'a [Contestant],
    /// The number of games that each pair played.
    games: u64,
    /// The wins of each bot over each other: `wins[a][b]` is how often `a` beat `b`.
    wins: Vec<Vec<u64>>,
    forfeits: Vec<u64>,
    ratings: Vec<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    progress_played: Option<ProgressPlayed>,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let Arguments { bots, games, seats, conditions } = arguments;
    ensure!(bots.len() >= 2, "--bots: a round robin needs two bots or more");
    ensure!(seats % 2 == 0, "--seats: two bots can only share an even number of seats");
    let (map, threads, games) = (conditions.map()?, conditions.threads.pool()?, games.get());
    let progress = progress_bar(games.saturating_mul(pairs(bots.len()).count() as u64), !conditions.json)?;
    let (mut wins, mut forfeits) = (vec![vec![0; bots.len()]; bots.len()], vec![0; bots.len()]);
    let mut played = ProgressPlayed::default();
    for pair in pairs(bots.len()) {
        let table: Vec<_> = pair.iter().cycle().take((*seats).into()).map(|&bot| bots[bot].clone()).collect();
        let series = Series::new(&map, conditions, &table).context("--seats")?;
        let tally = threads.install(|| series.play(games, &progress))?;
        played = played.plus(tally.progress);
        for (place, score) in tally.by_bot.iter().enumerate() {
            let (bot, rival) = (pair[place % 2], pair[1 - place % 2]);
            wins[bot][rival] += score.wins;
            forfeits[bot] += score.forfeits;
        }
    }
    progress.finish_and_clear();

    let progress_played = conditions.progress_to_report(played);
    let standings = Standings { bots, games, ratings: ratings::fit(&wins), wins, forfeits, progress_played };
    let text = if conditions.json { serde_json::to_string(&standings)? } else { standings.to_string() };
    Ok(writeln!(std::io::stdout(), "{text}")?)
}

fn pairs(bots: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..bots).flat_map(|later| (0..later).map(move |earlier| [later, earlier]))
}

impl fmt::Display for Standings<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (bots, width) = (self.bots, name_width(self.bots));
        writeln!(f, "{:<width$}{:<width$}{:>9}{:>9}   95% interval", "bot", "against", "wins", "share")?;
        for [one, other] in pairs(bots.len()) {
            let wins = self.wins[one][other];
            writeln!(
                f,
                "{:<width$}{:<width$}{wins:>9}{}",
                bots[one],
                bots[other],
                share_with_interval(wins, self.games)
            )?;
        }
        self.progress_played.iter().try_for_each(|played| writeln!(f, "\n{played}"))?;
        let mut ranking: Vec<_> = (0..bots.len()).collect();
        ranking.sort_by(|&one, &other| self.ratings[other].total_cmp(&self.ratings[one]));
        write!(f, "\n{:<width$}{:>9}{:>10}", "bot", "rating", "forfeits")?;
        ranking.into_iter().try_for_each(|bot| {
            write!(f, "\n{:<width$}{:>9.0}{:>10}", bots[bot], self.ratings[bot], self.forfeits[bot])
        })
    }
}
