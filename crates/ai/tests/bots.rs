//! The dumb and the smart bot in set positions, and every bot in whole games.

use quayholm_ai::{Bot, Level, fallback};
use quayholm_rules::Resource::{Brick, Grain, Lumber, Ore, Wool};
use quayholm_rules::*;
use strum::VariantArray;

const A: Seat = Seat::new(0);
const B: Seat = Seat::new(1);
const C: Seat = Seat::new(2);

/// Stages a game in which A is trading, with a town and two roads that lead to one free site.
/// B and C have a town each, elsewhere.
fn table(preset: Preset, change: impl FnOnce(&mut Snapshot)) -> Game {
    let secret = Secret::from_seed(3);
    let dealt = Game::deal(Map::classic(), Options::preset(preset), 3, secret).unwrap();
    let mut snapshot = dealt.position().snapshot(dealt.board());
    snapshot.flow.phase = Phase::Trading;
    snapshot.players[0].towns = vec![TileAt(0, 0).corners()[0]];
    snapshot.players[0].roads = TileAt(0, 0).sides()[..2].to_vec();
    snapshot.players[1].towns = vec![TileAt(-2, 2).corners()[4]];
    snapshot.players[2].towns = vec![TileAt(0, 2).corners()[2]];
    change(&mut snapshot);
    let position = Position::from_snapshot(dealt.board(), &snapshot).unwrap();
    Game::from_position(Board::clone(dealt.board()), position, secret)
}

fn holding(cards: Cards) -> Game {
    table(Preset::Standard, |snapshot| snapshot.players[0].cards = cards)
}

/// Lists everything that A's bot does until its turn is over.
fn turn(mut game: Game, level: Level, seed: u64) -> Vec<GameAction> {
    let bot = Bot::new(level, seed);
    let next = move || {
        let action = bot.decide(game.view(A))?;
        game.play(A, action, &mut ()).unwrap();
        Some(action)
    };
    std::iter::from_fn(next).collect()
}

fn first_move(game: &Game, level: Level, seed: u64) -> GameAction {
    Bot::new(level, seed).decide(game.view(A)).unwrap()
}

fn discarding(cards: Cards) -> Game {
    table(Preset::Standard, |snapshot| {
        (snapshot.flow.phase, snapshot.flow.step) = (Phase::RollDice, Step::Discards);
        snapshot.flow.discards[A] = cards.total() as u8 / 2;
        snapshot.players[0].cards = cards;
    })
}

#[test]
fn dumb_ends_its_turn_unless_it_draws_the_one_thing_it_can_build() {
    let mut cities = 0;
    for seed in 0..2000 {
        match turn(holding(Item::City.cost()), Level::Dumb, seed)[..] {
            [GameAction::BuildCity(_), GameAction::EndTurn] => cities += 1,
            [GameAction::EndTurn] => {}
            ref other => panic!("{other:?}"),
        }
    }
    assert!((430..570).contains(&cities), "one draw in four is a city, but {cities} of 2000 were");
}

#[test]
fn dumb_builds_at_most_one_piece_however_rich() {
    let mut plans = [0; 4];
    for seed in 0..2000 {
        let rich = table(Preset::Strict, |snapshot| snapshot.players[0].cards = Cards::each(9));
        match turn(rich, Level::Dumb, seed)[..] {
            [GameAction::EndTrade, GameAction::BuildRoad(_), GameAction::EndTurn] => plans[0] += 1,
            [GameAction::EndTrade, GameAction::BuildTown(_), GameAction::EndTurn] => plans[1] += 1,
            [GameAction::EndTrade, GameAction::BuildCity(_), GameAction::EndTurn] => plans[2] += 1,
            [GameAction::EndTrade, GameAction::EndTurn] => plans[3] += 1,
            ref other => panic!("{other:?}"),
        }
    }
    assert!(plans.iter().all(|count| (430..570).contains(count)), "{plans:?}");
}

#[test]
fn smart_builds_a_town_before_a_city() {
    let either = Cards::of(Grain, 2).and(Ore, 3).and(Brick, 1).and(Lumber, 1).and(Wool, 1);
    assert!(matches!(turn(holding(either), Level::Smart, 1)[..], [GameAction::BuildTown(_), GameAction::EndTurn]));
}

#[test]
fn smart_builds_a_city_then_buys_a_card_then_builds_a_road() {
    let game = table(Preset::Standard, |snapshot| {
        snapshot.players[0].roads.pop();
        snapshot.players[0].cards = Item::City.cost() + Item::Devcard.cost() + Item::Road.cost();
    });
    assert!(matches!(
        turn(game, Level::Smart, 1)[..],
        [GameAction::BuildCity(_), GameAction::BuyDevcard, GameAction::BuildRoad(_), GameAction::EndTurn]
    ));
}

