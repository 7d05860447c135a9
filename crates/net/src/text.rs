//! Players' text, and secrets. Their limits hold wherever one is made or decoded.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

/// A line of 1 to `MAX` characters, none of which can break a line, steer a terminal or reverse what follows.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline, extend("minLength" = 1, "maxLength" = MAX)))]
#[serde(try_from = "String")]
pub struct Line<const MAX: usize>(String);

/// The name of a user, a table or a map; also a password.
pub type Name = Line<64>;
pub type Remark = Line<500>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the text must be one line of 1 to {0} characters")]
pub struct BadText(usize);

impl BadText {
    /// Returns the most characters that the text may have.
    pub fn longest(self) -> usize {
        self.0
    }
}

impl<const MAX: usize> Line<MAX> {
    pub fn new(text: &str) -> Result<Self, BadText> {
        let steers =
            |letter: char| letter.is_control() || matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        let text = text.trim();
        let fits = (1..=MAX).contains(&text.chars().count()) && !text.contains(steers);
        if fits { Ok(Self(text.to_owned())) } else { Err(BadText(MAX)) }
    }

    /// Says whether the two are the same. It takes the same time however much of a password is right.
    pub fn matches(&self, other: &Self) -> bool {
        self.0.as_bytes().ct_eq(other.0.as_bytes()).into()
    }
}

impl<const MAX: usize> TryFrom<String> for Line<MAX> {
    type Error = BadText;

    fn try_from(text: String) -> Result<Self, BadText> {
        Self::new(&text)
    }
}

impl<const MAX: usize> Deref for Line<MAX> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<const MAX: usize> fmt::Display for Line<MAX> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The secret by which a device rejoins. Whoever shows it gets its owner's seats.
/// It does not print, so that it stays out of logs.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Token(Line<64>);

impl Token {
    /// Makes a token of 128 bits from a cryptographic generator.
    pub fn random() -> Self {
        Self::of(format!("{:032x}", rand::random::<u128>()))
    }

    pub(crate) fn of(hex: String) -> Self {
        Self(Line(hex))
    }

    /// Returns a hash of it in hex, which can be stored and logged without giving it away.
    pub fn fingerprint(&self) -> String {
        format!("{:.32x}", Sha256::digest(&*self.0))
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}
