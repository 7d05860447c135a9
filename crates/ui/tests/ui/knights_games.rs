//! Games with knights from start to victory, and the lesson, by injected input alone.

use quayholm::testing::Control;
use quayholm_game::StartGame;
use quayholm_rules::{Expansion, Item, Map, Preset, Progress};

use crate::device::{DESKTOP, Device, PORTRAIT};
use crate::player::Player;
use crate::screen::any;
use crate::stage::{RED, sitters, with_knights};
use crate::whole_games::{assert_did, interrupt};

fn start(seed: u64) -> StartGame {
    let mut options = Map::classic().options_with(Preset::Standard, Some(Expansion::Knights));
    options.target = 8;
    StartGame::seeded(Map::classic(), options, sitters(1), seed).unwrap()
}

#[test]
fn a_person_plays_a_game_with_knights_with_a_mouse_and_replays_it() {
    let mut player = Player::new(Device::playing(DESKTOP, start(3)), 1);
    player.finish(|_, _| {});
    assert_did(&player, &[any!(Buy(Item::Knight)), any!(Buy(Item::Activation)), any!(Improve(_))]);
    assert!(player.device.screen().says("Cards from"));
    let (device, end) = (&mut player.device, |device: &mut Device| device.public().knights);
    let last = end(device);
    device.tap_each(&[Control::Replay, Control::NextTurn]);
    assert!(end(device).robber_sleeps && device.screen().has(Control::Barbarians));
    device.tap(Control::Close);
    assert_eq!(end(device), last);
}

#[test]
fn two_people_share_a_phone_for_a_game_with_knights_and_only_the_holder_sees_cards() {
    let game = with_knights(4, |snapshot| {
        snapshot.options.target = 8;
        snapshot.players[..2].iter_mut().for_each(|person| person.knights.progress = vec![Progress::ResourceLevy]);
    });
    let mut player = Player::new(Device::playing(PORTRAIT, StartGame::from_game(game, sitters(2), 1)), 1);
    let mut holder = None;
    player.finish(|player, step| {
        interrupt(player, step);
        let (public, screen) = (player.device.public(), player.device.screen());
        let shows_cards = screen.has(any!(Hand(_) | Give(_) | Pick(_) | Progress(_) | DrawnCard));
        if screen.has(Control::Reveal) {
            assert!(!shows_cards, "{screen:?}");
            holder = public
                .waiting_on()
                .iter()
                .find(|seat| screen.says(["Pass to Red", "Pass to Blue", "?", "?"][seat.index()]));
        } else if let Some(holder) = holder.filter(|_| public.winner().is_none()) {
            assert!(!public.seats().without(holder).iter().any(|seat| screen.has(Control::Hand(seat))));
        }
    });
    assert_did(&player, &[any!(Reveal), any!(Buy(Item::Knight)), any!(Improve(_)), any!(PlayCard)]);
}

#[test]
fn the_lesson_in_knights_is_reached_from_learn_and_won_by_doing_as_it_says() {
    let folder = tempfile::tempdir().unwrap();
    let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
    device.tap_each(&[Control::Learn, Control::LearnKnights]);
    device.tap_each(&[Control::GotIt, Control::Roll, Control::GotIt]);
    assert!(device.screen().says("Recruit a knight") && device.screen().says("City at risk"));
    device.tap_each(&[Control::GotIt, Control::Buy(Item::Knight), Control::Place(0), Control::Confirm]);
    let left_at = device.public();
    device.tap_each(&[Control::SkipLesson, Control::Help, Control::KnightsRules, Control::LearnKnights]);
    assert_eq!(device.public(), left_at);
    for item in [Item::Activation, Item::Promotion] {
        device.tap_each(&[Control::GotIt, Control::OwnKnight(0), Control::Buy(item)]);
    }

    let (mut player, mut taught) = (Player::new(device, 1), Vec::new());
    let titles =
        ["After an attack", "Improve your cities", "Progress cards", "Knights on the move", "Win with a metropolis"];
    while !player.device.screen().has(Control::FinishLesson) {
        let (device, screen) = (&mut player.device, |device: &Device| device.screen().clone());
        device.frames(2);
        let screen = screen(device);
        if screen.has(Control::GotIt) {
            taught.extend(titles.into_iter().filter(|title| screen.texts.iter().any(|text| text == title)));
            device.tap(Control::GotIt);
        } else if screen.has(any!(Attack | DrawnCard)) {
        } else if screen.has(Control::EndTurn) {
            device.tap(Control::Tracks);
            let science = Control::Improve(quayholm_rules::Track::Science);
            device.tap_each(&if device.screen().offers(science) {
                vec![science]
            } else {
                vec![Control::Close, Control::EndTurn]
            });
        } else {
            player.step();
        }
        assert!(player.device.public().flow.turn <= 13, "it is meant to be short");
    }
    let public = player.device.public();
    assert_eq!((&taught[..], public.winner(), public.score(RED).defender), (&titles[..], Some(RED), 1));
}
