//! `docs/protocol.md` names all that is in the schema, but for the parts of the expansion that it links to.

use std::collections::BTreeSet;

use crate::generate::{fields, kinds, schema};

fn manual() -> String {
    let from = |page: &'static str, heading| page.split_once(heading).unwrap().1;
    let position = from(include_str!("../../../../docs/saves.md"), "## A position with knights");
    let moves = from(include_str!("../../../../docs/arena.md"), "### Moves with knights");
    [include_str!("../../../../docs/protocol.md"), position, moves].concat()
}

/// Lists the kinds and objects that `manual` does not spell as `Name {field, field}` with exactly their fields, and
/// the bare words that it lacks.
fn gaps(manual: &str) -> Vec<String> {
    let words = |text: &'_ str| -> BTreeSet<String> {
        text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').map(str::to_owned).collect()
    };
    let spans: Vec<_> = manual.split('`').skip(1).step_by(2).collect();
    let quoted = words(&spans.join(" "));
    let (schema, mut gaps) = (schema(), Vec::new());
    for (name, definition) in schema["$defs"].as_object().unwrap() {
        let is_object = definition.get("properties").is_some();
        for (name, contents) in if is_object { vec![(name.as_str(), definition)] } else { kinds(definition) } {
            let keys: Vec<_> = fields(contents).map(|(key, _)| key).collect();
            let spelt = format!("{name} {{{}}}", keys.join(", "));
            let spells = |span: &&str| span.starts_with(&format!("{name} {{")) && words(span) == words(&spelt);
            if !if keys.is_empty() { quoted.contains(name) } else { spans.iter().any(spells) } {
                gaps.push(spelt);
            }
        }
    }
    gaps
}

#[test]
fn the_manual_gives_every_kind_and_object_its_fields() {
    assert_eq!(gaps(&manual()), [""; 0], "docs/protocol.md lacks these");
}

#[test]
fn a_field_that_the_manual_forgets_is_found() {
    assert!(gaps(&manual().replace("Rolled {seat, dice}", "Rolled {seat}")).contains(&"Rolled {dice, seat}".into()));
}