#[test]
fn smart_trades_four_wool_for_the_wood_of_a_road() {
    assert!(matches!(
        turn(holding(Cards::of(Wool, 4).and(Brick, 1)), Level::Smart, 1)[..],
        [GameAction::TradeBank { give: Wool, take: Lumber }, GameAction::BuildRoad(_), GameAction::EndTurn]
    ));
}

#[test]
fn smart_trades_only_past_its_thresholds_and_never_ore() {
    for (hand, expected) in [
        (Cards::of(Brick, 5), GameAction::TradeBank { give: Brick, take: Lumber }),
        (Cards::of(Lumber, 5), GameAction::TradeBank { give: Lumber, take: Brick }),
        (Cards::of(Grain, 4).and(Wool, 4), GameAction::TradeBank { give: Grain, take: Brick }),
        (Cards::of(Brick, 4), GameAction::EndTurn),
        (Cards::of(Ore, 9), GameAction::EndTurn),
    ] {
        assert_eq!(first_move(&holding(hand), Level::Smart, 1), expected, "{hand}");
    }
}

#[test]
fn smart_plays_its_oldest_card_for_its_scarcest_resources() {
    for (devcards, play) in [
        ([DevCard::YearOfPlenty, DevCard::Soldier], Play::YearOfPlenty(Cards::one(Ore).and(Wool, 1))),
        ([DevCard::VictoryPoint, DevCard::Monopoly], Play::Monopoly(Lumber)),
    ] {
        let game = table(Preset::Standard, |snapshot| {
            snapshot.players[0].cards = Cards::one(Brick).and(Grain, 1);
            snapshot.players[0].devcards = devcards.to_vec();
            snapshot.players[1].cards = Cards::of(Lumber, 19);
        });
        assert_eq!(first_move(&game, Level::Smart, 1), GameAction::PlayDevcard(play));
    }
}

#[test]
fn smart_discards_in_resource_order() {
    let game = discarding(Cards::of(Brick, 2).and(Grain, 1).and(Lumber, 3).and(Ore, 3));
    let expected = Cards::of(Brick, 2).and(Grain, 1).and(Lumber, 1);
    assert_eq!(first_move(&game, Level::Smart, 1), GameAction::LooseCards(expected));
}

#[test]
fn every_bot_discards_cards_that_it_holds_at_the_first_try() {
    let game = discarding(Cards::of(Wool, 8).and(Ore, 1));
    for (&level, seed) in Level::VARIANTS
        .iter()
        .flat_map(|level| (0..if level.thinks_long() { 2 } else { 50 }).map(move |seed| (level, seed)))
    {
        let action = first_move(&game, level, seed);
        assert!(matches!(action, GameAction::LooseCards(cards) if cards.total() == 4));
        assert_eq!(game.view(A).check(action), Ok(()));
    }
}

#[test]
fn smart_robs_the_leader_and_dumb_any_opponent() {
    let game = table(Preset::Standard, |snapshot| {
        snapshot.flow.step = Step::MoveRobber;
        snapshot.robber = Some(TileAt(0, 0));
        snapshot.players[2].cities = std::mem::take(&mut snapshot.players[2].towns);
    });
    let target = |level, seed| first_move(&game, level, seed).written(game.board());
    let [of_b, of_c] = [TileAt(-2, 2), TileAt(0, 2)].map(GameAction::PlaceRobberPirate);
    assert_eq!(target(Level::Smart, 1), of_c);
    let dumb_targets: std::collections::HashSet<_> = (0..50).map(|seed| target(Level::Dumb, seed)).collect();
    assert_eq!(dumb_targets, [of_b, of_c].into());
}

#[test]
fn smart_starts_inland_by_hills_or_forest() {
    for seed in 0..100 {
        let mut game = Game::deal(Map::classic(), Options::default(), 4, Secret::from_seed(seed)).unwrap();
        let corner = loop {
            let seat = game.public().flow.active;
            match Bot::new(Level::Smart, seed).decide(game.view(seat)).unwrap() {
                GameAction::BuildTown(corner) => break corner,
                roll => game.play(seat, roll, &mut ()).unwrap(),
            }
        };
        let terrains: Vec<_> = game.board().tiles_at(corner).iter().map(|&tile| game.board().terrain(tile)).collect();
        assert!(!terrains.contains(&Terrain::Sea));
        assert!(terrains.contains(&Terrain::Hills) || terrains.contains(&Terrain::Forest));
    }
}

#[test]
fn dumb_and_smart_reject_even_a_gift_of_an_offer() {
    let mut game = table(Preset::Standard, |snapshot| {
        snapshot.players[0].cards = Cards::of(Ore, 5);
        snapshot.players[1].cards = Cards::of(Wool, 5);
    });
    game.play(A, GameAction::TradeOffer(Terms { give: Cards::of(Ore, 5), want: Cards::one(Wool) }), &mut ()).unwrap();
    for level in [Level::Dumb, Level::Smart] {
        assert_eq!(Bot::new(level, 1).decide(game.view(B)), Some(GameAction::RejectOffer { id: 1 }));
    }
}

