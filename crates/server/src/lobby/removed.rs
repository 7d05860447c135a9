//! The people whom a table's host has sent away. There are no accounts, so each is known by all that there is to go by.

use quayholm_net::Token;

use super::Refusal;
use crate::names::Look;
use crate::origin::Origin;

/// The most removals that a table remembers.
const MOST: usize = 256;

#[derive(Default)]
pub(super) struct Removed(Vec<(Token, Look, Option<Origin>)>);

impl Removed {
    /// Bars a person. `origin` is left out if barring it would shut out others.
    pub fn add(&mut self, token: Token, look: Look, origin: Option<Origin>) {
        self.0.insert(0, (token, look, origin));
        self.0.truncate(MOST);
    }

    pub fn check(&self, token: &Token, look: &Look, origin: Origin) -> Result<(), Refusal> {
        let is_known = self.0.iter().any(|was| was.0 == *token || was.1.resembles(look) || was.2 == Some(origin));
        if is_known { Err(Refusal::Removed) } else { Ok(()) }
    }
}
