//! Following what the others do, and what the table holds.

use egui::{pos2, vec2};
use quayholm::testing::{Control, Tab};
use quayholm_game::entities::Controller;
use quayholm_game::{Participant, Sitter, StartGame};
use quayholm_rules::Resource::{Brick, Lumber, Ore, Wool};
use quayholm_rules::{Cards, DevCard, GameAction, Item, Phase, Play, Seat, Snapshot, Step};

use crate::device::{Device, LANDSCAPE, PORTRAIT};
use crate::flows::holding;
use crate::player::Player;
use crate::stage::{BLUE, NAMES, RED, midgame, staged, table};

/// Returns a device for Red, whose rivals move only when the test moves them.
fn among_puppets(seats: usize, change: impl FnOnce(&mut Snapshot)) -> Device {
    let puppets = NAMES[1..seats].iter().map(|&name| Participant::new(name, Controller::Remote).into());
    let sitters = [Sitter::person(NAMES[0])].into_iter().chain(puppets).collect();
    Device::playing(PORTRAIT, StartGame::from_game(staged(seats, change), sitters, 1))
}

#[test]
fn the_recap_says_who_took_what_and_where_an_award_and_the_robber_went_and_drops_nothing() {
    let mut device = among_puppets(2, |snapshot| {
        (snapshot.flow.turn, snapshot.options.target, snapshot.players[0].cards) = (9, 10, Cards::of(Ore, 3));
        let blue = &mut snapshot.players[1];
        (blue.devcards, blue.played[DevCard::Soldier]) = (vec![DevCard::Soldier], 2);
        blue.cards = Item::Devcard.cost();
    });
    device.tap(Control::EndTurn);
    device.play(BLUE, GameAction::PlayDevcard(Play::Soldier));
    let (board, public) = (staged(2, |_| {}).board().clone(), device.public());
    let tile = public.robber_sites(&board, BLUE).iter().find(|&tile| public.victims(&board, tile, BLUE).contains(RED));
    let robbery = [GameAction::PlaceRobberPirate(tile.unwrap()), GameAction::RobPlayer(RED)];
    for action in robbery.into_iter().chain([GameAction::RollDice, GameAction::BuyDevcard, GameAction::EndTurn]) {
        device.play(BLUE, action);
    }
    assert!(device.screen().says("Since your last turn") && device.screen().says("Blue stole 1 from you."));
    device.rotate();
    device.tap(Control::Recap);
    for words in ["Blue stole 1 from you.", "Blue took Largest Army", "Blue moved the robber to", "Blue added a card."]
    {
        assert!(device.screen().says(words), "{words}: {:?}", device.screen().texts);
    }
}

#[test]
fn the_last_move_has_room_for_every_payout_at_six_seats() {
    let mut device = among_puppets(6, |snapshot| {
        (snapshot.flow.phase, snapshot.options.discard_limit) = (Phase::BeforeRollDice, 20);
        snapshot.options.special_build = quayholm_rules::SpecialBuild::Off;
    });
    let mut most_paid = 0;
    while most_paid < 4 {
        let (before, seat) = (device.public(), device.public().flow.active);
        device.play(seat, GameAction::RollDice);
        let after = device.public();
        if after.flow.step == Step::MoveRobber {
            let board = staged(6, |_| {}).board().clone();
            let empty =
                after.robber_sites(&board, seat).iter().find(|&tile| after.victims(&board, tile, seat).is_empty());
            device.play(seat, GameAction::PlaceRobberPirate(empty.unwrap()));
        } else {
            let paid = after.seats().filter(|seat| after.players[seat].hand_size > before.players[seat].hand_size);
            let (screen, bar) = (device.screen(), device.screen().all(Control::Log).next().unwrap().rect);
            let is_a_badge =
                |shape: &&egui::Rect| bar.contains_rect(**shape) && (shape.size() - vec2(16.0, 16.0)).length() < 0.5;
            assert!(screen.shapes.iter().filter(is_a_badge).count() >= paid.len(), "{:?}", screen.texts);
            most_paid = most_paid.max(paid.len());
        }
        device.play(seat, GameAction::EndTurn);
    }
}

#[test]
fn the_log_reopens_at_the_latest_turn() {
    let mut player = Player::new(Device::playing(PORTRAIT, midgame(1, |_| {})), 1);
    while player.device.public().flow.turn < 9 || !player.device.screen().has(Control::Roll) {
        player.step();
    }
    let device = &mut player.device;
    device.frames(12);
    device.tap(Control::Log);
    let latest = device.screen().shapes.clone();
    device.drag(&[[pos2(180.0, 760.0), pos2(180.0, 580.0)]]);
    device.frames(12);
    assert!(device.screen().shapes != latest);
    device.tap_each(&[Control::Close, Control::Log]);
    assert!(device.screen().shapes == latest);
}

