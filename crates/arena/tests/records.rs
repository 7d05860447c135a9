//! `play --save-dir` and `replay`, run as a user runs them.

mod support;

use std::path::{Path, PathBuf};

use quayholm_rules::{DiceCheck, EventFace, GameAction, Numbers, Options, Record, Secret, SpecialBuild};
use serde_json::{Value, json as value};
use support::{json, refusal, text};

fn files(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

fn one_record() -> (tempfile::TempDir, PathBuf, String) {
    record_of("--bots smart,smart,smart")
}

fn record_of(flags: &str) -> (tempfile::TempDir, PathBuf, String) {
    let folder = tempfile::tempdir().unwrap();
    text(&format!("play {flags} --games 1 --save-dir {}", folder.path().display()));
    let file = files(folder.path()).remove(0);
    let contents = std::fs::read_to_string(&file).unwrap();
    (folder, file, contents)
}

/// Writes `record` with its checksum mended, as a forger would.
fn forge(file: &Path, mut record: Value) {
    record.as_object_mut().unwrap().remove("checksum");
    record.sort_all_objects();
    record["checksum"] = crc32fast::hash(record.to_string().as_bytes()).into();
    std::fs::write(file, record.to_string()).unwrap();
}

#[track_caller]
fn assert_not_vouched_for(file: &Path, verdict: &str) {
    let replay = format!("replay {}", file.display());
    assert_eq!(json(&format!("{replay} --json"))["dice_verified"], false);
    let story = text(&replay);
    assert!(story.contains(verdict) && !story.contains("Verified"), "{story}");
}

#[test]
fn house_rules_are_flags() {
    let flags = "--target 6 --discard-limit 9 --friendly-robber --dice-deck --tournament-start --random-numbers \
                 --special-build on --no-trades";
    let (_folder, _, contents) = record_of(&format!("--bots casual,casual,casual {flags}"));
    let mut wanted = Options::default();
    (wanted.target, wanted.discard_limit, wanted.player_trades) = (6, 9, false);
    (wanted.friendly_robber, wanted.dice_deck, wanted.tournament_start) = (true, true, true);
    (wanted.numbers, wanted.special_build) = (Numbers::Random, SpecialBuild::On);
    assert_eq!(Record::read(contents.as_bytes()).unwrap().game().public().options, wanted);
    assert!(refusal("play --bots dumb,dumb --target 4").contains("--target"));
}

#[test]
fn each_game_leaves_one_record_and_the_replays_add_up_to_the_report() {
    let folder = tempfile::tempdir().unwrap();
    let saves = folder.path().join("new/folder");
    let play = "play --bots random,smart,dumb --games 6 --json";
    let report = json(&format!("{play} --save-dir {}", saves.display()));
    assert_eq!(report["actions"], json(play)["actions"], "saving changes no game");

    let (mut wins, mut actions) = ([0; 3], 0);
    assert_eq!(files(&saves).len(), 6);
    for (number, file) in files(&saves).iter().enumerate() {
        let replay = json(&format!("replay {} --json", file.display()));
        actions += replay["actions"].as_u64().unwrap();
        if let Some(seat) = replay["winner"].as_u64() {
            wins[(seat as usize + number) % 3] += 1;
        }
    }
    assert_eq!((&report["wins"], &report["actions"]), (&value!(wins), &value!(actions)));
}

#[test]
fn random_bots_play_the_same_games_on_the_fast_path_as_on_the_recorded_one() {
    for map in ["classic", "outer-isles"] {
        let folder = tempfile::tempdir().unwrap();
        let play = format!("play --bots random,random,random,random --no-trades --map {map} --games 4 --json");
        let (fast, saved) = (json(&play), json(&format!("{play} --save-dir {}", folder.path().display())));
        assert_eq!((&fast["wins"], &fast["actions"]), (&saved["wins"], &saved["actions"]));
    }
}

#[test]
fn a_second_series_in_the_same_folder_replaces_nothing() {
    let (folder, ..) = one_record();
    text(&format!("play --bots dumb,smart --games 1 --save-dir {}", folder.path().display()));
    assert_eq!(files(folder.path()).len(), 2);
}

#[test]
fn a_replay_tells_the_game_to_its_winner() {
    let (_folder, file, _) = one_record();
    let story = text(&format!("replay {}", file.display()));
    assert!(story.contains("Seat 1 (smart) rolled") && story.contains(" won with "), "{story}");
}

#[test]
fn a_record_as_an_editor_saves_it_reads_like_a_clean_one() {
    let (_folder, file, contents) = one_record();
    let replay = || json(&format!("replay {} --json", file.display()));
    let clean = replay();
    let pretty = format!("\u{feff}\n{:#}\n\n", serde_json::from_str::<Value>(&contents).unwrap()).replace('\n', "\r\n");
    for bytes in [pretty.clone().into_bytes(), pretty.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        std::fs::write(&file, bytes).unwrap();
        assert_eq!(replay(), clean);
    }
}

#[test]
fn a_bad_record_is_refused_with_its_name_and_the_cause_and_is_left_alone() {
    let (_folder, file, good) = one_record();
    let edited = |pointer: &str, new: Value| {
        let mut record: Value = serde_json::from_str(&good).unwrap();
        *record.pointer_mut(pointer).unwrap() = new;
        record.to_string()
    };
    for (contents, cause) in [
        (String::new(), "empty"),
        (" \r\n".into(), "empty"),
        (good[..good.len() / 2].into(), "cut short"),
        ("hello".into(), "not valid JSON"),
        ("[1, 2]".into(), "not a Quayholm record"),
        ("[".repeat(100_000), "nested too deeply"),
        (good.clone() + &" ".repeat(16 << 20), "too large"),
        (edited("/version", value!(999)), "newer"),
        (edited("/log", value!(7)), "damaged"),
        (edited("/players", value!([])), "each seat needs one player"),
        (edited("/players/0/name", value!("\u{1b}[2J")), "one line"),
        (edited("/players/0/name", value!("Somebody else")), "checksum"),
        (edited("/secret/0", value!(0)), "not the one that was sealed"),
        (edited("/dice/sealed/inherited", value!(1 << 30)), "inherits more moves"),
        (edited("/log/0/action", value!("EndTurn")), "move 1 is against the rules"),
        (edited("/log/0/seat", value!(5)), "move 1 names a seat"),
        (edited("/log/0/outcomes/0", value!({"Dice": [7, 7]})), "move 1 could not have come up"),
        (edited("/end/flow/turn", value!(1)), "do not lead to its closing position"),
        (edited("/end/players/0/cards", value!({"ore": 200})), "more cards than the game has"),
        (edited("/board/tiles", value!([])), "board is damaged"),
    ] {
        std::fs::write(&file, &contents).unwrap();
        let message = refusal(&format!("replay {}", file.display()));
        assert!(message.contains(file.to_str().unwrap()) && message.contains(cause), "{cause}: {message}");
        assert!(std::fs::read_to_string(&file).unwrap() == contents);
    }
}

#[test]
fn a_missing_record_and_an_unusable_folder_are_named() {
    let (_folder, file, _) = one_record();
    assert!(refusal("replay nowhere.json").contains("nowhere.json"));
    assert!(refusal(&format!("play --bots dumb,dumb --save-dir {}", file.display())).contains("--save-dir"));
}

#[test]
fn a_replay_verifies_the_dice_and_fails_on_one_altered_roll_that_breaks_no_rule() {
    let (_folder, file, contents) = one_record();
    let replay = format!("replay {}", file.display());
    assert_eq!(json(&format!("{replay} --json"))["dice_verified"], true);
    assert!(text(&replay).contains("Verified: all "));

    let mut record: Value = serde_json::from_str(&contents).unwrap();
    let moves = record["log"].as_array_mut().unwrap().iter_mut();
    let rolls = (1..).zip(moves).filter_map(|(number, made)| Some((number, made.pointer_mut("/outcomes/0/Dice")?)));
    let (number, dice) = rolls.skip(10).find(|(_, dice)| dice[0] != dice[1]).unwrap();
    dice.as_array_mut().unwrap().reverse();
    forge(&file, record.clone());
    assert!(refusal(&replay).contains(&format!("the luck of move {number} is not")));

    record["dice"]["sealed"]["inherited"] = record["log"].as_array().unwrap().len().into();
    forge(&file, record);
    assert_not_vouched_for(&file, "Unverified");
}

#[test]
fn a_replay_does_not_vouch_for_a_past_that_is_out_of_the_seals_reach() {
    let (_folder, file, contents) = one_record();
    let whole = Record::read(contents.as_bytes()).unwrap();
    let mut branch = whole.branch(40, whole.players().to_vec(), Secret::from_seed(2)).unwrap();
    let late_start = serde_json::from_str::<Value>(&branch.to_json()).unwrap()["end"].take();
    while branch.moves() < 100 {
        let seat = branch.game().public().waiting_on().first().unwrap();
        branch.play(seat, quayholm_ai::fallback(branch.game().view(seat)).unwrap(), &mut ()).unwrap();
    }
    let rolls = branch.played().skip(40).filter(|played| played.action == GameAction::RollDice).count();
    let verdict = format!("Partly checked: the sealed secret gives the last {rolls} rolls");
    std::fs::write(&file, branch.to_json()).unwrap();
    assert_not_vouched_for(&file, &verdict);

    // The same past, cut off in place of being inherited.
    let mut record: Value = serde_json::from_str(&branch.to_json()).unwrap();
    record["log"].as_array_mut().unwrap().drain(..40);
    (record["start"], record["dice"]["sealed"]["inherited"]) = (late_start, 0.into());
    forge(&file, record);
    assert_not_vouched_for(&file, &verdict);
}

#[test]
fn a_record_from_before_seals_replays_as_unverified() {
    let replay = concat!("replay ", env!("CARGO_MANIFEST_DIR"), "/../../tests/frozen/record-v2.json");
    assert_eq!(json(&format!("{replay} --json"))["dice_verified"], false);
    assert!(text(replay).contains("Unverified"));
}

#[test]
fn a_game_with_knights_is_saved_as_version_4_and_replays_with_its_dice_verified() {
    let version = |contents: &str| serde_json::from_str::<Value>(contents).unwrap()["version"].take();
    let (_folder, file, contents) = record_of("--bots random,random --expansion knights --no-trades");
    assert_eq!([version(&contents), version(&one_record().2)], [4, 3]);
    let story = text(&format!("replay {}", file.display()));
    assert!(
        story.contains("barbarians") && story.contains(" won with ") && story.contains("Verified: all "),
        "{story}"
    );

    let mut record: Value = serde_json::from_str(&contents).unwrap();
    // Nobody has a level at the first roll, so one gate does as well as another.
    let mut faces =
        record["log"].as_array_mut().unwrap().iter_mut().filter_map(|made| made.pointer_mut("/outcomes/1/Event"));
    let face = faces.find(|face| **face != "barbarians").unwrap();
    *face = if *face == "trade" { "science" } else { "trade" }.into();
    forge(&file, record);
    assert!(refusal(&format!("replay {}", file.display())).contains("the luck of move"));
}

#[test]
fn the_frozen_record_with_knights_opens_whole_and_plays_on() {
    let mut record = Record::read(&include_bytes!("../../../tests/frozen/record-v4.json")[..]).unwrap();
    assert_eq!((record.replay(&mut ()), record.check_dice()), (Ok(()), DiceCheck::Verified { rolls: 69 }));
    let end = record.game().position().snapshot(record.game().board());
    let own = &end.players[0].knights;
    assert_eq!((own.walls.len(), own.knights.len(), own.progress.len(), end.knights.under_decks.len()), (1, 2, 6, 32));
    record.play(end.flow.active, GameAction::RollDice, &mut ()).unwrap();
    let public = record.game().public();
    assert_eq!((public.flow.dice, public.knights.event), (Some([4, 6]), Some(EventFace::Science)));
}

#[test]
fn the_frozen_record_with_gifts_opens_whole() {
    let record = Record::read(&include_bytes!("../../../tests/frozen/record-v4-extras.json")[..]).unwrap();
    assert_eq!((record.replay(&mut ()), record.check_dice()), (Ok(()), DiceCheck::Verified { rolls: 101 }));
    let (board, public) = (record.game().board(), record.game().public());
    let taken: Vec<_> = public.seats().iter().map(|seat| public.gifts_of(board, seat).count()).collect();
    assert_eq!((taken, public.gifts(board).count()), (vec![0, 0, 2, 1], 9));
}

#[test]
#[cfg(unix)]
fn the_position_that_the_manual_writes_by_hand_opens_as_it_is_described_and_plays_on() {
    use quayholm_rules::{KnightsMove, Progress, ProgressPlay, Prompt, Seat, Task, Track, WrittenAction};

    let (_, script) = include_str!("../../../docs/saves.md").split_once("```python").unwrap();
    let (_folder, file, _) = record_of("--bots smart,smart --expansion knights");
    let mut python = std::process::Command::new("python3");
    let output = python.args(["-c", script.split_once("```").unwrap().0]).arg(file).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let mut record = Record::read(&output.stdout[..]).unwrap();

    let ([ann, rival], public) = ([0, 1].map(Seat::new), *record.game().public());
    assert_eq!([ann, rival].map(|seat| public.score(seat).total()), [4, 6]);
    assert_eq!((public.knights.barbarians, public.knights.defence(), public.discard_limit(ann)), (6, 2, 9));
    assert_eq!(public.knights.deck_size(Track::Politics), 16);
    let displace = value!({"Knights": {"Displace": {"from": [1, -1, "S"], "to": [0, 1, "N"]}}});
    let displace = serde_json::from_value::<WrittenAction>(displace).unwrap().on(record.game().board()).unwrap();
    for action in [ProgressPlay::Informant(rival).into(), KnightsMove::TakeProgress(Progress::Tribute).into(), displace]
    {
        record.play(ann, action, &mut ()).unwrap();
    }
    assert_eq!(record.game().public().prompt(rival), Some(Prompt::Task(Task::Retreat)));
}
