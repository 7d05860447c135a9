//! Ratings, the one thing that tables share: how a game's places are told, and the way to where they are kept.

#[cfg(feature = "ratings")]
mod sqlite;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use anyhow::Context;
use quayholm_net::protocol::Standings;
use quayholm_net::{Name, TableCode};
use quayholm_rules::Public;
use tracing::warn;

use crate::table_app;
use crate::table_file::{Member, TableFile};

/// Where ratings are kept. A player is known by the fingerprint of their key.
pub(crate) trait Ratings: Send + Sync {
    fn rating(&self, player: &str) -> anyhow::Result<i32>;

    /// Returns the leaderboard, without the `hidden` players, and `player`'s own history.
    fn standings(&self, player: &str, hidden: &BTreeSet<String>) -> anyhow::Result<Standings>;

    /// Counts a game, whole or not at all. One that has been counted is not counted again.
    fn count(&self, game: &TableCode, finishers: &[Finisher]) -> anyhow::Result<()>;
}

#[cfg_attr(not(feature = "ratings"), expect(dead_code))]
pub(crate) struct Finisher {
    player: String,
    name: Name,
    /// The place among the people, from 1. Several may share one.
    place: u8,
}

pub(crate) fn open(file: &Path) -> anyhow::Result<Arc<dyn Ratings>> {
    #[cfg(feature = "ratings")]
    let opened = sqlite::SqliteRatings::open(file).map(|ratings| Arc::new(ratings) as _);
    #[cfg(not(feature = "ratings"))]
    let opened = Err(anyhow::anyhow!("this build lacks the feature `ratings`"));
    opened.with_context(|| format!("cannot use the ratings in {}", file.display()))
}

/// Counts a table's result and returns true, once its game has ended or only one person has not left it.
/// The winner is first, then come the others by points, and whoever left is last. Bots have no place.
pub(crate) fn count(table: &TableFile, public: &Public, ratings: &dyn Ratings) -> anyhow::Result<bool> {
    if public.winner().is_none() && table.members.iter().filter(|member| !table.has_resigned(member)).count() > 1 {
        return Ok(false);
    }
    let merit = |member: &Member| {
        let seat = member.seats.first().filter(|_| !table.has_resigned(member))?;
        Some((public.winner() == Some(seat), public.score(seat).total()))
    };
    let finisher = |member: &Member| {
        let ahead = table.members.iter().filter(|other| merit(other) > merit(member)).count();
        Some(Finisher { player: member.player.clone()?, name: member.name.clone(), place: ahead as u8 + 1 })
    };
    let finishers: Vec<_> = table.members.iter().filter_map(finisher).collect();
    ratings.count(table.code.as_ref().context("the table has no code")?, &finishers).map(|()| true)
}

/// Counts the result of a sleeping table, in case its host was killed between saving that and counting it.
pub(crate) fn count_stored(folder: &Path, ratings: &dyn Ratings) {
    let game = || table_app::stored_game(&table_app::open(folder));
    let outcome = TableFile::read(folder).and_then(|table| count(&table, game()?.public(), ratings));
    _ = outcome.inspect_err(|why| warn!("a table cannot be counted: {:?}", format!("{why:#}")));
}
