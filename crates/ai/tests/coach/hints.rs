//! The words of hints.

use quayholm_ai::Level;
use quayholm_ai::coach::Hint;

use crate::table::*;

pub fn words(table: &Table, seat: Seat) -> String {
    Hint::new(table.game.view(seat), &table.history).unwrap().words
}

/// Stages A's turn, without trades between players unless `change` allows them.
pub fn stage(change: impl FnOnce(&mut Snapshot)) -> Table {
    Table::stage(Level::Expert, 1, |snapshot| {
        snapshot.options.player_trades = false;
        change(snapshot);
    })
}

fn holding(cards: Cards) -> Table {
    stage(|snapshot| snapshot.players[0].cards = cards)
}

/// Lists the next `count` hints, each of which is followed.
pub fn followed(mut table: Table, count: usize) -> Vec<String> {
    let follow = |_| {
        let seat = table.asked().unwrap();
        let hint = Hint::new(table.game.view(seat), &table.history).unwrap();
        table.play(seat, hint.action);
        hint.words
    };
    (0..count).map(follow).collect()
}

#[test]
fn a_starting_site_is_praised_for_what_it_pays_and_the_second_for_what_it_adds() {
    let mut table = Table::deal(Map::classic(), Options::default(), &[Level::Expert; 2], 1);
    table.play_while(|flow| flow.phase == Phase::DetermineFirstPlayer);
    assert_eq!(
        followed(table, 5),
        [
            "Settle on 6-5-10: it pays grain, ore and wood, with 12 dots.",
            "Build the marked road: it heads for 8-5-3, which takes 1 more road.",
            "Settle on 8-5-3: it pays wood, ore and wool, with 11 dots.",
            "Build the marked road: it heads for the 2:1 wool harbour at the 8, which takes 1 more road.",
            "Settle on 6-3-11: it adds the grain that you lack."
        ]
    );
}

#[test]
fn bank_trades_name_the_purchase_and_a_city_what_it_doubles() {
    assert_eq!(
        followed(holding(Cards::of(Wool, 8).and(Ore, 3)), 4),
        [
            "Give the bank 4 wool for 1 grain: with 1 more trade you can pay for a city.",
            "Give the bank 4 wool for 1 grain: then you can pay for a city.",
            "Build a city on 5-4-11: it doubles the ore, brick and grain that you get there.",
            "End the turn: you have no cards left to spend."
        ]
    );
}

#[test]
fn roads_name_the_site_that_they_lead_to() {
    assert_eq!(
        followed(holding(Item::Town.cost() + Item::Road.cost()), 2),
        [
            "Build the marked road: it opens 9-4-2 for a settlement.",
            "Settle on 9-4-2: it pays wool, brick and grain, with 8 dots."
        ]
    );
}

#[test]
fn roads_count_down_to_the_longest_road() {
    let hints = followed(holding(Cards::of(Lumber, 5).and(Brick, 5)), 4);
    assert_eq!(hints[1], "Build the marked road: it leaves you 2 roads short of Longest Road.");
    assert_eq!(hints[3], "Build the marked road: it takes Longest Road with a length of 5, for 2 points.");
}

#[test]
fn a_road_crew_names_the_site_that_it_opens() {
    let table = stage(|snapshot| {
        (snapshot.players[0].cards, snapshot.players[0].devcards) = (Item::Town.cost(), vec![DevCard::RoadBuilding]);
    });
    assert_eq!(followed(table, 1), ["Play the Road Crew: it opens 9-4-2 for a settlement."]);
}

#[test]
fn the_end_of_a_turn_says_what_to_save_for() {
    let hint = words(&holding(Cards::of(Ore, 2).and(Grain, 2)), A);
    assert_eq!(hint, "End the turn: save for a city, for which you lack 1 ore.");
}

