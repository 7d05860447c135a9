//! The maps on offer: ours, and those in the data folder.

use bevy::prelude::*;
use quayholm_game::{BadFile, Shelf, maps_in};
use quayholm_rules::{Map, Position};

use crate::chart::Chart;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Atlas>().add_systems(Startup, look_for_maps);
}

#[derive(Resource, Default)]
pub(crate) struct Atlas {
    pub pages: Vec<Page>,
    pub bad: Vec<BadFile>,
}

pub(crate) struct Page {
    pub map: Map,
    pub picture: Chart,
}

impl Atlas {
    pub fn named(&self, name: &str) -> Option<&Page> {
        self.pages.iter().find(|page| page.map.name() == name)
    }

    fn add(&mut self, map: Map) {
        let board = map.preview();
        let empty = Position::new(&board, default(), *map.seats().start()).expect("a map seats its fewest");
        self.pages.push(Page { picture: Chart::of(&board, empty.public()), map });
    }
}

pub(crate) fn look_for_maps(mut atlas: ResMut<Atlas>, shelf: Option<Res<Shelf>>) {
    *atlas = Atlas::default();
    let own = shelf.map(|shelf| maps_in(shelf.folder())).unwrap_or_default();
    for map in Map::built_in().iter().cloned().map(Ok).chain(own) {
        match map {
            Ok(map) => atlas.add(map),
            Err(bad) => atlas.bad.push(bad),
        }
    }
}
