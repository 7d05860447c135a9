//! Saving after every move, and what two copies of the game do to one folder.

use std::path::Path;

use quayholm_game::{SavedGame, Shelf, StartGame, read_map};
use quayholm_rules::{DiceCheck, Game, GameAction, Preset, Record, Secret};

use crate::support::{A, B, Harness, midgame, people};

fn open(folder: &Path, start: StartGame) -> Harness {
    let mut harness = Harness::starting(start, |app| _ = app.insert_resource(Shelf::new(folder)));
    settle(&mut harness);
    harness
}

fn fresh(folder: &Path) -> Harness {
    open(folder, StartGame::from_game(midgame(|_| {}), people(3), 1))
}

fn settle(harness: &mut Harness) {
    while !harness.app.world().resource::<Shelf>().is_idle() {
        harness.frame();
    }
}

fn play(harness: &mut Harness, seat: quayholm_rules::Seat, action: GameAction) {
    harness.play(seat, action);
    settle(harness);
}

fn saved(folder: &Path) -> Vec<SavedGame> {
    folder.join("games").read_dir().unwrap().map(|entry| SavedGame::open(&entry.unwrap().path()).unwrap()).collect()
}

fn assert_all_kept(folder: &Path, copies: &mut [Harness]) {
    let games = saved(folder);
    assert_eq!(games.len(), copies.len());
    for copy in copies {
        assert!(games.iter().any(|game| *game.public() == copy.public()));
    }
}

#[test]
fn a_resumed_game_goes_on_in_its_own_file_and_never_rerolls() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = fresh(folder.path());
    play(&mut first, A, GameAction::EndTurn);
    let before_the_roll = saved(folder.path()).remove(0);
    play(&mut first, B, GameAction::RollDice);
    let rolled = first.public();
    drop(first);

    let mut again = open(tempfile::tempdir().unwrap().path(), before_the_roll.resume());
    again.play(B, GameAction::RollDice);
    assert_eq!(again.public(), rolled);

    let mut resumed = open(folder.path(), saved(folder.path())[0].resume());
    play(&mut resumed, B, GameAction::EndTurn);
    assert_all_kept(folder.path(), &mut [resumed]);
}

#[test]
fn two_copies_that_play_on_from_one_save_each_keep_their_own() {
    let folder = tempfile::tempdir().unwrap();
    let mut one = fresh(folder.path());
    let mut other = open(folder.path(), saved(folder.path())[0].resume());
    play(&mut one, A, GameAction::EndTurn);
    play(&mut other, A, GameAction::EndTrade);
    assert_all_kept(folder.path(), &mut [one, other]);
}

#[test]
fn resuming_from_an_outdated_list_does_not_undo_another_copys_moves() {
    let folder = tempfile::tempdir().unwrap();
    let mut one = fresh(folder.path());
    let listed = saved(folder.path()).remove(0);
    play(&mut one, A, GameAction::EndTurn);
    one.app.world_mut().remove_resource::<Shelf>();
    let mut other = open(folder.path(), listed.resume());
    play(&mut other, A, GameAction::EndTrade);
    assert_all_kept(folder.path(), &mut [one, other]);
}

#[test]
fn every_frozen_record_opens_whole_plays_on_and_is_not_changed() {
    let frozen = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen");
    for (name, moves, next_roll) in [("record-v1.json", 317, [2, 1]), ("record-v2.json", 698, [3, 6])] {
        let (path, folder) = (frozen.join(name), tempfile::tempdir().unwrap());
        let bytes = std::fs::read(&path).unwrap();
        let record = Record::read(&bytes[..]).unwrap();
        assert_eq!((record.moves(), record.replay(&mut ())), (moves, Ok(())));

        let mut harness = open(folder.path(), SavedGame::open(&path).unwrap().resume());
        play(&mut harness, A, GameAction::RollDice);
        assert_eq!(harness.public().flow.dice, Some(next_roll));
        assert_all_kept(folder.path(), &mut [harness]);
        assert_eq!(std::fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn frozen_records_keep_their_verdict_on_the_dice_and_the_frozen_map_deals() {
    let frozen = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen");
    for (name, verdict) in [
        ("record-v1.json", DiceCheck::Unverified),
        ("record-v2.json", DiceCheck::Unverified),
        ("record-v3.json", DiceCheck::Verified { rolls: 75 }),
        ("record-v3-lesson.json", DiceCheck::Staged),
    ] {
        let record = Record::read(std::fs::File::open(frozen.join(name)).unwrap()).unwrap();
        assert_eq!((record.replay(&mut ()), record.check_dice()), (Ok(()), verdict), "{name}");
    }
    let map = read_map(&frozen.join("map-v1.toml")).unwrap();
    let game = Game::deal(&map, map.options(Preset::Standard), 3, Secret::from_seed(1)).unwrap();
    assert_eq!((game.board().title(), game.public().options.target), ("Lantern Isle", 11));
}
