//! Chance: what it is asked, what it answers, and the secret stream that a host draws answers from.

use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::{DevCard, EventFace, Good, Progress, Resource, Seat, Terrain, Track};

/// A question that no player answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Chance {
    Dice,
    Draw,
    Steal(Seat),
    /// The draw of what the fog hides.
    Fog,
    /// The draw of a number from the reserve.
    Chit,
    Volcano,
    EventDie,
    /// This seat's draw from this deck.
    Progress(Seat, Track),
    /// The draw of a development card that is a gift.
    Gift,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Outcome {
    Dice([u8; 2]),
    Draw(DevCard),
    Steal(Resource),
    Fog(Terrain, Option<u8>),
    Chit(u8),
    Volcano(u8),
    Event(EventFace),
    Progress(Progress),
    StealCommodity(Good),
}

impl Outcome {
    /// Returns the theft of one `card`, be it a resource or a commodity.
    pub fn theft_of(card: Good) -> Self {
        card.resource().map_or(Self::StealCommodity(card), Self::Steal)
    }
}

/// The key to all of one game's luck. Whoever holds it can foresee the dice, so only the host does.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(pub(crate) [u8; 32]);

/// One of the streams of random numbers that a secret gives.
/// Streams of one key are unrelated, so the board says nothing about the dice.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Outcomes,
    Board,
}

impl Secret {
    /// Makes the secret for a game that can be played again from its seed.
    pub fn from_seed(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed).get_seed())
    }

    pub fn random(rng: &mut impl RngCore) -> Self {
        let mut bytes = [0; 32];
        rng.fill_bytes(&mut bytes);
        Self(bytes)
    }

    /// Returns the generator of one of this secret's streams.
    /// ChaCha8 gives the same numbers on every platform and in every version, which `StdRng` does not promise.
    pub(crate) fn stream(self, stream: Stream) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::from_seed(self.0);
        rng.set_stream(stream as u64);
        rng
    }
}

impl std::fmt::Debug for Secret {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Secret(..)")
    }
}

/// Scales a uniform word to `0..bound`. The bias is below one part in 2^56 for any bound used here.
pub(crate) fn below(noise: u64, bound: usize) -> usize {
    ((u128::from(noise) * bound as u128) >> 64) as usize
}
