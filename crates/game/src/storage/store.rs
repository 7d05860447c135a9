//! The seam between the game and wherever things are kept.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Named blobs of text, each replaced whole or added to. A name is a relative path, such as `games/1f.json`.
///
/// Only [`Storage`](crate::Storage) calls it, one job at a time. It may block if that was given a thread.
pub trait Store: Send + 'static {
    /// Returns where it keeps things, as a person would be told.
    fn location(&self) -> &Path;

    /// Lists the blobs directly in `folder`, in any order.
    fn list(&self, folder: &Path) -> Vec<StoredFile>;

    /// Opens a blob. One that is not there gives [`io::ErrorKind::NotFound`].
    fn read(&self, name: &Path) -> io::Result<Box<dyn Read + '_>>;

    /// Replaces a blob, whole or not at all.
    fn write(&mut self, name: &Path, contents: &str) -> io::Result<()>;

    /// Adds to the end of a blob that is there. If it fails, the first part of `more` may have been added.
    fn append(&mut self, name: &Path, more: &str) -> io::Result<()> {
        let contents = io::read_to_string(self.read(name)?)?;
        self.write(name, &(contents + more))
    }

    /// Removes a blob, if it is there.
    fn delete(&mut self, name: &Path) -> io::Result<()>;

    /// Keeps other copies of the program from claiming `name`, until the result is dropped.
    fn claim(&mut self, name: &Path) -> io::Result<Box<dyn Send>>;

    /// Returns the name of the blob at `path`, if it is one of this store's.
    fn name_of(&self, path: &Path) -> Option<PathBuf> {
        path.strip_prefix(self.location()).ok().map(Path::to_owned)
    }
}

/// A blob of a [`Store`], with enough to tell that it has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StoredFile {
    pub name: PathBuf,
    pub saved_at: SystemTime,
    pub bytes: u64,
}

impl StoredFile {
    pub fn new(name: PathBuf, saved_at: SystemTime, bytes: u64) -> Self {
        Self { name, saved_at, bytes }
    }
}

/// Lists the blobs of one kind in `folder`, by name.
pub(super) fn list_kind(store: &dyn Store, folder: &str, extension: &str) -> Vec<StoredFile> {
    let mut files = store.list(folder.as_ref());
    files.retain(|file| file.name.extension().is_some_and(|end| end.eq_ignore_ascii_case(extension)));
    files.sort_by(|one, other| one.name.cmp(&other.name));
    files
}
