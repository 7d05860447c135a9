//! The bots on every map, and what their games bring about.

use std::collections::BTreeSet;

use quayholm_ai::{Bot, Level, fallback};
use quayholm_rules::Resource::{Brick, Grain, Lumber, Ore, Wool};
use quayholm_rules::narration::Narrator;
use quayholm_rules::*;
use strum::VariantNames;

const A: Seat = Seat::new(0);
const B: Seat = Seat::new(1);
const LEVELS: [Level; 3] = [Level::Random, Level::Dumb, Level::Smart];

fn variant(value: impl std::fmt::Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphanumeric).collect()
}

/// Calls `inspect` at every decision of a few games on each map under each preset, with the facts that it leads to.
fn at_every_decision(mut inspect: impl FnMut(View, &Bot, GameAction, &[Fact])) {
    for (map, seed) in Map::built_in().iter().flat_map(|map| (0..6).map(move |seed| (map, seed))) {
        let mut options = map.options([Preset::Standard, Preset::Strict][seed as usize % 2]);
        options.paired_turns = seed == 4 && *map.seats().end() > 4;
        let mut game = Game::deal(map, options, *map.seats().end(), Secret::from_seed(seed)).unwrap();
        while let Some(seat) = game.public().waiting_on().first().filter(|_| game.public().flow.turn < 500) {
            let (bot, before) = (Bot::new(LEVELS[seat.index() % LEVELS.len()], seed), game.owned_view(seat));
            let (action, mut facts) = (bot.decide(before.view()).unwrap(), Vec::new());
            game.play(seat, action, &mut facts).unwrap();
            inspect(before.view(), &bot, action, &facts);
        }
    }
}

/// Stages a game in which A has a town on the coast of Wide Waters, and `change` settles the rest.
fn coastal(cards: Cards, change: impl FnOnce(&mut Snapshot)) -> Game {
    let (map, secret) = (Map::named("wide-waters").unwrap(), Secret::from_seed(1));
    let dealt = Game::deal(map, map.options(Preset::Standard), 5, secret).unwrap();
    let mut snapshot = dealt.position().snapshot(dealt.board());
    snapshot.flow.phase = Phase::Trading;
    (snapshot.players[0].towns, snapshot.players[0].cards) = (vec![TileAt(2, -4).corners()[1]], cards);
    change(&mut snapshot);
    let position = Position::from_snapshot(dealt.board(), &snapshot).unwrap();
    Game::from_position(Board::clone(dealt.board()), position, secret)
}

fn moves(game: &Game, level: Level) -> BTreeSet<String> {
    (0..200).map(|seed| variant(Bot::new(level, seed).decide(game.view(A)).unwrap())).collect()
}

#[test]
fn every_action_and_every_event_of_the_base_game_occurs_and_is_told() {
    let (mut actions, mut events) = (BTreeSet::new(), BTreeSet::new());
    at_every_decision(|view, _, action, facts| {
        actions.insert(variant(action));
        let mut narrator = Narrator::new(view.public);
        for &fact in facts {
            let told = narrator.tell(fact, view.board).map(|sentence| sentence.text(|_| "You".to_owned()));
            assert_eq!(told.is_some_and(|told| told.ends_with('.')), !matches!(fact, Fact::PhaseChanged { .. }));
            events.insert(variant(fact));
        }
    });
    let missing = |all: &[&'static str], met: &BTreeSet<String>| -> Vec<_> {
        all.iter().copied().filter(|&name| !met.contains(name)).collect()
    };
    assert_eq!(missing(<GameAction>::VARIANTS, &actions), ["Knights"]);
    assert_eq!(missing(<Fact>::VARIANTS, &events), ["PortDiscarded", "Knights"], "our maps have coast for every port");
}

#[test]
fn every_proposal_and_the_fallback_are_legal_and_only_random_moves_a_ship() {
    at_every_decision(|view, bot, action, _| {
        for (_, proposal) in bot.rate_all(view, &false.into()) {
            assert_eq!(view.check(proposal.action), Ok(()));
        }
        assert_eq!(view.check(fallback(view).unwrap()), Ok(()));
        assert!(bot.level() == Level::Random || !matches!(action, GameAction::MoveShip { .. }));
    });
}

#[test]
fn a_road_means_whichever_of_road_and_ship_can_be_paid_for() {
    let both = coastal(Item::Road.cost().and(Wool, 1), |_| {});
    assert_eq!(moves(&both, Level::Smart), ["BuildRoad", "BuildShip"].map(String::from).into());
    let ship_only = coastal(Item::Ship.cost(), |_| {});
    assert_eq!(moves(&ship_only, Level::Dumb), ["BuildShip", "EndTurn"].map(String::from).into());
}

#[test]
fn smart_does_not_trade_away_wool_while_it_can_pay_for_a_ship() {
    assert_eq!(moves(&coastal(Cards::of(Wool, 4).and(Lumber, 1), |_| {}), Level::Smart), ["BuildShip".into()].into());
}

#[test]
fn smart_spends_gold_on_what_it_has_least_of() {
    let game = coastal(Cards::of(Brick, 2).and(Grain, 1).and(Lumber, 2).and(Wool, 2), |snapshot| {
        (snapshot.flow.phase, snapshot.flow.step, snapshot.flow.gold[A]) = (Phase::RollDice, Step::PickGold, 3);
    });
    let picked = GameAction::PickGold(Cards::of(Ore, 2).and(Grain, 1));
    assert_eq!(Bot::new(Level::Smart, 0).decide(game.view(A)), Some(picked));
}

#[test]
fn smart_builds_in_a_special_slot_but_neither_trades_nor_plays_a_card() {
    let in_slot = |cards| {
        coastal(cards, |snapshot| {
            (snapshot.flow.phase, snapshot.flow.special_build_after) = (Phase::SpecialBuild, Some(B));
            snapshot.players[0].devcards = vec![DevCard::Soldier];
        })
    };
    assert_eq!(moves(&in_slot(Item::City.cost()), Level::Smart), ["BuildCity".into()].into());
    assert_eq!(moves(&in_slot(Cards::of(Brick, 5)), Level::Smart), ["EndTurn".into()].into());
}

#[test]
fn with_no_good_hex_the_pirate_may_go_instead() {
    let game = coastal(Cards::NONE, |snapshot| snapshot.flow.step = Step::MoveRobber);
    let at_sea = |seed| match Bot::new(Level::Smart, seed).decide(game.view(A)) {
        Some(GameAction::PlaceRobberPirate(tile)) => game.public().terrain(tile) == Terrain::Sea,
        other => panic!("{other:?}"),
    };
    assert_eq!((0..50).map(at_sea).collect::<BTreeSet<_>>(), [false, true].into());
}
