//! Dice that can be checked: a hash of the secret is published first, and every outcome follows from the secret.

use std::fmt;

use rand::RngCore;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Record;
use crate::chance::Stream;
use crate::narration::counted;
use crate::{Outcome, Position, Secret};

/// The SHA-256 of a game's secret. It binds the host to that secret and gives none of it away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(extend("pattern" = "^[0-9a-f]{64}$")))]
pub struct Seal(
    #[serde(with = "hex")]
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    [u8; 32],
);

impl Seal {
    pub(super) fn of(secret: Secret) -> Self {
        Self(Sha256::digest(secret.0).into())
    }
}

impl fmt::Display for Seal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// Where a record's rolls come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Dice {
    #[default]
    Unsealed,
    /// Dice that follow from a sealed secret. The first `inherited` moves are another game's, with its luck.
    Sealed {
        seal: Seal,
        inherited: usize,
    },
    Staged,
}

/// What can be said of a game's luck. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DiceCheck {
    /// Luck that holds up from the game's first roll: so many rolls, and every draw and theft, follow from the secret.
    Verified { rolls: usize },
    /// Luck that cannot be checked: there is no seal, no roll was made under it, or the moves do not replay.
    Unverified,
    /// Rolls that were chosen, for a lesson.
    Staged,
    /// A secret that is not the one that was sealed.
    WrongSecret,
    /// A move, counted from 1, that had luck which the secret does not give.
    Altered(usize),
    /// A host's record that is not of the game that this device saw.
    Rewritten,
    /// Luck that holds up for the last so many rolls, after a past that the seal does not cover: inherited moves, or a
    /// start in the middle of a game. Nothing tells an honest past from a forged one.
    #[non_exhaustive]
    Partial { rolls: usize },
}

impl DiceCheck {
    pub fn has_failed(self) -> bool {
        matches!(self, Self::WrongSecret | Self::Altered(_) | Self::Rewritten)
    }
}

impl fmt::Display for DiceCheck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Verified { rolls } => write!(f, "Verified: all {rolls} rolls follow from the sealed secret."),
            Self::Unverified => f.write_str("Unverified: this game's dice cannot be checked against a seal."),
            Self::Partial { rolls } => {
                write!(f, "Partly checked: the sealed secret gives the last {}, ", counted(*rolls as u32, "roll"))?;
                f.write_str("but what came before is unverified.")
            }
            Self::Staged => f.write_str("The dice were staged for the lesson."),
            Self::WrongSecret => f.write_str("The dice fail: the secret is not the one that was sealed."),
            Self::Altered(number) => write!(f, "The dice fail: the luck of move {number} is not the secret's."),
            Self::Rewritten => f.write_str("The dice fail: the host's record differs from what was played."),
        }
    }
}

impl Record {
    /// Returns the seal, if the dice are sealed. It is safe to publish at any time.
    pub fn seal(&self) -> Option<Seal> {
        if let Dice::Sealed { seal, .. } = self.dice { Some(seal) } else { None }
    }

    /// Returns how many of its moves were made in the game that it [branched](Self::branch) from.
    pub fn inherited_moves(&self) -> usize {
        if let Dice::Sealed { inherited, .. } = self.dice { inherited } else { 0 }
    }

    pub fn has_staged_dice(&self) -> bool {
        self.dice == Dice::Staged
    }

    /// Draws every outcome again from the secret, and compares it with the one that was recorded.
    pub fn check_dice(&self) -> DiceCheck {
        let (board, (secret, _)) = (self.game.board(), self.game.luck());
        let inherited = match self.dice {
            Dice::Unsealed => return DiceCheck::Unverified,
            Dice::Staged => return DiceCheck::Staged,
            Dice::Sealed { seal, .. } if seal != Seal::of(secret) => return DiceCheck::WrongSecret,
            Dice::Sealed { inherited, .. } => inherited,
        };
        let (mut position, mut luck, mut rolls) = (self.start, secret.stream(Stream::Outcomes), 0);
        for (index, made) in self.log.iter().enumerate() {
            let mut genuine = true;
            let replayed = made.replay(index + 1, board, &mut position, &mut (), |due, outcome| {
                if index >= inherited {
                    genuine &= due.outcome(luck.next_u64()) == Some(outcome);
                    rolls += usize::from(matches!(outcome, Outcome::Dice(_)));
                }
            });
            match replayed {
                _ if !genuine => return DiceCheck::Altered(index + 1),
                // Moves that a corrected rule forbids say nothing about the dice, either way.
                Err(_) => return DiceCheck::Unverified,
                Ok(_) => {}
            }
        }
        let start = self.start.public();
        let fresh = Position::new(board, start.options, start.seats().len()).is_ok_and(|fresh| fresh == self.start);
        match rolls {
            _ if position != *self.game.position() => DiceCheck::Unverified,
            _ if fresh && inherited == 0 => DiceCheck::Verified { rolls },
            0 => DiceCheck::Unverified,
            _ => DiceCheck::Partial { rolls },
        }
    }
}
