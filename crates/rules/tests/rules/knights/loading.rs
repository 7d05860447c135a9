//! Positions with knights that come from outside: nonsense is refused, and whatever opens can be played on.

use rand::seq::SliceRandom;
use rand::{Rng, RngCore, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::*;
use crate::loading::{assert_impossible, snapshot_fault};
use crate::random_games::knights::choose;
use crate::random_games::{choices, the_snapshot_reads_back};

const FIVE: &str = "Muster Muster Tribute Tribute Eviction";

/// Stages a sound position, for one change to spoil.
fn sound() -> Stage {
    let stage = expanded().cities(A, "c0").towns(A, "c2").knights(A, "c3 1").hand(A, "1 ore").hand(B, "1 coin");
    stage.edit(|snapshot| (snapshot.flow.phase, snapshot.flow.turn) = (Phase::Trading, 1))
}

fn owing(tasks: &[(Seat, Task)]) -> Stage {
    sound().edit(|snapshot| (snapshot.flow.step, snapshot.knights.tasks) = (Step::Task, tasks.to_vec()))
}

fn owing_in_roll(tasks: &[(Seat, Task)]) -> Stage {
    owing(tasks).edit(|snapshot| (snapshot.flow.phase, snapshot.flow.dice) = (Phase::RollDice, Some([1, 1])))
}

#[test]
fn a_snapshot_with_a_piece_where_none_can_be_is_refused() {
    assert_eq!(snapshot_fault(sound()), None);
    assert_impossible(sound().knights(B, "c0 1"), "another piece");
    assert_impossible(sound().knights(B, "c3 1"), "another piece");
    assert_impossible(sound().knights(B, "a20 1"), "off the board");
    assert_impossible(sound().walls(A, "c2"), "wall");
    assert_impossible(sound().walls(B, "c0"), "wall");
    assert_impossible(sound().walls(A, "c0 c0"), "wall");
    assert_impossible(sound().merchant(A, "a1"), "merchant");
    assert_impossible(sound().merchant(Seat::new(5), "c1"), "merchant");
    assert_impossible(sound().asleep().robber("c5"), "sleep");
    assert_eq!(snapshot_fault(sound().fallen(B, "c1")), Some(BadSnapshot::Building(corner("c1"))));
}

#[test]
fn a_snapshot_with_more_than_the_box_holds_is_refused() {
    assert_impossible(sound().knights(A, "e1 1, e2 1"), "too many knights");
    assert_impossible(sound().knights(A, "e1 4"), "rank");
    assert_impossible(sound().knights(A, "e1 0"), "rank");
    assert_impossible(sound().cities(B, "e1 e3 e5 e7").walls(B, "e1 e3 e5 e7"), "more walls");
    assert_impossible(sound().cities(B, "e1 e3 e5 e7").fallen(B, "e9"), "stock");
    assert_impossible(sound().hand(C, "12 coin"), "more cards");
    assert_impossible(sound().holding(B, "WallCrew").holding(C, "WallCrew"), "progress card");
    assert_impossible(sound().holding(B, "CivicLandmark CivicLandmark"), "progress card");
    assert_impossible(
        sound().edit(|snapshot| snapshot.knights.under_decks = progress("CivicLandmark")),
        "progress card",
    );
    assert_impossible(sound().devcards(A, &[Soldier]), "development cards");
    assert_impossible(sound().level(A, Trade, 6), "five levels");
    assert_impossible(sound().barbarians(7), "barbarians");
    assert_impossible(sound().defender_points(A, 255), "Defender");
}

#[test]
fn a_snapshot_with_a_metropolis_in_the_wrong_hands_is_refused() {
    assert_impossible(sound().metropolis(B, Trade, "e1").level(B, Trade, 3), "metropolis");
    assert_impossible(sound().metropolis(B, Trade, "e1").metropolis(C, Trade, "e3"), "metropolis");
    let on_a_town =
        sound().level(A, Trade, 4).player(A, |own| _ = own.knights.metropolises.insert(Trade, corner("c2")));
    assert_impossible(on_a_town, "metropolis");
}

#[test]
fn a_snapshot_without_the_expansion_has_none_of_its_things() {
    let plain = || standard().edit(|snapshot| snapshot.flow.phase = Phase::Trading);
    assert_impossible(plain().knights(A, "c0 1"), "options");
    assert_impossible(plain().barbarians(1), "options");
    assert_impossible(plain().hand(A, "1 coin"), "more cards");
    assert_impossible(plain().edit(|snapshot| snapshot.flow.step = Step::Task), "phase");
}

#[test]
fn a_snapshot_with_a_task_that_could_not_be_owed_is_refused() {
    assert_eq!(snapshot_fault(owing(&[(B, Task::PayTribute)])), None);
    assert_impossible(owing(&[]), "do not fit");
    assert_impossible(owing(&[(A, Task::LoseCity)]), "do not fit");
    assert_impossible(owing(&[(B, Task::PayTribute); 9]), "more tasks");
    assert_impossible(owing(&[(A, Task::PayTribute)]), "could not be owed");
    assert_impossible(owing(&[(B, Task::Retreat)]), "could not be owed");
    assert_impossible(owing(&[(A, Task::PlaceMetropolis(Trade))]), "could not be owed");
    assert_impossible(owing(&[(C, Task::PayTribute)]), "cannot be done");
    assert_impossible(owing(&[(A, Task::Rebuild { ship: false })]), "waits");
    assert_impossible(owing(&[(B, Task::SwapCommodity)]), "face down");
    assert_impossible(sound().player(A, |player| player.knights.swaps_due = 1), "themselves");
}

#[test]
fn a_snapshot_in_which_a_rival_would_keep_too_many_progress_cards_is_refused() {
    let (pillage, discards, total) = ((A, Task::LoseCity), (A, Task::DiscardProgress), (A, Task::ResolveTotal));
    assert_eq!(snapshot_fault(owing_in_roll(&[pillage, discards, total]).holding(B, FIVE)), None);
    assert_impossible(sound().holding(B, FIVE), "too many progress cards");
    assert_impossible(owing_in_roll(&[(A, Task::TakeRelief)]).holding(B, FIVE), "too many progress cards");
    assert_impossible(owing_in_roll(&[pillage, total]).holding(B, FIVE), "do not fit");
    assert_impossible(owing_in_roll(&[pillage, discards, (B, Task::ChooseDeck), total]), "do not fit");
}

#[test]
fn a_snapshot_with_the_longest_route_misplaced_is_refused_unless_a_task_puts_off_the_scoring() {
    assert_impossible(owing(&[(B, Task::PayTribute)]).longest_route(B), "longest route");
    let placing = owing(&[(A, Task::PlaceTurncoat { rank: 1, active: false })]).roads(A, "c3 c4");
    assert_eq!(snapshot_fault(placing.longest_route(B)), None);
}

#[test]
fn a_snapshot_with_cards_or_knights_before_the_first_turn_is_refused() {
    assert_eq!(snapshot_fault(expanded().asleep()), None);
    assert_impossible(expanded().asleep().holding(A, "Foresight"), "setup");
    assert_impossible(expanded().asleep().knights(A, "c0 1"), "setup");
    assert_impossible(expanded().asleep().player(B, |player| player.knights.swaps_due = 1), "setup");
    assert_impossible(expanded().asleep().edit(|snapshot| snapshot.knights.market_day = vec![Good::Ore]), "setup");
}

/// Makes one random move, or lets chance make one. Says whether the game goes on.
fn step(board: &Board, position: &mut Position, rng: &mut SplitMix64) -> bool {
    if let Some(outcome) = position.outcome(rng.next_u64()) {
        position.resolve(board, outcome, &mut ()).unwrap();
    } else if let Some(&(seat, action)) = choose(&choices(board, position, rng), rng) {
        position.play(board, seat, action, &mut ()).unwrap();
    }
    position.next() != Next::Over
}

/// Plays a random game, and returns a few snapshots of each phase, step and task in it.
fn moments(board: &Board, mut position: Position, rng: &mut SplitMix64) -> Vec<Snapshot> {
    let (mut moments, mut counts) = (Vec::new(), std::collections::HashMap::<_, u32>::new());
    while step(board, &mut position, rng) && position.public().flow.turn < 500 {
        let (flow, task) = (position.public().flow, crate::random_games::knights::asked_task(position.public()));
        let count = counts.entry(format!("{:?} {:?} {task:?}", flow.phase, flow.step)).or_default();
        *count += 1;
        if count.is_power_of_two() {
            moments.push(position.snapshot(board));
        }
    }
    moments
}

/// Puts one part of `other`, or of one of its players, in `snapshot`; or changes a list there.
fn mutate(snapshot: &mut Snapshot, other: &Snapshot, rng: &mut SplitMix64) {
    let seat = Seat::new(rng.gen_range(0..snapshot.players.len()));
    let (own, theirs) = (&mut snapshot.players[seat.index()], other.players.choose(rng).unwrap().clone());
    let (flow, shared, others) = (&mut snapshot.flow, &mut snapshot.knights, other.knights.clone());
    match rng.gen_range(0..22) {
        0 => flow.phase = other.flow.phase,
        1 => flow.step = other.flow.step,
        2 => flow.active = seat,
        3 => *flow = other.flow,
        4 => (*flow, *shared) = (other.flow, others),
        5 => (flow.step, shared.tasks) = (other.flow.step, others.tasks),
        6 => shared.tasks.extend(others.tasks),
        7 => shared.tasks.shuffle(rng),
        8 => shared.tasks.retain(|_| rng.gen_bool(0.6)),
        9 => shared.tasks.iter_mut().take(1).for_each(|task| task.0 = seat),
        10 => (shared.displaced, shared.closed_edge) = (others.displaced, others.closed_edge),
        11 => (shared.robber_sleeps, snapshot.robber) = (others.robber_sleeps, other.robber),
        12 => (shared.barbarians, shared.merchant, shared.market_day) = (6, others.merchant, vec![Good::Coin]),
        13 => own.knights = theirs.knights,
        14 => own.knights.knights = theirs.knights.knights,
        15 => own.knights.levels = Track::ALL.map(|track| (track, rng.gen_range(0..=5))).into(),
        16 => own.knights.progress.extend((0..3).map(|_| *Progress::ALL.choose(rng).unwrap())),
        17 => (own.knights.swaps_due, own.knights.face_down) = (255, theirs.knights.face_down),
        18 => own.knights.fallen.extend(own.cities.pop()),
        19 => own.cards = theirs.cards,
        20 => (own.knights.metropolises, own.knights.walls) = Default::default(),
        _ => snapshot.longest_route = Some(seat),
    }
}

#[test]
fn no_mutated_snapshot_that_opens_panics_stalls_or_leads_to_one_that_does_not_open() {
    let (rng, mut opened, mut refused) = (&mut SplitMix64::seed_from_u64(1), 0, 0);
    for (map, seats) in [("classic-large", 5), ("cinder-ring", 4)] {
        let map = Map::named(map).unwrap();
        let options = map.options_with(Preset::Standard, Some(Expansion::Knights));
        let game = Game::deal(map, options, seats, Secret::from_seed(1)).unwrap();
        let (board, moments) = (game.board(), moments(game.board(), *game.position(), rng));
        for _ in 0..1_000 {
            let mut snapshot = moments.choose(rng).unwrap().clone();
            (0..rng.gen_range(1..=3)).for_each(|_| mutate(&mut snapshot, moments.choose(rng).unwrap(), rng));
            let Ok(mut position) = Position::from_snapshot(board, &snapshot) else {
                refused += 1;
                continue;
            };
            opened += 1;
            for steps in 1..=64_u32 {
                if step(board, &mut position, rng) && steps.is_power_of_two() {
                    the_snapshot_reads_back(board, &position);
                }
            }
        }
    }
    assert!(opened > 500 && refused > 500, "{opened} opened, and {refused} were refused");
}
