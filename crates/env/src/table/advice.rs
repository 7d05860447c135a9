//! Our bots as teachers.

use std::sync::atomic::AtomicBool;

use quayholm_ai::{Bot, Level, fallback};
use quayholm_rules::{GameAction, Seat, WrittenAction};

use super::Table;
use crate::{Action, Error};

impl Table {
    /// Returns the move that a bot of `level` would make for the seat to act, from what that seat has seen.
    pub fn advised_move(&mut self, level: Level) -> Result<WrittenAction, Error> {
        let seat = self.asked()?;
        let adviser = self.adviser(seat, level);
        let made = self.advisers[adviser].1.decide(self.view(seat)).expect("a bot answers every prompt");
        Ok(made.written(self.board()))
    }

    /// Returns the next action of the best move, as a bot of `level` sees it, that the mask allows and the actions so
    /// far have begun. Where they have begun none that it would make, it is the first that is legal.
    pub fn advice(&mut self, level: Level) -> Result<Action, Error> {
        let seat = self.asked()?;
        let adviser = self.adviser(seat, level);
        let (bot, view) = (&self.advisers[adviser].1, self.view(seat));
        let next = |made: GameAction| {
            // A bundle's cards may have been taken in any order.
            let mut rest = self.rules.actions.spell(seat, made)?;
            for taken in &self.choice.taken {
                rest.remove(rest.iter().position(|action| action == taken)?);
            }
            rest.first().copied().filter(|action| self.choice.open.contains(action))
        };
        let second_thoughts = || {
            let mut proposals = bot.rate_all(view, &AtomicBool::new(false));
            proposals.sort_by(|(_, one), (_, other)| other.utility.total_cmp(&one.utility));
            proposals.iter().map(|(_, proposal)| proposal.action).chain(fallback(view)).find_map(next)
        };
        Ok(bot.decide(view).and_then(next).or_else(second_thoughts).unwrap_or(self.choice.open[0]))
    }

    /// Returns the place among the advisers of a bot of `level` that has followed the game from `seat`.
    pub(super) fn adviser(&mut self, seat: Seat, level: Level) -> usize {
        let known = self.advisers.iter().position(|(advised, bot)| (*advised, bot.level()) == (seat, level));
        known.unwrap_or_else(|| {
            let mut bot = Bot::new(level, self.record.bot_seed());
            bot.observe(self.view(seat), &self.record.history());
            self.advisers.push((seat, bot));
            self.advisers.len() - 1
        })
    }
}
