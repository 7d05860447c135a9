//! What a search needs: chance in its own hands, and guesses at what a seat cannot see.

use quayholm_ai::Level;
use quayholm_rules::{Board, Game, Next, Outcome, Position, Record, Seat, WrittenAction};

use super::Table;
use crate::{Error, luck_of_game};

impl Table {
    /// Makes a move as [`Self::play`] does, but leaves any chance that it calls for to [`Self::resolve`].
    pub fn play_until_chance(&mut self, written: WrittenAction) -> Result<(), Error> {
        let ((seat, made), mut position) = (self.check_move(written)?, *self.position());
        position.play(self.board(), seat, made, &mut ())?;
        if !matches!(position.next(), Next::Chance(_)) {
            return self.play(written);
        }
        self.awaiting_chance = Some(Box::new(position));
        self.choice.clear();
        self.scenery.take();
        Ok(())
    }

    /// Says what the chance that is due brings. Once no more is due, the record begins anew from there.
    pub fn resolve(&mut self, outcome: Outcome) -> Result<(), Error> {
        let mut position = *self.position();
        position.resolve(self.board(), outcome, &mut ()).map_err(|_| Error::Outcome)?;
        *self = self.moved_to(position, self.record.bot_seed() ^ u64::from(position.public().flow.actions));
        Ok(())
    }

    /// Returns a game that `seat` could not tell from this one. The hidden cards are drawn as the expert would guess
    /// them, having counted, and the luck to come follows from `seed`.
    pub fn sample(&mut self, seat: Seat, seed: u64) -> Result<Self, Error> {
        if self.awaiting_chance.is_some() {
            return Err(Error::ChanceIsDue);
        }
        let counter = self.adviser(seat, Level::Expert);
        Ok(self.moved_to(self.advisers[counter].1.guess(self.view(seat), seed), seed))
    }

    /// Returns a table at `position`, with no past and no bots, whose luck follows from `seed`.
    fn moved_to(&self, position: Position, seed: u64) -> Self {
        let ((secret, bot_seed), is_due) = (luck_of_game(seed, 0), matches!(position.next(), Next::Chance(_)));
        let game = Game::from_position(Board::clone(self.board()), position, secret);
        let record = Record::new(game, self.record.players().to_vec(), bot_seed);
        let mut table = Self::around(&self.rules, record, &vec![None; self.bots.len()]);
        (table.offers, table.awaiting_chance) = (self.offers, is_due.then(|| Box::new(position)));
        table.go_on();
        table
    }
}
