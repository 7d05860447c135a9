//! Map files: what is read, what is refused and why, and that no file defeats the dealer.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::loading::through_json;
use crate::stage::*;

pub fn source(name: &str) -> &'static str {
    Map::named(name).unwrap().source()
}

pub fn read(text: &str) -> Result<Map, BadMap> {
    Map::read("test", text.as_bytes())
}

/// Spoils a built-in map, and expects the refusal to name `cause` and the first line that holds `marker`.
#[track_caller]
pub fn assert_refused(name: &str, (old, new): (&str, &str), marker: &str, cause: &str) {
    assert!(source(name).contains(old), "{name} has no {old}");
    let text = source(name).replacen(old, new, 1);
    let line = text.lines().position(|line| line.contains(marker)).unwrap() + 1;
    for text in [text.replace('\n', "\r\n"), text] {
        let refusal = read(&text).unwrap_err();
        assert!(refusal.line == Some(line) && refusal.cause.contains(cause), "expected line {line}, got {refusal}");
    }
}

/// Writes a map of one start island of `rows` by `columns`, with these numbers over and over.
fn slab(rows: usize, columns: usize, numbers: &[u8]) -> String {
    let grid: String = (0..rows).map(|row| " ".repeat(row % 2) + &"a ".repeat(columns) + "\n").collect();
    let numbers: Vec<_> = numbers.iter().cycle().take(rows * columns).collect();
    let forest = rows * columns - 4;
    format!(
        "title = 'Slab'\nseats = [2, 4]\ntarget = 10\ngrid = '''\n{grid}'''\n[[island]]\nname = 'Slab'\nstart = true\n\
         marks = {{ a = 'any' }}\nnumbers = {numbers:?}\n\
         terrains = {{ forest = {}, pasture = 1, fields = 1, hills = 1, mountains = 1 }}",
        forest.min(255)
    )
}

#[test]
fn every_built_in_map_deals_boards_that_read_back() {
    for map in Map::built_in() {
        let board = map.preview();
        assert_eq!(Board::from_layout(&through_json(&board.layout())), Ok(board), "{}", map.name());
        assert!(map.blurb().ends_with('.') && map.options(Preset::Strict).target == map.target());
    }
}

#[test]
fn the_example_in_the_guide_is_a_sound_map() {
    let guide = include_str!("../../../../docs/maps.md");
    let example = guide.split("```").find_map(|block| block.strip_prefix("toml")).unwrap();
    assert_eq!(read(example).unwrap().title(), "Lantern Isle");
}

#[test]
fn an_editors_habits_change_nothing() {
    for map in Map::built_in() {
        let text = map.source();
        for variant in [
            format!("\u{feff}{}", text.replace('\n', "\r\n")),
            text.replace('\n', " \t\n"),
            text.replace('\n', "\r"),
            format!("```toml\n{}```\n", text.replace("title = ", "title\u{a0}=\u{a0}")),
            text.replace('\n', "\n\n"),
            text.replace("forest", "FOREST")
                .replace("gold", "Gold")
                .replace("\"fog\"", "\"Fog\"")
                .replace("any", "Any"),
            text.replace("forest = 4, pasture = 4", "pasture = 4, forest = 4"),
        ] {
            assert_eq!(read(&variant).unwrap().preview(), map.preview(), "{variant}");
        }
    }
}

#[test]
fn unknown_words_are_refused_where_they_stand() {
    assert_refused("classic", ("hills = 3", "swamp = 3"), "swamp", "unknown terrain `swamp`");
    assert_refused("outer-isles", ("gold 9", "silver 9"), "silver", "unknown terrain `silver`");
    assert_refused("classic", ("spiral", "spirral"), "spirral", "unknown key `spirral`");
    assert_refused("classic", ("target", "colour = 1\ntarget"), "colour", "unknown key `colour`");
    assert_refused("classic", ("a   a   a   a   a", "a   a   z   a   a"), " z ", "unknown mark `z`");
    assert_refused("classic", ("\"SW\"", "\"S\""), "\"S\"", "unknown side `S`");
    assert_refused("classic", ("wool = 1", "silk = 1"), "silk", "unknown kind of port `silk`");
}

#[test]
fn misplaced_ports_are_refused() {
    assert_refused("classic", ("[3, 5]", "[3, 3]"), "[3, 3]", "inland");
    assert_refused("classic", ("[3, 5]", "[1, 1], side = \"W\" }, # "), "[1, 1]", "no land");
    assert_refused("classic", ("[3, 5], side = \"E\"", "[2, 4], side = \"E\""), "[2, 4], side = \"E\"", "another port");
    assert_refused("classic", ("[3, 5]", "[9, 5]"), "[9, 5]", "no hex 5 in row 9");
    assert_refused("classic", ("any = 4", "any = 3"), "port_kinds", "9 ports");
}

