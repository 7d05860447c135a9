//! Whole games, on every map and under every rule.

use std::sync::atomic::AtomicBool;

use quayholm_ai::training::Trainer;
use quayholm_ai::{Intent, Level};

use crate::table::*;

/// Plays by the ratings, as the game's thinkers do, and checks every one of them on the way.
fn play_by_ratings(table: &mut Table, going_on: impl Fn(&Flow) -> bool) {
    while let Some(seat) = table.asked().filter(|_| going_on(&table.game.public().flow)) {
        let view = table.game.view(seat);
        assert!(view.public.flow.turn < 600 && view.public.flow.actions < 6000, "{} has stalled", view.board.title());
        let ratings = table.bots[seat.index()].rate_all(view, &AtomicBool::new(false));
        assert!(ratings.is_sorted_by_key(|(intent, _)| Intent::ALL.iter().position(|listed| listed == intent)));
        for (_, proposal) in &ratings {
            assert_eq!(view.check(proposal.action), Ok(()), "{proposal:?}");
            assert!(proposal.utility > 0.0 && proposal.utility <= 1.0);
            let sentence = proposal.reason.to_string();
            assert!(sentence.starts_with(char::is_uppercase) && sentence.ends_with('.'), "{sentence}");
        }
        let best = ratings.iter().rev().max_by(|(_, one), (_, other)| one.utility.total_cmp(&other.utility));
        let action = best.unwrap().1.action;
        if view.public.flow.actions.is_multiple_of(10) {
            assert_eq!(table.choice(seat), action);
        }
        table.play(seat, action);
    }
}

#[test]
fn experts_finish_on_every_map_under_both_presets_with_the_fewest_and_the_most_seats() {
    for (seed, map) in (0..).zip(Map::built_in()) {
        for (preset, seats) in [(Preset::Strict, *map.seats().end()), (Preset::Standard, *map.seats().start())] {
            let levels: Vec<_> = (0..seats).map(|seat| if seat < 2 { Level::Expert } else { Level::Smart }).collect();
            let mut table = Table::deal(map, map.options(preset), &levels, seed);
            play_by_ratings(&mut table, |_| true);
            assert!(table.game.public().winner().is_some());
        }
    }
}

#[test]
fn with_knights_every_level_finishes_on_every_map_and_the_progress_cards_are_played() {
    use Level::*;
    let mut levels = [Expert, Random, Casual, Dumb, Skilled, Smart, Beginner].into_iter().cycle();
    let mut played = Vec::new();
    for (seed, map) in (0..).zip(Map::built_in()) {
        for (preset, seats) in [(Preset::Strict, *map.seats().end()), (Preset::Standard, *map.seats().start())] {
            let seated: Vec<_> = [Expert].into_iter().chain(&mut levels).take(seats).collect();
            let mut table = Table::deal(map, with_knights(map, preset), &seated, seed);
            play_by_ratings(&mut table, |_| true);
            assert!(table.game.public().winner().is_some());
            played.extend(table.progress_played());
        }
    }
    let unplayed: Vec<_> = Progress::ALL.iter().filter(|card| !card.is_landmark() && !played.contains(card)).collect();
    // Eviction seldom has a target, and has a test of its own.
    assert!(matches!(unplayed[..], [] | [Progress::Eviction]), "{unplayed:?}");
}

#[test]
fn an_expert_beats_the_other_bots_under_the_house_rules() {
    let mut options = Options::default();
    (options.tournament_start, options.friendly_robber, options.dice_deck) = (true, true, true);
    (options.trading_after_building, options.special_build, options.discard_limit) = (false, SpecialBuild::On, 9);
    let wins = |&seed: &u64| {
        let mut table = Table::deal(Map::classic(), options, &[Level::Expert, Level::Smart, Level::Random], seed);
        play_by_ratings(&mut table, |_| true);
        table.game.public().winner() == Some(A)
    };
    assert!((0..4).filter(wins).count() >= 3);
}

#[test]
fn far_ahead_of_a_dumb_bot_an_expert_presses_on_and_a_master_finishes() {
    let map = Map::named("cinder-ring").unwrap();
    let mut table = Table::deal(map, map.options(Preset::Strict), &[Level::Expert, Level::Dumb], 1);
    while table.game.public().score(A).total() + 5 < map.target() {
        assert!(table.game.public().flow.turn < 300, "the expert is idling");
        table.step(table.asked().unwrap());
    }
    table.bots[0] = quayholm_ai::Bot::new(Level::Master, 1);
    play_by_ratings(&mut table, |_| true);
    assert_eq!(table.game.public().winner(), Some(A));
}

#[test]
fn training_follows_its_seed_and_changes_the_weights() {
    check_training(Trainer::new, include_bytes!("../../weights.bin"));
    check_training(Trainer::for_master, include_bytes!("../../weights-master.bin"));
    let with_knights = |seed| Trainer::with_expansion(seed, Some(Expansion::Knights));
    check_training(with_knights, include_bytes!("../../weights-knights.bin"));
}

fn check_training(trainer: fn(u64) -> Trainer, shipped: &[u8]) {
    let trained = |seed| {
        let mut trainer = trainer(seed);
        let games = vec![trainer.play(0)];
        trainer.learn(games, 0.0);
        trainer.weights()
    };
    let (weights, untrained) = (trained(1), trainer(1).weights());
    assert!(weights == trained(1) && weights != trained(2) && weights != untrained);
    assert_eq!(weights.len(), shipped.len());
}
