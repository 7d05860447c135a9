//! Parsing a map's text, and putting the parser's complaints in an author's words.

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::faults::{Fault, Spot, fault};
use super::file::MapFile;

/// For each key, what it takes and an example of that.
const FORMS: [(&str, &str, &str); 37] = [
    ("title", "a name in quotes", r#"title = "Lantern Isle""#),
    ("blurb", "a sentence in quotes", r#"blurb = "A small home.""#),
    ("seats", "the fewest and the most players", "seats = [2, 4]"),
    ("target", "the points that win, from 5 to 255", "target = 10"),
    ("grid", "rows of marks between triple quotes", r#"grid = """ ... """"#),
    ("supply", "a word in quotes", r#"supply = "large""#),
    ("pieces", "a count for each kind that differs", "pieces = { roads = 20, cities = 5 }"),
    ("bank", "the number of cards of each good, from 5 to 40", "bank = 19"),
    ("deck", "a count for each kind of card", "deck = { knight = 10, landmark = 3 }"),
    ("ships", SWITCH, "ships = true"),
    ("no_pirate", SWITCH, "no_pirate = true"),
    ("trade_routes", SWITCH, "trade_routes = true"),
    ("robber_off_board", SWITCH, "robber_off_board = true"),
    ("island_bonus", "a number of points, up to 5", "island_bonus = 2"),
    ("robber", HEX, "robber = [2, 4]"),
    ("pirate", HEX, "pirate = [2, 4]"),
    ("ports", "a list of hexes and sides", r#"ports = [{ at = [1, 2], side = "NW" }]"#),
    ("gifts", "a list of hexes, sides and kinds", r#"gifts = [{ at = [1, 2], side = "E", kind = "point" }]"#),
    ("no_setup", "a list of hexes and corners", r#"no_setup = [{ at = [1, 2], corner = "N" }]"#),
    ("port_kinds", COUNTS, "port_kinds = { any = 4, ore = 1 }"),
    ("fog_terrains", COUNTS, "fog_terrains = { forest = 2, sea = 1 }"),
    ("fog_numbers", NUMBERS, "fog_numbers = [4, 9]"),
    ("reserve_numbers", NUMBERS, "reserve_numbers = [4, 9]"),
    ("island", "a heading in double brackets for each island", "[[island]]"),
    ("region", "a heading in double brackets for each region", "[[region]]"),
    ("name", "a name in quotes", r#"name = "Home""#),
    ("start", SWITCH, "start = true"),
    ("closed", SWITCH, "closed = true"),
    ("spiral", SWITCH, "spiral = true"),
    ("marks", "what each mark stands for, in quotes", r#"marks = { a = "any", G = "gold 5" }"#),
    ("terrains", COUNTS, "terrains = { forest = 2, hills = 1 }"),
    ("numbers", NUMBERS, "numbers = [4, 9]"),
    ("ports_to_place", COUNTS, "ports_to_place = { any = 2, ore = 1 }"),
    ("bonus", "a number of points, from 1 to 5", "bonus = 2"),
    ("hexes", "a list of hexes", "hexes = [[1, 2], [1, 3]]"),
    ("at", HEX, "at = [2, 4]"),
    ("side", "a direction in quotes", r#"side = "NW""#),
];
/// How many of [`FORMS`] go above the first heading.
const TOP_KEYS: usize = 23;
const SWITCH: &str = "true or false, without quotes";
const HEX: &str = "a row and a place in that row";
const COUNTS: &str = "a count, up to 255, for each kind";
const NUMBERS: &str = "a list of numbers from 2 to 12";

pub(super) fn parse(text: &str) -> Result<MapFile, Fault> {
    let spot = |error: &toml::de::Error| Spot { byte: error.span().map_or(0, |span| span.start), lines_above: 0 };
    let mut table = DeTable::parse(text).map_err(|error| fault(spot(&error), misspelling(text, &error)))?;
    lower_keys(table.get_mut());
    MapFile::deserialize(toml::de::Deserializer::from(table.clone()))
        .map_err(|error| fault(spot(&error), misfit(table.get_ref(), spot(&error).byte, error.message())))
}

/// Puts the keys of `table` and of its lists' entries in lower case. Marks keep their case, which tells them apart.
fn lower_keys(table: &mut DeTable) {
    for (key, mut value) in std::mem::take(table) {
        let lowered = Spanned::new(key.span(), key.get_ref().to_lowercase().into());
        if let DeValue::Array(items) = value.get_mut() {
            for item in items.iter_mut() {
                if let DeValue::Table(entry) = item.get_mut() {
                    lower_keys(entry);
                }
            }
        }
        // A key that is there twice keeps its spelling, and is refused as unknown.
        let is_taken = table.contains_key(&lowered);
        table.insert(if is_taken { key } else { lowered }, value);
    }
}

fn remedy(key: &str) -> Option<String> {
    let (_, takes, example) = FORMS.iter().find(|(known, ..)| known.eq_ignore_ascii_case(key))?;
    Some(format!("`{key}` takes {takes}, as in `{example}`"))
}

/// Explains text that is not TOML, by the key on its line if that is one of ours.
fn misspelling(text: &str, error: &toml::de::Error) -> String {
    let at = error.span().map_or(0, |span| span.start);
    let start = text.bytes().take(at).rposition(|byte| byte == b'\n').map_or(0, |end| end + 1);
    let line = text[start..].lines().next().unwrap_or_default().trim();
    let key = line.trim_start_matches('[').split([' ', '=', ':', ']']).next().unwrap_or_default();
    match remedy(key) {
        Some(_) if error.message() == "duplicate key" && !line.starts_with('[') => format!("`{key}` is given twice"),
        Some(remedy) => remedy,
        None => error.message().to_owned(),
    }
}

/// Explains TOML that is not a map.
fn misfit(table: &DeTable, at: usize, message: &str) -> String {
    let named = message.split('`').nth(1).unwrap_or_default();
    if message.starts_with("unknown field") {
        return match FORMS[..TOP_KEYS].iter().any(|(key, ..)| *key == named) {
            true => format!("`{named}` goes above the first `[[island]]` or `[[region]]`"),
            false => message.replace(" field `", " key `"),
        };
    } else if message.starts_with("missing field") {
        return format!(
            "`{named}` is missing{}",
            remedy(named).map(|remedy| format!(": {remedy}")).unwrap_or_default()
        );
    }
    innermost_remedy(table, at).unwrap_or_else(|| message.to_owned())
}

/// Returns the remedy for the innermost key whose value holds the byte `at`.
fn innermost_remedy(table: &DeTable, at: usize) -> Option<String> {
    table.iter().find_map(|(key, value)| {
        let entries = value.get_ref().as_array().into_iter().flatten().filter_map(|item| item.get_ref().as_table());
        let inner = entries.filter_map(|entry| innermost_remedy(entry, at)).next();
        inner.or_else(|| remedy(key.get_ref()).filter(|_| value.span().contains(&at)))
    })
}
