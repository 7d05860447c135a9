//! Keeping things from one run to the next: games, maps and settings.
//! With no [`Storage`], nothing is.

mod bad_file;
#[cfg(feature = "files")]
mod files;
mod maps;
mod queue;
mod save_slot;
mod saved_game;
mod store;

pub use self::bad_file::BadFile;
#[cfg(feature = "files")]
pub use self::files::{maps_in, read_map};
pub use self::queue::Storage;
pub(crate) use self::save_slot::GAMES;
pub use self::saved_game::SavedGame;
pub use self::store::{Store, StoredFile};
