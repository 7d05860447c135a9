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
mod in_words;
mod language;
mod macros;
mod maps;
mod nouns;
mod pseudo;
mod refusals;
mod terms;

pub(crate) use self::arguments::Arguments;
pub(crate) use self::catalogue::Catalogue;
pub(crate) use self::colour_names::colour_named;
pub(crate) use self::facts::{Pictures, Piece, Sentence, tell};
pub(crate) use self::faults::sentence;
pub(crate) use self::in_words::InWords;
pub use self::language::Language;
pub(crate) use self::macros::{term, tr};
pub(crate) use self::maps::{MapWords, board_title, draft_title, is_untitled, place_name};
pub(crate) use self::nouns::{Noun, decimal, gift, harbour, percent};
pub(crate) use self::refusals::{host_says, will_not_do};
pub(crate) use self::terms::Term;
