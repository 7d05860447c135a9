//! What an author is told: warnings, errors with their remedy, and codes that do not unpack.

use std::io::Write;

use base64::prelude::*;

use crate::maps::{assert_refused, read, source};
use crate::stage::*;

fn changed(name: &str, changes: &[(&str, &str)]) -> Map {
    assert!(changes.iter().all(|(old, _)| source(name).contains(old)));
    read(&changes.iter().fold(source(name).to_owned(), |text, (old, new)| text.replace(old, new))).unwrap()
}

#[test]
fn our_maps_and_the_frozen_ones_have_no_warning() {
    let frozen =
        [include_str!("../../../../tests/frozen/map-v1.toml"), include_str!("../../../../tests/frozen/map-v2.toml")];
    for map in Map::built_in().iter().chain(&frozen.map(|text| read(text).unwrap())) {
        assert_eq!(map.warnings(), [], "{}", map.title());
    }
}

#[test]
fn a_target_is_judged_by_the_pieces_the_awards_and_the_deck() {
    let at = |target: &str| changed("classic", &[("target = 10", &format!("target = {target}"))]).warnings();
    assert_eq!(at("15"), []);
    assert_eq!(at("22"), [MapWarning::TargetBarelyInReach { target: 22, likely: 15 }]);
    assert_eq!(at("23"), [MapWarning::TargetOutOfReach { target: 23, most: 22 }]);
    assert_eq!(at("17\npieces = { cities = 5 }"), []);
    assert_eq!(at("16\ndeck = { knight = 2 }"), [MapWarning::TargetOutOfReach { target: 16, most: 15 }]);
}

#[test]
fn a_map_with_no_numbers_loads_and_cannot_be_won() {
    let changes =
        [("a = \"any\"", "a = \"any numberless\""), ("numbers =", "# "), ("spiral", "# "), ("desert = 1", "gold = 1")];
    assert_eq!(changed("classic", &changes).warnings(), [MapWarning::NoIncome]);
}

#[test]
fn two_fixed_red_numbers_may_touch_and_no_shuffled_one_joins_them() {
    let marks = ("\"gold 9\"", "\"gold 6\", H = \"forest 8\"");
    let map = changed("head-to-head", &[("G   a", "G   H"), marks, ("forest = 4", "forest = 3"), ("6, 6, 8", "6, 8")]);
    assert!(matches!(&map.warnings()[..], [MapWarning::RedsTouch(hexes)] if hexes.len() == 2));
    for board in (0..50).map(|seed| Game::deal(&map, STANDARD, 2, Secret::from_seed(seed)).unwrap().board().clone()) {
        let is_red = |tile| matches!(board.chit(tile), Some(6 | 8));
        assert_eq!(board.edges().filter(|&edge| board.tiles_beside(edge).into_iter().all(is_red)).count(), 1);
    }
}

#[test]
fn a_key_of_the_wrong_form_is_shown_its_right_one() {
    let numbers = format!("fog_numbers = [{}] # ", "5, ".repeat(300));
    for (name, change, marker, remedy) in [
        ("classic", ("[[island]]", "[island]"), "[island]", "as in `[[island]]`"),
        ("classic", ("[2, 4]", "4"), "seats", "the fewest and the most players, as in `seats = [2, 4]`"),
        ("classic", ("[2, 4]", "[2, 3, 4]"), "seats", "as in `seats = [2, 4]`"),
        ("classic", ("target = 10", "target = 256"), "target", "from 5 to 255, as in `target = 10`"),
        ("classic", ("target = 10", "target = ten"), "target", "as in `target = 10`"),
        ("classic", ("\"Classic\"", "Classic"), "title", "a name in quotes"),
        ("classic", ("start = true", "start = \"yes\""), "start", "true or false"),
        ("classic", ("at = [1, 2]", "at = 1"), "at = 1", "as in `at = [2, 4]`"),
        ("classic", ("[5, 2, ", "[500, 2, "), "numbers", "numbers from 2 to 12"),
        ("classic", ("spiral = true", "ships = true"), "ships", "goes above the first `[[island]]`"),
        ("classic", ("target = 10", "target = 10\ntarget = 11"), "target = 11", "`target` is given twice"),
        ("classic", ("target = 10", ""), "title", "`target` is missing"),
        ("the-veil", ("fog_numbers = ", &numbers), "fog_numbers", "has 300 numbers: shorten it to 192"),
    ] {
        assert_refused(name, change, marker, remedy);
    }
    assert!(read(&source("two-shores").replace("[[island]]", "[island]")).unwrap_err().cause.contains("`[[island]]`"));
}

