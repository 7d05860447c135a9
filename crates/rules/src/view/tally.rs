//! What can be done with the moves that name a place or an offer, as they are found: list, count or pick them.

use crate::{GameAction, Id, IdSet};

pub(super) trait Tally {
    fn one(&mut self, action: GameAction);

    /// One move for each of `sites`.
    fn each<I: Id, const WORDS: usize>(&mut self, sites: IdSet<I, WORDS>, action: impl Fn(I) -> GameAction);

    /// Lends the tally to a search that is not inlined.
    #[inline(always)]
    fn aside<T>(&mut self, search: impl FnOnce(&mut Self) -> T) -> T {
        search(self)
    }
}

pub(super) struct List<F>(pub F);

impl<F: FnMut(GameAction)> Tally for List<F> {
    fn one(&mut self, action: GameAction) {
        self.0(action);
    }

    fn each<I: Id, const WORDS: usize>(&mut self, sites: IdSet<I, WORDS>, action: impl Fn(I) -> GameAction) {
        sites.iter().map(action).for_each(&mut self.0);
    }
}

pub(super) struct Count(pub usize);

impl Tally for Count {
    #[inline]
    fn one(&mut self, _: GameAction) {
        self.0 += 1;
    }

    #[inline]
    fn each<I: Id, const WORDS: usize>(&mut self, sites: IdSet<I, WORDS>, _: impl Fn(I) -> GameAction) {
        self.0 += sites.len();
    }

    /// The search gets a count of its own, so that this one can stay in a register.
    #[inline(always)]
    fn aside<T>(&mut self, search: impl FnOnce(&mut Self) -> T) -> T {
        let mut more = Self(0);
        let found = search(&mut more);
        self.0 += more.0;
        found
    }
}

/// Keeps the move that comes after `skip` others.
pub(super) struct Pick {
    pub skip: usize,
    pub picked: Option<GameAction>,
}

impl Tally for Pick {
    fn one(&mut self, action: GameAction) {
        match self.skip.checked_sub(1) {
            Some(left) => self.skip = left,
            None => self.picked = self.picked.or(Some(action)),
        }
    }

    #[inline]
    fn each<I: Id, const WORDS: usize>(&mut self, sites: IdSet<I, WORDS>, action: impl Fn(I) -> GameAction) {
        if self.picked.is_none() {
            match sites.nth(self.skip) {
                Ok(site) => self.picked = Some(action(site)),
                Err(left) => self.skip = left,
            }
        }
    }
}
