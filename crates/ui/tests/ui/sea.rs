//! Sea maps, six seats, and choosing a map.

use egui::pos2;
use quayholm::testing::{Control, Switch};
use quayholm_ai::{Bot, Level};
use quayholm_game::StartGame;
use quayholm_rules::{Game, Item, Map, Preset, Prompt, Secret, View};

use crate::device::{DESKTOP, Device, LANDSCAPE, PORTRAIT};
use crate::player::Player;
use crate::screen::{ANY_PLACE, any};
use crate::stage::{RED, table};
use crate::whole_games::{assert_did, interrupt};

fn whole_game(map: &str, seats: usize, target: u8, size: bevy::math::Vec2) -> Player {
    let map = Map::named(map).unwrap();
    let mut options = map.options(Preset::Standard);
    (options.target, options.tournament_start) = (target, true);
    let mut player =
        Player::new(Device::playing(size, StartGame::seeded(map, options, table(1, seats), 4).unwrap()), 1);
    player.finish(interrupt);
    player
}

#[test]
fn a_sea_game_is_played_to_the_end_by_touch() {
    assert_did(
        &whole_game("outer-isles", 3, 10, LANDSCAPE),
        &[any!(GotIt), any!(Buy(Item::Ship)), any!(MovableShip(_))],
    );
}

#[test]
fn a_six_seat_game_is_played_to_the_end_by_touch() {
    assert_did(&whole_game("wide-waters", 6, 8, PORTRAIT), &[any!(Confirm), any!(EndSpecialBuild), any!(EndTurn)]);
}

/// Returns a game of bots, stopped at the first moment at which Red's view is as wanted.
pub fn reach(map: &str, wanted: impl Fn(View) -> bool) -> Game {
    let map = Map::named(map).unwrap();
    let search = |seed| {
        let mut game = Game::deal(map, map.options(Preset::Standard), 4, Secret::from_seed(seed)).unwrap();
        while !wanted(game.view(RED)) {
            let seat = game.public().waiting_on().first().filter(|_| game.public().flow.turn < 300)?;
            game.play(seat, Bot::new(Level::Smart, 1).decide(game.view(seat)).unwrap(), &mut ()).unwrap();
        }
        Some(game)
    };
    (0..100).find_map(search).unwrap()
}

/// Returns a device that shows `game`, with every tip read.
fn open(game: &Game, size: bevy::math::Vec2) -> Device {
    let mut device = Device::playing(size, StartGame::from_game(game.clone(), table(1, 4), 1));
    assert!(device.screen().has(Control::GotIt));
    read_tips(&mut device);
    device
}

pub fn read_tips(device: &mut Device) {
    while device.screen().has(Control::GotIt) {
        device.tap(Control::GotIt);
    }
}

#[test]
fn every_step_that_a_sea_map_owes_can_be_taken_by_touch_and_by_mouse() {
    let gold = Prompt::PickGold { count: 1 };
    for (map, prompt, told) in [
        ("two-shores", Prompt::PlacePort, "You placed a "),
        ("cinder-ring", gold, "You turned gold into "),
        ("cinder-ring", Prompt::RollVolcano, " erupted, and "),
        ("thinning-fields", Prompt::SwapChit, "You moved the number "),
    ] {
        let game = reach(map, |view| view.prompt() == Some(prompt));
        for size in [PORTRAIT, DESKTOP] {
            let mut player = Player::new(open(&game, size), 1);
            for _ in 0..4 {
                if player.device.public() == *game.public() {
                    player.step();
                }
            }
            if size == PORTRAIT {
                player.device.tap(Control::Log);
            }
            assert!(player.device.screen().says(told), "{told}: {:?}", player.device.screen().texts);
        }
    }
}

