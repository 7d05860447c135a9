//! `maps`, `check-map` and `play --map`, run as a user runs them.

mod support;

use support::{json, refusal, text};

#[test]
fn the_list_is_the_names_and_nothing_else() {
    let names = "classic classic-large outer-isles the-veil cinder-ring thinning-fields two-shores wide-waters \
                 head-to-head past-the-dunes gift-rocks broad-acres ";
    assert_eq!(text("maps"), names.replace(' ', "\n"));
}

#[test]
fn each_map_passes_the_check_and_gives_the_same_games_by_name_or_by_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.toml");
    for name in text("maps").lines() {
        let source = text(&format!("maps --show {name}"));
        std::fs::write(&file, format!("\u{feff}{}", source.replace('\n', " \r\n"))).unwrap();
        assert!(text(&format!("check-map {}", file.display())).contains("is a sound map"));

        let most = *quayholm_rules::Map::named(name).unwrap().seats().end();
        let bots = ["smart", "random", "smart", "dumb", "smart"][..most.clamp(3, 6) - 1].join(",");
        let [by_name, by_file] = [name, file.to_str().unwrap()].map(|map| {
            let mut report = json(&format!("play --map {map} --bots {bots} --games 4 --json"));
            report["games_per_second"].take();
            report
        });
        assert_eq!(by_name, by_file, "{name}");
        assert!(by_name["unfinished"].as_u64().unwrap() < 4, "{name}");
    }
}

#[test]
fn a_record_needs_no_map_and_is_played_to_the_maps_target() {
    let folder = tempfile::tempdir().unwrap();
    let (file, saves) = (folder.path().join("mine.toml"), folder.path().join("saves"));
    std::fs::write(&file, text("maps --show the-veil").replace("target = 12", "target = 17")).unwrap();
    text(&format!("play --map {} --bots smart,smart --games 1 --save-dir {}", file.display(), saves.display()));
    std::fs::remove_file(&file).unwrap();
    let record = saves.read_dir().unwrap().next().unwrap().unwrap().path();
    assert!(std::fs::read_to_string(&record).unwrap().contains("\"target\":17"));
    assert!(text(&format!("replay {}", record.display())).contains("lifted the fog"));
}

#[test]
fn a_bad_map_is_refused_with_its_file_line_and_cause() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.toml");
    let spoiled = text("maps --show classic").replace("hills", "swamp");
    let line = spoiled.lines().position(|line| line.contains("swamp")).unwrap() + 1;
    std::fs::write(&file, spoiled).unwrap();
    for command in ["check-map", "play --bots dumb,dumb --map"] {
        let message = refusal(&format!("{command} {}", file.display()));
        assert!(message.contains(&format!("{}: line {line}: unknown terrain `swamp`", file.display())), "{message}");
    }
}

#[test]
fn unknown_maps_and_wrong_seat_counts_are_refused_with_the_choices() {
    for (arguments, hint) in [
        ("maps --show atlantis", "outer-isles"),
        ("play --bots dumb,dumb --map atlantis", "outer-isles"),
        ("check-map nowhere.toml", "nowhere.toml"),
        ("play --bots dumb,dumb --map wide-waters", "5 to 6 players, not 2"),
        ("play --bots dumb,dumb --map thinning-fields", "3 to 4 players, not 2"),
    ] {
        let message = refusal(arguments);
        assert!(message.contains(hint), "{arguments}: {message}");
    }
}

#[test]
fn a_map_that_nobody_can_win_fails_the_check_and_is_still_played_with_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.toml");
    for (target, command, passes, words) in [
        ("target = 23", "check-map", false, "nobody can reach 23 points"),
        ("target = 23", "play --bots dumb,dumb --games 1 --map", true, "warning: "),
        ("target = 20", "check-map", true, "barely in reach"),
    ] {
        std::fs::write(&file, text("maps --show classic").replace("target = 10", target)).unwrap();
        let arguments = command.split(' ').chain(file.to_str());
        let output = std::process::Command::new(env!("CARGO_BIN_EXE_quayholm-arena")).args(arguments).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success() == passes && said.contains(words), "{command}: {said}");
    }
}

#[test]
fn a_made_up_map_passes_the_check_and_has_a_code() {
    let folder = tempfile::tempdir().unwrap();
    let (file, source) = (folder.path().join("mine.toml"), text("maps --surprise 5 --seats 6 --sea"));
    std::fs::write(&file, &source).unwrap();
    assert!(text(&format!("check-map {}", file.display())).contains("for 5 to 6 players"));
    let code = text(&format!("check-map --code {}", file.display()));
    assert_eq!(quayholm_rules::Map::from_code("sent", &code).unwrap().source(), source);
}
