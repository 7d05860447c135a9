//! What the levels do over whole games: their trades, robberies, purchases and hoards.

use quayholm_ai::{Bot, Leaning, Level};
use strum::VariantArray;

use crate::table::*;

const FOR_PEOPLE: [Level; 3] = [Level::Beginner, Level::Casual, Level::Skilled];

/// Plays a game, and shows `watch` each move before it is made.
fn play(table: &mut Table, mut watch: impl FnMut(&Table, Seat, GameAction)) {
    while let Some(seat) = table.asked() {
        assert!(table.game.public().flow.turn < 600, "the game has stalled");
        let action = table.choice(seat);
        watch(table, seat, action);
        table.play(seat, action);
    }
}

fn deal(level: Level, seed: u64) -> Table {
    Table::deal(Map::classic(), Options::default(), &[level; 4], seed)
}

fn points(table: &Table, seat: Seat) -> u8 {
    table.game.public().score(seat).total()
}

/// Returns the answers to each one-for-one offer that the active seat could make and a rival could pay.
fn answers_to_even_offers(table: &Table, seat: Seat) -> Vec<GameAction> {
    let mut answers = Vec::new();
    for (give, _) in table.cards(seat).kinds() {
        for want in Resource::ALL.into_iter().filter(|&want| want != give) {
            let (mut offered, terms) = (table.clone(), Terms { give: Cards::one(give), want: Cards::one(want) });
            offered.play(seat, GameAction::TradeOffer(terms));
            let rivals = table.game.public().seats().without(seat);
            let able = rivals.iter().filter(|&rival| table.cards(rival).contains(terms.want));
            answers.extend(able.map(|rival| offered.choice(rival)));
        }
    }
    answers
}

fn check_casual_trading(seeds: std::ops::Range<u64>) {
    let (mut history, mut answers) = (Vec::new(), Vec::new());
    for seed in seeds.clone() {
        let mut table = deal(Level::Casual, seed);
        play(&mut table, |table, seat, action| {
            let public = table.game.public();
            let trails = public.seats().iter().any(|rival| points(table, rival) > points(table, seat));
            if action == GameAction::EndTurn && trails && public.flow.turn % 7 == 0 {
                answers.extend(answers_to_even_offers(table, seat));
            }
        });
        history.extend(table.history);
    }
    let a_game = |test: fn(&&Fact) -> bool| history.iter().filter(test).count() as f32 / seeds.clone().count() as f32;
    let trades = a_game(|fact| matches!(fact, Fact::Traded { .. }));
    let offers = a_game(|fact| matches!(fact, Fact::Offered { .. }));
    let counters = a_game(|fact| matches!(fact, Fact::Answered { answer: Answer::Counter(_), .. }));
    let taken = answers.iter().filter(|answer| matches!(answer, GameAction::AcceptOffer { .. })).count();
    println!("a game: {offers} offers, {counters} counters, {trades} trades; took {taken} of {}", answers.len());
    assert!(trades >= 4.0 && counters > 0.0);
    assert!((answers.len() / 4..answers.len() * 3 / 4).contains(&taken));
}

#[test]
fn casual_bots_trade_and_take_some_even_offers() {
    check_casual_trading(0..6);
}

#[test]
#[ignore = "measures"]
fn casual_bots_trade_and_take_some_even_offers_over_many_games() {
    check_casual_trading(12_000..12_200);
}

/// Counts the things of `leaning`'s kind that `seat` came by.
fn favourites(table: &Table, seat: Seat, leaning: Leaning) -> usize {
    let is_favourite = |fact: &&Fact| match (leaning, **fact) {
        (Leaning::Roads, Fact::BuiltRoad { seat: buyer, paid, .. }) => buyer == seat && !paid.is_empty(),
        (Leaning::Cities, Fact::BuiltCity { seat: buyer, .. })
        | (Leaning::Cards, Fact::BoughtDevcard { seat: buyer, .. }) => buyer == seat,
        (Leaning::Harbours, Fact::BuiltTown { seat: buyer, corner, .. }) => {
            buyer == seat && table.game.public().port_at(table.game.board(), corner).is_some()
        }
        _ => false,
    };
    table.history.iter().filter(is_favourite).count()
}

