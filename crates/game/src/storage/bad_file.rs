//! What is wrong with a file.

use std::path::{Path, PathBuf};

/// A file that cannot be opened. It is never changed or deleted.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}: {cause}", path.display())]
#[non_exhaustive]
pub struct BadFile {
    pub path: PathBuf,
    pub cause: String,
}

impl BadFile {
    pub(super) fn new(path: &Path, cause: impl ToString) -> Self {
        Self { path: path.to_owned(), cause: cause.to_string() }
    }
}
