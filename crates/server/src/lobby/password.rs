//! A table's password, and the queue that keeps guessing it slow.
//!
//! Right and wrong tries wait alike, or the wait would itself tell them apart.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use quayholm_net::{Name, Token};

use crate::origin::Origin;

/// How long a table takes no try after a wrong one.
const PAUSE: Duration = Duration::from_millis(100);
/// The most addresses whose wrong tries are remembered.
const MOST_ORIGINS: usize = 4096;

pub(super) struct Password {
    right: Name,
    /// The tries that wait, the oldest first. A user has at most one.
    queue: Vec<(Token, Origin, Name)>,
    wrong_tries: HashMap<Origin, u32>,
    next_try: Instant,
}

impl Password {
    pub fn new(right: Name, now: Instant) -> Self {
        Self { right, queue: Vec::new(), wrong_tries: HashMap::new(), next_try: now }
    }

    /// Queues a user's try, unless they have one waiting, and returns whether it did.
    pub fn submit(&mut self, user: &Token, origin: Origin, tried: Name) -> bool {
        let is_new = self.queue.iter().all(|(waiting, ..)| waiting != user);
        self.queue.extend(is_new.then(|| (user.clone(), origin, tried)));
        is_new
    }

    pub fn withdraw(&mut self, user: &Token) {
        self.queue.retain(|(waiting, ..)| waiting != user);
    }

    /// Returns when the next try can be judged, if one waits.
    pub fn due(&self) -> Option<Instant> {
        (!self.queue.is_empty()).then_some(self.next_try)
    }

    /// Judges one try if it is time to, and returns whose it was and whether it was right.
    /// The address that has been wrong least goes first, so that a guesser holds up nobody elsewhere.
    pub fn judge(&mut self, now: Instant) -> Option<(Token, bool)> {
        self.due().filter(|&due| due <= now)?;
        let first = (0..self.queue.len()).min_by_key(|&place| self.wrong_tries.get(&self.queue[place].1))?;
        let (user, origin, tried) = self.queue.remove(first);
        let is_right = tried.matches(&self.right);
        if !is_right {
            if self.wrong_tries.len() >= MOST_ORIGINS {
                self.wrong_tries.clear();
            }
            *self.wrong_tries.entry(origin).or_default() += 1;
            self.next_try = now + PAUSE;
        }
        Some((user, is_right))
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, Instant, Name, Origin, Password, Token};

    #[test]
    fn a_crowd_of_guessers_gets_ten_tries_a_second_and_a_friend_elsewhere_goes_first() {
        let (start, word) = (Instant::now(), |text| Name::new(text).unwrap());
        let [near, far] = [1, 2].map(|last| Origin::at([192, 0, 2, last].into()));
        let mut password = Password::new(word("right"), start);
        (0..500).for_each(|_| assert!(password.submit(&Token::random(), far, word("wrong"))));
        let judged = (0..3000).filter_map(|millis| password.judge(start + Duration::from_millis(millis)));
        assert_eq!(judged.count(), 30);

        let friend = Token::random();
        assert!(password.submit(&friend, near, word("right")) && !password.submit(&friend, near, word("other")));
        assert_eq!(password.judge(start + Duration::from_millis(2999)), None);
        assert_eq!(password.judge(start + Duration::from_millis(3000)), Some((friend, true)));
    }
}
