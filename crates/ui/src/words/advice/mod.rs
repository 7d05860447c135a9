//! What bots and the coach say.

mod deeds;
mod motives;
mod reasons;
mod swings;
#[cfg(test)]
mod tests;

use quayholm_ai::coach::Hint;

use super::in_words::InWords;
use super::macros::tr;

impl InWords for Hint {
    fn in_words(&self) -> String {
        tr!("hint-sentence", deed = &self.deed, motive = self.motive.in_words())
    }
}
