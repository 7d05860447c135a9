//! Trading commodities, the bank's rates, and the merchant.

use super::*;

/// Returns `seat`'s rates for brick, grain, lumber, ore, wool, cloth, coin and paper.
fn rates(table: &Table, seat: Seat) -> [u8; 8] {
    Good::ALL.map(|good| table.public().players[seat].rate_of(good))
}

#[test]
fn players_trade_commodities_like_resources() {
    let mut table = expanded().hand(A, "2 coin 1 ore").hand(B, "1 paper").trading();
    table.refuses(A, offer("1 coin", "1 coin 1 ore"), SameResource).refuses(A, offer("1 coin", ""), OneSided);
    table.refuses(A, offer("3 coin", "1 paper"), short("1 coin")).play(A, offer("2 coin", "1 paper"));
    table.refuses(C, AcceptOffer { id: 1 }, short("1 paper")).play(B, AcceptOffer { id: 1 });
    table.play(A, TradePlayer { id: 1, partner: B, terms: terms("2 coin", "1 paper") });
    table.has(A, "1 ore 1 paper").has(B, "2 coin");
}

#[test]
fn an_offer_cannot_name_a_progress_card() {
    let read = |want| serde_json::from_str::<Terms>(&format!(r#"{{"give": {{"ore": 1}}, "want": {{"{want}": 1}}}}"#));
    assert!(read("coin").is_ok() && read("Muster").is_err());
}

#[test]
fn the_bank_gives_any_other_kind_that_it_has() {
    let mut table = expanded().hand(A, "8 ore 8 coin").hand(D, "12 cloth").trading();
    table.refuses(A, exchange("coin", "coin"), SameResource);
    table.refuses(A, exchange("ore", "cloth"), BankLacks { short: cards("1 cloth") });
    table.play(A, exchange("ore", "paper")).play(A, exchange("coin", "wool")).play(A, exchange("coin", "paper"));
    table.has(A, "4 ore 2 paper 1 wool");
}

#[test]
fn each_port_and_the_trade_track_set_the_rates_for_their_own_kinds() {
    let stage = expanded().towns(A, "a2").towns(B, "f7").level(C, Trade, 3).level(D, Trade, 2);
    let expected = [[3; 8], [4, 4, 4, 2, 4, 4, 4, 4], [4, 4, 4, 4, 4, 2, 2, 2], [4; 8]];
    assert_eq!([A, B, C, D].map(|seat| rates(&stage.clone().trading(), seat)), expected);
}

#[test]
fn a_new_port_leaves_better_rates_as_they_are() {
    let stage = expanded().level(A, Trade, 3).towns(A, "c7").merchant(A, "c7").roads(A, "a2 a3").rich(A);
    assert_eq!(rates(stage.trading().play(A, town("a2")), A), [3, 3, 2, 3, 3, 2, 2, 2]);
}

#[test]
fn scenario_24_a_port_serves_its_resource_and_trade_3_the_commodities() {
    let stage = expanded().cities(A, "f2").level(A, Trade, 2);
    let mut table = stage.clone().hand(A, "2 wool 2 cloth").trading();
    table.refuses(A, exchange("cloth", "ore"), short("2 cloth")).play(A, exchange("wool", "coin"));
    table.has(A, "2 cloth 1 coin");
    stage.clone().towns(A, "a2").hand(A, "3 cloth").trading().play(A, exchange("cloth", "ore")).has(A, "1 ore");

    let mut table = stage.hand(A, "7 cloth").trading();
    table.play(A, improve(Trade)).play(A, exchange("cloth", "ore")).play(A, exchange("cloth", "paper"));
    table.has(A, "1 ore 1 paper").refuses(A, exchange("ore", "coin"), short("3 ore"));
}

#[test]
fn scenario_25_the_merchant_changes_hands_under_the_robber() {
    let stage = expanded().towns(B, "b5").merchant(B, "b6").robber("b6").towns(A, "c7").holding(A, "MarketStall");
    let mut table = stage.hand(A, "2 wool 2 cloth").trading();
    assert_eq!((table.scores(), rates(&table, B)), ([1, 2, 0, 0], [4, 4, 4, 4, 2, 4, 4, 4]));
    table.play(A, card(MarketStall(hex("b6")))).play(A, exchange("wool", "ore"));
    table.refuses(A, exchange("cloth", "ore"), short("2 cloth"));
    assert_eq!((table.scores(), rates(&table, B)), ([2, 1, 0, 0], [4; 8]));
}

#[test]
fn on_a_desert_the_merchant_gives_only_the_point() {
    let mut table = expanded().towns(A, "c5").merchant(A, "b6").holding(A, "MarketStall").trading();
    table.play(A, card(MarketStall(hex("b4"))));
    assert_eq!((table.score(A), rates(&table, A)), (2, [4; 8]));
}
