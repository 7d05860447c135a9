//! Learn, hints, undo and the tracker.

use quayholm::testing::{Control, Tab};
use quayholm_rules::Resource::{Brick, Grain, Lumber, Ore, Wool};
use quayholm_rules::{Cards, DevCard, Item, Snapshot};

use crate::device::{Device, LANDSCAPE, PORTRAIT};
use crate::player::Player;
use crate::screen::{ANY_PLACE, any};
use crate::stage::{BLUE, RED, midgame};

const LESSONS: [&str; 8] = [
    "Place a settlement",
    "Roll for goods",
    "Build",
    "Trade with the bank",
    "Trade with the others",
    "The robber",
    "Development cards",
    "Go for the win",
];

#[test]
fn learn_is_skipped_taken_up_again_and_played_to_a_win_with_each_lesson_taught_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
    device.tap(Control::Learn);
    assert!(device.screen().says("dice in this game are staged"));
    device.tap_each(&[Control::GotIt, Control::Roll]);
    device.wait_for(|screen| screen.has(Control::SkipLesson));
    device.frames(2);
    let left_at = device.public();
    device.tap(Control::SkipLesson);
    assert!(device.screen().has(Control::QuickGame) && !device.screen().has(Control::Continue));
    drop(device);

    let mut player = Player::new(Device::new(PORTRAIT, None, Some(folder.path())), 1);
    player.device.tap(Control::Learn);
    assert_eq!(player.device.public(), left_at);
    let mut taught = Vec::new();
    while !player.device.screen().has(Control::FinishLesson) {
        player.device.frames(2);
        let screen = player.device.screen();
        if screen.has(Control::SkipLesson) {
            taught.extend(LESSONS.into_iter().filter(|title| screen.texts.iter().any(|text| text == title)));
        }
        player.step();
        assert!(player.device.public().flow.turn < 90, "Learn is meant to be short");
    }
    taught.sort_by_key(|title| LESSONS.iter().position(|lesson| lesson == title));
    assert_eq!((&taught[..], player.device.public().winner()), (&LESSONS[..], Some(RED)));
    assert!(player.did(any!(Deal(_))), "the gentle bots trade");
    player.device.frames(2);
    player.device.tap_each(&[Control::FinishLesson, Control::SavedGames]);
    assert!(!player.device.screen().says("Against "), "a lesson is no result");
}

#[test]
fn a_lesson_that_is_followed_without_got_it_does_not_come_back() {
    use Control::{Confirm, EndTurn, GotIt, Hint, Learn, Roll};
    let mut device = Device::new(PORTRAIT, None, None);
    // The hints' opening can pay for a road in the second turn.
    for control in [Learn, GotIt, Roll, GotIt, Hint, Confirm, GotIt, Hint, Confirm, GotIt, Hint, Confirm, Hint, Confirm]
    {
        device.wait_for(|screen| screen.has(control));
        device.frames(2);
        device.tap(control);
    }
    for (control, lesson_shows) in [(Roll, true), (EndTurn, true), (Roll, false)] {
        device.wait_for(|screen| screen.has(control));
        device.frames(2);
        assert_eq!(device.screen().has(GotIt), lesson_shows, "{control:?}");
        device.tap(control);
    }
    device.wait_for(|screen| screen.says("Trade with the others"));
    device.tap(Control::Buy(Item::Road));
    device.frames(2);
    assert!(device.screen().has(ANY_PLACE) && !device.screen().has(GotIt), "it makes way for a placement");
}

#[test]
fn a_hint_marks_a_move_that_confirm_makes_and_undo_takes_back() {
    let mut device = Device::playing(
        PORTRAIT,
        midgame(1, |snapshot| {
            (snapshot.players[0].cards, snapshot.options.player_trades) = (Item::City.cost(), false);
        }),
    );
    let before = device.public();
    assert!(!device.screen().has(Control::Undo));
    device.tap(Control::Hint);
    assert!(device.screen().says("Build a city on ") && device.screen().says(": it doubles "));
    assert_eq!(device.public(), before, "a hint is not a move");
    device.tap(Control::Confirm);
    assert_eq!(device.public().players[RED].cities.iter().count(), 1);
    device.tap(Control::Undo);
    assert_eq!(device.public(), before);
    device.tap(Control::Log);
    assert!(!device.screen().has(Control::Undo) && !device.screen().says("built a city"));
}

