//! Finding a host from another machine. Both machines are network namespaces made here, which takes root:
//! `cargo test --test discovery -- --ignored`.

mod support;

use std::process::Command;
use std::time::{Duration, Instant};

use quayholm_net::{HostFinder, Session, Status};
use support::guest::{Guest, name};
use support::process::{BINARY, Process};

/// The environment variable that is set when this test runs itself again, inside the second namespace.
const INSIDE: &str = "QUAYHOLM_TEST_IS_THE_PHONE";
const HOST_NAME: &str = "Zoë's den. 🎲";

struct Machine(String);

fn ip(arguments: &str) {
    assert!(Command::new("ip").args(arguments.split(' ')).status().unwrap().success(), "ip {arguments}");
}

impl Machine {
    fn new(role: &str) -> Self {
        let machine = Self(format!("quayholm-{}-{role}", std::process::id()));
        ip(&format!("netns add {}", machine.0));
        machine
    }

    fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new("ip");
        command.args(["netns", "exec", &self.0]).arg(program);
        command
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        ip(&format!("netns delete {}", self.0));
    }
}

#[test]
#[ignore = "makes network namespaces, which takes root"]
fn a_host_is_found_and_joined_from_another_machine() {
    if std::env::var_os(INSIDE).is_some() {
        return find_and_join();
    }
    let [desk, phone] = ["desk", "phone"].map(Machine::new);
    ip(&format!("link add wifi netns {} type veth peer name wifi netns {}", desk.0, phone.0));
    for (number, machine) in [(1, &desk), (2, &phone)] {
        ip(&format!("-n {} address add 10.78.29.{number}/24 dev wifi", machine.0));
        ip(&format!("-n {} link set wifi up", machine.0));
    }
    let folder = tempfile::tempdir().unwrap();
    let server = Process::run(
        desk.command(BINARY).args(["--listen", "0.0.0.0:0", "--announce", HOST_NAME, "--data-dir"]).arg(folder.path()),
    );
    assert!(
        phone.command(std::env::current_exe().unwrap()).arg("--ignored").env(INSIDE, "1").status().unwrap().success()
    );
    assert!(server.stop().1.concat().contains("\"Finder\" entered"));
}

fn find_and_join() {
    let (finder, began) = (HostFinder::start(|| {}).unwrap(), Instant::now());
    while finder.hosts().is_empty() {
        assert!(began.elapsed() < Duration::from_secs(60), "no host was found");
        std::thread::sleep(Duration::from_millis(50));
    }
    let host = finder.hosts().remove(0);
    assert!(*host.name == *HOST_NAME && host.address.to_string().starts_with("ws://10.78.29.1:"), "{host:?}");
    Guest::with(Session::open(host.address, name("Finder"), None, || {}))
        .wait(|guest| *guest.session.status() == Status::Connected);
}
