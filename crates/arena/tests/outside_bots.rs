//! Programs in seats, good and bad.
#![cfg(unix)]

mod support;

use serde_json::{Value, json};
use support::{json, refusal, run, text};

const ARENA: &str = env!("CARGO_BIN_EXE_quayholm-arena");

/// Writes `script` to a file, and returns its folder and the contestant that runs it.
/// The file lasts as long as the folder.
fn program(script: &str) -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("bot.sh"), script).unwrap();
    let contestant = format!("exec:sh {}/bot.sh", folder.path().display());
    (folder, contestant)
}

#[test]
fn a_bot_plays_the_same_games_over_the_protocol_as_in_the_arena_itself() {
    for flags in
        ["--map classic --games 1", "--map the-veil --preset strict --games 1", "--expansion knights --games 1"]
    {
        let series = |bot: &str| {
            let report = json(&format!("play --json --move-time 60000 {flags} --bots '{bot},expert,random'"));
            ["wins", "forfeits", "turns", "actions"].map(|key| report[key].clone())
        };
        assert_eq!(series(&format!("exec:{ARENA} serve --bot expert")), series("expert"));
    }
}

#[test]
fn a_program_is_sent_its_own_cards_and_nobody_elses() {
    let (folder, spy) = program(&format!("tee \"$(dirname \"$0\")/heard\" | {ARENA} serve --bot smart"));
    text(&format!("play --games 1 --move-time 60000 --bots '{spy},smart,smart'"));
    let heard = std::fs::read_to_string(folder.path().join("heard")).unwrap();
    let lines: Vec<Value> = heard.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!([&lines[0]["type"], &lines[0]["version"], &lines[0]["seat"]], [&json!("start"), &json!(1), &json!(0)]);
    let mut secrets = 0;
    for line in &lines[1..] {
        let players = line["view"]["table"]["players"].as_array().unwrap();
        let held: u64 = players[0]["cards"].as_object().unwrap().values().filter_map(Value::as_u64).sum();
        assert_eq!(line["view"]["seats"][0]["cards"], held);
        for rival in &players[1..] {
            assert_eq!(
                [&rival["cards"], &rival["devcards"], &rival["fresh_devcards"]],
                [&json!({}), &json!([]), &json!([])]
            );
        }
        for event in line["events"].as_array().unwrap().iter().filter(|event| event.get("card").is_some()) {
            let party = ["seat", "thief", "victim"].iter().any(|role| event[role] == 0);
            assert_eq!(event["card"].is_null(), !party, "{event}");
            secrets += u32::from(!party);
        }
    }
    assert!(secrets > 5);
}

