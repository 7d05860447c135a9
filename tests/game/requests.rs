//! The path of a request: validated, then applied, one a frame.

use quayholm_game::Refusal;
use quayholm_rules::Resource::{Grain, Ore, Wool};
use quayholm_rules::{Cards, GameAction, Illegal, Item, Phase, Step};

use crate::support::{A, B, C, Harness, midgame, people};

#[test]
fn an_illegal_request_is_refused_with_its_reason_and_changes_nothing() {
    let mut table = Harness::new(midgame(|snapshot| snapshot.players[0].cards = Cards::one(Ore)), people(3));
    let before = table.public();
    let short = Cards::one(Grain).and(Wool, 1);
    for (seat, reason) in [(A, Illegal::CannotAfford { short }), (B, Illegal::NotYourTurn)] {
        let request = table.request(seat, GameAction::BuyDevcard);
        table.send(request);
        let (accepted, refused) = table.frame();
        assert_eq!((accepted.len(), refused[0].request, refused[0].reason), (0, request, Refusal::Illegal(reason)));
        assert_eq!(table.public(), before);
    }
}

#[test]
fn a_double_tap_buys_once() {
    let enough_for_two = Item::Devcard.cost() + Item::Devcard.cost();
    let mut table = Harness::new(midgame(|snapshot| snapshot.players[0].cards = enough_for_two), people(3));
    let request = table.request(A, GameAction::BuyDevcard);
    table.send(request);
    table.send(request);
    assert_eq!(table.frame().0.len(), 1);
    assert_eq!(table.frame().1[0].reason, Refusal::Stale);
    assert_eq!(table.public().players[A].devcards, 1);
}

#[test]
fn two_discards_sent_together_are_both_played_one_a_frame() {
    let game = midgame(|snapshot| {
        (snapshot.flow.phase, snapshot.flow.step) = (Phase::RollDice, Step::Discards);
        for seat in [B, C] {
            snapshot.players[seat.index()].cards = Cards::of(Wool, 8);
            snapshot.flow.discards[seat] = 4;
        }
    });
    let mut table = Harness::new(game, people(3));
    for seat in [C, B] {
        let request = table.request(seat, GameAction::LooseCards(Cards::of(Wool, 4)));
        table.send(request);
    }
    for seat in [C, B] {
        assert_eq!(table.frame().0.iter().map(|accepted| accepted.seat).collect::<Vec<_>>(), [seat]);
    }
    assert_eq!(table.public().flow.step, Step::MoveRobber);
}