#[test]
fn extras_past_their_limits_or_out_of_place_are_refused_where_they_stand() {
    for (name, change, marker, cause) in [
        ("head-to-head", ("cities = 5", "cities = 13"), "pieces", "up to 30 roads"),
        ("head-to-head", ("cities = 5", "castles = 5"), "pieces", "unknown piece `castles`"),
        ("head-to-head", ("bank = 14", "bank = 41"), "bank =", "5 to 40"),
        ("head-to-head", ("knight = 9", "knight = 90"), "deck", "at most 50"),
        ("head-to-head", ("[3, 3] }", "[3, 3], corner = \"E\" }"), "no_setup", "unknown corner `E`"),
        ("past-the-dunes", ("bonus = 2\nhexes", "bonus = 6\nhexes"), "bonus = 6", "1 to 5"),
        ("past-the-dunes", ("[[1, 4], ", "[[1, 3], "), "hexes", "made of land"),
        ("gift-rocks", ("\"ore port\"", "\"horse\""), "horse", "a gift is"),
        ("gift-rocks", ("[1, 5], side = \"W\"", "[4, 4], side = \"W\""), "[4, 4]", "with sea beside it"),
        ("gift-rocks", ("start = true", "start = true\nclosed = true"), "Longholm", "can be closed"),
        ("gift-rocks", ("no_pirate = true", "pirate = [2, 2]\nno_pirate = true"), "pirate = [", "a pirate"),
    ] {
        assert_refused(name, change, marker, cause);
    }
}

#[test]
fn keys_and_words_are_read_in_any_case() {
    let changes =
        [("title", "Title"), ("large", "Large"), ("roads", "ROADS"), ("[island]", "[Island]"), ("barren", "Barren")];
    assert_eq!(changed("broad-acres", &changes).preview(), Map::named("broad-acres").unwrap().preview());
}

#[test]
fn a_code_holds_its_map_through_a_message_that_breaks_its_lines() {
    for map in Map::built_in() {
        let code = map.code();
        let wrapped: Vec<_> = code.as_bytes().chunks(60).map(|line| str::from_utf8(line).unwrap()).collect();
        let message = format!("Try this: quayholm://map/{}. See you!", wrapped.join("\r\n"));
        assert_eq!(Map::from_code("sent", &message).unwrap().source(), map.source());
        assert!(code.len() < 1_500, "{} takes {}", map.name(), code.len());
    }
}

#[test]
fn a_code_that_is_cut_damaged_or_too_large_is_refused() {
    let (code, cause) = (Map::classic().code(), |text: &str| Map::from_code("sent", text).unwrap_err().to_string());
    assert!((6..code.len()).all(|end| cause(&code[..end]).contains("cut short")));
    for place in 6..code.len() - 6 {
        assert!(cause(&[&code[..place], &code[place + 2..]].concat()).contains("damaged"), "{place}");
        assert!(cause(&[&code[..place], ".END"].concat()).contains("damaged"), "{place}");
    }
    assert!(cause("hello").contains("no map's code"));
    assert!(cause(&format!("QMAP1-{}.END", "A".repeat(1 << 20))).contains("too long"));
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::best());
    packer.write_all(&vec![b'#'; 16 << 20]).unwrap();
    let swollen = format!("QMAP1-{}.END", BASE64_URL_SAFE_NO_PAD.encode(packer.finish().unwrap()));
    assert_eq!(cause(&swollen), "it is too large: the limit is 64 KiB");
}
