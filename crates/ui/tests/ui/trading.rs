//! Trading in few taps, and offers that need none.

use quayholm::testing::Control;
use quayholm_game::entities::Controller;
use quayholm_game::{Participant, StartGame};
use quayholm_rules::Resource::{Brick, Ore, Wool};
use quayholm_rules::{Cards, GameAction, Terms};

use crate::device::{Device, PORTRAIT};
use crate::flows::{assert_hand, holding};
use crate::stage::{BLUE, RED, sitters, staged};

#[test]
fn an_offer_takes_three_taps_and_its_repeat_one() {
    let mut device = holding(Cards::of(Wool, 4), &[]);
    assert!(!device.screen().has(Control::RepeatOffer));
    device.tap_each(&[Control::HandCard(Wool), Control::Get(Ore), Control::Offer]);
    let terms = Some(Terms { give: Cards::one(Wool), want: Cards::one(Ore) });
    assert_eq!(device.public().flow.offer.map(|offer| offer.terms), terms);
    device.wait_for(|screen| !screen.says("Thinking"));
    device.tap_each(&[Control::Withdraw, Control::RepeatOffer]);
    assert_eq!((device.public().flow.offers, device.public().flow.offer.map(|offer| offer.terms)), (2, terms));
}

#[test]
fn a_card_that_is_not_held_starts_no_offer() {
    let mut device = holding(Cards::of(Wool, 4), &[]);
    device.tap(Control::HandCard(Ore));
    assert!(device.screen().says("You have 0 ore") && !device.screen().has(Control::Offer));
}

#[test]
fn a_bank_trade_that_only_one_good_can_pay_takes_three_taps() {
    let mut device = holding(Cards::of(Wool, 5).and(Ore, 3), &[]);
    device.tap_each(&[Control::Trade, Control::Get(Brick)]);
    assert!(device.screen().says("4 wool"));
    device.tap(Control::Swap);
    assert_hand(&device, Cards::one(Wool).and(Ore, 3).and(Brick, 1));
}

/// Returns a device at which Blue, who plays elsewhere, has just offered an ore for a wool.
fn offered_an_ore(own: Cards) -> Device {
    let game = staged(4, |snapshot| {
        (snapshot.flow.active, snapshot.players[0].cards, snapshot.players[1].cards) = (BLUE, own, Cards::one(Ore));
    });
    let mut sitters = sitters(1);
    sitters[1] = Participant::new("Blue", Controller::Remote).into();
    let mut device = Device::playing(PORTRAIT, StartGame::from_game(game, sitters, 1));
    device.play(BLUE, GameAction::TradeOffer(Terms { give: Cards::one(Ore), want: Cards::one(Wool) }));
    device
}

#[test]
fn an_offer_that_cannot_be_paid_is_declined_unasked_but_not_at_once() {
    let (mut device, mut frames) = (offered_an_ore(Cards::one(Brick)), 0);
    while device.public().flow.offer.unwrap().answers[RED].is_none() {
        assert!(!device.screen().has(Control::Reject) && device.screen().says("You lack the cards") && frames < 45);
        device.frames(1);
        frames += 1;
    }
    assert!(frames >= 1, "{frames}");

    let mut device = offered_an_ore(Cards::one(Wool));
    device.frames(45);
    assert!(device.screen().offers(Control::Accept) && device.public().flow.offer.unwrap().answers[RED].is_none());
}

#[test]
fn a_refused_counter_says_so_and_one_that_is_taken_does_not() {
    for is_taken in [false, true] {
        let mut device = offered_an_ore(Cards::of(Wool, 2));
        device.tap_each(&[Control::Counter, Control::Give(Wool), Control::SendCounter]);
        device.frames(12);
        let terms = Terms { give: Cards::one(Ore), want: Cards::of(Wool, 2) };
        let action =
            if is_taken { GameAction::TradePlayer { id: 1, partner: RED, terms } } else { GameAction::WithdrawOffer };
        device.play(BLUE, action);
        assert_eq!(device.public().flow.offer, None);
        assert_eq!(device.screen().says("Blue turned down your counter."), !is_taken);
    }
}
