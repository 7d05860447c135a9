//! The maps on offer: ours, and those in the data folder.

use bevy::prelude::*;
use deunicode::deunicode;
use quayholm_game::{Background, BadFile, Storage};
use quayholm_rules::{BadMap, Board, Expansion, Map, Position};

use crate::navigation::Screen;
use crate::sets::UiSet;
use crate::settings::Lineup;
use crate::widgets::Overlay;
use crate::words::{InWords, MapWords, tr};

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
    /// The map that the host of this device's waiting table has brought.
    pub brought: Option<CatalogEntry>,
}

/// A map, with a board and an empty position to picture it by.
pub(crate) struct CatalogEntry {
    pub map: Map,
    pub board: Board,
    pub position: Position,
    /// Why nobody can win it, if that is so.
    pub flaw: Option<BadMap>,
    words: MapWords,
}

/// An event that opens the editor on a map or, with `None`, on the draft as it was left. It is triggered.
#[derive(Event)]
pub(crate) struct EditMap(pub Option<Map>);

impl CatalogEntry {
    pub fn new(map: Map) -> Self {
        let board = map.preview();
        let position = Position::new(&board, default(), *map.seats().start()).expect("a map seats its fewest");
        Self { board, position, flaw: map.check_winnable().err(), words: MapWords::of(&map), map }
    }

    pub fn title(&self) -> &str {
        self.words.title(&self.map)
    }

    pub fn blurb(&self) -> &str {
        self.words.blurb(&self.map)
    }
}

/// Says whether a map of that name is a file in the data folder, and not one of ours.
pub(crate) fn is_own(name: &str) -> bool {
    name.to_lowercase().ends_with(".toml")
}

/// Returns where in the data folder a person's own map is kept.
pub(crate) fn file_of(name: &str) -> String {
    format!("maps/{name}")
}

impl MapCatalog {
    fn with(own: Vec<Result<Map, BadFile>>) -> Self {
        let entries = Map::built_in().iter().chain(own.iter().flatten()).cloned().map(CatalogEntry::new).collect();
        Self { entries, bad: own.into_iter().filter_map(Result::err).collect(), brought: None }
    }

    pub fn named(&self, name: &str) -> Option<&CatalogEntry> {
        self.entries.iter().chain(&self.brought).find(|entry| entry.map.name() == name)
    }

    /// Keeps `map` among the person's own, in place of the one called `replacing`, and returns it under its new name.
    /// A map that is there already is not kept twice.
    pub fn keep(&mut self, map: Map, replacing: Option<&str>, storage: Option<&mut Storage>) -> Map {
        let mut maps = self.entries.iter().map(|entry| &entry.map);
        if let Some(twin) = maps.find(|known| known.source() == map.source()).filter(|_| replacing.is_none()) {
            return twin.clone();
        }
        let name = replacing.map_or_else(|| self.free_name(map.title()), String::from);
        let map = map.renamed(&name);
        storage.into_iter().for_each(|storage| storage.store(&file_of(&name), map.source().to_owned()));
        self.entries.retain(|entry| entry.map.name() != name);
        self.entries.push(CatalogEntry::new(map.clone()));
        map
    }

    pub fn delete(&mut self, name: &str, storage: Option<&mut Storage>) {
        self.entries.retain(|entry| entry.map.name() != name);
        if let Some(storage) = storage {
            let file = file_of(name);
            storage.change(move |store| store.delete(file.as_ref()));
        }
    }

    /// Returns a file's name that is like `title`, that any system takes, and that no other file has.
    fn free_name(&self, title: &str) -> String {
        // One Chinese letter becomes a word, so a short title can grow too long for a file.
        let title: String = deunicode(title).chars().take(64).collect();
        let words = title.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let stem = words.chain(["map"].into_iter().filter(|_| !title.to_lowercase().contains("map")));
        let stem = stem.collect::<Vec<_>>().join("-").to_lowercase();
        let bad = self.bad.iter().filter_map(|bad| bad.path.file_name()?.to_str());
        let taken: Vec<_> =
            self.entries.iter().map(|entry| entry.map.name()).chain(bad).map(str::to_lowercase).collect();
        let mut names =
            (1..).map(|number| if number == 1 { format!("{stem}.toml") } else { format!("{stem}-{number}.toml") });
        names.find(|name| !taken.contains(name)).expect("the numbers outlast the files")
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
        Some(Err(error)) => overlay.say(tr!("new-game-cannot-start", cause = error.in_words()), None),
        None => overlay.say(tr!("new-game-map-missing", file = &lineup.map), None),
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
        *catalog = MapCatalog { brought: catalog.brought.take(), ..MapCatalog::with(own) };
        commands.remove_resource::<Search>();
        commands.remove_resource::<FirstSearch>();
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_title_in_any_script_gives_a_name_that_can_be_read() {
        let catalog = super::MapCatalog::with(Vec::new());
        let names = ["Außeninseln", "Îles du large", "Остров", "?"].map(|title| catalog.free_name(title));
        assert_eq!(names, ["ausseninseln-map.toml", "iles-du-large-map.toml", "ostrov-map.toml", "map.toml"]);
    }
}
