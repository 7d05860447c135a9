//! Finding where the web page's scripts ask for a message.

use include_dir::{Dir, include_dir};

use super::calls::Call;

static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../web/page/app");

pub fn page_calls() -> Vec<Call> {
    SCRIPTS.files().filter_map(|file| file.contents_utf8()).flat_map(calls_in_script).collect()
}

/// Finds each `tr("id")` and `tr("id", { name: value })` that is on one line.
fn calls_in_script(script: &str) -> Vec<Call> {
    let code = script.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
    let calls = code.flat_map(|line| line.split("tr(\"").skip(1)).filter_map(|call| call.split_once('"'));
    Vec::from_iter(calls.map(|(id, rest)| {
        let values = rest.strip_prefix(", {").and_then(|rest| rest.split_once('}'));
        let names = values.into_iter().flat_map(|(values, _)| values.split(','));
        Call::new(id, &Vec::from_iter(names.filter_map(|value| value.split(':').next()).map(str::trim)))
    }))
}

#[test]
fn calls_are_found_with_their_arguments_but_not_in_comments() {
    let script = r#"
        // tr("comment")
        fail(full ? tr("plain") : tr("filled", { cause: why.message, count }), { other: 1 });
    "#;
    assert_eq!(calls_in_script(script), [Call::new("plain", &[]), Call::new("filled", &["cause", "count"])]);
}
