//! Running the arena's real binary. Arguments are split as a shell would.

use std::process::{Command, Output};

pub fn run(arguments: &str) -> Output {
    // A path on Windows keeps its backslashes.
    let words = shlex::split(&arguments.replace('\\', r"\\")).unwrap();
    Command::new(env!("CARGO_BIN_EXE_quayholm-arena")).args(words).output().unwrap()
}

pub fn text(arguments: &str) -> String {
    let output = run(arguments);
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn json(arguments: &str) -> serde_json::Value {
    serde_json::from_str(&text(arguments)).unwrap()
}

/// Returns the message of a run that must fail without a panic and print no result.
pub fn refusal(arguments: &str) -> String {
    let output = run(arguments);
    assert!(matches!(output.status.code(), Some(1 | 2)), "{arguments}: {}", output.status);
    assert!(output.stdout.is_empty(), "{arguments}");
    String::from_utf8(output.stderr).unwrap()
}
