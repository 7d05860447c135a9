//! Asking for a message. A test finds these calls, and checks them against the files.

/// Returns a message in the reader's language: a `&'static str`, or a `String` if it takes arguments.
macro_rules! tr {
    ($id:literal) => {
        $crate::words::Catalogue::spoken().plain($id)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::words::Catalogue::spoken().message($id, &$crate::words::Arguments::default()$(.with(stringify!($name), $value))+.0)
    };
}
pub(crate) use tr;

/// Returns a message as a `Term`, for another message to name.
macro_rules! term {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Catalogue::spoken().term($id, &$crate::words::Arguments::default()$(.with(stringify!($name), $value))*.0)
    };
}
pub(crate) use term;
