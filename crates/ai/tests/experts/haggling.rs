//! Offers, answers and counters, and the limits on them.

use quayholm_ai::{Intent, Level, Reason};

use crate::table::*;

/// Stages a table at which A lacks one ore for a city, and has seen that B and C have ore to spare
/// and lack one grain for theirs.
fn short_of_a_city(change: impl FnOnce(&mut Snapshot)) -> Table {
    let mut table = Table::stage(Level::Expert, 1, |snapshot| {
        snapshot.players[0].cards = Cards::of(Ore, 2).and(Grain, 3).and(Brick, 1).and(Lumber, 1);
        snapshot.players[1].cards = Cards::of(Ore, 4).and(Grain, 1).and(Wool, 1);
        snapshot.players[2].cards = Cards::of(Ore, 4).and(Grain, 1).and(Wool, 1);
        change(snapshot);
    });
    let seen = [B, C].map(|seat| Fact::Produced { seat, cards: table.cards(seat) });
    table.bots[0].observe(table.game.view(A), &seen);
    table
}

/// Stages a table at which A offers B what completes its city, for a card that it has no use for.
fn handsome_offer(change: impl FnOnce(&mut Snapshot)) -> Table {
    let mut table = Table::stage(Level::Expert, 1, |snapshot| {
        snapshot.players[0].cards = Cards::of(Ore, 2);
        snapshot.players[1].cards = Cards::of(Grain, 2).and(Ore, 1).and(Wool, 2);
        change(snapshot);
    });
    table.play(A, GameAction::TradeOffer(Terms { give: Cards::of(Ore, 2), want: Cards::one(Wool) }));
    table
}

fn reason_of_b(table: &Table) -> Reason {
    table.proposal(B, Intent::Answer).unwrap().reason
}

#[test]
fn a_bot_accepts_a_good_offer_unless_it_comes_from_a_seat_about_to_win() {
    assert_eq!(handsome_offer(|_| {}).choice(B), GameAction::AcceptOffer { id: 1 });
    let table = handsome_offer(|snapshot| {
        snapshot.options.target = 6;
        snapshot.players[0].cities = std::mem::take(&mut snapshot.players[0].towns);
    });
    assert_eq!((table.choice(B), reason_of_b(&table)), (GameAction::RejectOffer { id: 1 }, Reason::AboutToWin));
}

#[test]
fn a_refusal_sounds_the_same_whether_or_not_the_bot_holds_the_cards() {
    let refusal = |held| {
        let mut table = Table::stage(Level::Expert, 1, |snapshot| {
            (snapshot.players[0].cards, snapshot.players[1].cards) = (Cards::one(Wool), held);
        });
        table.play(A, GameAction::TradeOffer(Terms { give: Cards::one(Wool), want: Cards::one(Ore) }));
        assert_eq!(table.choice(B), GameAction::RejectOffer { id: 1 });
        reason_of_b(&table)
    };
    assert_eq!(refusal(Item::City.cost()), refusal(Cards::of(Brick, 5)));
}

#[test]
fn a_bot_waits_for_a_slow_answer_and_then_picks_its_partner() {
    let mut table = short_of_a_city(|_| {});
    table.play(A, GameAction::TradeOffer(Terms { give: Cards::one(Brick), want: Cards::one(Ore) }));
    table.play(C, GameAction::AcceptOffer { id: 1 });
    assert_eq!(table.bots[0].decide(table.game.view(A)), None);
    table.play(B, GameAction::AcceptOffer { id: 1 });
    assert!(matches!(table.step(A), GameAction::TradePlayer { .. }));
    assert!(table.cards(A).contains(Item::City.cost()));
}

#[test]
fn a_bot_keeps_its_word_on_an_accepted_offer_but_not_to_a_seat_about_to_win() {
    let closing_move = |change: fn(&mut Snapshot)| {
        let mut table = short_of_a_city(change);
        assert!(matches!(table.step(A), GameAction::TradeOffer(_)));
        table.play(B, GameAction::AcceptOffer { id: 1 });
        table.play(C, GameAction::RejectOffer { id: 1 });
        table.choice(A)
    };
    assert!(matches!(closing_move(|_| {}), GameAction::TradePlayer { partner: B, .. }));
    let b_nearly_wins = |snapshot: &mut Snapshot| {
        snapshot.options.target = 6;
        snapshot.players[1].cities = std::mem::take(&mut snapshot.players[1].towns);
    };
    assert_eq!(closing_move(b_nearly_wins), GameAction::WithdrawOffer);
}