#[test]
fn under_strict_phases_they_show_their_points_and_claim_before_rolling() {
    for level in [Level::Dumb, Level::Smart] {
        let game = table(Preset::Strict, |snapshot| {
            snapshot.flow.phase = Phase::BeforeRollDice;
            snapshot.options.target = 5;
            snapshot.players[0].devcards = vec![DevCard::VictoryPoint; 4];
        });
        let show = GameAction::PlayDevcard(Play::VictoryPoint);
        assert_eq!(turn(game, level, 1), [show, show, show, show, GameAction::ClaimVictory]);
    }
}

#[test]
fn random_picks_each_legal_move_about_equally() {
    let game = table(Preset::Standard, |snapshot| {
        snapshot.options.player_trades = false;
        snapshot.players[0].cards = Item::Town.cost().and(Ore, 4);
    });
    let legal = game.view(A).legal_actions();
    let moves: Vec<_> = (0..400 * legal.len() as u64).map(|seed| first_move(&game, Level::Random, seed)).collect();
    for action in legal {
        let count = moves.iter().filter(|&&chosen| chosen == action).count();
        assert!((320..480).contains(&count), "{action:?} was chosen {count} times");
    }
}

#[test]
fn a_robbed_tile_leaves_the_other_two_paying_their_pips() {
    let corner = TileAt(0, 0).corners()[0];
    let mut layout = holding(Cards::NONE).board().layout();
    let round_corner = [(Terrain::Forest, 6), (Terrain::Forest, 8), (Terrain::Mountains, 5)];
    for (hex, (terrain, chit)) in corner.hexes().into_iter().zip(round_corner) {
        let tile = layout.tiles.iter_mut().find(|tile| tile.at.hex() == hex).unwrap();
        (tile.terrain, tile.chit) = (terrain, Some(chit));
    }
    let board = Board::from_layout(&layout).unwrap();
    let game = table(Preset::Standard, |snapshot| snapshot.robber = Some(TileAt(0, -1)));
    let position = Position::from_snapshot(&board, &game.position().snapshot(game.board())).unwrap();
    let counted: u32 = (2..=12).map(|roll| u32::from(pips(roll)) * position.public().income(roll, A).total()).sum();
    assert_eq!(counted, 9);
}

/// Calls `inspect` at every decision of a few whole games, under each preset and with a tournament start.
fn at_every_decision(inspect: impl Fn(&Game, &Bot, Seat)) {
    let mut tournament = Options::default();
    (tournament.tournament_start, tournament.trading_after_building) = (true, false);
    for (seed, options) in (0..).zip([Options::default(), Options::preset(Preset::Strict), tournament].repeat(3)) {
        let mut game = Game::deal(Map::classic(), options, 3, Secret::from_seed(seed)).unwrap();
        while let Some(seat) = game.public().waiting_on().first().filter(|_| game.public().flow.turn < 500) {
            let bot = Bot::new(Level::VARIANTS[seat.index()], seed);
            inspect(&game, &bot, seat);
            game.play(seat, bot.decide(game.view(seat)).unwrap(), &mut ()).unwrap();
        }
    }
}

#[test]
fn every_proposal_and_the_fallback_are_legal() {
    at_every_decision(|game, bot, seat| {
        let view = game.view(seat);
        for (_, proposal) in bot.rate_all(view, &false.into()) {
            assert_eq!(view.check(proposal.action), Ok(()));
            assert!(proposal.utility > 0.0 && proposal.utility <= 1.0);
        }
        assert_eq!(view.check(fallback(view).unwrap()), Ok(()));
    });
}

#[test]
fn no_move_changes_when_the_rivals_hidden_cards_do() {
    let changed = std::cell::Cell::new(0);
    at_every_decision(|game, bot, seat| {
        let mut snapshot = game.position().snapshot(game.board());
        let [one, other] = [[B, C], [A, C], [A, B]][seat.index()].map(Seat::index);
        let [ours, theirs] = [one, other].map(|rival| snapshot.players[rival].cards);
        // The two rivals swap a card, which keeps everything public as it was.
        let Some((give, take)) = ours.singly().next().zip(theirs.singly().last()) else { return };
        snapshot.players[one].cards = ours.and(take, 1) - Cards::one(give);
        snapshot.players[other].cards = theirs.and(give, 1) - Cards::one(take);
        let Ok(twin) = Position::from_snapshot(game.board(), &snapshot) else { return };
        changed.set(changed.get() + u32::from(&twin != game.position()));
        assert_eq!(bot.decide(twin.view(game.board(), seat)), bot.decide(game.view(seat)));
    });
    assert!(changed.get() > 1000);
}
