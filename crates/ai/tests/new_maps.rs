//! Bots on maps with extras, on maps that are made up, and in paired turns.

use quayholm_ai::{Bot, Level, TrialGame};
use quayholm_rules::{Expansion, Fact, Game, Map, Options, Preset, Secret};

/// Plays a whole game between bots of `levels`, and returns all its facts.
fn play(map: &Map, options: Options, levels: &[Level], seed: u64) -> Vec<Fact> {
    let mut game = Game::deal(map, options, levels.len(), Secret::from_seed(seed)).unwrap();
    let (mut bots, mut facts): (Vec<_>, _) = (levels.iter().map(|&level| Bot::new(level, seed)).collect(), Vec::new());
    while let Some(seat) = game.public().waiting_on().first() {
        let (known, action) = (facts.len(), bots[seat.index()].decide(game.view(seat)).unwrap());
        game.play(seat, action, &mut facts).unwrap();
        game.public()
            .seats()
            .iter()
            .zip(&mut bots)
            .for_each(|(seat, bot)| bot.observe(game.view(seat), &facts[known..]));
        assert!(game.public().flow.turn < 600, "the game on {} does not end", map.name());
    }
    facts
}

#[test]
fn casual_bots_finish_a_game_on_each_of_a_hundred_made_up_maps() {
    for seed in 0..100 {
        let seats = 2 + seed as usize % 5;
        let game = TrialGame::play(&Map::surprise(seats, seed % 2 == 0, seed), seats, 1).unwrap();
        assert!(game.winner.is_some_and(|place| place < seats), "on map {seed}: {game:?}");
    }
}

#[test]
fn experts_sail_for_gifts_and_settle_regions() {
    let count = |name, test: fn(&Fact) -> bool| {
        let map = Map::named(name).unwrap();
        (0..4).flat_map(|seed| play(map, map.options(Preset::Standard), &[Level::Expert; 4], seed)).filter(test).count()
    };
    let gifts = count("gift-rocks", |fact| matches!(fact, Fact::TookGift { .. }));
    let regions = count("past-the-dunes", |fact| matches!(fact, Fact::RegionBonusChanged { .. }));
    assert!(gifts >= 16 && regions >= 4, "{gifts} gifts and {regions} regions");
}

#[test]
fn every_level_plays_paired_turns_and_builds_in_them() {
    let map = Map::named("classic-large").unwrap();
    let levels = [Level::Expert, Level::Casual, Level::Beginner, Level::Smart, Level::Dumb, Level::Random];
    for (preset, expansion) in
        [(Preset::Standard, None), (Preset::Strict, None), (Preset::Standard, Some(Expansion::Knights))]
    {
        let mut options = map.options_with(preset, expansion);
        options.paired_turns = true;
        let facts = play(map, options, &levels, 1);
        let turns =
            facts.chunk_by(|_, next| !matches!(next, Fact::TurnStarted { .. } | Fact::PairedTurnStarted { .. }));
        let paired: Vec<_> = turns.filter(|turn| matches!(turn[0], Fact::PairedTurnStarted { .. })).flatten().collect();
        assert!(paired.iter().any(|fact| matches!(fact, Fact::BuiltTown { .. } | Fact::BuiltCity { .. })));
        assert!(paired.iter().any(|fact| matches!(fact, Fact::TradedWithBank { .. })));
    }
}

#[test]
fn a_trial_finds_land_that_nobody_uses_and_passes_over_closed_islands() {
    let unused = |name, seats| TrialGame::play(Map::named(name).unwrap(), seats, 1).unwrap().unused;
    let closed = Map::named("gift-rocks").unwrap().preview().extras().barren.clone();
    assert!(!unused("outer-isles", 2).is_empty());
    assert!(unused("gift-rocks", 3).iter().all(|at| !closed.contains(at)));
}
