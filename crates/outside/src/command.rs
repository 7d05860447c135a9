//! How a program is named on the command line.

use std::fmt;
use std::process::Command;
use std::str::FromStr;

/// The command that starts an outside bot, written `exec:COMMAND`.
#[derive(Clone, Debug)]
pub struct ProgramCommand {
    typed: String,
    /// There is at least one.
    words: Vec<String>,
}

impl ProgramCommand {
    pub const PREFIX: &str = "exec:";

    pub(crate) fn program(&self) -> &str {
        &self.words[0]
    }

    pub(crate) fn to_command(&self) -> Command {
        let mut command = Command::new(self.program());
        command.args(&self.words[1..]);
        command
    }
}

impl FromStr for ProgramCommand {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match shlex::split(text.strip_prefix(Self::PREFIX).unwrap_or_default()) {
            None => Err("a quotation mark is not closed, or there is a comma between two".to_owned()),
            Some(words) if words.is_empty() => Err(format!("a command must follow {}", Self::PREFIX)),
            Some(words) => Ok(Self { typed: text.to_owned(), words }),
        }
    }
}

impl fmt::Display for ProgramCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.typed)
    }
}
