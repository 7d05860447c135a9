//! Who can take a seat: one of our bots, or a program.

use std::fmt;
use std::str::FromStr;

use quayholm_ai::Level;
use strum::VariantNames;

const PROGRAM_PREFIX: &str = "exec:";

#[derive(Clone, Debug)]
pub enum Contestant {
    Bot(Level),
    /// A program: its command as it was typed, and the words of that, of which there is at least one.
    Program {
        typed: String,
        words: Vec<String>,
    },
}

impl FromStr for Contestant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Some(command) = text.strip_prefix(PROGRAM_PREFIX) else {
            let choices = || format!("possible values: {}, {PROGRAM_PREFIX}COMMAND", Level::VARIANTS.join(", "));
            return text.parse().map(Self::Bot).map_err(|_| choices());
        };
        match shlex::split(command) {
            None => Err("a quotation mark is not closed, or there is a comma between two".to_owned()),
            Some(words) if words.is_empty() => Err(format!("a command must follow {PROGRAM_PREFIX}")),
            Some(words) => Ok(Self::Program { typed: command.to_owned(), words }),
        }
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bot(level) => level.fmt(f),
            Self::Program { typed, .. } => f.pad(&format!("{PROGRAM_PREFIX}{typed}")),
        }
    }
}

impl serde::Serialize for Contestant {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Returns the width of a table's column of names.
pub fn name_width(bots: &[Contestant]) -> usize {
    bots.iter().map(|bot| bot.to_string().chars().count() + 1).fold(10, usize::max)
}