#[test]
fn a_development_card_is_bought_for_what_it_could_be() {
    let table = stage(|snapshot| {
        let player = &mut snapshot.players[0];
        (player.cards, player.cities) = (Item::Devcard.cost(), std::mem::take(&mut player.towns));
        snapshot.options.target = 5;
    });
    assert_eq!(words(&table, A), "Buy a development card: a Landmark would win, and your chance of one is 5 in 25.");
}

#[test]
fn a_knight_says_that_it_takes_the_army() {
    let table = stage(|snapshot| {
        (snapshot.players[0].devcards, snapshot.players[0].played[DevCard::Soldier]) = (vec![DevCard::Soldier], 2);
        (snapshot.players[2].cards, snapshot.options.target) = (Cards::of(Ore, 2), 5);
    });
    assert_eq!(words(&table, A), "Play the Knight: it takes Largest Army, for 2 points.");
}

#[test]
fn the_robber_and_the_theft_name_the_leader() {
    let table = stage(|snapshot| {
        (snapshot.flow.step, snapshot.players[1].cards) = (Step::MoveRobber, Cards::one(Wool));
        let leader = &mut snapshot.players[2];
        (leader.cities, leader.cards) = (std::mem::take(&mut leader.towns), Cards::of(Ore, 2));
    });
    assert_eq!(
        followed(table, 2),
        [
            "Send the robber to grain 6: it costs the leader and a rival 3 grain on every 6.",
            "Rob the player with 2 cards: they lead with 4 points."
        ]
    );
}

#[test]
fn a_knight_frees_a_hex_that_it_names() {
    let free = stage(|_| {});
    let (board, public) = (free.game.board(), free.game.public());
    let own = board.tiles().filter(|&tile| public.yield_of(board, tile, A) > 0);
    let best = own.max_by_key(|&tile| public.chit(tile).map(pips)).unwrap();
    let table = stage(|snapshot| {
        (snapshot.robber, snapshot.flow.phase) = (Some(board.tile_at(best)), Phase::BeforeRollDice);
        snapshot.players[0].devcards = vec![DevCard::Soldier; 2];
        (snapshot.players[1].cards, snapshot.players[2].cards) = (Cards::one(Ore), Cards::one(Grain));
    });
    let knight = GameAction::PlayDevcard(Play::Soldier);
    assert_eq!(
        [words(&table, A), Hint::after(table.game.view(A), &[], knight).unwrap().words],
        [
            "Play the Knight: it lets you drive the robber off your wood 8.",
            "Send the robber to grain 6: it frees your wood 8, and costs 2 rivals 2 grain on every 6."
        ]
    );
}

#[test]
fn a_windfall_and_a_levy_name_the_purchase_that_they_complete() {
    let hint = |card| {
        let table = stage(|snapshot| {
            (snapshot.players[0].cards, snapshot.players[0].devcards) = (Cards::of(Ore, 3), vec![card]);
            (snapshot.players[1].cards, snapshot.players[2].cards) = (Cards::of(Grain, 4), Cards::of(Grain, 3));
        });
        words(&table, A)
    };
    assert_eq!(
        [DevCard::YearOfPlenty, DevCard::Monopoly].map(hint),
        [
            "Play the Windfall for 2 grain: then you can pay for a city.",
            "Play the Levy on grain: your rivals hold 7 grain, and then you can pay for a city."
        ]
    );
}

#[test]
fn a_discard_says_what_is_kept() {
    let hint = |cards: Cards| {
        let table = stage(|snapshot| {
            (snapshot.flow.phase, snapshot.flow.step) = (Phase::RollDice, Step::Discards);
            (snapshot.flow.discards[A], snapshot.players[0].cards) = (4, cards);
        });
        words(&table, A)
    };
    assert_eq!(
        [Item::City.cost().and(Wool, 4), Cards::of(Ore, 3).and(Grain, 1).and(Brick, 4)].map(hint),
        [
            "Discard 4 wool: you keep the cards for a city.",
            "Discard 4 brick: you keep 1 grain and 3 ore towards a city."
        ]
    );
}
