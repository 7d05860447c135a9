//! Exchanging lines with a program that may hang, die or send nonsense.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use anyhow::{Context, bail};

use crate::guard::ProcessGuard;

/// The most bytes in a line from a program.
const LONGEST_LINE: u64 = 4096;
const GRACE: Duration = Duration::from_millis(200);

/// A running program, with pipes to and from it. It is stopped when this is dropped.
pub struct Process {
    /// How long it has to stop by itself once its input is closed.
    pub grace: Duration,
    child: Child,
    guard: Option<ProcessGuard>,
    to_child: Option<Sender<String>>,
    from_child: Receiver<Vec<u8>>,
}

impl Process {
    /// Starts a program.
    /// Each pipe has a thread, so that neither a full one nor an empty one can block the game.
    pub fn start(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let (mut child, guard) = ProcessGuard::spawn(&mut command)?;
        let (mut input, output) = child.stdin.take().zip(child.stdout.take()).expect("both ends were piped");

        let (to_child, outgoing) = mpsc::channel::<String>();
        std::thread::spawn(move || outgoing.iter().try_for_each(|line| input.write_all((line + "\n").as_bytes())));
        let (incoming, from_child) = mpsc::sync_channel(1);
        let mut output = BufReader::new(output);
        let next_line = move || {
            let mut line = Vec::new();
            let length = output.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut line).ok()?;
            (length > 0).then_some(line)
        };
        std::thread::spawn(move || std::iter::from_fn(next_line).try_for_each(|line| incoming.send(line)));
        Ok(Self { grace: GRACE, child, guard: Some(guard), to_child: Some(to_child), from_child })
    }

    /// Sends the program a line, without waiting.
    /// A program that has stopped reading is found out when it fails to answer.
    pub fn send(&self, line: String) {
        _ = self.to_child.as_ref().map(|pipe| pipe.send(line));
    }

    pub fn receive(&self, patience: Duration) -> anyhow::Result<String> {
        match self.from_child.recv_timeout(patience) {
            Ok(line) if line.len() as u64 > LONGEST_LINE => bail!("it sent a line of more than {LONGEST_LINE} bytes"),
            Ok(line) => String::from_utf8(line).ok().context("it sent a line that is not UTF-8"),
            Err(RecvTimeoutError::Timeout) => bail!("it gave no answer within {} ms", patience.as_millis()),
            Err(RecvTimeoutError::Disconnected) => bail!("it stopped without answering"),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.to_child = None;
        _ = self.from_child.recv_timeout(self.grace);
        // Before the wait, after which the program's id could be another's.
        self.guard = None;
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
