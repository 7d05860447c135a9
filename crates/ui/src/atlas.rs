//! The maps on offer: ours, and those in the data folder.

use std::fs::File;
use std::path::Path;

use bevy::prelude::*;
use quayholm_game::Shelf;
use quayholm_rules::{Map, Position};

use crate::chart::Chart;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Atlas>().add_systems(Startup, look_for_maps);
}

#[derive(Resource, Default)]
pub(crate) struct Atlas {
    pub pages: Vec<Page>,
    /// Each file that is not a sound map, by name, with the line and the cause.
    pub bad: Vec<(String, String)>,
}

pub(crate) struct Page {
    pub map: Map,
    pub picture: Chart,
}

impl Atlas {
    pub fn named(&self, name: &str) -> Option<&Page> {
        self.pages.iter().find(|page| page.map.name() == name)
    }

    pub fn add(&mut self, map: Map) {
        let board = map.preview();
        let empty = Position::new(&board, default(), *map.seats().start()).expect("a map seats its fewest");
        self.pages.push(Page { picture: Chart::of(&board, empty.public()), map });
    }
}

/// A user's map goes by its whole file name, which none of ours can have.
pub fn read_map(path: &Path) -> Result<Map, String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let map = File::open(path).map_err(|error| error.to_string());
    map.and_then(|file| Map::read(&name, file).map_err(|error| error.to_string()))
        .map_err(|cause| format!("{}: {cause}", path.display()))
}

pub(crate) fn look_for_maps(mut atlas: ResMut<Atlas>, shelf: Option<Res<Shelf>>) {
    *atlas = Atlas::default();
    Map::built_in().iter().for_each(|map| atlas.add(map.clone()));
    let entries = shelf.and_then(|shelf| shelf.folder().join("maps").read_dir().ok()).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| path.is_file() && path.extension().is_some_and(|end| end.eq_ignore_ascii_case("toml")));
    paths.sort();
    for path in paths {
        match read_map(&path) {
            Ok(map) => atlas.add(map),
            Err(why) => atlas.bad.push((path.file_name().unwrap_or_default().to_string_lossy().into_owned(), why)),
        }
    }
}
