//! Junk as large as a record may be is refused in little memory.
#![cfg(target_os = "linux")]

use std::process::Command;

use serde_json::Value;

const ARENA: &str = env!("CARGO_BIN_EXE_quayholm-arena");
const LARGEST: usize = 16 << 20;
const RECORDS: [&str; 3] = [
    include_str!("../../../tests/frozen/record-v1.json"),
    include_str!("../../../tests/frozen/record-v2.json"),
    include_str!("../../../tests/frozen/record-v3.json"),
];
const TOO_MUCH: &str = "larger than any game's";

/// Returns `record` with `open`, as many items as fit, and `close` in place of the value at `pointer`.
fn stuffed(record: &str, pointer: &str, [open, close]: [&str; 2], item: impl Fn(usize) -> Vec<u8>) -> Vec<u8> {
    let mut record: Value = serde_json::from_str(record).unwrap();
    *record.pointer_mut(pointer).unwrap() = "@".into();
    let text = record.to_string();
    let (before, after) = text.split_once(r#""@""#).unwrap();
    let (mut bytes, end) = ([before, open].concat().into_bytes(), [close, after].concat());
    for more in (0..).map(item) {
        if bytes.len() + more.len() + end.len() > LARGEST {
            break;
        }
        bytes.extend(more);
    }
    [bytes, end.into_bytes()].concat()
}

/// Asserts that `replay` refuses `junk` for `cause`, with 256 MB of address space in all.
#[track_caller]
fn assert_refused(junk: &[u8], cause: &str) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, junk).unwrap();
    let limited = r#"ulimit -v 250000 && exec "$0" replay "$1""#;
    let output = Command::new("sh").args(["-c", limited, ARENA]).arg(file.path()).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    let is_clear = message.contains(cause) && message.len() < 500;
    assert!(output.status.code() == Some(1) && is_clear, "{cause}: {}: {message:.500}", output.status);
}

#[test]
fn a_long_list_is_refused_wherever_it_is() {
    let nested = format!("{}0{},", r#"{"":"#.repeat(100), "}".repeat(100));
    let shapes = [
        ("", ["[", "0]"], r#"{"":0},"#, "not a Quayholm record"),
        ("/version", ["[", "0]"], "0,", "not a Quayholm record"),
        ("/board", ["[", "0]"], &nested, TOO_MUCH),
        ("/players", ["[", "0]"], r#"["a","b"],"#, TOO_MUCH),
        ("/end/players", ["[", "0]"], "[[]],", TOO_MUCH),
        ("/log", ["[", "0]"], r#"{"":0},"#, "damaged: move 1"),
        ("/log", [r#"{"a":["#, "0]}"], r#"{"":0},"#, TOO_MUCH),
        ("/log", ["[", r#"[0,"EndTurn"]]"#], r#"[0,"EndTurn"],"#, "move 1 is against the rules"),
        ("/log/0/outcomes", ["[", r#"{"Chit":2}]"#], r#"{"Chit":2},"#, TOO_MUCH),
    ];
    for ((pointer, ends, item, cause), record) in shapes.into_iter().zip(RECORDS.iter().cycle()) {
        assert_refused(&stuffed(record, pointer, ends, |_| item.repeat(100).into_bytes()), cause);
    }
}

#[test]
fn a_flood_of_keys_is_refused_and_does_not_hide_a_newer_version() {
    let keys = |number| format!(r#""{number:x}":{{"":0}},"#).into_bytes();
    for (version, cause) in [(4, TOO_MUCH), (5, "from a newer Quayholm")] {
        let close = format!(r#""format":"quayholm-record","version":{version}}}"#);
        assert_refused(&stuffed("0", "", ["{", &close], keys), cause);
    }
}

#[test]
fn a_long_text_is_refused_without_being_quoted() {
    // The first would grow sixfold if it were quoted, and the second is copied to be decoded.
    for (first, ends) in [(0x7f, ["\"", "\""]), (0xff, [r#"{"\n"#, r#"":0}"#])] {
        assert_refused(&stuffed(RECORDS[2], "/bot_seed", ends, |_| [&[first][..], &[0x7f; 999]].concat()), TOO_MUCH);
    }
}
