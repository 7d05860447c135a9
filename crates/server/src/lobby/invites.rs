//! Coming to a waiting table by its code, and who else may come.

use quayholm_net::protocol::{Access, ExtraEvent, Features, GameId};
use quayholm_net::{TableCode, Token};

use super::{Lobby, Refusal};

impl Lobby {
    /// Seats a user with no password: only the table's own people can have given them its code.
    pub fn join_by_code(&mut self, token: &Token, code: &TableCode) -> Result<(), Refusal> {
        let game = self.games.values().find(|game| game.info.code == *code).ok_or(Refusal::WrongCode)?;
        let user =
            Some(&self.users[token]).filter(|user| user.outbox.understands(&game.needs)).ok_or(Refusal::TooNew)?;
        game.removed.check(token, &user.look, user.origin)?;
        match self.join(token, game.listing.id) {
            Err(Refusal::NoFreeSeat) => Err(Refusal::Full),
            outcome => outcome,
        }
    }

    pub(super) fn set_access(&mut self, host: &Token, access: Access) -> Result<(), Refusal> {
        let game = self.hosted_by(host)?;
        game.info.access = access;
        let listing = game.listing.clone();
        self.tell_seated(listing.id);
        self.publish(&listing, None);
        Ok(())
    }

    pub(super) fn tell_seated(&self, game: GameId) {
        self.users.iter().filter(|(_, user)| user.game == Some(game)).for_each(|(token, _)| self.tell_table(token));
    }

    /// Gives a user the code of the table that they sit at, if they do.
    pub(super) fn tell_table(&self, token: &Token) {
        let user = &self.users[token];
        if let Some(game) = user.game.and_then(|id| self.games.get(&id)) {
            user.outbox.send_extra(Features::INVITES, &ExtraEvent::AtTable { table: game.info.clone() });
        }
    }
}
