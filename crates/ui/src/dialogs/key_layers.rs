//! Which keys our keyboard has.

pub(super) const ROWS: usize = 3;

/// The keys that show at one time.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layer {
    Letters,
    Signs,
    Accents,
}

impl Layer {
    /// Returns its rows of keys. On a phone they are narrower than a finger, as every phone's are.
    pub fn rows(self) -> [&'static str; ROWS] {
        match self {
            Self::Letters => ["qwertyuiop", "asdfghjkl'", "zxcvbnm-.?"],
            Self::Signs => ["1234567890", ".:/-_[],!?", "@()+=#&%*\""],
            Self::Accents => ["áàâãäåæçñß", "éèêëíîïÿ¿¡", "óôõöøœúùûü"],
        }
    }
}