#[test]
fn an_unfair_map_is_refused() {
    let cramped =
        "line 2: too little room for setup: 4 players need 29 corners to start on, and the start islands have 28";
    assert_eq!(read(&slab(2, 4, &[5])).unwrap_err().to_string(), cramped);
    assert_refused("classic", ("start = true", ""), "grid", "too little room for setup");
    assert_refused("classic", ("hills = 3, mountains = 3", "hills = 6"), "grid", "yields ore");
    let with_islet = |gap: usize, ships: bool| {
        let grid = slab(4, 5, &[5]).replacen("a \n", &format!("a {}b\n", "~ ".repeat(gap)), 1);
        let grid = grid.replacen("a \n", &format!("a {}\n", "~ ".repeat(gap)), 1);
        read(&format!("ships = {ships}\n{grid}\n[[island]]\nname = 'Far'\nmarks = {{ b = 'desert' }}")).map(drop)
    };
    assert_eq!(with_islet(7, true), Ok(()));
    for refusal in [with_islet(9, true), with_islet(1, false)] {
        assert!(refusal.unwrap_err().to_string().starts_with("line 18: Far is unreachable"));
    }
}

#[test]
fn counts_that_do_not_add_up_are_refused() {
    assert_refused("the-veil", ("sea = 2", "sea = 1"), "fog_terrains", "too few fog tiles");
    assert_refused("classic", ("desert = 1", "desert = 2"), "name", "19 hexes marked `any`, but 20 terrains");
    assert_refused("classic", ("[5, 2, ", "[5, "), "name", "needs 18 numbers, but has 17");
    assert_refused("classic", ("[5, 2, ", "[7, 2, "), "numbers", "2 to 6 or 8 to 12");
    assert_refused("classic", ("target = 10", "target = 4"), "target", "at least 5");
    assert_refused("classic", ("[2, 4]", "[4, 2]"), "seats", "fewest to the most");
}

#[test]
fn a_misdrawn_grid_is_refused() {
    assert_refused("classic", ("a   a   a   a   a", "  a   a   a   a   a"), "a   a   a   a   a", "every second row");
    assert_refused("two-shores", ("w   w   w   ~", "w   w   w   w"), "w   w   w   w", "two islands touch");
}

#[test]
fn files_past_a_limit_are_refused() {
    let cause = |text: &str| read(text).unwrap_err().to_string();
    assert!(cause(&slab(14, 14, &[5])).starts_with("line 4: the board is too large"));
    assert!(cause(&slab(2, 2000, &[5])).contains("too large"));
    assert!(cause(&format!("title = {}", "[".repeat(50_000))).starts_with("line 1: "));
    assert_eq!(cause(" \r\n"), "it is empty");
    assert!(Map::read("endless", std::io::repeat(b'#')).unwrap_err().cause.contains("64 KiB"));
}

#[test]
fn an_island_crowded_with_red_numbers_is_dealt_or_refused() {
    let crowded = read(&slab(10, 10, &[6, 3, 4, 5, 9])).unwrap();
    assert!(!crate::boards::reds_touch(&crowded.preview()));
    assert!(read(&slab(4, 5, &[6, 8])).unwrap_err().cause.contains("6s and 8s"));
}

#[test]
fn a_map_changed_at_random_is_refused_or_deals_a_sound_board() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut accepted = 0;
    for map in Map::built_in().iter().cycle().take(2_000) {
        let mut words: Vec<_> = map.source().split(' ').collect();
        let others: Vec<_> =
            words.iter().copied().chain(["0,", "255,", "~", ".", "\"desert\",", "\"fog\"", "\n"]).collect();
        for _ in 0..rng.gen_range(1..3) {
            *words.choose_mut(&mut rng).unwrap() = others.choose(&mut rng).unwrap();
        }
        if let Ok(changed) = read(&words.join(" ")) {
            let board = changed.deal(Numbers::Random, &mut rng);
            assert_eq!(Board::from_layout(&board.layout()), Ok(board));
            accepted += 1;
        }
    }
    assert!(accepted > 100, "only {accepted} changed maps were sound");
}

#[test]
fn a_map_knows_its_own_boards_from_those_of_others_with_its_title() {
    for (map, numbers) in Map::built_in().iter().flat_map(|map| [(map, Numbers::Spiral), (map, Numbers::Random)]) {
        let mut options = map.options(Preset::Standard);
        options.numbers = numbers;
        let game = Game::deal(map, options, *map.seats().start(), Secret::from_seed(3)).unwrap();
        let saved = Board::from_layout(&game.board().layout()).unwrap();
        for other in Map::built_in() {
            let namesake =
                Map::read("namesake", other.source().replace(other.title(), map.title()).as_bytes()).unwrap();
            assert_eq!(namesake.could_deal(&saved), other.name() == map.name(), "{} by {}", map.name(), other.name());
        }
    }
    let classic = Map::classic();
    let more_ore = Map::read(
        "ore",
        classic.source().replace("forest = 4", "forest = 3").replace("mountains = 3", "mountains = 4").as_bytes(),
    );
    assert!(!more_ore.unwrap().could_deal(&classic.preview()));
}
