//! What a game among strangers adds: whoever stays away loses their seat, and the result is counted.

use std::time::{Duration, SystemTime};

use quayholm_net::protocol::Notice;

use super::TableRunner;
use crate::ratings;

impl TableRunner {
    /// Keeps the time of a member's going in the table's file, so that it runs on while the table sleeps.
    pub(super) fn note_away(&mut self, member: usize, is_away: bool) {
        if self.table_file.is_match() && self.table_file.members[member].away_since.is_some() != is_away {
            (self.table_file.members[member].away_since, self.unwritten) = (is_away.then(SystemTime::now), true);
        }
    }

    /// Returns the member who is next to lose their seat by staying away, and in how long.
    pub(super) fn next_leaver(&self) -> Option<(usize, Duration)> {
        let file = Some(&self.table_file).filter(|file| !file.ended)?;
        let seated = file.members.iter().enumerate().filter(|(_, member)| !file.has_resigned(member));
        let (since, member) = seated.filter_map(|(place, member)| Some((member.away_since?, place))).min()?;
        Some((member, self.surroundings.seat_hold.saturating_sub(since.elapsed().unwrap_or_default())))
    }

    pub(super) fn replace_leaver(&mut self) {
        let Some((member, Duration::ZERO)) = self.next_leaver() else { return };
        self.resign_member(member);
        self.notices.push(Notice::LeftForGood(self.table_file.members[member].name.clone()));
    }

    /// Puts the result in the ratings, if there is one that is not there yet.
    pub(super) fn count_result(&mut self) -> anyhow::Result<()> {
        let Some(ratings) = self.surroundings.ratings.clone().filter(|_| self.table_file.awaits_counting()) else {
            return Ok(());
        };
        let public = *self.public();
        if ratings::count(&self.table_file, &public, &*ratings)? {
            (self.table_file.counted, self.unwritten) = (true, true);
        }
        Ok(())
    }
}
