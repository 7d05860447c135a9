//! A versioned JSON file in the data folder, which is never written over unless it has been read or set aside.

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use quayholm_game::{Background, Storage, Store};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::sets::UiSet;
use crate::words::{InWords, tr};

const MAX_BYTES: usize = 1 << 20;

/// What such a file holds beside its version.
pub(crate) trait JsonFile: Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The file's name, without `.json`.
    const STEM: &str;
    const VERSION: u32;

    /// Brings what a file of that `version` held up to date, or says why it cannot be used.
    fn checked(self, version: u32) -> Result<Self, Cause>;
}

/// What is wrong with a file. It is worded later, since the storage's thread does not know the language.
pub(crate) type Cause = Box<dyn InWords + Send + Sync>;

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u32,
    #[serde(flatten)]
    contents: T,
}

/// The one field that every release spells alike.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

/// What was found in the file's place.
pub(crate) enum Found<T> {
    Nothing,
    Whole(T),
    Damaged {
        cause: Cause,
        text: String,
        /// The name under which the next write sets it aside.
        aside: PathBuf,
    },
    Newer,
    /// A file that could not be read to its end, and which may be whole.
    Unreadable(io::Error),
}

impl<T: JsonFile> Found<T> {
    /// Says why the file is not used and what becomes of it, if there is one that is not.
    pub fn trouble(&self, folder: &Path, set_aside_as: fn(String) -> String) -> Option<String> {
        let (cause, sequel) = match self {
            Self::Nothing | Self::Whole(_) => return None,
            Self::Damaged { cause, aside, .. } => (cause.in_words(), set_aside_as(aside.display().to_string())),
            Self::Newer => (tr!("fault-file-newer").into(), tr!("storage-left-alone").into()),
            Self::Unreadable(error) => (error.to_string(), tr!("storage-left-alone").into()),
        };
        let file = folder.join(name::<T>()).display().to_string();
        Some(tr!("storage-unread", file = file, cause = cause, sequel = sequel))
    }
}

/// The first reading of the file, while it is under way.
#[derive(Resource)]
pub(crate) struct Reading<T: JsonFile>(Background<Option<Found<T>>>);

impl<T: JsonFile> Reading<T> {
    /// Returns what was found once it has come, and ends the reading.
    pub fn finish(&mut self, commands: &mut Commands) -> Option<Found<T>> {
        let found = self.0.take()?;
        commands.remove_resource::<Self>();
        found
    }
}

/// Reads the file as the app starts. Nothing is drawn until `take` has [finished](Reading::finish) that.
pub(crate) fn read_at_start<T: JsonFile, M>(app: &mut App, take: impl IntoSystemConfigs<M>) {
    let begin = |mut commands: Commands, mut storage: ResMut<Storage>| {
        commands.insert_resource(Reading::<T>(storage.run(|store| Some(read(store)))));
    };
    app.configure_sets(Update, UiSet::Draw.run_if(not(resource_exists::<Reading<T>>)))
        .add_systems(Startup, begin.run_if(resource_exists::<Storage>))
        .add_systems(Update, take.in_set(UiSet::Listen).run_if(resource_exists::<Reading<T>>));
}

/// Writes what `update` makes of the file as it is now, and returns that. One from a newer release is left alone.
pub(crate) fn write<T: JsonFile>(store: &mut dyn Store, update: impl FnOnce(Option<T>) -> T) -> io::Result<Option<T>> {
    let contents = update(match read(store) {
        Found::Nothing => None,
        Found::Whole(contents) => Some(contents),
        Found::Damaged { text, aside, .. } => store.write(&aside, &text).map(|()| None)?,
        Found::Newer => return Ok(None),
        Found::Unreadable(error) => return Err(error),
    });
    store.write(&name::<T>(), &serde_json::to_string_pretty(&Stored { version: T::VERSION, contents: &contents })?)?;
    Ok(Some(contents))
}

fn name<T: JsonFile>() -> PathBuf {
    format!("{}.json", T::STEM).into()
}

