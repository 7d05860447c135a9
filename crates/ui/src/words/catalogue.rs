//! One language's messages, and which language is being spoken.

use std::cell::Cell;
use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::{Entry, Pattern};
use include_dir::File;
use quayholm_rules::narration::capitalised;
use strum::EnumCount;

use super::language::Language;
use super::pseudo;
use super::terms::Term;
use crate::art::embedded_in;

thread_local! {
    /// An app's systems all run on one thread, and each app sets this as its frame begins.
    static SPOKEN: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    /// Makes this the language of every message on this thread, until an app's next frame begins there.
    /// It names what is made before the app runs, such as the players of a [`Lineup`](crate::Lineup).
    pub fn speak(self) {
        SPOKEN.set(self);
    }

    /// Returns its name for itself.
    pub(crate) fn own_name(self) -> &'static str {
        static NAMES: [OnceLock<String>; Language::COUNT] = [const { OnceLock::new() }; Language::COUNT];
        NAMES[self as usize].get_or_init(|| Catalogue::of_file(self, "common.ftl").plain("language-name").to_owned())
    }
}

pub(crate) struct Catalogue {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
    /// The messages that take no arguments, written out once.
    plain: HashMap<String, String>,
    /// The forms that this language gives its nouns, which are all the attributes that it uses.
    pub(super) forms: BTreeSet<String>,
}

impl Catalogue {
    pub fn spoken() -> &'static Self {
        static READ: [OnceLock<Catalogue>; Language::COUNT] = [const { OnceLock::new() }; Language::COUNT];
        let language = SPOKEN.get();
        READ[language as usize].get_or_init(|| Self::read(language, |_| true))
    }

    /// Reads only the file called `name`, for a few words of a language that may not be spoken.
    pub(super) fn of_file(language: Language, name: &str) -> Self {
        Self::read(language, |path| path.ends_with(name))
    }

    fn read(language: Language, is_wanted: impl Fn(&Path) -> bool) -> Self {
        let written = if language == Language::Pseudo { Language::English } else { language };
        // Brazil's plural rules are those of plain `pt`.
        let mut bundle = FluentBundle::new_concurrent(vec![written.tag().parse().expect("a language has a sound tag")]);
        // The typeface has no marks of direction.
        bundle.set_use_isolating(false);
        bundle.set_transform((language == Language::Pseudo).then_some(pseudo::stretch as _));
        let (mut ids, mut forms) = (Vec::new(), BTreeSet::new());
        let files = embedded_in(&format!("languages/{}", written.tag()));
        for file in files.filter(|file| is_wanted(file.path())).map(parse) {
            for entry in file.entries() {
                let Entry::Message(message) = entry else { continue };
                ids.push(message.id.name.to_owned());
                forms.extend(message.attributes.iter().map(|attribute| attribute.id.name.to_owned()));
            }
            bundle.add_resource(file).expect("no message is written twice");
        }
        let without_arguments = |id: String| {
            let mut errors = Vec::new();
            let words = bundle.format_pattern(bundle.get_message(&id)?.value()?, None, &mut errors).into_owned();
            errors.is_empty().then_some((id, words))
        };
        Self { language, plain: ids.into_iter().filter_map(without_arguments).collect(), bundle, forms }
    }

    /// Returns a message that takes no arguments, if there is one of that name.
    pub fn find(&self, id: &str) -> Option<&str> {
        self.plain.get(id).map(String::as_str)
    }

    pub fn plain<'a>(&'a self, id: &'a str) -> &'a str {
        debug_assert!(self.plain.contains_key(id), "`{id}` is missing, or takes arguments");
        self.find(id).unwrap_or(id)
    }

    pub fn message(&self, id: &str, arguments: &FluentArgs) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "`{id}` is missing");
        pattern.map_or_else(|| id.to_owned(), |pattern| self.fill_in(pattern, arguments))
    }

    pub fn term(&self, id: &str, arguments: &FluentArgs) -> Term {
        let words = self.message(id, arguments);
        let attributes = self.bundle.get_message(id).into_iter().flat_map(|message| message.attributes());
        let forms = attributes.map(|form| (form.id().to_owned(), self.fill_in(form.value(), arguments)));
        let forms = [(Term::CAPITAL.to_owned(), capitalised(&words))].into_iter().chain(forms).collect();
        Term { id: id.split_once('-').map_or(id, |(_, own)| own).to_owned(), words, forms }
    }

    fn fill_in(&self, pattern: &Pattern<&str>, arguments: &FluentArgs) -> String {
        let mut errors = Vec::new();
        let words = self.bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{errors:?} in `{words}`");
        words
    }
}

fn parse(file: &File) -> FluentResource {
    let text = encoding_rs::UTF_8.decode(file.contents()).0.into_owned();
    FluentResource::try_new(text).unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.path().display()))
}
