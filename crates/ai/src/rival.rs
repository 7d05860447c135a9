//! The characters that bots play.

use strum::VariantArray;

/// What a bot likes more than is good for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Leaning {
    Roads,
    Cities,
    /// Development cards.
    Cards,
    Harbours,
}

/// A character for a bot. It displays as its name, and a bot that is seated under that name has its leaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::VariantArray)]
#[non_exhaustive]
pub enum Rival {
    Marta,
    Bram,
    Ines,
    Kofi,
    Tomo,
    Edda,
    Osric,
    Nell,
}

impl Rival {
    /// Lists every rival once, starting at a place that `seed` picks. Any four in a row have four leanings.
    pub fn cast(seed: u64) -> impl Iterator<Item = Self> + Clone {
        let count = Self::VARIANTS.len();
        Self::VARIANTS.iter().copied().cycle().skip((seed % count as u64) as usize).take(count)
    }

    pub fn leaning(self) -> Leaning {
        match self {
            Self::Marta | Self::Tomo => Leaning::Roads,
            Self::Bram | Self::Edda => Leaning::Cities,
            Self::Ines | Self::Osric => Leaning::Cards,
            Self::Kofi | Self::Nell => Leaning::Harbours,
        }
    }
}