#[test]
fn refused_offers_move_no_card_and_a_turn_has_two_at_most() {
    let mut table = short_of_a_city(|_| {});
    let holdings = |table: &Table| (table.game.public().bank, [A, B, C].map(|seat| table.cards(seat)));
    let (before, mut offers) = (holdings(&table), Vec::new());
    while let GameAction::TradeOffer(terms) = table.choice(A) {
        assert!(!offers.contains(&terms));
        offers.push(terms);
        table.play(A, GameAction::TradeOffer(terms));
        // A seat that never answers is given this move too.
        for seat in [B, C] {
            table.play(seat, quayholm_ai::fallback(table.game.view(seat)).unwrap());
        }
        assert_eq!(table.step(A), GameAction::WithdrawOffer);
        assert_eq!(holdings(&table), before);
    }
    assert!((1..=2).contains(&offers.len()), "{offers:?}");
}

#[test]
fn a_bot_turns_down_a_counter_that_would_fleece_it() {
    let mut table = short_of_a_city(|_| {});
    table.step(A);
    let terms = Terms { give: Cards::one(Wool), want: Cards::of(Ore, 2).and(Grain, 1) };
    table.play(B, GameAction::CounterOffer { id: 1, terms });
    table.play(C, GameAction::RejectOffer { id: 1 });
    assert_eq!(table.choice(A), GameAction::WithdrawOffer);
}

#[test]
fn with_player_trades_off_a_bot_still_trades_with_the_bank() {
    let mut table = short_of_a_city(|snapshot| {
        snapshot.options.player_trades = false;
        snapshot.players[0].cards += Cards::of(Wool, 4);
    });
    assert!(table.finish_turn().contains(&GameAction::TradeBank { give: Wool, take: Ore }));
}

/// Checks that an expert cannot be talked out of its cards.
/// In each of its turns A tries every offer of one card for one or two, and takes every deal that is no worse.
#[test]
fn a_run_of_lopsided_offers_drains_nothing() {
    let mut deals = 0;
    for seed in 0..2 {
        let mut table = Table::deal(Map::classic(), Options::default(), &[Level::Smart, Level::Expert], seed);
        let (mut profit, mut pestered_in) = (0, 0);
        while let Some(seat) = table.asked() {
            let turn = table.game.public().flow.turn;
            if table.game.view(A).check_offering().is_ok() && std::mem::replace(&mut pestered_in, turn) != turn {
                let haul = pester(&mut table);
                assert!(haul.len() <= 2, "{haul:?}");
                deals += haul.len();
                profit += haul.iter().map(|terms| terms.want.total() as i32 - terms.give.total() as i32).sum::<i32>();
                assert!(profit <= 0, "A is {profit} cards up in turn {turn}");
            } else {
                table.step(seat);
            }
        }
        assert_eq!(table.game.public().winner(), Some(B));
    }
    assert!(deals > 0, "fair trades are still made");
}

fn pester(table: &mut Table) -> Vec<Terms> {
    let mut haul = Vec::new();
    let pairs = Resource::ALL.into_iter().flat_map(|give| Resource::ALL.map(|want| (give, want)));
    for (count, (give, want)) in [2, 1].into_iter().flat_map(|count| pairs.clone().map(move |pair| (count, pair))) {
        let offer = GameAction::TradeOffer(Terms { give: Cards::one(give), want: Cards::of(want, count) });
        if table.game.view(A).check(offer).is_ok() {
            table.play(A, offer);
            table.step(B);
            let offer = table.game.public().flow.offer.unwrap();
            let deal = (offer.agreed_by(B))
                .filter(|terms| terms.give.total() == 1 && table.cards(A).contains(terms.give))
                .inspect(|&terms| haul.push(terms))
                .map(|terms| GameAction::TradePlayer { id: offer.id, partner: B, terms });
            table.play(A, deal.unwrap_or(GameAction::WithdrawOffer));
        }
    }
    haul
}

#[test]
fn in_whole_games_they_offer_accept_and_counter_within_their_limits() {
    let (mut accepted, mut countered, mut traded) = (0, 0, 0);
    for seed in 0..2 {
        let mut table = Table::deal(Map::classic(), Options::default(), &[Level::Expert; 4], seed);
        let (mut offers_in_turn, mut refused) = (0, Vec::new());
        while let Some(seat) = table.asked() {
            let public = *table.game.public();
            match table.step(seat) {
                GameAction::EndTurn => offers_in_turn = 0,
                GameAction::TradeOffer(terms) => {
                    offers_in_turn += 1;
                    assert!(offers_in_turn <= 2 && !refused.contains(&(seat, terms)));
                }
                GameAction::WithdrawOffer => refused.push((seat, public.flow.offer.unwrap().terms)),
                GameAction::AcceptOffer { .. } => accepted += 1,
                GameAction::CounterOffer { .. } => countered += 1,
                GameAction::TradePlayer { partner, .. } => {
                    traded += 1;
                    assert!([seat, partner].iter().all(|&seat| public.score(seat).total() < 8));
                }
                _ => {}
            }
        }
    }
    assert!(accepted > 5 && countered > 0 && traded > 5, "{accepted}, {countered}, {traded}");
}
