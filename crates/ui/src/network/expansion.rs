//! What a host can do with an expansion.

use quayholm_net::Session;
use quayholm_net::protocol::{Features, TableOptions};
use quayholm_rules::{Expansion, Map, Preset};

use crate::map_catalog::MapCatalog;

/// Says whether the host has `expansion`. An older one cannot even read rules that name it.
pub(crate) fn host_plays(session: &Session, expansion: Expansion) -> bool {
    session.host_features().covers(&Features::needed_for(Some(expansion)))
}

/// Sets a table's target to the usual one for its map and expansion.
pub(crate) fn reset_target(options: &mut TableOptions, session: &Session, catalog: &MapCatalog) {
    let Some(offer) = session.room().maps.iter().find(|offer| offer.name == options.map) else { return };
    // The host tells only the base game's target, and its map may be one that this device lacks.
    let likeness = catalog.named(&offer.name).map_or(Map::classic(), |entry| &entry.map);
    let more = likeness.options_with(Preset::Standard, options.rules.expansion).target - likeness.target();
    options.rules.target = offer.target.saturating_add(more);
}
