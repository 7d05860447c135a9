//! A client's own note of the seal and of every roll, to hold the host's record against at the end.

use std::sync::Arc;

use quayholm_rules::{DiceCheck, Fact, Public, Record, Seal};

/// A finished game as its host has revealed it, and what this device makes of its dice.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Revealed {
    pub record: Arc<Record>,
    pub dice: DiceCheck,
}

#[derive(Clone, Debug)]
pub(crate) struct Witness {
    seal: Option<Seal>,
    rolls: Vec<[u8; 2]>,
    /// Whether the host has told another story after a rejoin.
    contradicted: bool,
}

fn rolls(facts: &[Fact]) -> Vec<[u8; 2]> {
    facts.iter().filter_map(|fact| if let Fact::Rolled { dice, .. } = fact { Some(*dice) } else { None }).collect()
}

impl Witness {
    /// `before` is the witness of the same game, if this is a rejoin.
    pub fn seated(before: Option<&Self>, seal: Option<Seal>, history: &[Fact]) -> Self {
        let rolls = rolls(history);
        let contradicts =
            |before: &Self| before.contradicted || before.seal != seal || !rolls.starts_with(&before.rolls);
        Self { seal, contradicted: before.is_some_and(contradicts), rolls }
    }

    pub fn watch(&mut self, facts: &[Fact]) {
        self.rolls.extend(rolls(facts));
    }

    /// `None` if `record` is not even of a game that ended as `end` did.
    pub fn judge(&self, record: Record, end: &Public) -> Option<Revealed> {
        end.winner().filter(|_| record.game().public() == end)?;
        let dice = match record.check_dice() {
            _ if self.contradicted => DiceCheck::Rewritten,
            _ if self.seal.is_none() => DiceCheck::Unverified,
            _ if record.seal() != self.seal => DiceCheck::WrongSecret,
            // A record could otherwise put its rolls out of the seal's reach.
            DiceCheck::Verified { rolls: checked }
                if checked == self.rolls.len() && rolls(&record.history()) == self.rolls =>
            {
                DiceCheck::Verified { rolls: checked }
            }
            failed if failed.has_failed() => failed,
            _ => DiceCheck::Rewritten,
        };
        Some(Revealed { record: Arc::new(record), dice })
    }
}
