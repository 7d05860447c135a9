//! Choosing a table's map and rules, as far as its host program can play them.

use bevy::prelude::*;
use quayholm_game::Online;
use quayholm_net::Session;
use quayholm_net::protocol::{Command, ExtraCommand, Features, MAX_MAP_CODE, TableOptions};
use quayholm_rules::{Expansion, Map, Options, Preset};

use crate::map_catalog::{CatalogEntry, MapCatalog, is_own};
use crate::sets::UiSet;
use crate::words::{InWords, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, picture_brought_map.in_set(UiSet::Prepare).run_if(resource_exists::<Online>));
}

/// Says whether the host can play by `rules`. An older one cannot even read those that name what it lacks.
pub(crate) fn host_takes(session: &Session, rules: &Options) -> bool {
    session.host_features().covers(&Features::needed_for(rules))
}

pub(crate) fn host_plays(session: &Session, expansion: Expansion) -> bool {
    host_takes(session, &Map::classic().options_with(Preset::Standard, Some(expansion)))
}

/// Says whether the person is at a table to which any map can be brought.
pub(crate) fn can_bring_maps(session: &Session) -> bool {
    session.host_features().has(Features::OWN_MAPS) && session.room().game_of(session.name()).is_some()
}

/// Sets a table's target to the usual one for its map and expansion.
pub(crate) fn reset_target(options: &mut TableOptions, session: &Session, catalog: &MapCatalog) {
    // The host tells only the base game's target, and its map may be one that this device lacks.
    let likeness = catalog.named(&options.map).map_or(Map::classic(), |entry| &entry.map);
    let offer = session.room().maps.iter().find(|offer| offer.name == options.map);
    options.rules.target =
        offer.map_or(likeness.target(), |offer| offer.target).saturating_add(more_points(likeness, options));
}

fn more_points(map: &Map, options: &TableOptions) -> u8 {
    map.options_with(Preset::Standard, options.rules.expansion).target - map.target()
}

/// Asks for `map` at the person's table, or says why that cannot be. Bots give up their seats if it has too few.
pub(crate) fn bring_map(session: &Session, map: &Map) -> Result<(), String> {
    let table = session.room().game_of(session.name()).ok_or(tr!("lobby-no-table"))?;
    let offer = session.room().maps.iter().find(|offer| *offer.name == *map.name());
    // The host's map of the same name as a person's own may be another.
    match offer.filter(|_| !is_own(map.name()) || !can_bring_maps(session)) {
        Some(offer) => {
            let (mut options, mut bots) = (table.options.clone(), table.bots());
            options.rules.target = offer.target.saturating_add(more_points(map, &options));
            options.map = offer.name.clone();
            bots.truncate(offer.seats[1].saturating_sub(table.users().count()));
            session.send(&Command::GameOptionsChanged { options, bots });
        }
        None if !can_bring_maps(session) => return Err(tr!("lobby-host-too-old-for-map").into()),
        None if map.code().len() > MAX_MAP_CODE => return Err(tr!("lobby-map-too-long").into()),
        None => {
            // The host would refuse it too, but could give the fault only in English.
            map.check_winnable().map_err(|why| tr!("notice-bad-map", cause = why.in_words()))?;
            session.send_extra(&ExtraCommand::BringMap { code: map.code() });
        }
    }
    Ok(())
}

fn picture_brought_map(
    online: Res<Online>,
    mut catalog: ResMut<MapCatalog>,
    mut read: Local<Option<(String, String)>>,
) {
    let session = online.session();
    let name = session.room().game_of(session.name()).map(|table| table.options.map.to_string());
    let brought = name.zip(session.table().and_then(|table| table.map_code.clone()));
    if brought != *read {
        let map = brought.as_ref().and_then(|(name, code)| Map::from_code(name, code).ok());
        (catalog.brought, *read) = (map.map(CatalogEntry::new), brought);
    }
}