#[test]
fn undo_goes_back_through_bank_trades_but_not_past_a_draw() {
    let cards = Item::Devcard.cost().and(Lumber, 9);
    let mut device = Device::playing(LANDSCAPE, midgame(1, |snapshot| snapshot.players[0].cards = cards));
    device.tap(Control::Buy(Item::Road));
    device.tap(ANY_PLACE);
    device.tap(Control::Confirm);
    assert!(device.screen().has(Control::Undo));
    device.tap_each(&[Control::Buy(Item::Devcard), Control::Confirm]);
    let drawn = device.public();
    assert!(drawn.players[RED].devcards == 1 && !device.screen().has(Control::Undo));
    device.tap_each(&[Control::Trade, Control::WithBank, Control::Get(Ore), Control::Give(Lumber), Control::Swap]);
    assert_ne!(device.public(), drawn);
    device.tap(Control::Undo);
    assert!(device.public() == drawn && !device.screen().has(Control::Undo));
}

#[test]
fn the_hint_and_the_tracker_are_the_same_however_the_rivals_cards_lie() {
    let seen = |seats: [usize; 2]| {
        let mut device = Device::playing(
            PORTRAIT,
            midgame(1, |snapshot| {
                snapshot.players[0].cards = Cards::of(Grain, 2).and(Ore, 2).and(Wool, 1);
                (snapshot.players[seats[0]].cards, snapshot.players[seats[1]].cards) =
                    (Cards::of(Ore, 3), Cards::of(Brick, 3));
            }),
        );
        device.tap(Control::Hint);
        let hinted = device.screen().clone();
        device.back();
        device.tap_each(&[Control::Log, Control::Tab(Tab::Hands)]);
        assert!(
            device.screen().has(Control::Holding(BLUE))
                && hinted.texts.iter().any(|text| text.ends_with('.') && text.contains(": "))
        );
        (hinted, device.screen().clone())
    };
    assert_eq!(seen([1, 2]), seen([2, 1]));
}

#[test]
fn the_help_explains_what_some_maps_add() {
    let mut device = Device::new(PORTRAIT, None, None);
    device.tap_each(&[Control::Help, Control::MapRules]);
    assert!(device.screen().says("FogReach a corner of fog") && device.screen().says("Reach such a tile"));
}

#[test]
fn a_table_can_switch_off_hints_and_the_tracker() {
    let bare = |snapshot: &mut Snapshot| (snapshot.options.hints, snapshot.options.card_tracker) = (false, false);
    let mut device = Device::playing(PORTRAIT, midgame(1, bare));
    device.tap(Control::Log);
    assert!(
        device.screen().has(Control::Tab(Tab::Luck))
            && !device.screen().has(Control::Tab(Tab::Hands))
            && !device.screen().has(Control::Hint)
    );
}

#[test]
fn a_hint_goes_on_from_a_knight_that_is_chosen_to_its_tile_and_its_victim() {
    let start = midgame(1, |snapshot| {
        snapshot.players[0].devcards = vec![DevCard::Soldier];
        snapshot.players[1..].iter_mut().for_each(|player| player.cards = Cards::of(Ore, 2));
    });
    let mut device = Device::playing(PORTRAIT, start);
    device.tap_each(&[Control::Cards, Control::Card(DevCard::Soldier), Control::PlayCard, Control::Hint]);
    assert!(device.screen().says("Send the robber to "));
    device.tap(Control::Confirm);
    device.frames(3);
    assert!(device.screen().reads("Hand of Red: 1 ore"));
}
