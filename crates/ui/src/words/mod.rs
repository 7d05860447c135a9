//! Every word that a player reads, in their language. The words are the Fluent files in `assets/languages`.

mod advice;
mod arguments;
mod bad_files;
mod catalogue;
#[cfg(test)]
mod checks;
mod colour_names;
mod facts;
mod faults;
mod illegal;
mod language;
mod maps;
mod nouns;
mod pseudo;
mod refusals;

pub(crate) use self::arguments::{Arguments, Term};
pub(crate) use self::catalogue::{Catalogue, speak};
pub(crate) use self::colour_names::colour_named;
pub(crate) use self::facts::{Pictures, Piece, Sentence, tell};
pub(crate) use self::faults::sentence;
pub use self::language::Language;
pub(crate) use self::maps::{board_title, draft_title, map_blurb, map_title, place_name};
pub(crate) use self::nouns::{Noun, decimal, gift, harbour, percent};
pub(crate) use self::refusals::{host_says, will_not_do};

/// Something that another crate reports as data, and that is put into the reader's words here.
pub(crate) trait InWords {
    fn in_words(&self) -> String;
}

impl<T: InWords + ?Sized> InWords for &T {
    fn in_words(&self) -> String {
        (*self).in_words()
    }
}

impl InWords for str {
    fn in_words(&self) -> String {
        self.to_owned()
    }
}

impl InWords for String {
    fn in_words(&self) -> String {
        self.clone()
    }
}

/// Returns a message in the reader's language: a `&'static str`, or a `String` if it takes arguments.
macro_rules! tr {
    ($id:literal) => {
        $crate::words::Catalogue::spoken().plain($id)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::words::Catalogue::spoken().message($id, &$crate::words::Arguments::default()$(.with(stringify!($name), $value))+)
    };
}
pub(crate) use tr;

/// Returns a message as a [`Term`], for another message to name.
macro_rules! term {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Catalogue::spoken().term($id, &$crate::words::Arguments::default()$(.with(stringify!($name), $value))*)
    };
}
pub(crate) use term;