#[test]
fn one_tap_passes_a_whole_round_of_building_between_turns() {
    let game = staged(6, |snapshot| snapshot.players[0].cards = Cards::one(Brick).and(Lumber, 1));
    let mut device = Device::playing(PORTRAIT, StartGame::from_game(game, table(1, 6), 1));
    device.hurry_bots();
    device.tap(Control::EndTurn);
    device.frames(30);
    device.tap(Control::GotIt);
    let turn = device.public().flow.turn;
    device.tap(Control::PassUntilMyTurn);
    device.frames(200);
    assert!(device.screen().has(Control::Roll), "{:?}", device.screen().texts);
    assert_eq!((device.public().flow.turn, device.public().players[RED].roads.len()), (turn + 5, 2));
    assert!(!device.screen().has(Control::StopPassing));
}

#[test]
fn a_drawn_card_is_shown_to_its_buyer_alone() {
    let start = midgame(2, |snapshot| snapshot.players[0].cards = Item::Devcard.cost());
    let mut device = Device::playing(PORTRAIT, start);
    device.press(device.find(Control::Reveal), 3);
    device.tap_each(&[Control::Buy(Item::Devcard), Control::Confirm]);
    assert!(device.screen().reads("You drew a "));
    device.play(RED, GameAction::EndTurn);
    assert!(device.screen().says("Pass to Blue") && !device.screen().has(Control::DrawnCard));
}

#[test]
fn a_phone_shows_the_bank_and_leads_the_figures_with_a_sentence() {
    for size in [PORTRAIT, LANDSCAPE] {
        let mut device = holding(Cards::of(Wool, 7), &[]);
        if size == LANDSCAPE {
            device.rotate();
        }
        device.tap_each(&[Control::Log, Control::Tab(Tab::Bank)]);
        assert!(device.screen().says("1919121919"), "{:?}", device.screen().texts);
        device.tap(Control::Tab(Tab::Dice));
        assert!(device.screen().says("It is too soon to say"));
        device.tap(Control::Tab(Tab::Luck));
        assert!(device.screen().says("The dice gave you just the usual cards."));
    }
}

#[test]
fn a_person_who_resigns_leaves_a_bot_that_plays_on_and_sees_no_hand() {
    let folder = tempfile::tempdir().unwrap();
    let mut device = Device::new(PORTRAIT, Some(midgame(1, |_| {})), Some(folder.path()));
    device.tap_each(&[Control::Menu, Control::Resign, Control::Resign]);
    assert!(device.screen().says("Hands are hidden"));
    while device.public().flow.turn < 10 {
        device.frames(1);
    }
    device.tap(Control::Player(Seat::new(0)));
    assert!(device.screen().says("Red, casual bot"));
    drop(device);

    let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
    assert!(!device.screen().has(Control::Continue));
    device.tap(Control::SavedGames);
    assert!(device.screen().says("won 0 of 1"));
}

#[test]
fn a_crowded_board_offers_a_closer_look_and_a_roomy_one_does_not() {
    assert!(!among_puppets(4, |_| {}).screen().has(Control::ZoomIn));
    let mut device = among_puppets(6, |_| {});
    device.tap(Control::ZoomIn);
    assert!(!device.screen().has(Control::ZoomIn));
    device.tap(Control::Fit);
    assert!(device.screen().has(Control::ZoomIn));
}

#[test]
fn a_shared_device_is_covered_when_one_of_two_resigns_and_a_rematch_seats_both_again() {
    let start = midgame(2, |snapshot| {
        let blue = &mut snapshot.players[1];
        (snapshot.options.target, blue.cities, blue.cards) = (5, std::mem::take(&mut blue.towns), Cards::NONE);
        snapshot.players[1].devcards = vec![DevCard::VictoryPoint];
    });
    let mut device = Device::playing(PORTRAIT, start);
    device.press(device.find(Control::Reveal), 3);
    device.tap_each(&[Control::Menu, Control::Resign, Control::Resign]);
    assert!(device.screen().says("Pass to Blue") && !device.screen().has(Control::Hand(BLUE)));
    device.press(device.find(Control::Reveal), 3);
    device.wait_for(|screen| screen.has(Control::Rematch));
    device.frames(2);
    device.tap(Control::Rematch);
    let mut controllers = device.app.world_mut().query::<&Controller>();
    assert_eq!(controllers.iter(device.app.world()).filter(|&&seated| seated == Controller::Local).count(), 2);
}
