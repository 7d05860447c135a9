//! The titles, blurbs and places of our own maps, whose files are in English.

use std::sync::LazyLock;

use quayholm_rules::Map;
use quayholm_rules::draft::Draft;

use super::macros::tr;

/// How a map's title and blurb are shown: translated if the map is ours, and otherwise as its author wrote them.
#[derive(Clone, Copy)]
pub(crate) struct MapWords {
    /// The name that the map has among ours.
    ours: Option<&'static str>,
}

impl MapWords {
    /// Goes by the text, since one of ours has another name when it comes as a code.
    pub fn of(map: &Map) -> Self {
        Self { ours: Map::built_in().iter().find(|ours| ours.source() == map.source()).map(Map::name) }
    }

    pub fn title(self, map: &Map) -> &str {
        self.ours.and_then(title_and_blurb).map_or_else(|| draft_title(map.title()), |(title, _)| title)
    }

    pub fn blurb(self, map: &Map) -> &str {
        self.ours.and_then(title_and_blurb).map_or(map.blurb(), |(_, blurb)| blurb)
    }
}

/// Translates the title that a board or a result keeps, if it is that of one of our maps.
pub(crate) fn board_title(title: &str) -> &str {
    let ours = Map::built_in().iter().find(|map| map.title() == title);
    ours.and_then(|map| title_and_blurb(map.name())).map_or_else(|| draft_title(title), |(title, _)| title)
}

/// Says whether `title` is the one that a draft has until its author gives it one.
pub(crate) fn is_untitled(title: &str) -> bool {
    static UNTITLED: LazyLock<String> = LazyLock::new(|| Draft::default().title);
    title == *UNTITLED
}

/// Returns a draft's title, translated if its author has given it none.
pub(crate) fn draft_title(title: &str) -> &str {
    if is_untitled(title) { tr!("map-untitled") } else { title }
}

fn title_and_blurb(name: &str) -> Option<(&'static str, &'static str)> {
    Some(match name {
        "classic" => (tr!("map-classic-title"), tr!("map-classic-blurb")),
        "classic-large" => (tr!("map-classic-large-title"), tr!("map-classic-large-blurb")),
        "outer-isles" => (tr!("map-outer-isles-title"), tr!("map-outer-isles-blurb")),
        "the-veil" => (tr!("map-the-veil-title"), tr!("map-the-veil-blurb")),
        "cinder-ring" => (tr!("map-cinder-ring-title"), tr!("map-cinder-ring-blurb")),
        "thinning-fields" => (tr!("map-thinning-fields-title"), tr!("map-thinning-fields-blurb")),
        "two-shores" => (tr!("map-two-shores-title"), tr!("map-two-shores-blurb")),
        "wide-waters" => (tr!("map-wide-waters-title"), tr!("map-wide-waters-blurb")),
        "head-to-head" => (tr!("map-head-to-head-title"), tr!("map-head-to-head-blurb")),
        "past-the-dunes" => (tr!("map-past-the-dunes-title"), tr!("map-past-the-dunes-blurb")),
        "gift-rocks" => (tr!("map-gift-rocks-title"), tr!("map-gift-rocks-blurb")),
        "broad-acres" => (tr!("map-broad-acres-title"), tr!("map-broad-acres-blurb")),
        _ => return None,
    })
}

/// Translates the name of an island or a region that our maps or the editor gave. Any other stays as it is.
pub(crate) fn place_name(name: &str) -> String {
    match name.strip_prefix("Islet ").filter(|number| number.parse::<u8>().is_ok()) {
        Some(number) => tr!("place-islet", number = number),
        None => translated_place(name).unwrap_or(name).to_owned(),
    }
}

