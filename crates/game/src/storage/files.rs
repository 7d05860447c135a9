//! The adapter for files: a [`Store`] in a folder, and the functions that take a path.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use quayholm_rules::Map;

use super::bad_file::BadFile;
use super::maps::{parse_map, stored_maps};
use super::queue::Storage;
use super::saved_game::SavedGame;
use super::store::{Store, StoredFile};

/// The folder of locks and half-written files, which keeps the others to whole ones.
const SCRATCH: &str = "scratch";

struct Folder(PathBuf);

impl Storage {
    /// Makes a storage that keeps things in `folder`, on a thread of its own.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self::on_thread(Folder(folder.into()))
    }
}

impl SavedGame {
    pub fn open(path: &Path) -> Result<Self, BadFile> {
        let opened = File::open(path).and_then(|file| Ok((file.metadata()?.modified()?, file)));
        Self::read(path, opened)
    }
}

/// Reads a map's file. The map goes by the whole file name, which none of ours can have.
pub fn read_map(path: &Path) -> Result<Map, BadFile> {
    parse_map(path, File::open(path))
}

/// Reads every map file in `data_dir`'s `maps` folder, by name.
pub fn maps_in(data_dir: &Path) -> Vec<Result<Map, BadFile>> {
    stored_maps(&Folder(data_dir.to_owned()))
}

impl Folder {
    fn scratch(&self) -> io::Result<PathBuf> {
        let path = self.0.join(SCRATCH);
        create_folder(&path).map(|()| path)
    }

    fn lock_path(&self, name: &Path) -> io::Result<PathBuf> {
        Ok(self.scratch()?.join(name.with_extension("lock").file_name().unwrap_or_default()))
    }
}

/// Makes a folder and those above it, so that they outlast a power cut.
fn create_folder(folder: &Path) -> io::Result<()> {
    let folder = std::path::absolute(folder)?;
    let missing: Vec<_> = folder.ancestors().take_while(|above| !above.exists()).collect();
    fs::create_dir_all(&folder)?;
    missing.into_iter().filter_map(Path::parent).try_for_each(sync_folder)
}

/// Puts a folder's entries on the disk. Syncing a file does not do that for its name: see `fsync(2)`.
fn sync_folder(folder: &Path) -> io::Result<()> {
    // Windows cannot open a folder as a file, and some network file systems cannot sync one.
    match cfg!(unix).then(|| File::open(folder)?.sync_all()) {
        Some(Err(why)) if !matches!(why.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => Err(why),
        _ => Ok(()),
    }
}

impl Store for Folder {
    fn location(&self) -> &Path {
        &self.0
    }

    fn list(&self, folder: &Path) -> Vec<StoredFile> {
        let describe = |entry: fs::DirEntry| {
            let about = entry.path().metadata().ok().filter(fs::Metadata::is_file)?;
            Some(StoredFile::new(folder.join(entry.file_name()), about.modified().ok()?, about.len()))
        };
        self.0.join(folder).read_dir().into_iter().flatten().flatten().filter_map(describe).collect()
    }

    fn read(&self, name: &Path) -> io::Result<Box<dyn Read + '_>> {
        match File::open(self.0.join(name)) {
            Err(why) if why.kind() == ErrorKind::NotADirectory => Err(ErrorKind::NotFound.into()),
            opened => Ok(Box::new(opened?)),
        }
    }

    fn write(&mut self, name: &Path, contents: &str) -> io::Result<()> {
        let path = self.0.join(name);
        let folder = path.parent().unwrap_or(&self.0);
        create_folder(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(self.scratch()?)?;
        file.as_file_mut().write_all(contents.as_bytes())?;
        file.as_file().sync_data()?;
        file.persist(&path)?;
        sync_folder(folder)
    }

    fn append(&mut self, name: &Path, more: &str) -> io::Result<()> {
        let mut file = File::options().append(true).open(self.0.join(name))?;
        file.write_all(more.as_bytes())?;
        file.sync_data()
    }

    fn delete(&mut self, name: &Path) -> io::Result<()> {
        for file in [self.0.join(name), self.lock_path(name)?] {
            fs::remove_file(file).or_else(|why| if why.kind() == ErrorKind::NotFound { Ok(()) } else { Err(why) })?;
        }
        Ok(())
    }

    fn claim(&mut self, name: &Path) -> io::Result<Box<dyn Send>> {
        let lock = File::create(self.lock_path(name)?)?;
        match lock.try_lock() {
            Err(held @ TryLockError::WouldBlock) => Err(held.into()),
            // Android has no such locks, and runs one copy only.
            _ => Ok(Box::new(lock)),
        }
    }

    fn name_of(&self, path: &Path) -> Option<PathBuf> {
        let folder = std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?;
        let inside =
            folder.strip_prefix(self.0.canonicalize().ok()?).ok().or(path.parent()?.strip_prefix(&self.0).ok())?;
        Some(inside.join(path.file_name()?))
    }
}
