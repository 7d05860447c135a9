//! The secrets that people pass on by hand: a table's code, and a player's key.

use std::fmt;
use std::str::FromStr;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Address, Token};

/// Crockford's 32 signs, among which none is easily taken for another.
const SIGNS: &[u8] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH: usize = 10;
const KEY_LENGTH: usize = 25;
/// How many signs are shown together.
const GROUP: usize = 5;

/// Ten signs that admit their holder to one table. The first may say which server has it; the rest are 45 random bits.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(try_from = "String")]
pub struct TableCode(String);

/// The secret that a rating belongs to. It does not print, so that it stays out of logs.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct PlayerKey(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it must be {0} letters and digits")]
pub struct BadCode(usize);

impl BadCode {
    /// Returns how many signs there must be.
    pub fn length(self) -> usize {
        self.0
    }
}

impl TableCode {
    /// Makes a code that begins with `prefix`, or with any sign if there is none.
    pub fn random(prefix: Option<char>) -> Result<Self, BadCode> {
        prefix.into_iter().chain(random_signs()).take(CODE_LENGTH).collect::<String>().parse()
    }

    /// Returns it in groups, for reading aloud.
    pub fn spelt(&self) -> String {
        grouped(&self.0)
    }
}

impl PlayerKey {
    pub fn random() -> Self {
        Self(random_signs().take(KEY_LENGTH).collect())
    }

    /// Returns it in groups, for carrying to another device.
    pub fn spelt(&self) -> String {
        grouped(&self.0)
    }

    /// Returns what stands for it at one host. That host cannot work out what stands for it at another.
    pub fn shown_to(&self, host: &Address) -> Token {
        Token::of(format!("{:x}", Sha256::digest(format!("{} {}", self.0, host.machine()))))
    }
}

fn random_signs() -> impl Iterator<Item = char> {
    std::iter::repeat_with(|| char::from(*SIGNS.choose(&mut rand::thread_rng()).expect("there are signs")))
}

fn grouped(signs: &str) -> String {
    (0..signs.len()).step_by(GROUP).map(|start| &signs[start..start + GROUP]).collect::<Vec<_>>().join("-")
}

/// Reads signs as people copy them: in either case, in any groups, and with O for 0 and I or L for 1.
fn read(typed: &str, length: usize) -> Result<String, BadCode> {
    let signs = typed.to_ascii_uppercase().replace(|sign: char| sign == '-' || sign.is_whitespace(), "");
    let signs = signs.replace('O', "0").replace(['I', 'L'], "1");
    let is_whole = signs.len() == length && signs.bytes().all(|sign| SIGNS.contains(&sign));
    if is_whole { Ok(signs) } else { Err(BadCode(length)) }
}

impl FromStr for TableCode {
    type Err = BadCode;

    fn from_str(typed: &str) -> Result<Self, BadCode> {
        read(typed, CODE_LENGTH).map(Self)
    }
}

impl FromStr for PlayerKey {
    type Err = BadCode;

    fn from_str(typed: &str) -> Result<Self, BadCode> {
        read(typed, KEY_LENGTH).map(Self)
    }
}

impl TryFrom<String> for TableCode {
    type Error = BadCode;

    fn try_from(text: String) -> Result<Self, BadCode> {
        text.parse()
    }
}

impl TryFrom<String> for PlayerKey {
    type Error = BadCode;

    fn try_from(text: String) -> Result<Self, BadCode> {
        text.parse()
    }
}

impl fmt::Display for TableCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for PlayerKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("PlayerKey(..)")
    }
}

#[cfg(test)]
mod tests {
    use super::{PlayerKey, TableCode};

    #[test]
    fn a_code_reads_as_people_copy_it() {
        for typed in ["K70M1X9RT1", "k7omi-x9rtl", " K70M1 X9RT1\r\n"] {
            assert_eq!(typed.parse::<TableCode>().unwrap().spelt(), "K70M1-X9RT1");
        }
        for typed in ["", "K70M1X9RT", "K70M1X9RT12", "K70M1X9RTU", "K70M1X9Ré", "../../x9rt"] {
            assert!(typed.parse::<TableCode>().is_err(), "{typed}");
        }
        assert!(TableCode::random(Some('b')).unwrap().to_string().starts_with('B'));
        assert!(TableCode::random(Some('?')).is_err());
    }

    #[test]
    fn a_key_that_is_moved_shows_the_same_face_to_a_host_and_another_to_the_next() {
        let (key, host) = (PlayerKey::random(), |typed: &str| typed.parse().unwrap());
        let moved: PlayerKey = key.spelt().to_lowercase().parse().unwrap();
        assert_eq!(key.shown_to(&host("wss://example.org/")), moved.shown_to(&host("Example.org:7829")));
        assert_ne!(key.shown_to(&host("example.org")), key.shown_to(&host("example.net")));
    }
}