fn translated_place(name: &str) -> Option<&'static str> {
    Some(match name {
        "the island" => tr!("place-the-island"),
        "Hearthland" => tr!("place-hearthland"),
        "Gull Rock" => tr!("place-gull-rock"),
        "Dawn Cay" => tr!("place-dawn-cay"),
        "Seal Skerry" => tr!("place-seal-skerry"),
        "Dusk Cay" => tr!("place-dusk-cay"),
        "Crescent Coast" => tr!("place-crescent-coast"),
        "the Veil" => tr!("place-the-veil"),
        "Ashmount" => tr!("place-ashmount"),
        "the Ember" => tr!("place-the-ember"),
        "Smoke Reef" => tr!("place-smoke-reef"),
        "Glass Reef" => tr!("place-glass-reef"),
        "Old Acre" => tr!("place-old-acre"),
        "North Fallow" => tr!("place-north-fallow"),
        "East Fallow" => tr!("place-east-fallow"),
        "West Fallow" => tr!("place-west-fallow"),
        "Westshore" => tr!("place-westshore"),
        "Eastshore" => tr!("place-eastshore"),
        "Northreach" => tr!("place-northreach"),
        "Eastreach" => tr!("place-eastreach"),
        "Westreach" => tr!("place-westreach"),
        "the Smoulder" => tr!("place-the-smoulder"),
        "Greenshore" => tr!("place-greenshore"),
        "Morning Key" => tr!("place-morning-key"),
        "Evening Key" => tr!("place-evening-key"),
        "the Far Ridge" => tr!("place-the-far-ridge"),
        "Longholm" => tr!("place-longholm"),
        "the North Rocks" => tr!("place-the-north-rocks"),
        "the South Rocks" => tr!("place-the-south-rocks"),
        "the Acres" => tr!("place-the-acres"),
        // The editor gives these.
        "Driftwood Key" => tr!("place-driftwood-key"),
        "Tern Isle" => tr!("place-tern-isle"),
        "Saltmarsh" => tr!("place-saltmarsh"),
        "Kelp Holm" => tr!("place-kelp-holm"),
        "Far Cairn" => tr!("place-far-cairn"),
        "Otter Point" => tr!("place-otter-point"),
        "Windward" => tr!("place-windward"),
        "Leeward" => tr!("place-leeward"),
        "Last Light" => tr!("place-last-light"),
        "the Far Side" => tr!("place-the-far-side"),
        "the Outback" => tr!("place-the-outback"),
        "the Uplands" => tr!("place-the-uplands"),
        "the Marches" => tr!("place-the-marches"),
        "the Wilds" => tr!("place-the-wilds"),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use quayholm_rules::TileAt;

    use super::*;
    use crate::words::Language;

    #[test]
    fn the_english_is_that_of_the_map_files() {
        for map in Map::built_in() {
            assert_eq!(MapWords::of(map).ours.and_then(title_and_blurb), Some((map.title(), map.blurb())));
            let layout = map.preview().layout();
            let regions = layout.extras.regions.iter().map(|region| region.name.as_str());
            for name in layout.islands.iter().map(|island| island.name.as_str()).chain(regions) {
                assert_eq!(translated_place(name), Some(name));
            }
        }
    }

    #[test]
    fn only_our_own_maps_are_translated() {
        Language::Pseudo.speak();
        let ours = Map::classic();
        let edited = Map::read("classic", format!("{}\n# Mine.", ours.source()).as_bytes()).unwrap();
        let (title, words) = (MapWords::of(ours).title(ours), MapWords::of(&edited));
        assert_ne!(title, ours.title());
        assert_eq!(board_title(ours.title()), title);
        assert_eq!((words.title(&edited), words.blurb(&edited)), (ours.title(), ours.blurb()));
        assert_eq!(["Lantern Isle", "Islet Royal"].map(place_name), ["Lantern Isle", "Islet Royal"]);
    }

    #[test]
    fn every_name_that_the_editor_gives_an_island_is_translated() {
        let mut draft = Draft::default();
        for place in 0..16 {
            draft.paint_land(TileAt(place % 4 * 2 - 4, place / 4 * 2 - 4), None);
        }
        let stored = serde_json::to_value(&draft).unwrap();
        let islands = stored["islands"].as_array().unwrap();
        assert_eq!(islands.len(), 16);
        for name in islands.iter().map(|island| island["name"].as_str().unwrap()) {
            Language::English.speak();
            assert_eq!(place_name(name), name);
            Language::Pseudo.speak();
            assert_ne!(place_name(name), name);
        }
    }
}
