//! Tables and batches, driven by actions as a learner would.

use std::collections::BTreeSet;
use std::sync::Arc;

use quayholm_ai::Level;
use quayholm_env::{Batch, Config, Error, Rules, Sight, Table};
use quayholm_rules::{Expansion, Map, Outcome, Seat, WrittenAction};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

fn rules(changes: Value) -> Arc<Rules> {
    Rules::new(Config::with(changes.as_object().unwrap()).unwrap()).unwrap()
}

/// Deals a game on every map, with and without knights, and shows `look` each table on the way through it.
fn wander(steps: usize, mut look: impl FnMut(&mut Table, usize)) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (map, expansion) in Map::built_in().iter().flat_map(|map| [(map, None), (map, Some(Expansion::Knights))]) {
        let (seats, trades) = (rng.gen_range(map.seats().clone()), rng.r#gen::<bool>());
        let config = json!({
            "map": map.name(), "seats": seats, "expansion": expansion, "trades": trades, "skip_forced": false,
        });
        let mut table = Table::deal(&rules(config), &vec![None; seats], 1, rng.r#gen()).unwrap();
        for step in 0..steps {
            if table.seat().is_none() {
                break;
            }
            look(&mut table, step);
            table.step((*table.legal_actions().choose(&mut rng).expect("a seat has an action")).into()).unwrap();
        }
    }
}

fn sight(table: &Table, seat: Seat) -> (Vec<u8>, Vec<bool>) {
    let rules = table.rules();
    let (mut observation, mut mask) = (vec![9; rules.observations.size()], vec![true; rules.actions.count()]);
    table.write_observation(seat, &mut observation);
    table.write_mask(seat, &mut mask);
    (observation, mask)
}

fn is_between_moves(table: &Table) -> bool {
    let (observation, _) = sight(table, table.seat().unwrap());
    let mut chosen = table.rules().observations.slices().filter(|slice| slice.name.starts_with("chosen"));
    chosen.all(|slice| observation[slice.start..][..slice.size()].iter().all(|&count| count == 0))
}

#[test]
fn every_legal_move_has_its_own_actions_and_the_mask_allows_them() {
    let mut longest = 0;
    wander(2500, |table, step| {
        let open: BTreeSet<_> = table.legal_actions().iter().collect();
        assert_eq!(open.len(), table.legal_actions().len());
        if step % 7 != 0 || !is_between_moves(table) {
            return;
        }
        for made in table.legal_moves() {
            let actions = table.actions_of(made).unwrap();
            assert!(actions.first().is_some_and(|first| open.contains(first)), "{made:?}");
            assert_eq!(table.move_of(&actions.iter().map(|&it| it.into()).collect::<Vec<_>>()).unwrap(), made);
            longest = longest.max(actions.len());
        }
    });
    assert!(longest >= 4, "a discard takes that many");
}

#[test]
fn what_a_seat_observes_does_not_change_when_the_hidden_cards_are_dealt_again() {
    let mut redealt = 0;
    wander(1500, |table, step| {
        if step % 23 != 0 || !is_between_moves(table) {
            return;
        }
        for seat in table.position().public().seats().iter() {
            let other = table.sample(seat, step as u64).unwrap();
            redealt += usize::from(other.position() != table.position());
            assert_eq!(sight(&other, seat).0, sight(table, seat).0);
            assert_eq!(sight(&other, seat).1, sight(table, seat).1);
        }
    });
    assert!(redealt > 300, "{redealt}");
}

#[test]
fn an_observation_shows_the_pieces_and_numbers_as_they_stand() {
    wander(2500, |table, _| {
        let (seat, board, public) = (table.seat().unwrap(), table.board(), table.position().public());
        let (observation, _) = sight(table, seat);
        let part = |name| {
            let slice = table.rules().observations.slices().find(|slice| slice.name == name).unwrap();
            observation[slice.start..][..*slice.shape.last().unwrap()].iter().copied()
        };
        assert!(part("number").eq(board.tiles().map(|tile| public.chit(tile).unwrap_or(0))));
        assert!(part("roads").eq(board.edges().map(|edge| u8::from(public.players[seat].roads.contains(edge)))));
        assert!(part("towns").eq(board.intersections().map(|at| u8::from(public.players[seat].towns.contains(at)))));
    });
}

#[test]
fn a_restored_table_is_the_same_even_in_the_middle_of_a_move() {
    let mut halfway = 0;
    wander(1000, |table, step| {
        let is_halfway = !is_between_moves(table);
        if step % if is_halfway { 17 } else { 333 } == 0 {
            let (restored, seat) = (Table::restore(table.rules(), &table.save()).unwrap(), table.seat().unwrap());
            assert_eq!((restored.position(), sight(&restored, seat)), (table.position(), sight(table, seat)));
            halfway += usize::from(is_halfway);
        }
    });
    assert!(halfway > 10);
}

#[test]
fn following_a_levels_advice_plays_that_levels_game() {
    for expansion in [None, Some(Expansion::Knights)] {
        let rules = rules(json!({ "seats": 3, "expansion": expansion }));
        let bots = Table::deal(&rules, &[Some(Level::Casual); 3], 5, 0).unwrap();
        let mut pupil = Table::deal(&rules, &[None, Some(Level::Casual), Some(Level::Casual)], 5, 0).unwrap();
        while pupil.seat().is_some() {
            let action = pupil.advice(Level::Casual).unwrap();
            pupil.step(action.into()).unwrap();
        }
        assert!(bots.position().public().winner().is_some());
        assert_eq!(pupil.position(), bots.position());
    }
}

#[test]
fn a_search_can_choose_the_dice_and_is_told_their_odds() {
    let mut table = Table::deal(&rules(json!({ "skip_forced": false })), &[None; 4], 1, 0).unwrap();
    table.play_until_chance(WrittenAction::RollDice).unwrap();
    assert!(matches!(table.step(0), Err(Error::ChanceIsDue)));
    let ways_to = |total| {
        let makes = |(outcome, _): &(Outcome, u32)| matches!(outcome, Outcome::Dice([a, b]) if a + b == total);
        table.position().outcomes().into_iter().filter(makes).map(|(_, ways)| ways).sum::<u32>()
    };
    assert_eq!((2..=12).map(ways_to).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
    assert!(matches!(table.resolve(Outcome::Dice([7, 1])), Err(Error::Outcome)));
    table.resolve(Outcome::Dice([6, 5])).unwrap();
    assert_eq!((table.seat(), table.position().outcomes()), (Some(Seat::new(1)), vec![]));
}

/// Steps five games by the smart bot's advice, and returns the last observations and the winners in order.
fn run_batch(threads: usize, restored_at: Option<usize>) -> (Vec<u8>, Vec<Option<Seat>>) {
    let (rules, players) = (rules(json!({})), [None, Some(Level::Random), None, Some(Level::Random)]);
    let (mut batch, mut winners) = (Batch::deal(&rules, &players, 5, threads, 3).unwrap(), Vec::new());
    let mut arrays = (vec![0; 5 * rules.observations.size()], vec![false; 5 * rules.actions.count()], [0; 5]);
    for step in 0..800 {
        if restored_at == Some(step) {
            batch = Batch::restore(&rules, batch.save(), threads).unwrap();
        }
        let actions: Vec<_> = batch.advice(Level::Smart).unwrap().into_iter().map(i64::from).collect();
        let sight = Sight::new(&mut arrays.0, &mut arrays.1, &mut arrays.2);
        winners.extend(batch.step(&actions, sight).unwrap().iter().map(|ending| ending.winner));
    }
    (arrays.0, winners)
}

#[test]
fn a_batch_plays_the_same_on_any_number_of_threads_and_after_a_save() {
    let alone = run_batch(1, None);
    assert!(alone.1.len() > 5, "games ended and were dealt again");
    assert_eq!(run_batch(3, None), alone);
    assert_eq!(run_batch(2, Some(300)), alone);
}

#[test]
fn the_classic_layouts_stay_as_version_1_has_them() {
    let sizes = |expansion, trades| {
        let rules = rules(json!({ "expansion": expansion, "trades": trades }));
        (rules.actions.count(), rules.observations.size())
    };
    assert_eq!(quayholm_env::LAYOUT_VERSION, 1);
    assert_eq!(
        [sizes(None, false), sizes(None, true), sizes(Some(Expansion::Knights), true)],
        [(283, 1954), (326, 2037), (926, 3054)]
    );
}

#[test]
fn a_maps_extras_and_paired_turns_are_observed_and_add_nothing_to_other_layouts() {
    let sums = |map: &str, seats, paired_turns: bool| {
        let rules = rules(json!({ "map": map, "seats": seats, "house_rules": { "paired_turns": paired_turns } }));
        let observation = sight(&Table::deal(&rules, &vec![None; seats], 1, 0).unwrap(), Seat::new(0)).0;
        let last =
            rules.observations.slices().skip_while(|slice| !["paired_turn", "pirate_in_use"].contains(&slice.name));
        let sum = |start: usize, size| observation[start..][..size].iter().map(|&count| u32::from(count)).sum::<u32>();
        last.map(|slice| format!("{} {}", slice.name, sum(slice.start, slice.size()))).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(sums("wide-waters", 5, false), "");
    assert_eq!(sums("wide-waters", 5, true), "paired_turn 0");
    assert_eq!(sums("head-to-head", 2, false), "pirate_in_use 0, barred_corners 6, barren 0, region_bonus 0");
    assert_eq!(sums("gift-rocks", 4, false), "pirate_in_use 0, barred_corners 36, barren 6, region_bonus 0, gifts 12");
    assert_eq!(
        sums("past-the-dunes", 4, false),
        "pirate_in_use 1, barred_corners 18, barren 0, region_bonus 36, gifts 0"
    );
}
