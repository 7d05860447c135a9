//! Things that a sentence names.

use std::collections::BTreeMap;

use super::macros::{term, tr};

/// Something that a sentence names, in every form that the language may need.
///
/// As the argument `item` it gives a message `$item`, `$item-capital`, `$item-id` to choose by, and `$item-FORM` for
/// each of the language's own forms. A form that it lacks is its plain words.
#[derive(Clone, Debug)]
pub(crate) struct Term {
    pub(super) id: String,
    pub(super) words: String,
    pub(super) forms: BTreeMap<String, String>,
}

impl Term {
    pub(super) const CAPITAL: &str = "capital";

    /// Returns the reader, whose id is `you`.
    pub fn you() -> Self {
        term!("person-you")
    }

    /// Returns a name that somebody chose, which is the same in every form. Its id is `other`.
    pub fn named(name: &str) -> Self {
        Self { id: "other".to_owned(), words: name.to_owned(), forms: BTreeMap::new() }
    }

    /// Lists `terms` with commas and a last "and". The id of more than one is `many`.
    pub fn list(terms: impl IntoIterator<Item = Self>) -> Self {
        let mut terms: Vec<_> = terms.into_iter().collect();
        let Some(last) = terms.pop() else { return Self::named("") };
        let first =
            terms.into_iter().reduce(|one, other| one.join(&other, |a, b| tr!("list-comma", first = a, next = b)));
        match first {
            Some(first) => first.join(&last, |a, b| tr!("list-and", first = a, last = b)),
            None => last,
        }
    }

    fn join(&self, next: &Self, join: impl Fn(&str, &str) -> String) -> Self {
        let forms = self.forms.keys().chain(next.forms.keys()).map(|form| {
            let later = if form == Self::CAPITAL { &next.words } else { next.form(form) };
            (form.clone(), join(self.form(form), later))
        });
        Self { id: "many".to_owned(), words: join(&self.words, &next.words), forms: forms.collect() }
    }

    /// Returns it with every form changed.
    pub fn map(self, mut change: impl FnMut(&str) -> String) -> Self {
        let forms = self.forms.into_iter().map(|(form, words)| (form, change(&words))).collect();
        Self { id: self.id, words: change(&self.words), forms }
    }

    pub fn words(self) -> String {
        self.words
    }

    /// Returns it as it stands at the start of a sentence, or alone as a label.
    pub fn capital(&self) -> String {
        self.form(Self::CAPITAL).to_owned()
    }

    pub(super) fn form(&self, form: &str) -> &str {
        self.forms.get(form).unwrap_or(&self.words)
    }
}
