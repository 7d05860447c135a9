//! Games from start to victory, by injected input alone.

use quayholm::testing::Control;
use quayholm_ai::Level;
use quayholm_game::StartGame;
use quayholm_game::entities::Controller;
use quayholm_rules::{Item, Map, Options, Preset, Seat};

use crate::device::{DESKTOP, Device, LANDSCAPE, PORTRAIT};
use crate::player::Player;
use crate::screen::{Any, Thing, any};
use crate::stage::{NAMES, sitters};

pub fn assert_did(player: &Player, deeds: &[Any]) {
    assert!(deeds.iter().all(|&deed| player.did(deed)), "{:?}", player.pressed);
}

/// Does, every so many steps, what happens to a phone in the course of a game. None of it may change the game or lose
/// the place.
pub fn interrupt(player: &mut Player, step: usize) {
    let device = &mut player.device;
    if step % 25 != 24
        || device.screen().has(Control::Fit)
        || device.screen().has(Control::Sending)
        || device.screen().has(Control::Waiting)
        || device.screen().says("Thinking")
    {
        return;
    }
    let before = device.public();
    match step / 25 % 3 {
        0 => {
            // A narrow row leaves the wall to the sheet of improvements.
            let counts = |thing: &&Thing| thing.is_control && thing.control != Control::Buy(Item::Wall);
            let controls = |device: &Device| device.screen().things.iter().filter(counts).count();
            let upright = controls(device);
            device.rotate();
            assert_eq!(controls(device), upright);
            device.rotate();
        }
        1 => {
            while !device.screen().has(Control::Help) {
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
    device.tap_each(&[
        Control::NewGame,
        Control::SeatController(Seat::new(3)),
        Control::Controller(Controller::Bot(Level::Random)),
        Control::Start,
    ]);
    // Home deals unforeseeable games, so play on until every kind of step has come up.
    let deeds = [any!(Roll), any!(Swap), any!(Offer), any!(Accept), any!(Discard), any!(Rob(_)), any!(Buy(Item::Road))];
    let mut player = Player::new(device, 1);
    for _ in 0..12 {
        player.finish(|_, _| {});
        player.device.frames(2);
        if deeds.iter().all(|&deed| player.did(deed)) {
            break;
        }
        player.device.tap(Control::Rematch);
    }
    assert_did(&player, &deeds);
    player.device.tap(Control::Home);
    assert!(player.device.screen().has(Control::QuickGame));
}

#[test]
fn a_person_plays_strict_phases_by_touch_on_a_phone_held_sideways() {
    let mut options = Options::preset(Preset::Strict);
    (options.target, options.tournament_start) = (8, true);
    let start = StartGame::seeded(Map::classic(), options, sitters(1), 3).unwrap();
    let mut player = Player::new(Device::playing(LANDSCAPE, start), 1);
    player.finish(interrupt);
    assert_did(&player, &[any!(Confirm), any!(EndTrading), any!(EndTurn)]);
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
        let shows_cards = screen.has(any!(Hand(_) | Give(_)));
        if let Some(next) = named(&|name| screen.says(&format!("Pass to {name}"))) {
            assert!(!shows_cards, "{screen:?}");
            holder = Some(next);
        } else if screen.has(Control::Accept) {
            assert!(!shows_cards, "{screen:?}");
        } else if !public.flow.phase.is_turn() {
            holder = Some(public.flow.active);
        } else if shows_cards {
            let holder = holder.unwrap();
            assert!(public.waiting_on().contains(holder), "cards show to somebody who is not asked");
            assert!(!public.seats().without(holder).iter().any(|seat| screen.has(Control::Hand(seat))));
        }
        for seat in public.seats().iter().filter(|&seat| !shows_cards || Some(seat) != holder) {
            let chip = format!("Seat {}, {}: {} ", seat.index() + 1, NAMES[seat.index()], public.score(seat).total());
            assert!(screen.reads(&chip) || screen.has(Control::Withdraw) && Some(seat) == holder, "{chip}");
        }
    });
    assert_did(&player, &[any!(Reveal), any!(Discard), any!(Rob(_)), any!(Deal(_)), any!(PlayCard)]);
}
