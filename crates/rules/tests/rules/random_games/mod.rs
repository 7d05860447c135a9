//! One battery of properties, held throughout seeded random games. A new map or option costs one line.

pub mod knights;
mod knights_twins;
mod ledger;
mod secrecy;
mod twins;

use std::collections::HashSet;
use std::ops::Range;

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use self::knights::Met;
use self::ledger::Ledger;
use crate::candidates::{bundles, listable};
use crate::loading::through_json;
use crate::stage::*;

/// The turns after which a game is given up. Random players can fill the board so that nobody can reach the target.
const TURN_LIMIT: u32 = 1_000;
const ACTIONS_BETWEEN_SAVES: u32 = 1_000;

/// Declares a test for each line, which plays so many games under each preset at each seat count of its map.
macro_rules! battery {
    ($($test:ident: $map:literal, $games:literal, $rules:expr;)+) => {
        $(#[test]
        fn $test() {
            play_random_games(Map::named($map).unwrap(), None, 0..$games, $rules);
        })+
    };
}

battery! {
    classic_stays_consistent: "classic", 4, as_they_come;
    classic_large_stays_consistent: "classic-large", 1, as_they_come;
    outer_isles_stays_consistent: "outer-isles", 1, as_they_come;
    the_veil_stays_consistent: "the-veil", 1, as_they_come;
    cinder_ring_stays_consistent: "cinder-ring", 1, as_they_come;
    thinning_fields_stays_consistent: "thinning-fields", 1, as_they_come;
    two_shores_stays_consistent: "two-shores", 1, as_they_come;
    wide_waters_stays_consistent: "wide-waters", 1, as_they_come;
    head_to_head_stays_consistent: "head-to-head", 2, as_they_come;
    past_the_dunes_stays_consistent: "past-the-dunes", 1, as_they_come;
    gift_rocks_stays_consistent: "gift-rocks", 2, as_they_come;
    broad_acres_stays_consistent_with_paired_turns: "broad-acres", 1, with_paired_turns;
    paired_turns_at_sea_stay_consistent: "wide-waters", 1, with_paired_turns;
    house_rules_stay_consistent: "classic", 2, with_house_rules;
    house_rules_at_sea_stay_consistent: "wide-waters", 1, with_house_rules;
}

fn as_they_come(_: &mut Options) {}

fn with_paired_turns(options: &mut Options) {
    options.paired_turns = true;
}

fn with_house_rules(options: &mut Options) {
    (options.tournament_start, options.friendly_robber, options.dice_deck) = (true, true, true);
    (options.numbers, options.special_build, options.discard_limit) = (Numbers::Random, SpecialBuild::On, 9);
    options.target = 10;
}

fn play_random_games(map: &Map, expansion: Option<Expansion>, games: Range<u64>, change: fn(&mut Options)) -> Met {
    let mut met = Met::default();
    for preset in [Preset::Standard, Preset::Strict] {
        let mut options = map.options_with(preset, expansion);
        change(&mut options);
        let tables = map.seats().flat_map(|seats| games.clone().map(move |game| (seats, 100 * seats as u64 + game)));
        let wins = tables.filter_map(|(seats, seed)| play_random_game(map, options, seats, seed, &mut met)).count();
        assert!(wins > 0, "no game under {preset} was played to a win");
    }
    met
}