/// Seats the four leanings together, and compares each with the mean of the other three.
fn check_leanings(level: Level, seeds: std::ops::Range<u64>) {
    let (mut own, mut others, mut wins) = ([0; 4], [0; 4], [0; 4]);
    for seed in seeds {
        let (mut table, place) = (deal(level, seed), |seat: usize| (seat + seed as usize) % 4);
        table.bots = (0..4).map(|seat| Bot::new(level, seed).leaning(Leaning::VARIANTS[place(seat)])).collect();
        play(&mut table, |_, _, _| {});
        wins[place(table.game.public().winner().unwrap().index())] += 1;
        for seat in table.game.public().seats().iter() {
            for (kind, &leaning) in Leaning::VARIANTS.iter().enumerate() {
                let counts = if place(seat.index()) == kind { &mut own } else { &mut others };
                counts[kind] += favourites(&table, seat, leaning);
            }
        }
    }
    let ratios = [0, 1, 2, 3].map(|kind| 3.0 * own[kind] as f32 / others[kind] as f32);
    println!("{level}: {:?} {ratios:.2?} times the others; wins {wins:?}", Leaning::VARIANTS);
    assert!(ratios.iter().all(|&ratio| ratio >= 1.25));
}

#[test]
fn each_leaning_shows() {
    check_leanings(Level::Casual, 0..40);
}

#[test]
#[ignore = "measures"]
fn each_leaning_shows_at_every_level() {
    FOR_PEOPLE.into_iter().for_each(|level| check_leanings(level, 12_000..12_400));
}

#[test]
fn they_keep_the_robber_off_their_own_hexes_and_rob_the_leader() {
    let mut robberies = 0;
    for (level, seed) in FOR_PEOPLE.into_iter().flat_map(|level| (0..4).map(move |seed| (level, seed))) {
        play(&mut deal(level, seed), |table, seat, action| {
            let GameAction::PlaceRobberPirate(tile) = action else { return };
            let (board, public) = (table.game.board(), table.game.public());
            assert_eq!(public.yield_of(board, tile, seat), 0, "{level}, seed {seed}");
            let rivals = public.seats().without(seat);
            let most = rivals.iter().map(|rival| points(table, rival)).max().unwrap();
            let leads = |rival: Seat| points(table, rival) == most;
            let robs_a_leader = |tile| public.victims(board, tile, seat).iter().any(leads);
            let mut choices =
                public.robber_sites(board, seat).iter().filter(|&tile| public.yield_of(board, tile, seat) == 0);
            assert_eq!(robs_a_leader(tile), choices.any(robs_a_leader), "{level}, seed {seed}");
            robberies += 1;
        });
    }
    assert!(robberies > 100, "{robberies}");
}

/// Says whether some run of trades with the bank leads to a city. It tries them all, and owes nothing to the planner.
fn could_trade_for_a_city(game: &Game, seat: Seat) -> bool {
    let view = game.view(seat);
    let helps = |action: &GameAction| matches!(*action, GameAction::TradeBank { take, .. } if view.hand.cards.short_of(Item::City.cost()).count(take) > 0);
    let leads_there = |trade| {
        let mut after = game.clone();
        after.play(seat, trade, &mut ()).is_ok() && could_trade_for_a_city(&after, seat)
    };
    view.check_item(Item::City).is_ok() || view.legal_actions().into_iter().filter(helps).any(leads_there)
}

fn check_hoarding(level: Level, turns: u32) {
    let (mut ended, mut over_the_limit) = (0, 0);
    for seed in 12_000.. {
        play(&mut deal(level, seed), |table, seat, action| {
            ended += u32::from(action == GameAction::EndTurn);
            if action == GameAction::EndTurn && table.game.public().over_discard_limit(seat) {
                over_the_limit += 1;
                assert!(!could_trade_for_a_city(&table.game, seat), "{level}, seed {seed}: {}", table.cards(seat));
            }
        });
        if ended >= turns {
            break;
        }
    }
    println!("{level}: {over_the_limit} of {ended} turns ended over the limit, none within trades of a city");
}

#[test]
fn nobody_sits_over_the_limit_on_the_trades_for_a_city() {
    [Level::Casual, Level::Skilled, Level::Expert].into_iter().for_each(|level| check_hoarding(level, 700));
}

#[test]
#[ignore = "measures"]
fn nobody_sits_over_the_limit_on_the_trades_for_a_city_in_20_000_turns() {
    [Level::Casual, Level::Skilled, Level::Expert].into_iter().for_each(|level| check_hoarding(level, 20_000));
    // It chooses among the expert's plans, and takes thirty times as long.
    check_hoarding(Level::Master, 1_000);
}

#[test]
fn they_finish_on_every_map_under_both_presets() {
    for (seed, (map, level)) in (0..).zip(Map::built_in().iter().zip(FOR_PEOPLE.into_iter().cycle())) {
        for (preset, seats) in [(Preset::Standard, *map.seats().start()), (Preset::Strict, *map.seats().end())] {
            let mut table = Table::deal(map, map.options(preset), &vec![level; seats], seed);
            play(&mut table, |_, _, _| {});
            assert!(table.game.public().winner().is_some());
        }
    }
}
