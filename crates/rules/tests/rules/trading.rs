//! Trades between players, and with the bank.

use crate::stage::*;

fn traders() -> Table {
    standard().hand(A, "4 lumber").hand(B, "2 ore 1 wool").hand(C, "1 ore").trading()
}

/// Returns a table at which offer 1 is open: 2 lumber for 1 ore.
fn offered() -> Table {
    let mut table = traders();
    table.play(A, offer("2 lumber", "1 ore"));
    table
}

fn close_with(partner: Seat) -> WrittenAction {
    TradePlayer { id: 1, partner, terms: terms("2 lumber", "1 ore") }
}

#[test]
fn an_offer_needs_cards_on_both_sides() {
    let mut table = standard().rich(A).trading();
    table.refuses(A, offer("1 ore", ""), Illegal::OneSided).refuses(A, offer("", "1 ore"), Illegal::OneSided);
}

#[test]
fn an_offer_cannot_have_one_resource_on_both_sides() {
    standard().rich(A).trading().refuses(A, offer("2 ore", "1 ore 1 wool"), Illegal::SameResource);
}

#[test]
fn only_the_active_player_makes_offers() {
    standard().rich(B).trading().refuses(B, offer("1 ore", "1 wool"), Illegal::NotYourTurn);
}

#[test]
fn nobody_offers_or_accepts_with_cards_that_they_lack() {
    let short = Illegal::CannotAfford { short: cards("1 ore") };
    offered().refuses(A, offer("1 ore", "1 wool"), short).refuses(D, AcceptOffer { id: 1 }, short);
}

#[test]
fn no_cards_move_until_a_partner_is_named_and_then_only_once() {
    let mut table = offered();
    table.play(B, AcceptOffer { id: 1 }).play(C, AcceptOffer { id: 1 });
    assert_eq!([A, B, C].map(|seat| table.hand(seat)), ["4 lumber", "2 ore 1 wool", "1 ore"].map(cards));
    table.play(A, close_with(C)).refuses(A, close_with(B), Illegal::NoSuchOffer);
    assert_eq!([A, B, C].map(|seat| table.hand(seat)), ["2 lumber 1 ore", "2 ore 1 wool", "2 lumber"].map(cards));
}

#[test]
fn a_quick_acceptance_does_not_shut_out_a_slow_one() {
    let mut table = offered();
    table.play(C, AcceptOffer { id: 1 }).refuses(A, close_with(B), Illegal::NotAgreed);
    assert_eq!(table.prompt(B), Some(Prompt::Answer { offer: 1 }));
    table.play(B, AcceptOffer { id: 1 }).play(A, close_with(B));
    assert_eq!(table.hand(B), cards("2 lumber 1 ore 1 wool"));
}

#[test]
fn a_counter_binds_only_until_it_is_changed_or_taken_back() {
    let counter = |give| CounterOffer { id: 1, terms: terms(give, "3 lumber") };
    let close = |want| TradePlayer { id: 1, partner: B, terms: terms("3 lumber", want) };
    let mut table = offered();
    table.play(B, counter("1 ore")).play(B, RejectOffer { id: 1 }).refuses(A, close("1 ore"), Illegal::NotAgreed);
    table.play(B, counter("1 ore")).play(B, counter("1 wool")).refuses(A, close("1 ore"), Illegal::NotAgreed);
    assert_eq!(table.play(A, close("1 wool")).hand(A), cards("1 lumber 1 wool"));
}

#[test]
fn an_offer_that_everyone_rejects_moves_no_cards() {
    let holdings = |table: &Table| ([A, B, C, D].map(|seat| table.hand(seat)), table.public().bank);
    let mut table = offered();
    for seat in [B, C, D] {
        table.play(seat, RejectOffer { id: 1 });
    }
    assert_eq!(table.prompt(A), Some(Prompt::Play));
    table.play(A, EndTurn);
    assert_eq!(holdings(&table), holdings(&traders()));
}

