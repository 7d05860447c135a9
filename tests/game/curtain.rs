//! Whose hand the entities carry.

use quayholm_ai::Level;
use quayholm_game::entities::{Covered, Hand, Legal, Log};
use quayholm_game::{Sitter, Uncover};
use quayholm_rules::Resource::{Ore, Wool};
use quayholm_rules::{Cards, Fact, GameAction, Item, Seat, Terms};

use crate::support::{A, B, C, FRAME, Harness, midgame, people};

fn showing(table: &mut Harness) -> (Vec<Seat>, Vec<Seat>) {
    (table.seats_with::<Hand>(), table.seats_with::<Covered>())
}

fn uncover(table: &mut Harness, seat: Seat) {
    table.send(Uncover(seat));
    table.frame();
}

fn log_names_a_card(table: &mut Harness) -> bool {
    let log = table.app.world_mut().query::<&Log>().single(table.app.world());
    log.iter().any(|fact| matches!(fact, Fact::BoughtDevcard { card: Some(_), .. }))
}

#[test]
fn a_lone_person_always_has_their_hand_and_never_a_cover() {
    let sitters = vec![Sitter::bot("A", Level::Dumb), Sitter::person("B"), Sitter::bot("C", Level::Dumb)];
    let mut table = Harness::new(midgame(|_| {}), sitters);
    assert_eq!(showing(&mut table), (vec![B], vec![]));
    table.run_for(5 * FRAME);
    assert_eq!((table.public().flow.active, showing(&mut table)), (B, (vec![B], vec![])));
}

#[test]
fn hand_highlights_and_private_lines_go_in_the_frame_that_a_turn_ends() {
    let mut table = Harness::new(midgame(|snapshot| snapshot.players[0].cards = Item::Devcard.cost()), people(3));
    assert_eq!(showing(&mut table), (vec![], vec![A]));
    uncover(&mut table, C);
    assert_eq!(showing(&mut table), (vec![], vec![A]), "only the person who is due can lift the cover");
    uncover(&mut table, A);
    table.play(A, GameAction::BuyDevcard);
    assert_eq!((showing(&mut table), log_names_a_card(&mut table)), ((vec![A], vec![]), true));

    table.play(A, GameAction::EndTurn);
    assert_eq!((showing(&mut table), log_names_a_card(&mut table)), ((vec![], vec![B]), false));
    assert_eq!(table.app.world_mut().query::<&Legal>().iter(table.app.world()).count(), 0);
    uncover(&mut table, B);
    assert_eq!((showing(&mut table), log_names_a_card(&mut table)), ((vec![B], vec![]), false));
}

#[test]
fn offers_are_answered_with_no_hand_showing() {
    let mut table = Harness::new(midgame(|snapshot| snapshot.players[0].cards = Cards::one(Ore)), people(3));
    uncover(&mut table, A);
    table.play(A, GameAction::TradeOffer(Terms { give: Cards::one(Ore), want: Cards::one(Wool) }));
    for seat in [B, C] {
        assert_eq!(showing(&mut table), (vec![], vec![]));
        table.play(seat, GameAction::RejectOffer { id: 1 });
    }
    assert_eq!(showing(&mut table), (vec![], vec![A]));
}
