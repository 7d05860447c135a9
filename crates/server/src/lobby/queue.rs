//! The people who are looking for a game, and which of them belong at one table.

use std::time::{Duration, Instant};

use quayholm_net::Token;
use quayholm_net::protocol::{self, Features, Seeker};

use super::Refusal;

/// How far apart the ratings at one table may be at once, and how much further with each second of waiting.
const SPREAD: f32 = 150.0;
const SPREAD_A_SECOND: f32 = 30.0;
/// The most other people that a seeker is shown.
const MOST_SHOWN: usize = 30;

#[derive(Clone)]
pub(super) struct Entry {
    pub token: Token,
    /// The fingerprint of their key.
    pub player: String,
    pub seeker: Seeker,
    pub reach: Reach,
    since: Instant,
    wants_bots: bool,
    /// What they were last sent.
    told: Option<protocol::Queue>,
}

/// What decides who is shown whom: a client hangs up on a wish that it cannot decode.
#[derive(Clone, Default)]
pub(super) struct Reach {
    pub wish_needs: Features,
    pub client_has: Features,
}

pub(super) struct Queue {
    /// The longest waiting first.
    entries: Vec<Entry>,
    bots_after: Duration,
}

impl Queue {
    pub fn new(bots_after: Duration) -> Self {
        Self { entries: Vec::new(), bots_after }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn add(
        &mut self,
        token: Token,
        player: String,
        seeker: Seeker,
        reach: Reach,
        now: Instant,
    ) -> Result<(), Refusal> {
        if self.entries.iter().any(|entry| entry.token == token || entry.player == player) {
            return Err(Refusal::AlreadyFinding);
        }
        self.entries.push(Entry { token, player, seeker, reach, since: now, wants_bots: false, told: None });
        Ok(())
    }

    /// Takes a user out, and returns whether they were in.
    pub fn remove(&mut self, token: &Token) -> bool {
        self.entries.extract_if(.., |entry| entry.token == *token).count() > 0
    }

    pub fn fill_with_bots(&mut self, token: &Token, now: Instant) -> Result<(), Refusal> {
        let due = |entry: &&mut Entry| entry.token == *token && now - entry.since >= self.bots_after;
        self.entries.iter_mut().find(due).ok_or(Refusal::NoBotsYet(self.bots_after.as_secs()))?.wants_bots = true;
        Ok(())
    }

    /// Takes out the people for one table, if there are any. Whoever has waited longest is served first.
    pub fn take_group(&mut self, now: Instant) -> Option<Vec<Entry>> {
        let group = self.entries.iter().find_map(|entry| self.group_round(entry, now))?;
        Some(self.entries.extract_if(.., |entry| group.contains(&entry.token)).collect())
    }

    /// Returns `first` and those nearest in rating with the same wish, if they make a table.
    fn group_round(&self, first: &Entry, now: Instant) -> Option<Vec<Token>> {
        let Seeker { rating, wish, .. } = &first.seeker;
        let mut alike: Vec<_> = self.entries.iter().filter(|entry| entry.seeker.wish == *wish).collect();
        alike.sort_by_key(|entry| (entry.token != first.token, entry.seeker.rating.abs_diff(*rating)));
        alike.truncate(wish.players.into());
        let ratings = || alike.iter().map(|entry| entry.seeker.rating);
        let allowed = SPREAD + SPREAD_A_SECOND * (now - first.since).as_secs_f32();
        let is_even =
            alike.len() == usize::from(wish.players) && (ratings().max()? - ratings().min()?) as f32 <= allowed;
        (is_even || first.wants_bots).then(|| alike.iter().map(|entry| entry.token.clone()).collect())
    }

    /// Returns what is to be sent to each of the seekers that `concerns`, where that has changed.
    pub fn news(&mut self, now: Instant, concerns: impl Fn(&Token) -> bool) -> Vec<(Token, protocol::Queue)> {
        let mut news = Vec::new();
        for index in 0..self.entries.len() {
            let own = &self.entries[index];
            let Some(queue) = concerns(&own.token).then(|| self.as_seen_by(own, now)) else { continue };
            if own.told.as_ref() != Some(&queue) {
                news.push((own.token.clone(), queue.clone()));
                self.entries[index].told = Some(queue);
            }
        }
        news
    }

    fn as_seen_by(&self, own: &Entry, now: Instant) -> protocol::Queue {
        let others = |alike: bool| {
            let is_other =
                move |entry: &&Entry| entry.token != own.token && (entry.seeker.wish == own.seeker.wish) == alike;
            self.entries.iter().filter(is_other).filter(|entry| own.reach.client_has.covers(&entry.reach.wish_needs))
        };
        let shown = [own].into_iter().chain(others(true).chain(others(false)).take(MOST_SHOWN));
        let mut queue = protocol::Queue::default();
        queue.seekers = shown.map(|entry| entry.seeker.clone()).collect();
        queue.offers_bots = now - own.since >= self.bots_after;
        queue
    }
}

#[cfg(test)]
mod tests {
    use quayholm_net::Name;
    use quayholm_net::protocol::Wish;

    use super::{Duration, Instant, Queue, Reach, Seeker, Token};

    fn queue(seekers: &[(&str, i32, u8)], now: Instant) -> Queue {
        let mut queue = Queue::new(Duration::from_secs(30));
        for &(name, rating, players) in seekers {
            let wish = Wish::new(Name::new("classic").unwrap(), players, Default::default());
            let seeker = Seeker::new(Name::new(name).unwrap(), rating, wish);
            queue.add(Token::random(), name.into(), seeker, Reach::default(), now).unwrap();
        }
        queue
    }

    fn take(queue: &mut Queue, at: Instant) -> String {
        queue.take_group(at).into_iter().flatten().map(|entry| entry.player).collect()
    }

    #[test]
    fn near_ratings_meet_at_once_and_far_ones_after_a_wait_but_other_wishes_never() {
        let start = Instant::now();
        let mut queue = queue(&[("a", 1000, 2), ("b", 1600, 2), ("c", 1000, 3), ("d", 2050, 2), ("e", 1100, 2)], start);
        let taken = [0, 0, 9, 10, 9999].map(|seconds| take(&mut queue, start + Duration::from_secs(seconds)));
        assert_eq!(taken, ["ae", "", "", "bd", ""]);
    }

    #[test]
    fn bots_come_only_after_the_wait_and_those_with_the_same_wish_come_too() {
        let start = Instant::now();
        let mut queue = queue(&[("a", 1000, 4), ("b", 1000, 3), ("c", 3000, 4)], start);
        let (token, [early, due]) =
            (queue.entries[2].token.clone(), [29, 30].map(|wait| start + Duration::from_secs(wait)));
        assert!(queue.fill_with_bots(&token, early).is_err());
        assert_eq!([early, early, due].map(|at| queue.news(at, |_| true).len()), [3, 0, 3]);
        queue.fill_with_bots(&token, due).unwrap();
        assert_eq!(take(&mut queue, due), "ac");
    }
}
