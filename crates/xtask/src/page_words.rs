//! The web page's own words, which it needs before the game has loaded, read from each language's `page.ftl`.

use std::collections::BTreeMap;

use anyhow::{Context, anyhow, bail};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, PatternElement};
use xshell::Shell;

/// One language's messages by id, with each variable written as `{$name}`.
type Messages = BTreeMap<String, String>;

/// Returns every language's messages, by its tag.
pub fn read(shell: &Shell) -> anyhow::Result<BTreeMap<String, Messages>> {
    let mut languages = BTreeMap::new();
    for folder in shell.read_dir("assets/languages")?.iter().filter(|path| path.is_dir()) {
        let (tag, file) = (folder.file_name().context("a folder has no name")?, folder.join("page.ftl"));
        let messages = parse(&shell.read_file(&file)?).with_context(|| file.display().to_string())?;
        languages.insert(tag.display().to_string(), messages);
    }
    Ok(languages)
}

fn parse(file: &str) -> anyhow::Result<Messages> {
    let resource = fluent_syntax::parser::parse(file.trim_start_matches('\u{FEFF}'));
    let mut messages = Messages::new();
    for entry in resource.map_err(|(_, errors)| anyhow!("{errors:?}"))?.body {
        let Entry::Message(message) = entry else { continue };
        let mut words = String::new();
        for element in message.value.iter().flat_map(|pattern| &pattern.elements) {
            match element {
                PatternElement::TextElement { value } => words += value,
                PatternElement::Placeable {
                    expression: Expression::Inline(InlineExpression::VariableReference { id }),
                } => words.extend(["{$", id.name, "}"]),
                PatternElement::Placeable { .. } => bail!("`{}` may hold only text and variables", message.id.name),
            }
        }
        messages.insert(message.id.name.to_owned(), words);
    }
    Ok(messages)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_is_one_that_the_page_can_show() {
        let shell = Shell::new().unwrap();
        shell.change_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
        assert_eq!(read(&shell).unwrap()["de"]["page-done"], "Fertig");
    }

    #[test]
    fn text_and_variables_are_kept_and_all_else_is_refused() {
        assert_eq!(parse("# Why.\nfailed = No ({ $cause }).").unwrap()["failed"], "No ({$cause}).");
        for file in ["a = { b }", "a = { $n ->\n *[other] b\n }", "a = { $"] {
            assert!(parse(file).is_err(), "{file}");
        }
    }
}
