//! Saves and settings, in the page's copy of what IndexedDB holds.

use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use quayholm_game::{Store, StoredFile};

use crate::page;

/// Players read this at the start of every path, so it is a name that needs no translating.
const LOCATION: &str = "Quayholm";

pub struct PageStore;

struct Claim(String);

pub fn download(path: &Path) {
    let Some(name) = PageStore.name_of(path) else { return };
    if let Some((file, text)) = name.file_name().zip(page::read_blob(&name.to_string_lossy())) {
        page::download(&format!("quayholm-{}", file.display()), &text);
    }
}

fn outcome(trouble: Option<String>) -> io::Result<()> {
    trouble.map_or(Ok(()), |why| Err(io::Error::other(why)))
}

impl Store for PageStore {
    fn location(&self) -> &Path {
        LOCATION.as_ref()
    }

    fn list(&self, folder: &Path) -> Vec<StoredFile> {
        let blobs: Vec<(PathBuf, u64, u64)> = serde_json::from_str(&page::list_blobs()).unwrap_or_default();
        let inside = blobs.into_iter().filter(|(name, ..)| name.parent() == Some(folder));
        inside
            .map(|(name, millis, bytes)| StoredFile::new(name, UNIX_EPOCH + Duration::from_millis(millis), bytes))
            .collect()
    }

    fn read(&self, name: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(Cursor::new(page::read_blob(&name.to_string_lossy()).ok_or(ErrorKind::NotFound)?)))
    }

    fn write(&mut self, name: &Path, contents: &str) -> io::Result<()> {
        outcome(page::write_blob(&name.to_string_lossy(), Some(contents)))
    }

    fn append(&mut self, name: &Path, more: &str) -> io::Result<()> {
        outcome(page::append_blob(&name.to_string_lossy(), more))
    }

    fn delete(&mut self, name: &Path) -> io::Result<()> {
        outcome(page::write_blob(&name.to_string_lossy(), None))
    }

    /// Never fails, since a browser cannot say at once who else has a blob. The second tab to change one gets a copy.
    fn claim(&mut self, name: &Path) -> io::Result<Box<dyn Send>> {
        page::claim_blob(&name.to_string_lossy(), true);
        Ok(Box::new(Claim(name.to_string_lossy().into())))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        page::claim_blob(&self.0, false);
    }
}
