//! The real server binary.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::JoinHandle;

pub const BINARY: &str = env!("CARGO_BIN_EXE_quayholm-server");

pub struct Process {
    pub child: Child,
    pub address: SocketAddr,
    log: Option<JoinHandle<Vec<String>>>,
}

impl Process {
    pub fn start(listen: &str, data_dir: &Path) -> Self {
        Self::run(
            Command::new(BINARY)
                .args(["--listen", listen, "--seed", "1", "--max-rate", "100000", "--data-dir"])
                .arg(data_dir),
        )
    }

    pub fn run(command: &mut Command) -> Self {
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map_while(Result::ok);
        let mut said = Vec::new();
        let address = lines
            .by_ref()
            .inspect(|line| said.push(line.clone()))
            .find_map(|line| line.split_once("listening on ")?.1.parse().ok());
        Self {
            child,
            address: address.unwrap_or_else(|| panic!("{said:?}")),
            log: Some(std::thread::spawn(|| lines.collect())),
        }
    }

    pub fn without_a_log(child: Child, address: SocketAddr) -> Self {
        Self { child, address, log: None }
    }

    /// Sends SIGTERM, and returns the exit code and the log.
    pub fn stop(mut self) -> (Option<i32>, Vec<String>) {
        assert!(
            Command::new("sh").args(["-c", &format!("kill -TERM {}", self.child.id())]).status().unwrap().success()
        );
        (self.child.wait().unwrap().code(), self.log.take().unwrap().join().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