#[test]
fn any_move_of_the_active_player_closes_the_offer() {
    for action in [bank(Lumber, Ore), offer("1 lumber", "1 ore"), WithdrawOffer, EndTrade, EndTurn] {
        offered().play(A, action).refuses(B, AcceptOffer { id: 1 }, Illegal::NoSuchOffer);
    }
}

#[test]
fn a_special_port_lowers_the_rate_only_for_giving_its_resource() {
    let mut table = standard().towns(A, "f2").hand(A, "2 wool 4 ore").trading();
    assert_eq!(table.play(A, bank(Wool, Brick)).hand(A), cards("1 brick 4 ore"));
    assert_eq!(table.play(A, bank(Ore, Wool)).hand(A), cards("1 brick 1 wool"));
}

#[test]
fn the_best_rate_applies() {
    let mut table = standard().towns(A, "f2 a2").hand(A, "4 wool 4 ore").trading();
    table.play(A, bank(Wool, Brick)).play(A, bank(Ore, Brick));
    assert_eq!(table.hand(A), cards("2 brick 2 wool 1 ore"));
}

#[test]
fn the_bank_cannot_sell_what_it_lacks() {
    let mut table = standard().hand(A, "4 ore").bank_keeps(Wool, 0).trading();
    table.refuses(A, bank(Ore, Wool), Illegal::BankLacks { short: cards("1 wool") });
}

#[test]
fn a_bank_trade_of_nothing_or_like_for_like_is_refused() {
    let mut table = standard().hand(A, "4 ore").trading();
    table.refuses(A, bank(Wool, Ore), Illegal::CannotAfford { short: cards("4 wool") });
    table.refuses(A, bank(Ore, Ore), Illegal::SameResource);
}

#[test]
fn a_port_works_as_soon_as_it_is_built_even_beside_the_robber() {
    let stage = standard().roads(A, "a4 a3").robber("a3");
    let mut table = stage.hand(A, "1 brick 1 grain 1 lumber 1 wool 3 ore").trading();
    assert_eq!(table.play(A, town("a3")).play(A, bank(Ore, Wool)).hand(A), cards("1 wool"));
}

#[test]
fn ports_work_when_players_may_not_trade() {
    let stage = standard().options(|options| options.player_trades = false);
    let mut table = stage.towns(A, "f8").hand(A, "2 ore").trading();
    table.refuses(A, offer("1 ore", "1 wool"), Illegal::PlayerTradesOff).play(A, bank(Ore, Wool));
    assert_eq!(table.hand(A), cards("1 wool"));
}

#[test]
fn building_ends_all_trading_unless_trading_after_building_is_on() {
    let stage = standard().towns(A, "c4").rich(A);
    let mut table = stage.clone().options(|options| options.trading_after_building = false).trading();
    table.play(A, road("c4 c5"));
    table.refuses(A, offer("1 ore", "1 wool"), Illegal::TradingOver).refuses(A, bank(Ore, Wool), Illegal::TradingOver);

    let mut table = stage.trading();
    assert_eq!(table.play(A, road("c4 c5")).play(A, bank(Ore, Wool)).flow().phase, Phase::Building);
    assert_eq!(table.play(A, offer("1 ore", "1 wool")).flow().phase, Phase::Trading);
}

#[test]
fn building_closes_an_offer_and_not_the_trading() {
    let mut table = standard().towns(A, "c4").rich(A).hand(B, "1 ore").trading();
    table.play(A, offer("2 lumber", "1 ore")).play(B, AcceptOffer { id: 1 }).play(A, road("c4 c5"));
    table.refuses(A, close_with(B), Illegal::NoSuchOffer).refuses(A, WithdrawOffer, Illegal::NoSuchOffer);
    table.refuses(C, AcceptOffer { id: 1 }, Illegal::NoSuchOffer).play(A, offer("1 lumber", "1 ore"));
}
