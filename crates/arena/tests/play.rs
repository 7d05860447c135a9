//! `quayholm-arena play`, run as a user runs it.

mod support;

use support::{json, refusal, text};

fn results(arguments: &str) -> serde_json::Value {
    let mut report = json(&format!("play --json {arguments}"));
    assert!(report["games_per_second"].take().as_f64().unwrap() > 0.0);
    report
}

#[test]
fn smart_wins_most_games_against_three_dumb_from_any_place_in_the_list() {
    for (bots, place) in [("smart,dumb,dumb,dumb", 0), ("dumb,dumb,smart,dumb", 2)] {
        let report = results(&format!("--bots {bots} --games 1000 --seed 1"));
        assert!(report["wins"][place].as_u64().unwrap() >= 600, "{report}");
    }
}

#[test]
fn every_game_is_won_or_counted_unfinished() {
    let report = results("--bots dumb,dumb --games 200");
    let wins: Vec<u64> = serde_json::from_value(report["wins"].clone()).unwrap();
    let unfinished = report["unfinished"].as_u64().unwrap();
    assert_eq!(wins.len(), 2);
    assert!(unfinished > 0, "two dumb bots get stuck in some games");
    assert_eq!(wins.iter().sum::<u64>() + unfinished, 200);
    assert!(report["actions"].as_u64() > report["turns"].as_u64());
}

#[test]
fn results_follow_the_seed_and_not_the_thread_count() {
    let series =
        |seed, threads| results(&format!("--bots random,smart,random --games 60 --seed {seed} --threads {threads}"));
    assert_eq!(series(5, 1), series(5, 3));
    assert_ne!(series(5, 1), series(6, 1));
}

#[test]
fn the_preset_and_the_trade_switch_change_the_games() {
    let series = |flags| results(&format!("--bots random,random,random,random --games 40 {flags}"));
    assert_eq!(series(""), series("--preset standard"));
    assert_ne!(series(""), series("--preset strict"));
    assert!(series("")["actions"].as_u64() > series("--no-trades")["actions"].as_u64());
}

#[test]
fn people_get_a_table_with_intervals() {
    let table = text("play --bots Smart,DUMB --games 20");
    assert!(table.contains("95% interval") && table.lines().nth(1).unwrap().starts_with("smart"), "{table}");
}

#[test]
fn bad_arguments_are_refused_with_the_choices() {
    for (arguments, hint) in [
        ("play --bots smart,clever", "dumb, random, smart"),
        ("play --bots smart,dumb --preset loose", "standard, strict"),
        ("play --bots smart,dumb --expansion dragons", "knights"),
        ("play --bots smart", "2 to 4 players, not 1"),
        ("play --bots dumb,dumb,dumb,dumb,dumb,dumb,dumb", "2 to 4 players, not 7"),
        ("play --bots smart,dumb --games 0", "--games"),
        ("play --bots smart,dumb --threads 0", "--threads"),
        ("play --bots smart,dumb --fast", "--no-trades"),
        ("plya", "play"),
    ] {
        let message = refusal(arguments);
        assert!(message.contains(hint), "{arguments}: {message}");
    }
}

#[test]
fn an_expert_wins_most_games_against_three_smart_and_its_decisions_are_counted() {
    let report = results("--bots expert,smart,smart,smart --games 8 --no-trades --timing");
    assert!(report["wins"][0].as_u64() >= Some(6), "{report}");
    assert!(report["timing"][0]["decisions"].as_u64() > Some(300), "{report}");
}

#[test]
fn only_games_with_knights_report_their_progress_cards() {
    let flags = "--bots random,random --games 30";
    let report = results(&format!("{flags} --expansion knights"));
    let played = report["progress_played"].as_object().unwrap();
    assert_eq!((played.len(), &report["unfinished"]), (25, &0.into()));
    assert!(played.values().all(|count| count.as_u64() > Some(0)), "{report}");
    assert!(played["CivicLandmark"].as_u64() <= Some(30), "{report}");
    assert!(results(flags).get("progress_played").is_none());

    for command in ["play", "round-robin"] {
        let table = |more| text(&format!("{command} --bots random,random --games 1 {more}"));
        assert!(table("--expansion Knights").contains("\nMarket Stall  ") && !table("").contains("progress"));
    }
}

#[test]
fn the_first_master_plays_under_its_own_name_and_not_as_the_master_does() {
    let game = |bot| results(&format!("--bots {bot},dumb --games 1 --seed 1 --target 5"));
    let (first, latest) = (game("Master-1"), game("master"));
    assert_eq!((&first["bots"][0], &first["wins"][0]), (&"master-1".into(), &1.into()));
    assert_ne!(first["actions"], latest["actions"]);
}