/// Plays one random game, checking it throughout, and returns the winner.
fn play_random_game(map: &Map, options: Options, seats: usize, seed: u64, met: &mut Met) -> Option<Seat> {
    // Shown only on a failure, whose game is then the last one named.
    println!("{}, {seats} seats, seed {seed}", map.name());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = Game::deal(map, options, seats, Secret::from_seed(seed)).unwrap();
    let mut unheard = Record::new(game.clone(), vec![Entrant::new("Somebody", None); seats], seed);
    let mut ledger = Ledger::default();
    loop {
        let (board, position) = (&**game.board(), game.position());
        cards_are_conserved(board, position);
        pieces_are_conserved_and_apart(board, position.public());
        // The slow checks run at uncommon steps, and at a sample of the common ones.
        let common = matches!(game.public().flow.step, Step::Free | Step::Discards | Step::MoveRobber | Step::Rob);
        let is_over = position.next() == Next::Over;
        if is_over || if options.has_knights() { met.is_due(&game, &mut rng) } else { !common || rng.gen_ratio(1, 10) }
        {
            twins::agree(board, position.public(), &ledger);
            twins::played_picks_agree(&game, seed as usize);
            twins::draws_agree(board, position);
            twins::rolls_agree(board, position);
            numbers_are_conserved(board, position);
            the_snapshot_reads_back(board, position);
            judge_every_command(board, position);
            if options.has_knights() {
                knights::check(&game, &ledger, met, &mut rng);
            }
        }
        let choices = choices(board, position, &mut rng);
        if is_over || game.public().flow.turn > TURN_LIMIT {
            break;
        }

        let chosen = if options.has_knights() { knights::choose(&choices, &mut rng) } else { choices.choose(&mut rng) };
        let (seat, action) = *chosen.expect("somebody can move");
        if options.has_knights() {
            knights::check_chance(&game, seat, action, met, &mut rng);
        }
        let mut facts = Vec::new();
        game.play(seat, action, &mut facts).unwrap();
        unheard.play(seat, action, &mut ()).unwrap();
        if game.public().flow.actions.is_multiple_of(ACTIONS_BETWEEN_SAVES) {
            unheard = Record::read(unheard.to_json().as_bytes()).unwrap();
        }
        assert!(game.position() == unheard.game().position(), "listening to the facts, or a save, changed the game");
        ledger.enter(&facts, game.position());
        knights::check_facts(&game, &facts, met);
    }
    assert_eq!(Record::read(unheard.to_json().as_bytes()).unwrap().replay(&mut ()), Ok(()));
    game.public().winner().inspect(|&winner| assert!(game.public().score(winner).total() >= options.target))
}

fn cards_are_conserved(board: &Board, position: &Position) {
    let public = position.public();
    let (mut cards, mut devcards) = (public.bank, position.deck());
    assert_eq!(usize::from(public.deck_size), devcards.total());
    for seat in public.seats().iter() {
        let (player, hand) = (&public.players[seat], position.hand(seat));
        assert_eq!(u32::from(player.hand_size), hand.cards.total());
        assert_eq!(usize::from(player.devcards), hand.devcards.held().total());
        cards += hand.cards;
        player.played.singly().chain(hand.devcards.oldest_first().iter().copied()).for_each(|card| devcards[card] += 1);
    }
    if public.has_knights() {
        let each = if public.seats().len() > 4 { 18 } else { 12 };
        let commodities: Cards = Good::COMMODITIES.into_iter().map(|good| Cards::of_good(good, each)).sum();
        assert_eq!((cards, devcards.total()), (board.bank() + commodities, 0));
    } else {
        assert_eq!((cards, devcards), (board.bank(), board.deck()));
        assert!(public.knights == Default::default(), "the expansion has crept into a game without it");
    }
}

fn pieces_are_conserved_and_apart(board: &Board, public: &Public) {
    let (mut built, mut linked) = (IntersectionSet::EMPTY, EdgeSet::EMPTY);
    for seat in public.seats().iter() {
        let Player { towns, cities, roads, ships, stock, .. } = public.players[seat];
        let fallen = towns & public.knights.fallen;
        let owned = [
            ((towns - fallen).len(), stock.towns),
            ((cities | fallen).len(), stock.cities),
            (roads.len(), stock.roads),
            (ships.len(), stock.ships),
        ];
        let all = board.pieces();
        assert_eq!(owned.map(|(placed, left)| placed as u8 + left), [all.towns, all.cities, all.roads, all.ships]);
        assert!((roads & ships).is_empty() && (linked & ships).is_empty());
        assert!((towns & cities).is_empty() && (built & (towns | cities)).is_empty() && (linked & roads).is_empty());
        (built, linked) = (built | towns | cities, linked | roads | ships);
    }
    assert!(board.edges().all(|edge| !board.ends(edge).into_iter().all(|end| built.contains(end))));
    if public.has_knights() {
        knights::pieces_are_conserved(public, built);
    }
}

