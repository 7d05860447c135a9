//! Keeping a map, and choosing it for the next game.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use quayholm_game::{Online, Storage};
use quayholm_rules::Map;

use crate::map_catalog::MapCatalog;
use crate::navigation::Screen;
use crate::network::bring_map;
use crate::settings::Settings;
use crate::widgets::Overlay;

#[derive(SystemParam)]
pub(crate) struct MapChooser<'w> {
    pub catalog: ResMut<'w, MapCatalog>,
    pub settings: ResMut<'w, Settings>,
    pub screen: ResMut<'w, NextState<Screen>>,
    pub storage: Option<ResMut<'w, Storage>>,
    pub online: Option<Res<'w, Online>>,
}

impl MapChooser<'_> {
    /// Keeps `map` as [`MapCatalog::keep`] does.
    pub fn keep(&mut self, map: Map, replacing: Option<&str>) -> Map {
        self.catalog.keep(map, replacing, self.storage.as_deref_mut())
    }

    /// Makes `map` that of the next game, or of the table that the person hosts, and goes back there.
    pub fn choose(&mut self, map: &Map, overlay: &mut Overlay) {
        match &self.online {
            Some(online) => bring_map(&online.session(), map).unwrap_or_else(|why| overlay.say(why, None)),
            None => self.settings.lineup.move_to(map),
        }
        self.screen.set(if self.online.is_some() { Screen::Together } else { Screen::NewGame });
    }
}
