//! Who can take a seat: one of our bots, or a program.

use std::fmt;
use std::str::FromStr;

use quayholm_ai::Level;
use quayholm_outside::ProgramCommand;
use strum::VariantNames;

const FIRST_MASTER: &str = "master-1";

#[derive(Clone, Debug)]
pub enum Contestant {
    Bot(Level),
    /// The master as it first was, to measure against.
    FirstMaster,
    Program(ProgramCommand),
}

impl FromStr for Contestant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.starts_with(ProgramCommand::PREFIX) {
            return text.parse().map(Self::Program);
        }
        if text.eq_ignore_ascii_case(FIRST_MASTER) {
            return Ok(Self::FirstMaster);
        }
        let levels = Level::VARIANTS.join(", ");
        let choices = |_| format!("possible values: {levels}, {FIRST_MASTER}, {}COMMAND", ProgramCommand::PREFIX);
        text.parse().map(Self::Bot).map_err(choices)
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bot(level) => level.fmt(f),
            Self::FirstMaster => FIRST_MASTER.fmt(f),
            Self::Program(command) => command.fmt(f),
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
