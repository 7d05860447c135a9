//! The words of hints about trades between players.

use crate::hints::{stage, words};
use crate::table::*;

#[test]
fn an_answer_says_what_the_trade_would_do_to_the_next_purchase() {
    let answer = |cards, give, want| {
        let mut table = stage(|snapshot| {
            (snapshot.options.player_trades, snapshot.flow.active) = (true, B);
            (snapshot.players[0].cards, snapshot.players[1].cards) = (cards, Cards::one(give));
        });
        table.play(B, GameAction::TradeOffer(Terms { give: Cards::one(give), want: Cards::one(want) }));
        words(&table, A)
    };
    let nearly = Cards::of(Ore, 2).and(Grain, 2).and(Wool, 1);
    assert_eq!(
        [answer(nearly, Ore, Wool), answer(Item::City.cost(), Wool, Ore), answer(nearly, Wool, Brick)],
        [
            "Accept 1 ore for 1 wool: then you can pay for a city.",
            "Say no: you need your ore for a city.",
            "Say no: you lack 1 brick to pay with."
        ]
    );
}

#[test]
fn an_offer_names_the_purchase_that_it_would_complete() {
    let table = stage(|snapshot| {
        snapshot.options.player_trades = true;
        snapshot.players[0].cards = Cards::of(Ore, 3).and(Grain, 1).and(Brick, 2);
        (snapshot.players[1].cards, snapshot.players[2].cards) = (Cards::of(Grain, 3), Cards::of(Grain, 3));
    });
    assert_eq!(words(&table, A), "Offer 2 brick for 1 grain: then you can pay for a city.");
}
