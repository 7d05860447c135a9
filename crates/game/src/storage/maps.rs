//! Maps that a person has put in the data folder.

use std::io::{self, Read};
use std::path::Path;

use quayholm_rules::Map;

use super::bad_file::BadFile;
use super::store::{Store, StoredFile, list_kind};

pub(super) fn parse_map(path: &Path, opened: io::Result<impl Read>) -> Result<Map, BadFile> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Map::read(&name, opened.map_err(|cause| BadFile::new(path, cause))?).map_err(|cause| BadFile::new(path, cause))
}

pub(super) fn stored_maps(store: &dyn Store) -> Vec<Result<Map, BadFile>> {
    let read = |file: &StoredFile| parse_map(&store.location().join(&file.name), store.read(&file.name));
    list_kind(store, "maps", "toml").iter().map(read).collect()
}
