//! Keeping things from one run to the next: a game after every move, maps and settings.
//! With no [`Storage`], nothing is.

mod autosave;
mod bad_file;
#[cfg(feature = "files")]
mod files;
mod maps;
pub(crate) mod queue;
mod save_slot;
mod saved_game;
mod store;

pub(crate) use self::autosave::plugin;
pub use self::bad_file::BadFile;
#[cfg(feature = "files")]
pub use self::files::{maps_in, read_map};
pub use self::queue::Storage;
pub use self::saved_game::SavedGame;
pub use self::store::{Store, StoredFile};
