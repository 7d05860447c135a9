//! What the checks can find.

/// Something wrong with a language. Where there are two strings, the first is the message's id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    Syntax(String),
    WrittenTwice(String),
    /// A reference to nothing, or one that leads back to itself.
    BrokenReference(String, String),
    Missing(String),
    Unused(String),
    /// A message that English does not have.
    Extra(String),
    /// A variable that some call does not pass.
    NotPassed(String, String),
    /// A variable that English shows and the translation does not.
    Dropped(String, String),
    UnknownForm(String, String),
    /// A selector's key that its variable can never match.
    WrongKey(String, String),
    Undrawable(char),
}
