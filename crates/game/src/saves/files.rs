//! Finding files of a kind, and saying what is wrong with one.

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

/// By name. A folder that is not there has none.
pub(super) fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut paths: Vec<_> = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.is_file() && path.extension().is_some_and(|end| end.eq_ignore_ascii_case(extension)));
    paths.sort();
    paths
}
