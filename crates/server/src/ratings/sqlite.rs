//! Ratings by OpenSkill's method (Weng and Lin's), kept in SQLite.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::ensure;
use quayholm_net::protocol::{Leader, PastGame, Standings};
use quayholm_net::{Name, TableCode};
use rusqlite::{Connection, OptionalExtension, Row, TransactionBehavior, params};
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::{Finisher, Ratings};

const VERSION: u32 = 1;
/// The most leaders, and the most past games, that are shown.
const MOST_SHOWN: u32 = 50;
const TABLES: &str = "
    CREATE TABLE IF NOT EXISTS players (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, mean REAL NOT NULL, deviation REAL NOT NULL,
        rating INTEGER NOT NULL, games INTEGER NOT NULL
    );
    CREATE INDEX IF NOT EXISTS players_by_rating ON players (rating DESC, id);
    CREATE TABLE IF NOT EXISTS results (
        game TEXT NOT NULL, player TEXT NOT NULL, name TEXT NOT NULL, place INTEGER NOT NULL,
        rating_before INTEGER NOT NULL, rating_after INTEGER NOT NULL, ended_at INTEGER NOT NULL,
        PRIMARY KEY (game, player)
    );
    CREATE INDEX IF NOT EXISTS results_by_player ON results (player);";

/// Two connections, so that the lobby never waits behind a table's write.
pub(super) struct SqliteRatings {
    reader: Mutex<Connection>,
    writer: Mutex<Connection>,
}

impl SqliteRatings {
    pub fn open(file: &Path) -> anyhow::Result<Self> {
        let writer = Connection::open(file)?;
        let version: u32 = writer.pragma_query_value(None, "user_version", |row| row.get(0))?;
        ensure!(version <= VERSION, "they are from a newer Quayholm");
        writer.execute_batch(&format!("PRAGMA journal_mode = WAL; {TABLES} PRAGMA user_version = {VERSION};"))?;
        Ok(Self { reader: Connection::open(file)?.into(), writer: writer.into() })
    }
}

impl Ratings for SqliteRatings {
    fn rating(&self, player: &str) -> anyhow::Result<i32> {
        Ok(shown(skill_of(&lock(&self.reader), player)?))
    }

    fn standings(&self, player: &str, hidden: &BTreeSet<String>) -> anyhow::Result<Standings> {
        let (database, hidden) = (lock(&self.reader), serde_json::to_string(hidden)?);
        let listed = "id NOT IN (SELECT value FROM json_each(?1))";
        let rank = format!("1 + (SELECT count(*) FROM players WHERE rating > own.rating AND {listed})");
        let select = format!("SELECT {rank}, name, rating, games FROM players AS own");
        let mut standings = Standings::default();
        let mut leaders = database.prepare(&format!("{select} WHERE {listed} ORDER BY rating DESC, id LIMIT ?2"))?;
        standings.leaders = leaders.query_and_then(params![hidden, MOST_SHOWN], leader)?.collect::<Result<_, _>>()?;
        let mut own = database.prepare(&format!("{select} WHERE id = ?2"))?;
        standings.own = own.query_and_then([&hidden, player], leader)?.next().transpose()?;
        let mut history = database.prepare(
            "SELECT ended_at, place, rating_before, rating_after,
                (SELECT json_group_array(name ORDER BY place) FROM results WHERE game = own.game AND player != ?1)
             FROM results AS own WHERE player = ?1 ORDER BY rowid DESC LIMIT ?2",
        )?;
        standings.history =
            history.query_and_then(params![player, MOST_SHOWN], past_game)?.collect::<Result<_, _>>()?;
        Ok(standings)
    }

    fn count(&self, game: &TableCode, finishers: &[Finisher]) -> anyhow::Result<()> {
        let (mut database, game) = (lock(&self.writer), game.to_string());
        let change = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        if change.prepare("SELECT 1 FROM results WHERE game = ?1")?.exists([&game])? {
            return Ok(());
        }
        let before =
            finishers.iter().map(|finisher| skill_of(&change, &finisher.player)).collect::<Result<Vec<_>, _>>()?;
        let places = finishers.iter().map(|finisher| MultiTeamOutcome::new(finisher.place.into()));
        let after = weng_lin_multi_team(&before.chunks(1).zip(places).collect::<Vec<_>>(), &WengLinConfig::new());
        for ((Finisher { player, name, place }, &before), after) in finishers.iter().zip(&before).zip(after.concat()) {
            change.execute(
                "INSERT INTO players VALUES (?1, ?2, ?3, ?4, ?5, 1)
                 ON CONFLICT DO UPDATE SET name = ?2, mean = ?3, deviation = ?4, rating = ?5, games = games + 1",
                params![player, &**name, after.rating, after.uncertainty, shown(after)],
            )?;
            change.execute(
                "INSERT INTO results VALUES (?1, ?2, ?3, ?4, ?5, ?6, unixepoch())",
                params![game, player, &**name, place, shown(before), shown(after)],
            )?;
        }
        Ok(change.commit()?)
    }
}

fn lock(connection: &Mutex<Connection>) -> MutexGuard<'_, Connection> {
    connection.lock().unwrap_or_else(PoisonError::into_inner)
}

fn skill_of(database: &Connection, player: &str) -> rusqlite::Result<WengLinRating> {
    let skill = |row: &Row| Ok(WengLinRating { rating: row.get(0)?, uncertainty: row.get(1)? });
    let known = database.query_row("SELECT mean, deviation FROM players WHERE id = ?1", [player], skill).optional()?;
    Ok(known.unwrap_or_default())
}

/// Returns the rating that people see: the least that the skill is likely to be, on a scale where a newcomer has 1,000.
fn shown(skill: WengLinRating) -> i32 {
    (1000.0 + 40.0 * (skill.rating - 3.0 * skill.uncertainty)).round() as i32
}

fn leader(row: &Row) -> anyhow::Result<Leader> {
    Ok(Leader::new(row.get(0)?, Name::new(row.get_ref(1)?.as_str()?)?, row.get(2)?, row.get(3)?))
}

fn past_game(row: &Row) -> anyhow::Result<PastGame> {
    let mut game = PastGame::default();
    (game.ended_at, game.place, game.ratings) = (row.get(0)?, row.get(1)?, [row.get(2)?, row.get(3)?]);
    game.rivals = serde_json::from_str(row.get_ref(4)?.as_str()?)?;
    Ok(game)
}
