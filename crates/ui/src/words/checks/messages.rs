//! What a language's messages depend on, read from its files.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;

use super::fault::Fault;

/// One language.
#[derive(Default)]
pub struct Messages {
    pub by_id: BTreeMap<String, Message>,
    /// The names of all its attributes.
    pub forms: BTreeSet<String>,
    pub characters: BTreeSet<char>,
    /// What is wrong with its files whatever the source or English says.
    pub faults: BTreeSet<Fault>,
}

/// What a message uses, itself or through the messages that it includes.
#[derive(Default)]
pub struct Message {
    /// The variables that it writes out.
    pub shown: BTreeSet<String>,
    /// The variables that it chooses by, each with its keys.
    pub selectors: BTreeMap<String, BTreeSet<String>>,
    pub included: BTreeSet<String>,
    /// What its string literals stand for, which may be written as escapes.
    literals: String,
    broken_references: BTreeSet<String>,
}

/// Every pattern of a language, by the way that it is referred to: `id`, `id.form` or `-id`.
type Patterns<'a> = BTreeMap<String, &'a Pattern<&'a str>>;

impl Messages {
    pub fn read(files: &[&str]) -> Self {
        let mut language = Self { characters: files.concat().chars().collect(), ..Self::default() };
        let mut entries = Vec::new();
        for &file in files {
            entries.extend(fluent_syntax::parser::parse(file).unwrap_or_else(|(with_junk, _)| with_junk).body);
        }
        let mut patterns = Patterns::new();
        for entry in &entries {
            let (id, value, attributes) = match entry {
                Entry::Message(message) => (message.id.name.to_owned(), message.value.as_ref(), &message.attributes),
                Entry::Term(term) => (format!("-{}", term.id.name), Some(&term.value), &term.attributes),
                Entry::Junk { content } => {
                    language.faults.insert(Fault::Syntax(content.trim().to_owned()));
                    continue;
                }
                _ => continue,
            };
            if !id.starts_with('-') {
                language.forms.extend(attributes.iter().map(|form| form.id.name.to_owned()));
            }
            patterns.extend(attributes.iter().map(|form| (format!("{id}.{}", form.id.name), &form.value)));
            if value.and_then(|value| patterns.insert(id.clone(), value)).is_some() {
                language.faults.insert(Fault::WrittenTwice(id));
            }
        }
        for path in patterns.keys().filter(|path| !path.starts_with('-')) {
            let id = path.split_once('.').map_or(path.as_str(), |(id, _)| id);
            if patterns.contains_key(id) {
                language.by_id.entry(id.to_owned()).or_default().follow(path, &patterns, &[]);
            }
        }
        for (id, message) in &language.by_id {
            language.characters.extend(message.literals.chars());
            let broken = message.broken_references.iter();
            language.faults.extend(broken.map(|to| Fault::BrokenReference(id.clone(), to.clone())));
        }
        language
    }
}

impl Message {
    pub fn variables(&self) -> impl Iterator<Item = &String> {
        self.shown.iter().chain(self.selectors.keys())
    }

    /// Notes what the pattern at `path` uses. `trail` holds the paths that led to it.
    fn follow(&mut self, path: &str, patterns: &Patterns, trail: &[&str]) {
        match patterns.get(path).filter(|_| !trail.contains(&path)) {
            Some(pattern) => self.note_pattern(pattern, patterns, &[trail, &[path]].concat()),
            None => _ = self.broken_references.insert(path.to_owned()),
        }
    }

    fn note_pattern(&mut self, pattern: &Pattern<&str>, patterns: &Patterns, trail: &[&str]) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.note_expression(expression, patterns, trail);
            }
        }
    }

    fn note_expression(&mut self, expression: &Expression<&str>, patterns: &Patterns, trail: &[&str]) {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.note_inline(inline, patterns, trail),
            Expression::Select { selector, variants } => (selector, variants),
        };
        if let InlineExpression::VariableReference { id } = selector {
            let keys = variants.iter().map(|variant| match variant.key {
                VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => key.to_owned(),
            });
            self.selectors.entry(id.name.to_owned()).or_default().extend(keys);
        } else {
            self.note_inline(selector, patterns, trail);
        }
        variants.iter().for_each(|variant| self.note_pattern(&variant.value, patterns, trail));
    }

    fn note_inline(&mut self, inline: &InlineExpression<&str>, patterns: &Patterns, trail: &[&str]) {
        let path = |id: &str, form: Option<&str>| form.map_or(id.to_owned(), |form| format!("{id}.{form}"));
        match inline {
            InlineExpression::VariableReference { id } => _ = self.shown.insert(id.name.to_owned()),
            InlineExpression::StringLiteral { value } => self.literals += &unescape_unicode_to_string(value),
            InlineExpression::NumberLiteral { .. } => {}
            InlineExpression::Placeable { expression } => self.note_expression(expression, patterns, trail),
            InlineExpression::MessageReference { id, attribute } => {
                self.included.insert(id.name.to_owned());
                self.follow(&path(id.name, attribute.as_ref().map(|form| form.name)), patterns, trail);
            }
            InlineExpression::TermReference { id, attribute, .. } => {
                // The variables of a Fluent term are its own.
                let mut term = Self::default();
                term.follow(&format!("-{}", path(id.name, attribute.as_ref().map(|form| form.name))), patterns, trail);
                self.literals += &term.literals;
                self.broken_references.extend(term.broken_references);
            }
            // A catalogue has no functions.
            InlineExpression::FunctionReference { id, .. } => _ = self.broken_references.insert(id.name.to_owned()),
        }
    }
}
