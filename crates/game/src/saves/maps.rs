//! Maps that a person has put in the data folder.

use std::fs::File;
use std::path::Path;

use quayholm_rules::Map;

use super::{BadFile, files_in};

/// It goes by its whole file name, which none of ours can have.
pub fn read_map(path: &Path) -> Result<Map, BadFile> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let file = File::open(path).map_err(|cause| BadFile::new(path, cause))?;
    Map::read(&name, file).map_err(|cause| BadFile::new(path, cause))
}

/// Every map file in `data_dir`'s `maps` folder, by name.
pub fn maps_in(data_dir: &Path) -> Vec<Result<Map, BadFile>> {
    files_in(&data_dir.join("maps"), "toml").iter().map(|path| read_map(path)).collect()
}
