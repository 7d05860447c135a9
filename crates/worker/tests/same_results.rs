//! A job gives the same result in the worker as at home.

use std::sync::atomic::AtomicBool;

use quayholm_ai::coach::Review;
use quayholm_ai::{Bot, Intent, Level, Proposal};
use quayholm_rules::{Entrant, Expansion, Fact, Game, KnightsFact, Map, Preset, Record, Seat, SeatSet, Secret};
use quayholm_worker::{Job, work};

#[test]
fn through_whole_games_every_rating_and_the_review_come_back_as_they_would_be_made_here() {
    for (map, expansion, target, levels) in [
        ("classic", None, 6, [Level::Expert, Level::Casual, Level::Smart]),
        ("the-veil", None, 6, [Level::Skilled; 3]),
        ("classic", Some(Expansion::Knights), 8, [Level::Expert, Level::Casual, Level::Random]),
    ] {
        let (map, never) = (Map::named(map).unwrap(), &AtomicBool::new(false));
        let mut options = map.options_with(Preset::Standard, expansion);
        options.target = target;
        let game = Game::deal(map, options, 3, Secret::from_seed(1)).unwrap();
        let mut record = Record::new(game, vec![Entrant::new("Ann", None); 3], 1);
        let mut bots = levels.map(|level| Bot::new(level, 1));
        while let Some(seat) = record.game().public().waiting_on().iter().last() {
            let (bot, view, mut facts) = (&bots[seat.index()], record.game().view(seat), Vec::new());
            let rated = work(&Job::rate(bot.clone(), view).text()).unwrap();
            assert_eq!(serde_json::from_str::<Vec<(Intent, Proposal)>>(&rated).unwrap(), bot.rate_all(view, never));
            record.play(seat, bot.decide(view).unwrap(), &mut facts).unwrap();
            for (seat, bot) in bots.iter_mut().enumerate() {
                bot.observe(record.game().view(Seat::new(seat)), &facts);
            }
        }
        assert!(record.game().public().winner().is_some());
        let played_a_card = |fact: &Fact| matches!(fact, Fact::Knights(KnightsFact::PlayedProgress { .. }));
        assert_eq!(record.history().iter().any(played_a_card), expansion.is_some());
        let pupil = SeatSet::only(Seat::new(1));
        let reviewed = work(&Job::review(&record, pupil).text()).unwrap();
        assert_eq!(serde_json::from_str::<Review>(&reviewed).unwrap(), Review::of(&record, pupil, never));
    }
}
