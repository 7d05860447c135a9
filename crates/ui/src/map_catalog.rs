//! The maps on offer: ours, and those in the data folder.

use bevy::prelude::*;
use quayholm_game::{Background, BadFile, Storage};
use quayholm_rules::{Board, Expansion, Map, Position};

use crate::navigation::Screen;
use crate::sets::UiSet;
use crate::settings::Lineup;
use crate::widgets::Overlay;

pub(crate) fn plugin(app: &mut App) {
    let hold_back = |mut commands: Commands| commands.insert_resource(FirstSearch);
    app.insert_resource(MapCatalog::with(Vec::new()))
        .configure_sets(Update, UiSet::Draw.run_if(not(resource_exists::<FirstSearch>)))
        .add_systems(Startup, (look_for_maps, hold_back).run_if(resource_exists::<Storage>))
        .add_systems(OnEnter(Screen::Maps), look_for_maps.run_if(resource_exists::<Storage>))
        .add_systems(Update, take_maps.in_set(UiSet::Listen).run_if(resource_exists::<Search>));
}

#[derive(Resource)]
pub(crate) struct MapCatalog {
    pub entries: Vec<CatalogEntry>,
    pub bad: Vec<BadFile>,
}

/// A map, with a board and an empty position to picture it by.
pub(crate) struct CatalogEntry {
    pub map: Map,
    pub board: Board,
    pub position: Position,
}

impl MapCatalog {
    fn with(own: Vec<Result<Map, BadFile>>) -> Self {
        let entry = |map: &Map| {
            let board = map.preview();
            let position = Position::new(&board, default(), *map.seats().start()).expect("a map seats its fewest");
            CatalogEntry { map: map.clone(), board, position }
        };
        let entries = Map::built_in().iter().chain(own.iter().flatten()).map(entry).collect();
        Self { entries, bad: own.into_iter().filter_map(Result::err).collect() }
    }

    pub fn named(&self, name: &str) -> Option<&CatalogEntry> {
        self.entries.iter().find(|entry| entry.map.name() == name)
    }

    /// Returns the map that a saved `board` was dealt from, preferring `likeliest` among those that could have.
    /// One that has since been edited is known by its title, unless that is shared.
    pub fn origin_of(&self, board: &Board, likeliest: &str) -> Option<&Map> {
        let maps = self.entries.iter().map(|entry| &entry.map);
        let namesakes: Vec<_> = maps.filter(|map| map.title() == board.title()).collect();
        let possible = namesakes.iter().copied().filter(|map| map.could_deal(board) || namesakes.len() == 1);
        possible.min_by_key(|map| map.name() != likeliest)
    }

    /// Gives `lineup` an expansion, and the target that its map has with that.
    pub fn set_expansion(&self, lineup: &mut Lineup, expansion: Option<Expansion>) {
        lineup.set_expansion(self.named(&lineup.map).map_or(Map::classic(), |entry| &entry.map), expansion);
    }

    /// Starts `lineup`'s game, or says why it cannot start.
    pub fn start(&self, lineup: &Lineup, commands: &mut Commands, overlay: &mut Overlay) {
        start_on(self.named(&lineup.map).map(|entry| &entry.map), lineup, commands, overlay);
    }
}

/// Starts `lineup`'s game on `map`, or says why it cannot start.
pub(crate) fn start_on(map: Option<&Map>, lineup: &Lineup, commands: &mut Commands, overlay: &mut Overlay) {
    match map.map(|map| lineup.start(map, None)) {
        Some(Ok(start)) => _ = commands.send_event(start),
        Some(Err(error)) => overlay.say(format!("The game cannot start: {error}."), None),
        None => overlay.say(format!("The map {} is missing. Choose another under New game.", lineup.map), None),
    }
}

/// A search of the data folder, while it is under way.
#[derive(Resource)]
struct Search(Background<Vec<Result<Map, BadFile>>>);

/// A marker that the first search is under way. It holds the first screen back, on which Quick game may need a person's
/// own map.
#[derive(Resource)]
struct FirstSearch;

fn look_for_maps(mut commands: Commands, mut storage: ResMut<Storage>) {
    commands.insert_resource(Search(storage.maps()));
}

fn take_maps(mut commands: Commands, mut search: ResMut<Search>, mut catalog: ResMut<MapCatalog>) {
    if let Some(own) = search.0.take() {
        *catalog = MapCatalog::with(own);
        commands.remove_resource::<Search>();
        commands.remove_resource::<FirstSearch>();
    }
}