#[test]
fn a_ship_is_moved_by_clicking_it_and_then_its_new_edge_once_a_turn() {
    let game = reach("outer-isles", |view| view.prompt() == Some(Prompt::Play) && view.check_sailing().is_ok());
    let mut device = open(&game, DESKTOP);
    device.tap(any!(MovableShip(_)));
    let berth = device.find(ANY_PLACE);
    device.tap_at(berth);
    let (before, after) = (game.public().players[RED].ships, device.public().players[RED].ships);
    assert_eq!(((before - after).len(), (after - before).len()), (1, 1));
    device.tap_at(berth);
    assert!(device.screen().says("You have already moved a ship this turn."));
}

#[test]
fn a_tap_on_the_sea_moves_the_pirate_and_not_the_robber() {
    let game = reach("outer-isles", |view| view.prompt() == Some(Prompt::MoveRobber));
    let mut device = open(&game, PORTRAIT);
    let topmost = device.screen().all(ANY_PLACE).next().unwrap().rect.center();
    device.tap_at(topmost);
    device.tap(Control::Confirm);
    assert_ne!(device.public().pirate, game.public().pirate);
    assert_eq!(device.public().robber, game.public().robber);
}

#[test]
fn no_ringed_place_lies_under_the_hint_button() {
    for map in Map::built_in().iter().filter(|map| map.seats().contains(&4)) {
        let game = reach(map.name(), |view| view.prompt() == Some(Prompt::MoveRobber));
        for size in [PORTRAIT, LANDSCAPE] {
            let mut device = Device::playing(size, StartGame::from_game(game.clone(), table(1, 4), 1));
            read_tips(&mut device);
            let screen = device.screen();
            let hint = screen.all(Control::Hint).next().unwrap().rect.expand(4.0);
            assert!(screen.has(ANY_PLACE));
            assert!(!screen.all(ANY_PLACE).any(|ring| hint.intersects(ring.rect)), "{} at {size}", map.name());
        }
    }
}

#[test]
fn a_starting_link_on_the_coast_is_a_ship_if_that_is_preferred() {
    let on_the_coast =
        |view: View| !(view.public.road_sites(view.board, RED) & view.public.ship_sites(view.board, RED)).is_empty();
    let game = reach("the-veil", |view| view.prompt() == Some(Prompt::PlaceLink) && on_the_coast(view));
    let ships_built = |preference| {
        let places = open(&game, DESKTOP).screen().all(ANY_PLACE).map(|place| place.rect.center()).collect::<Vec<_>>();
        let ships = |&place: &_| {
            let mut device = open(&game, DESKTOP);
            device.tap(Control::Buy(preference));
            device.tap_at(place);
            device.public().players[RED].ships.len()
        };
        places.iter().map(ships).sum::<usize>()
    };
    assert!(ships_built(Item::Ship) > ships_built(Item::Road));
}

#[test]
fn a_map_in_the_data_folder_can_be_picked_and_its_save_outlives_it() {
    let folder = tempfile::tempdir().unwrap();
    let maps = folder.path().join("maps");
    std::fs::create_dir(&maps).unwrap();
    let source = Map::named("wide-waters").unwrap().source().replace("Wide Waters", "My Waters");
    std::fs::write(maps.join("mine.TOML"), source).unwrap();
    std::fs::write(maps.join("typo.toml"), "title = \"Typo\"\ncolour = 3\n").unwrap();

    let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
    device.tap_each(&[Control::NewGame, Control::ChangeMap]);
    device.tap(Control::BadFile(0));
    assert!(device.screen().says("typo.toml: line 2: "), "{:?}", device.screen().texts);
    device.tap_each(&[Control::Close, Control::Map(Map::built_in().len()), Control::HouseRules]);
    device.drag(&[[pos2(100.0, 660.0), pos2(100.0, 360.0)]]);
    device.frames(8);
    device.tap_each(&[Control::Switch(Switch::DiceDeck), Control::Start]);
    let public = device.public();
    assert_eq!((public.seats().len(), public.options.target, public.options.dice_deck), (5, 14, true));
    drop(device);

    std::fs::remove_dir_all(maps).unwrap();
    let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
    device.tap(Control::QuickGame);
    assert!(device.screen().says("The map mine.TOML is missing"));
    device.tap(Control::Continue);
    assert_eq!(device.public().options, public.options);
}
