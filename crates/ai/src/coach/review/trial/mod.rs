//! The review on trial: games of expert moves, with one planted mistake or with none.

mod planting;
mod sizing;
mod table;

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use quayholm_rules::{Seat, SeatSet};

use self::planting::{Blunder, plant};
use self::table::Table;
use super::Review;

/// What the review made of some games.
#[derive(Debug, Default)]
struct Figures {
    /// For each kind of mistake, how many were ranked first and how many were planted.
    planted: BTreeMap<Blunder, [u32; 2]>,
    /// The number of games without a planted mistake in which a move was blamed.
    blamed: u32,
    slowest: Duration,
}

impl Figures {
    /// Reviews `games` games of each sort, with seeds from `first_seed` on. `seen` is told of each planted mistake.
    fn measure(first_seed: u64, games: u32, mut seen: impl FnMut(&planting::Planted, &Review)) -> Self {
        let mut figures = Self::default();
        // Not every game has room for a big mistake of a kind that is still wanted.
        for seed in first_seed..first_seed + 10 * u64::from(games) {
            if figures.planted.values().map(|[_, all]| all).sum::<u32>() == games {
                break;
            }
            let (pupil, clean) = (Seat::new(seed as usize % 4), Table::deal(seed).finish());
            if seed < first_seed + u64::from(games) {
                figures.blamed += u32::from(!figures.review(&clean, pupil).turning_points.is_empty());
            }
            let Some(planted) = plant(&clean, pupil, seed, |kind| figures.planted.get(&kind).map_or(0, |it| it[1]))
            else {
                continue;
            };
            let review = figures.review(&planted.table, pupil);
            let found = review.turning_points.first().is_some_and(|point| point.moves == planted.moves);
            let [first, all] = figures.planted.entry(planted.kind).or_default();
            (*first, *all) = (*first + u32::from(found), *all + 1);
            seen(&planted, &review);
        }
        figures
    }

    fn review(&mut self, table: &Table, pupil: Seat) -> Review {
        let start = Instant::now();
        let review = Review::of(&table.record, SeatSet::only(pupil), &AtomicBool::new(false));
        self.slowest = self.slowest.max(start.elapsed());
        review
    }

    fn ranked_first(&self) -> u32 {
        self.planted.values().map(|[first, _]| first).sum()
    }
}

#[test]
fn a_few_planted_mistakes_are_ranked_first_and_expert_moves_are_not_blamed() {
    let figures = Figures::measure(1, 4, |_, _| {});
    assert!(figures.ranked_first() >= 3 && figures.blamed <= 1, "{figures:?}");
}

#[test]
#[ignore = "takes some minutes"]
fn forty_of_fifty_planted_mistakes_are_ranked_first_and_ten_of_fifty_clean_games_are_blamed_at_most() {
    let mut losses = [0.0; 2];
    let figures = Figures::measure(7001, 50, |planted, review| {
        let listed: Vec<_> = review.turning_points.iter().map(|point| (point.moves, point.loss())).collect();
        let to_the_end = planted.loss_in_whole_games();
        losses = [losses[0] + planted.loss, losses[1] + to_the_end];
        println!(
            "{:?} at {:?} lost {:.3}, in whole games {to_the_end:.3}; listed {listed:.3?}",
            planted.kind, planted.moves, planted.loss
        );
    });
    let [sized, to_the_end] = losses.map(|sum| sum / 50.0);
    println!(
        "{} ranked first; mean loss {sized:.3}, in whole games {to_the_end:.3}; {figures:?}",
        figures.ranked_first()
    );
    assert!(figures.ranked_first() >= 40 && figures.blamed <= 10, "{figures:?}");
}
