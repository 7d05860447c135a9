//! The real binary. The ignored tests need a display: `xvfb-run -a cargo test --workspace --test window -- --ignored`.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "the tests run where there are files")]

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use quayholm_ai::{Bot, Level};
use quayholm_rules::{Game, Map, Options, Record, Secret};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

fn quayholm(data_dir: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quayholm"));
    command.arg("--data-dir").arg(data_dir);
    command
}

#[test]
fn bad_arguments_are_refused_before_a_window_opens() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("empty.json"), "").unwrap();
    for (arguments, code, cause) in [
        ("--load empty.json", 1, "empty.json: it is empty"),
        ("--load missing.json", 1, "missing.json: it cannot be read"),
        ("--seats you,genius", 2, "the choices are you, dumb, random, smart"),
        ("--seats you", 2, "seats 2 to 4 players"),
        ("--map the-veil --seats you,dumb,dumb,dumb,dumb", 2, "seats 2 to 4 players"),
        ("--map empty.json", 1, "empty.json: "),
        ("--size 360", 2, "such as 360x800"),
    ] {
        let output = quayholm(folder.path()).current_dir(&folder).args(arguments.split(' ')).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(code) && message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
#[ignore = "opens a window"]
fn killed_at_fifty_random_moments_it_resumes_having_lost_one_move_at_most() {
    const SEED: u64 = 7;
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings.json"), r#"{"version": 1, "pace": "Instant"}"#).unwrap();
    let mut rng = SmallRng::seed_from_u64(1);
    let mut undisturbed = Game::deal(Map::classic(), Options::default(), 4, Secret::from_seed(SEED)).unwrap();
    let mut arguments =
        ["--seats", "random,random,random,random", "--seed", &SEED.to_string()].map(String::from).to_vec();

    for _ in 0..50 {
        let mut command = quayholm(folder.path());
        command
            .args(["--size", "360x640"])
            .args(&arguments)
            .env("RUST_LOG", "quayholm_game=debug")
            .env("NO_COLOR", "1");
        let mut process = command.stderr(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(process.stderr.take().unwrap()).lines().map_while(Result::ok);
        let mut played = lines.filter_map(|line| line.split_once("played move ")?.1.parse::<usize>().ok());
        let seen = played.nth(rng.gen_range(0..10)).expect("the game goes on by itself");
        let delay = rng.gen_range(0..30_000);
        std::thread::sleep(Duration::from_micros(delay >> rng.gen_range(0..6)));
        process.kill().unwrap();
        process.wait().unwrap();
        let last = played.last().unwrap_or(seen);

        let files: Vec<_> =
            folder.path().join("games").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
        assert_eq!(files.len(), 1);
        let record = Record::read(std::fs::File::open(&files[0]).unwrap()).unwrap();
        assert!(record.moves() + 1 >= last, "move {last} was played, and {} are saved", record.moves());
        while (undisturbed.public().flow.actions as usize) < record.moves() {
            let seat = undisturbed.public().waiting_on().first().unwrap();
            let action = Bot::new(Level::Random, SEED).decide(undisturbed.view(seat)).unwrap();
            undisturbed.play(seat, action, &mut ()).unwrap();
        }
        assert_eq!(record.game().position(), undisturbed.position());
        arguments = vec!["--load".into(), files[0].display().to_string()];
    }
}

#[test]
#[ignore = "opens a window"]
fn ctrl_c_ends_it_at_rest_with_vulkan_and_with_only_opengl_es() {
    // These make Mesa look like the oldest phone that the package allows.
    let only_gles =
        [("VK_ICD_FILENAMES", "none"), ("MESA_GL_VERSION_OVERRIDE", "2.1"), ("MESA_GLES_VERSION_OVERRIDE", "3.0")];
    for drivers in [&[][..], &only_gles] {
        let folder = tempfile::tempdir().unwrap();
        let mut command = quayholm(folder.path());
        command.args(["--size", "360x640"]).env("RUST_LOG", "quayholm::frames=debug,bevy_render::renderer=info");
        command.env_remove("WAYLAND_DISPLAY").envs(drivers.iter().copied());
        let mut process = command.stderr(Stdio::piped()).spawn().unwrap();
        let (log, (sender, lines)) = (BufReader::new(process.stderr.take().unwrap()), channel());
        std::thread::spawn(move || log.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));

        let adapter = lines.iter().find(|line| line.contains("AdapterInfo")).expect("it finds a back end");
        lines.iter().filter(|line| line.contains("updated in")).nth(30).expect("it draws");
        // It is at rest once it logs no more frames.
        while lines.recv_timeout(Duration::from_secs(2)).is_ok() {}
        Command::new("sh").args(["-c", &format!("kill -INT {}", process.id())]).status().unwrap();
        if lines.recv_timeout(Duration::from_secs(60)) == Err(RecvTimeoutError::Timeout) {
            process.kill().unwrap();
        }
        assert_eq!(process.wait().unwrap().code(), Some(130));
        assert!(drivers.is_empty() || adapter.contains("OpenGL ES 3.0"), "{adapter}");
    }
}