fn read<T: JsonFile>(store: &dyn Store) -> Found<T> {
    let mut bytes = Vec::new();
    match store.read(&name::<T>()).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Found::Nothing,
        Err(error) => return Found::Unreadable(error),
        Ok(_) => {}
    }
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    if serde_json::from_str(&text).is_ok_and(|file: Versioned| file.version > T::VERSION.into()) {
        return Found::Newer;
    }
    match parse(&text) {
        Ok(contents) => Found::Whole(contents),
        // Only its beginning could be set aside.
        Err(_) if bytes.len() > MAX_BYTES => Found::Unreadable(ErrorKind::FileTooLarge.into()),
        Err(cause) => Found::Damaged { cause, text: text.into(), aside: free_name(store, T::STEM) },
    }
}

fn parse<T: JsonFile>(text: &str) -> Result<T, Cause> {
    let stored = serde_json::from_str::<serde_json::Value>(text).and_then(Stored::<T>::deserialize);
    let Stored { version, contents } = stored.map_err(|why| Box::new(why.to_string()) as Cause)?;
    contents.checked(version)
}

/// Returns a name for a damaged file that no earlier one has.
fn free_name(store: &dyn Store, stem: &str) -> PathBuf {
    let taken: Vec<_> = store.list("".as_ref()).into_iter().map(|file| file.name).collect();
    let mut names = (1..).map(|number| PathBuf::from(format!("{stem}-damaged-{number}.json")));
    names.find(|name| !taken.contains(name)).expect("the numbers outlast the files")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::time::UNIX_EPOCH;

    use quayholm_game::StoredFile;

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Note {
        number: u8,
    }

    impl JsonFile for Note {
        const STEM: &str = "note";
        const VERSION: u32 = 1;

        fn checked(self, _: u32) -> Result<Self, Cause> {
            Ok(self)
        }
    }

    /// A store in which one name can be neither read nor written.
    struct Memory {
        files: BTreeMap<PathBuf, String>,
        refused: &'static str,
    }

    impl Memory {
        fn check(&self, name: &Path) -> io::Result<()> {
            if name == Path::new(self.refused) { Err(ErrorKind::PermissionDenied.into()) } else { Ok(()) }
        }
    }

    impl Store for Memory {
        fn location(&self) -> &Path {
            Path::new("memory")
        }

        fn list(&self, _: &Path) -> Vec<StoredFile> {
            self.files.keys().map(|name| StoredFile::new(name.clone(), UNIX_EPOCH, 0)).collect()
        }

        fn read(&self, name: &Path) -> io::Result<Box<dyn Read + '_>> {
            self.check(name)?;
            Ok(Box::new(self.files.get(name).ok_or(ErrorKind::NotFound)?.as_bytes()))
        }

        fn write(&mut self, name: &Path, contents: &str) -> io::Result<()> {
            self.check(name).map(|()| _ = self.files.insert(name.into(), contents.into()))
        }

        fn delete(&mut self, name: &Path) -> io::Result<()> {
            self.check(name).map(|()| _ = self.files.remove(name))
        }

        fn claim(&mut self, _: &Path) -> io::Result<Box<dyn Send>> {
            Ok(Box::new(()))
        }
    }

    #[test]
    fn a_file_that_cannot_be_read_or_set_aside_whole_is_not_written_over() {
        let too_long = "?".repeat(MAX_BYTES + 1);
        for (text, refused, expected) in [
            (r#"{"version": 1, "number": 1}"#, "note.json", Err(ErrorKind::PermissionDenied)),
            ("{", "note-damaged-1.json", Err(ErrorKind::PermissionDenied)),
            (too_long.as_str(), "", Err(ErrorKind::FileTooLarge)),
            (r#"{"version": 2, "number": "one"}"#, "", Ok(None)),
        ] {
            let files = BTreeMap::from([(name::<Note>(), text.to_owned())]);
            let mut store = Memory { files: files.clone(), refused };
            assert_eq!(write(&mut store, |_| Note { number: 2 }).map_err(|error| error.kind()), expected);
            assert!(store.files == files, "{expected:?}");
        }
    }
}