fn numbers_are_conserved(board: &Board, position: &Position) {
    let sea = position.snapshot(board).sea;
    let dealt = board.tiles().filter_map(|tile| board.chit(tile));
    let mut laid: Vec<_> = dealt.chain(sea.drawn_fog_chits).chain(sea.drawn_reserve_chits).collect();
    let mut shown: Vec<_> = board.tiles().filter_map(|tile| position.public().chit(tile)).collect();
    laid.sort();
    shown.sort();
    assert_eq!(laid, shown);
    assert!(board.extras().barren.iter().all(|&at| position.public().chit(board.find_tile(at).unwrap()).is_none()));
}

pub fn the_snapshot_reads_back(board: &Board, position: &Position) {
    let snapshot = position.snapshot(board);
    let read = Position::from_snapshot(board, &through_json(&snapshot));
    assert!(read.as_ref() == Ok(position), "{:?} from {snapshot:?}", read.err());
}

/// Holds `check`, `legal_actions` and `play` to one another for every seat.
fn judge_every_command(board: &Board, position: &Position) {
    let listable = listable(board, position.public());
    let (mut tried, mut facts) = (*position, Vec::new());
    for seat in position.public().seats().iter() {
        let view = position.view(board, seat);
        let accepts = |action: &GameAction| {
            let verdict = view.check(*action);
            assert!(verdict.is_ok() || tried.play(board, seat, *action, &mut facts) == verdict);
            verdict.is_ok()
        };
        twins::picks_agree(view);
        let listed = view.legal_actions();
        let distinct: HashSet<_> = listed.iter().copied().collect();
        assert_eq!(distinct.len(), listed.len(), "{listed:?} repeats itself");
        assert_eq!(distinct, listable.iter().copied().filter(accepts).collect());
        if !view.public.has_knights() {
            assert!(!listed.iter().any(|action| matches!(action, GameAction::Knights(_))));
            commodities_are_refused(view);
        }
    }
    assert!(tried == *position && facts.is_empty(), "a refusal changed the game");
}

fn commodities_are_refused(view: View) {
    let held = view.hand.cards.singly().take(1).collect();
    for terms in Good::COMMODITIES.map(|good| Terms { give: held, want: good.into() }) {
        for terms in [terms, terms.flipped()] {
            let offers = [TradeOffer(terms), CounterOffer { id: view.public.flow.offers, terms }];
            assert!(offers.into_iter().all(|offer| view.check(offer).is_err()), "{terms:?}");
        }
    }
}

/// Lists what anyone could send now. Whoever is asked must have an answer.
pub fn choices(board: &Board, position: &Position, rng: &mut impl Rng) -> Vec<(Seat, GameAction)> {
    let mut choices = Vec::new();
    for seat in position.public().seats().iter() {
        let view = position.view(board, seat);
        let mut actions = view.legal_actions();
        let bundles = bundles(view, rng).into_iter().filter(|&action| view.check(action).is_ok());
        // Haggling at every chance would leave little of a game for anything else.
        actions.extend(bundles.filter(|action| matches!(action, LooseCards(_) | PickGold(_)) || rng.gen_bool(0.2)));
        assert!(
            !actions.is_empty() || view.prompt().is_none(),
            "{seat:?} is asked, but has no answer: {:?}",
            view.public.flow
        );
        choices.extend(actions.into_iter().map(|action| (seat, action)));
    }
    assert_eq!(choices.is_empty(), position.next() == Next::Over);
    choices
}