/// Plays one game with a smart bot that first sends `request`, and returns the report and all that the bot was sent.
fn heard_after_asking(request: &str, flags: &str) -> (Value, Vec<Value>) {
    // `serve` stands for a bot that asks for nothing, so the extras are kept from it.
    let strip = r#"sed -u -E '/"type":"(adjacency|end)"/d; s/"events":.*,"legal"/"events":[],"legal"/'"#;
    let (folder, bot) =
        program(&format!("echo '{request}'; tee \"$(dirname \"$0\")/heard\" | {strip} | {ARENA} serve --bot smart"));
    let report = json(&format!("play --json --games 1 --move-time 60000 {flags} --bots '{bot},casual,casual'"));
    let heard = std::fs::read_to_string(folder.path().join("heard")).unwrap();
    (report, heard.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

fn events_named<'a>(lines: &'a [Value], name: &'a str) -> impl Iterator<Item = &'a Value> {
    lines.iter().filter_map(|line| line["events"].as_array()).flatten().filter(move |event| event["event"] == name)
}

#[test]
fn a_program_that_asks_is_told_the_adjacency_the_dice_and_the_result() {
    let (report, lines) = heard_after_asking(r#"{"ask": ["adjacency", "dice", "result"]}"#, "--expansion knights");
    assert_eq!(report["forfeits"], json!([0, 0, 0]));
    let (adjacency, end) = (&lines[2], lines.last().unwrap());
    assert_eq!(adjacency["type"], "adjacency");
    assert_eq!(["corner_hexes", "edge_corners"].map(|key| adjacency[key].as_array().unwrap().len()), [54, 72]);

    assert_eq!(end["type"], "end");
    let winner = end["winner"].as_u64().unwrap() as usize;
    assert_eq!(report["wins"][winner], 1);
    assert!(end["points"][winner].as_u64().unwrap() >= 13);
    let [turns, rolls, events] = ["turn_started", "rolled", "event_rolled"].map(|it| events_named(&lines, it).count());
    assert!(turns > 20 && rolls >= turns - 1 && (turns - 1..=turns).contains(&events), "{turns} {rolls} {events}");
}

#[test]
fn a_program_is_told_only_what_it_has_asked_for() {
    let (_, lines) = heard_after_asking(r#"{"ask": []}"#, "");
    assert!(lines[1..].iter().all(|line| line["type"] == "decide"));
    assert_eq!(events_named(&lines, "rolled").count(), 0);
    assert!(events_named(&lines, "turn_started").count() > 20);
}

#[test]
fn the_example_plays_a_whole_game_without_a_forfeit() {
    let example = concat!("exec:python3 ", env!("CARGO_MANIFEST_DIR"), "/examples/greedy_bot.py");
    for flags in ["", "--expansion knights"] {
        let report = json(&format!("play --json --games 1 {flags} --move-time 60000 --bots '{example},expert,random'"));
        assert_eq!(report["forfeits"], json!([0, 0, 0]));
        assert_eq!(report["unfinished"], 0);
    }
}

#[test]
fn a_program_that_hangs_dies_or_sends_rubbish_forfeits_and_the_match_goes_on() {
    for (script, move_time, complaint) in [
        ("sleep 600", 50, "no answer within 50 ms"),
        ("exit 3", 60000, "stopped without answering"),
        ("yes hello", 60000, "it sent `hello`, which is no move"),
        (r"printf '\377\n'", 60000, "not UTF-8"),
        ("cat /dev/zero", 60000, "more than 4096 bytes"),
        (r#"echo '{"ask":["hands"]}'"#, 60000, "it can only ask for"),
        (r#"yes '{"ask":["dice"]}'"#, 60000, "it asked twice"),
        (r#"echo '"EndTurn"'"#, 60000, "which is illegal: Roll"),
        (r#"echo '{"BuildTown":[90,90,"N"]}'"#, 60000, "which is off the board"),
    ] {
        let (_folder, bot) = program(script);
        let output = run(&format!("play --json --games 2 --move-time {move_time} --bots '{bot},smart,smart'"));
        let (report, messages) =
            (serde_json::from_slice::<Value>(&output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
        assert_eq!(
            [&report["forfeits"], &report["wins"][0], &report["unfinished"]],
            [&json!([2, 0, 0]), &json!(0), &json!(0)]
        );
        assert!(messages.contains(&format!("{bot} forfeits game 2: ")) && messages.contains(complaint), "{messages}");
    }
}

#[test]
fn a_program_that_never_ends_its_turn_forfeits() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"
import json, sys
sys.stdin.readline()
for line in sys.stdin:
    turn = json.loads(line)
    cards = list(turn["view"]["table"]["players"][0]["cards"])
    offer = {"TradeOffer": {"give": {card: 1 for card in cards[:1]}, "want": {"ore" if cards[:1] != ["ore"] else "wool": 1}}}
    print(json.dumps(offer if cards and "EndTurn" in turn["legal"] else turn["legal"][0]), flush=True)
"#;
    std::fs::write(folder.path().join("bot.py"), script).unwrap();
    let output = run(&format!(
        "play --games 1 --move-time 60000 --bots 'exec:python3 {}/bot.py,smart'",
        folder.path().display()
    ));
    assert!(output.status.success());
    assert!(String::from_utf8(output.stderr).unwrap().contains("200 moves without ending its turn"));
}

#[test]
fn a_command_that_cannot_start_is_an_error() {
    assert!(refusal("play --bots exec:./no-such-program,smart").contains("cannot start ./no-such-program"));
    assert!(refusal("play --bots exec:,smart").contains("a command must follow"));
}

#[test]
fn with_knights_a_program_sees_counts_and_what_its_own_cards_show_it_and_nothing_else() {
    let (folder, spy) = program(&format!("tee -a \"$(dirname \"$0\")/heard\" | {ARENA} serve --bot casual"));
    let conditions = "--games 6 --threads 1 --expansion knights --no-trades --move-time 60000";
    text(&format!("play {conditions} --bots '{spy},skilled,skilled'"));
    let heard = std::fs::read_to_string(folder.path().join("heard")).unwrap();
    let lines: Vec<Value> = heard.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines[0]["version"], 2);
    let sum = |counts: &mut dyn Iterator<Item = &Value>| counts.filter_map(Value::as_u64).sum::<u64>();
    let mut looks = [0, 0];
    for view in lines.iter().filter_map(|line| line.get("view")) {
        let (own, shared) = (&view["seat"], &view["position"]["knights"]);
        assert!(shared["under_decks"].as_array().is_none_or(Vec::is_empty));
        assert_eq!([&view["points"], &view["routes"]].map(|list| list.as_array().unwrap().len()), [3, 3]);
        for seat in 0..3 {
            let (player, counts) = (&view["position"]["players"][seat], &view["counts"][seat]);
            let [picks, informs] = ["FirstPick", "Inform"].map(|task| shared["tasks"][0] == json!([own, {task: seat}]));
            let cards = sum(&mut player["cards"].as_object().unwrap().values());
            assert_eq!(cards, if *own == seat || picks { counts["cards"].as_u64().unwrap() } else { 0 });
            let listed = player["knights"]["progress"].as_array().into_iter().flatten();
            let held = listed.filter(|card| !card.as_str().unwrap().ends_with("Landmark")).count() as u64;
            let count = sum(&mut counts["progress"].as_array().into_iter().flatten());
            assert_eq!(held, if *own == seat || informs { count } else { 0 });
            looks = [looks[0] + u32::from(picks), looks[1] + u32::from(informs)];
        }
    }
    assert!(!looks.contains(&0), "{looks:?}");
}
