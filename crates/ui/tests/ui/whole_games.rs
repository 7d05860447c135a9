//! Games from start to victory, by injected input alone.

use quayholm_game::StartGame;
use quayholm_rules::{Map, Options, Preset};

use crate::device::{DESKTOP, Device, LANDSCAPE, PORTRAIT};
use crate::player::Player;
use crate::stage::{NAMES, sitters};

pub fn assert_did(player: &Player, deeds: &[&str]) {
    assert!(deeds.iter().all(|deed| player.did.contains(deed)), "{:?}", player.did);
}

/// What happens to a phone in the course of a game. None of it may change the game or lose the place.
pub fn interrupt(player: &mut Player, step: usize) {
    let device = &mut player.device;
    if step % 25 != 24
        || device.screen().has("Fit")
        || device.screen().has("Sending a move")
        || device.screen().has("Waiting")
        || device.screen().says("Thinking")
    {
        return;
    }
    let before = device.public();
    match step / 25 % 3 {
        0 => {
            let controls = |device: &Device| device.screen().things.iter().filter(|thing| thing.is_control).count();
            let upright = controls(device);
            device.rotate();
            assert_eq!(controls(device), upright);
            device.rotate();
        }
        1 => {
            while !device.screen().has("Costs and rules") {
                device.back();
            }
            device.back();
        }
        _ => device.suspend(),
    }
    assert_eq!(device.public(), before);
    assert!(device.app.should_exit().is_none());
}

#[test]
fn a_person_plays_from_home_to_the_victory_screen_with_a_mouse() {
    let mut device = Device::new(DESKTOP, None, None);
    device.tap_each(&["New game", "Player in seat 4", "Random bot", "Start"]);
    // Home deals unforeseeable games, so play on until every kind of step has come up.
    let deeds = ["roll", "Swap", "Offer", "answer", "discard", "rob", "Buy a road"];
    let mut player = Player::new(device, 1);
    for _ in 0..12 {
        player.finish(|_, _| {});
        player.device.frames(2);
        if deeds.iter().all(|deed| player.did.contains(deed)) {
            break;
        }
        player.device.tap("Rematch");
    }
    assert_did(&player, &deeds);
    player.device.tap("Home");
    assert!(player.device.screen().has("Quick game"));
}

#[test]
fn a_person_plays_strict_phases_by_touch_on_a_phone_held_sideways() {
    let mut options = Options::preset(Preset::Strict);
    (options.target, options.tournament_start) = (8, true);
    let start = StartGame::seeded(Map::classic(), options, sitters(1), 3).unwrap();
    let mut player = Player::new(Device::playing(LANDSCAPE, start), 1);
    player.finish(interrupt);
    assert_did(&player, &["confirm", "Done trading", "End turn"]);
}

#[test]
fn four_people_share_a_phone_and_no_hidden_hand_shows() {
    let mut options = Options::default();
    (options.target, options.tournament_start) = (6, true);
    let start = StartGame::seeded(Map::classic(), options, sitters(4), 5).unwrap();
    let mut player = Player::new(Device::playing(PORTRAIT, start), 1);
    let mut holder = None;
    player.finish(|player, step| {
        interrupt(player, step);
        let public = player.device.public();
        let screen = player.device.screen();
        let named = |words: &dyn Fn(&str) -> bool| public.seats().iter().find(|seat| words(NAMES[seat.index()]));
        let shows_cards = screen.has("Hand of ") || screen.has("Discard ") || screen.has("Give ");
        if let Some(next) = named(&|name| screen.says(&format!("Pass to {name}"))) {
            assert!(!shows_cards, "{screen:?}");
            holder = Some(next);
        } else if screen.has("Accept") {
            assert!(!shows_cards, "{screen:?}");
        } else if !public.flow.phase.is_turn() {
            holder = Some(public.flow.active);
        } else if shows_cards {
            let holder = holder.unwrap();
            assert!(public.waiting_on().contains(holder), "cards show to somebody who is not asked");
            assert!(named(&|name| screen.has(&format!("Hand of {name}: "))).is_none_or(|owner| owner == holder));
        }
        for seat in public.seats().iter().filter(|&seat| !shows_cards || Some(seat) != holder) {
            let chip = format!("Seat {}, {}: {} ", seat.index() + 1, NAMES[seat.index()], public.score(seat).total());
            assert!(screen.has(&chip) || screen.has("Withdraw") && Some(seat) == holder, "{chip}");
        }
    });
    assert_did(&player, &["reveal", "discard", "rob", "deal", "play a card"]);
}
