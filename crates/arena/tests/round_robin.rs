//! `quayholm-arena round-robin`.

mod support;

use support::{json, refusal, text};

#[test]
fn stronger_bots_get_higher_ratings() {
    let standings = json("round-robin --bots dumb,expert,smart --games 6 --no-trades --json");
    let [dumb, expert, smart] = serde_json::from_value::<[f64; 3]>(standings["ratings"].clone()).unwrap();
    assert!(dumb == 0.0 && dumb < smart && smart < expert, "{standings}");
    let wins = |one: usize, other: usize| standings["wins"][one][other].as_u64().unwrap();
    assert_eq!(wins(1, 2) + wins(2, 1), 6);
}

#[test]
fn people_get_the_pairs_and_then_the_ranking() {
    let table = text("round-robin --bots dumb,smart --games 20 --seats 2");
    let starts: Vec<_> = table.lines().filter_map(|line| line.split_whitespace().next()).collect();
    assert_eq!(starts, ["bot", "smart", "bot", "smart", "dumb"], "{table}");
}

#[test]
fn a_table_that_two_bots_cannot_share_is_refused() {
    assert!(refusal("round-robin --bots smart").contains("two bots or more"));
    assert!(refusal("round-robin --bots smart,dumb --seats 3").contains("even number"));
    assert!(refusal("round-robin --bots smart,dumb --seats 6").contains("2 to 4 players, not 6"));
}
