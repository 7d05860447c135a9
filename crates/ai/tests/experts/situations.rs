//! Set positions with a right answer.

use std::sync::atomic::AtomicBool;

use quayholm_ai::{Bot, Intent, Level, fallback};

use crate::table::*;

const LEVELS: [Level; 2] = [Level::Expert, Level::Master];

#[test]
fn they_find_a_win_that_takes_a_card_two_trades_and_two_purchases() {
    for (level, preset) in LEVELS.into_iter().flat_map(|level| [(level, Preset::Standard), (level, Preset::Strict)]) {
        let mut table = Table::stage(level, 1, |snapshot| {
            snapshot.options.set_preset(preset);
            snapshot.options.target = 5;
            snapshot.players[0].cards = Cards::of(Wool, 8).and(Ore, 4).and(Grain, 2);
            snapshot.players[0].devcards = vec![DevCard::YearOfPlenty, DevCard::VictoryPoint];
        });
        let moves = table.finish_turn();
        assert_eq!(table.game.public().winner(), Some(A), "{level} under {preset}: {moves:?}");
    }
}

#[test]
fn they_do_not_sit_on_the_cards_for_a_city() {
    for seed in 1..40 {
        let table = Table::stage(Level::Expert, seed, |snapshot| snapshot.players[0].cards = Item::City.cost());
        assert_ne!(table.choice(A), GameAction::EndTurn, "seed {seed}");
    }
}

#[test]
fn they_keep_a_point_card_hidden_until_it_wins() {
    let mut table = Table::stage(Level::Expert, 1, |snapshot| {
        snapshot.options.set_preset(Preset::Strict);
        snapshot.players[0].devcards = vec![DevCard::VictoryPoint];
    });
    assert_eq!(table.finish_turn(), [GameAction::EndTrade, GameAction::EndTurn]);
}

#[test]
fn they_name_for_a_monopoly_what_they_have_seen_the_rivals_collect() {
    for level in LEVELS {
        let table = Table::stage(level, 1, |snapshot| {
            snapshot.options.player_trades = false;
            snapshot.options.target = 5;
            snapshot.players[0].cards = Cards::of(Ore, 6);
            snapshot.players[0].devcards = vec![DevCard::Monopoly, DevCard::VictoryPoint];
            snapshot.players[1].cards = Cards::of(Grain, 6);
            snapshot.players[2].cards = Cards::of(Grain, 5).and(Wool, 1);
        });
        assert_eq!(table.choice(A), GameAction::PlayDevcard(Play::Monopoly(Grain)));
    }
}

#[test]
fn they_send_the_robber_to_the_seat_that_is_about_to_win() {
    for (level, seed) in LEVELS.into_iter().flat_map(|level| (1..3).map(move |seed| (level, seed))) {
        let mut table = Table::stage(level, seed, |snapshot| {
            snapshot.flow.step = Step::MoveRobber;
            let leader = &mut snapshot.players[2];
            (leader.cities, leader.played[DevCard::Soldier]) = (std::mem::take(&mut leader.towns), 3);
            (leader.cards, snapshot.largest_army) = (Cards::of(Ore, 2), Some(C));
            snapshot.players[1].cards = Cards::of(Ore, 2);
        });
        let GameAction::PlaceRobberPirate(tile) = table.step(A) else { panic!("the robber must move") };
        assert!(table.game.public().yield_of(table.game.board(), tile, C) > 0, "{level}, seed {seed}");
    }
}

#[test]
fn they_discard_so_as_to_keep_the_city_that_they_are_about_to_build() {
    for level in LEVELS {
        let mut table = Table::stage(level, 1, |snapshot| {
            (snapshot.flow.phase, snapshot.flow.step) = (Phase::RollDice, Step::Discards);
            (snapshot.flow.discards[A], snapshot.players[0].cards) = (4, Item::City.cost().and(Wool, 4));
        });
        assert_eq!(table.step(A), GameAction::LooseCards(Cards::of(Wool, 4)));
    }
}

#[test]
fn the_fallback_finishes_a_knight_that_its_player_left_hanging() {
    let mut table = Table::stage(Level::Expert, 1, |snapshot| {
        snapshot.players[0].devcards = vec![DevCard::Soldier; 2];
        (snapshot.players[1].cards, snapshot.players[2].cards) = (Cards::one(Ore), Cards::one(Wool));
    });
    table.play(A, GameAction::PlayDevcard(Play::Soldier));
    while table.game.public().flow.active == A {
        table.play(A, fallback(table.game.view(A)).unwrap());
    }
    let player = table.game.public().players[A];
    assert_eq!((player.soldiers(), player.devcards, player.hand_size), (1, 1, 1));
}

#[test]
fn the_first_master_answers_as_the_expert_does_once_cancelled() {
    let mut table = Table::deal(Map::classic(), Options::default(), &[Level::Expert; 4], 1);
    table.play_while(|flow| flow.phase == Phase::DetermineFirstPlayer);
    let view = table.game.view(table.asked().unwrap());
    let ratings = |bot: Bot| bot.rate_all(view, &AtomicBool::new(true));
    assert_eq!(ratings(Bot::first_master(1)), ratings(Bot::new(Level::Expert, 1)));
}

#[test]
fn the_master_has_a_judge_of_its_own() {
    let table = Table::stage(Level::Expert, 1, |snapshot| snapshot.players[0].cards = Item::City.cost());
    let ratings = |bot: Bot| bot.rate_all(table.game.view(A), &AtomicBool::new(true));
    assert_ne!(ratings(Bot::new(Level::Master, 1)), ratings(Bot::first_master(1)));
}

#[test]
fn a_trade_with_the_bank_says_what_it_is_for() {
    let mut options = Options::default();
    options.player_trades = false;
    let mut table = Table::deal(Map::classic(), options, &[Level::Expert; 4], 1);
    let mut reasons = Vec::new();
    while let Some(seat) = table.asked() {
        let trade = table.proposal(seat, Intent::Trade);
        reasons.extend(trade.map(|trade| trade.reason.to_string()));
        table.step(seat);
    }
    assert!(reasons.iter().any(|reason| reason == "This gets me a city in this turn."), "{reasons:?}");
}

#[test]
fn over_the_limit_they_do_not_pass_one_bank_trade_short_of_a_city() {
    for (level, seed) in [Level::Casual, Level::Skilled, Level::Expert, Level::Master]
        .into_iter()
        .flat_map(|level| (1..9).map(move |seed| (level, seed)))
    {
        let table = Table::stage(level, seed, |snapshot| {
            snapshot.options.player_trades = false;
            snapshot.players[0].cards = Cards::of(Brick, 4).and(Grain, 2).and(Ore, 2);
        });
        assert_eq!(table.proposal(A, Intent::EndTurn), None, "{level}, seed {seed}");
    }
}

#[test]
fn a_beginner_finishes_the_city_that_its_first_bank_trade_began() {
    for seed in 1..9 {
        let mut table = Table::stage(Level::Beginner, seed, |snapshot| {
            (snapshot.options.player_trades, snapshot.options.discard_limit) = (false, 10);
            snapshot.players[0].cards = Cards::of(Ore, 11);
        });
        table.finish_turn();
        assert_eq!(table.game.public().players[A].cities.len(), 1, "seed {seed}");
    }
}
