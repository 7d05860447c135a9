//! The names that tables and maps get by themselves. They travel in English, and each device shows its own words.

use quayholm_net::Name;

use crate::map_catalog::MapCatalog;
use crate::words::tr;

const OWNED: &str = "'s table";
const OF_STRANGERS: &str = "A game with strangers";
const BROUGHT: &str = " (host's own)";

/// Returns the name for a new table of `host`'s.
pub(crate) fn name_table(host: &Name) -> Name {
    Name::new(&format!("{host}{OWNED}")).unwrap_or(host.clone())
}

pub(crate) fn table_title(name: &str) -> String {
    match name.strip_suffix(OWNED) {
        Some(host) => tr!("lobby-table-of", name = host),
        None if name == OF_STRANGERS => tr!("lobby-table-of-strangers").into(),
        None => name.into(),
    }
}

/// Returns the title of the map that a host calls `name`.
pub(crate) fn hosted_map_title(catalog: &MapCatalog, name: &str) -> String {
    match (catalog.named(name), name.strip_suffix(BROUGHT)) {
        (Some(entry), _) => entry.title().into(),
        (None, Some(title)) => tr!("lobby-map-brought", title = title),
        (None, None) => name.into(),
    }
}
