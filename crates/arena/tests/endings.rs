//! The arena when its output cannot be written, and when it is stopped.
#![cfg(unix)]

use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

const ARENA: &str = env!("CARGO_BIN_EXE_quayholm-arena");
/// A bot that has a child, says so, and then neither reads nor answers. Both outlast [`PATIENCE`].
const STUBBORN: &str = "sh -c 'sleep 90 & echo ready >&2; wait'";
/// The longest wait for programs to go. Only a broken test waits this long.
const PATIENCE: Duration = Duration::from_secs(45);

fn arena(arguments: &str) -> Command {
    let mut command = Command::new(ARENA);
    command.args(shlex::split(arguments).unwrap());
    command
}

fn closed_pipe() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

#[cfg(target_os = "linux")]
fn full_device() -> Stdio {
    std::fs::File::options().write(true).open("/dev/full").unwrap().into()
}

const UNWRITABLE: &[fn() -> Stdio] = &[
    closed_pipe,
    #[cfg(target_os = "linux")]
    full_device,
];

#[test]
fn messages_that_cannot_be_written_change_no_result() {
    for sink in UNWRITABLE {
        for (arguments, code) in [("replay nowhere.json", 1), ("--no-such-flag", 2), ("play --games x", 2)] {
            assert_eq!(arena(arguments).stderr(sink()).status().unwrap().code(), Some(code), "{arguments}");
        }
        let output = arena("play --json --games 2 --bots exec:true,smart").stderr(sink()).output().unwrap();
        assert!(output.status.success(), "{}", output.status);
        assert!(String::from_utf8(output.stdout).unwrap().contains(r#""forfeits":[2,0]"#));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_result_that_cannot_be_written_is_an_error_unless_its_reader_has_gone() {
    let replay = concat!("replay '", env!("CARGO_MANIFEST_DIR"), "/../../tests/frozen/record-v3.json'");
    for arguments in ["maps", "play --games 1 --bots smart,smart", "round-robin --games 1 --bots smart,dumb", replay] {
        let code = |out: Stdio| arena(arguments).stdout(out).stderr(full_device()).status().unwrap().code();
        assert_eq!([code(full_device()), code(closed_pipe())], [Some(1), Some(0)], "{arguments}");
    }
}

/// Starts `command` on a game with `bot` in two seats, and returns it once both are running.
fn start(mut command: Command, bot: &str) -> Child {
    command.args(["play", "--games", "1", "--move-time", "600000", "--bots", &format!("exec:{bot},exec:{bot}")]);
    let mut arena = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let said: Vec<_> = BufReader::new(arena.stderr.as_mut().unwrap()).lines().take(2).map(Result::unwrap).collect();
    assert_eq!(said, ["ready"; 2]);
    arena
}

/// Waits for `arena` and all that it started to end, and returns the signal that ended it.
#[track_caller]
fn wait_for_all(mut arena: Child) -> Option<i32> {
    // They all hold its standard error, which ends when the last of them does.
    let (mut shared, (tell, hear)) = (arena.stderr.take().unwrap(), mpsc::channel());
    std::thread::spawn(move || tell.send(shared.read_to_end(&mut Vec::new()).is_ok()));
    assert_eq!(hear.recv_timeout(PATIENCE), Ok(true), "a program is still running");
    arena.wait().unwrap().signal()
}

#[test]
fn no_program_or_child_of_one_outlives_an_arena_that_is_stopped() {
    // Tests that are run in the background or by `nohup` would pass on their deafness to some signals.
    let hearing = "import os, signal, sys\n\
        for number in (signal.SIGHUP, signal.SIGINT): signal.signal(number, signal.SIG_DFL)\n\
        os.execv(sys.argv[1], sys.argv[1:])";
    let in_its_own_group = r#"python3 -c 'import os; os.setsid(); os.system("sleep 90 & echo ready >&2; wait")'"#;
    for bot in [STUBBORN, in_its_own_group] {
        for signal in [Signal::TERM, Signal::INT, Signal::HUP, Signal::KILL] {
            let mut python = Command::new("python3");
            python.args(["-c", hearing, ARENA]);
            let arena = start(python, bot);
            kill_process(Pid::from_child(&arena), signal).unwrap();
            assert_eq!(wait_for_all(arena), Some(signal.as_raw()), "{bot}");
        }
    }
}

#[test]
fn an_arena_under_nohup_outlasts_a_hang_up() {
    let mut nohup = Command::new("nohup");
    nohup.arg(ARENA);
    let arena = start(nohup, STUBBORN);
    [Signal::HUP, Signal::TERM].into_iter().for_each(|signal| kill_process(Pid::from_child(&arena), signal).unwrap());
    assert_eq!(wait_for_all(arena), Some(Signal::TERM.as_raw()));
}

#[test]
fn a_programs_children_go_with_it_when_its_game_ends() {
    let mut command = arena(&format!("play --games 1 --move-time 500 --bots \"exec:{STUBBORN},smart\""));
    assert_eq!(wait_for_all(command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap()), None);
}
