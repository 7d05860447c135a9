//! Facts, told in whole sentences.

mod base;
mod knights;
mod sentence;
#[cfg(test)]
mod tests;

use quayholm_rules::narration::Narrator;
use quayholm_rules::{Board, Fact, Seat};

pub(crate) use self::sentence::{Pictures, Piece, Sentence};
use super::terms::Term;

/// Tells `fact`, or returns `None` for bookkeeping that a player need not be told.
///
/// `narrator` has followed the facts before it, and so knows what each hex was then. `who` names the players.
pub(crate) fn tell(fact: Fact, board: &Board, narrator: &Narrator, who: &dyn Fn(Seat) -> Term) -> Option<Sentence> {
    let pictures = Pictures::new(who);
    let message = match fact {
        Fact::Knights(fact) => knights::message(fact, board, narrator, &pictures),
        _ => base::message(fact, board, narrator, &pictures),
    };
    Some(pictures.sentence(&message?))
}
