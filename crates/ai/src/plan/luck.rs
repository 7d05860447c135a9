//! Made-up luck for games that are played out in thought.

use quayholm_rules::{Board, Chance, Position, Step};
use rand::seq::SliceRandom;
use rand::{RngCore, SeedableRng};
use rand_xoshiro::SplitMix64;

/// The number of equal slices that a series cuts the noise into: as many as there are rolls of two dice.
const SLICES: u64 = 36;

/// A source of made-up outcomes of chance.
/// It gives each turn the same roll whatever was played before, so that plans can be compared fairly.
#[derive(Clone, Copy)]
pub(crate) struct Luck {
    key: u64,
    /// Its place in a series that is spread evenly.
    place: Option<u64>,
}

impl Luck {
    pub fn new(key: u64) -> Self {
        Self { key, place: None }
    }

    /// Returns an endless series of lucks.
    /// Every 36 of these give each turn each roll once, so their mean settles sooner than that of unrelated ones.
    pub fn series(key: u64) -> impl Iterator<Item = Self> {
        (0..).map(move |place| Self { key, place: Some(place) })
    }

    /// Answers the chance that is due.
    pub fn resolve(self, board: &Board, position: &mut Position) {
        let public = position.public();
        let occasion = match public.flow.step {
            Step::Chance(Chance::Dice) if public.flow.phase.is_turn() => u64::from(public.flow.turn) << 2,
            Step::Chance(Chance::Draw) => u64::from(public.deck_size) << 2 | 1,
            Step::Chance(Chance::Steal(_)) => {
                (u64::from(public.flow.turn) << 1 | u64::from(public.flow.card_played)) << 2 | 2
            }
            Step::Chance(Chance::EventDie) => !u64::from(public.flow.turn) << 2,
            Step::Chance(Chance::Progress(seat, _)) => {
                !(u64::from(public.flow.turn) << 3 | seat.index() as u64) << 2 | 1
            }
            _ => u64::from(public.flow.actions) << 2 | 3,
        };
        let outcome = position.outcome(self.noise(occasion)).expect("a chance that is due has an outcome");
        position.resolve(board, outcome, &mut ()).expect("the position's own outcome is possible");
    }

    fn noise(self, occasion: u64) -> u64 {
        let noise = SplitMix64::seed_from_u64(self.key ^ occasion.wrapping_mul(0xD1B5_4A32_D192_ED03)).next_u64();
        let Some(place) = self.place else { return noise };
        let mut slices: [u64; SLICES as usize] = std::array::from_fn(|slice| slice as u64);
        slices.shuffle(&mut SplitMix64::seed_from_u64(noise.wrapping_add(place / SLICES)));
        let within = SplitMix64::seed_from_u64(!noise ^ place).next_u64() / SLICES;
        slices[(place % SLICES) as usize] * (u64::MAX / SLICES) + within
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_series_gives_each_occasion_every_roll_once_in_an_order_of_its_own() {
        let rolls = |occasion, skip| -> Vec<u64> {
            Luck::series(1).skip(skip).take(36).map(|luck| luck.noise(occasion) / (u64::MAX / 36)).collect()
        };
        let mut orders = [rolls(0, 0), rolls(0, 36), rolls(4, 0)];
        assert!(orders[0] != orders[1] && orders[0] != orders[2]);
        for order in &mut orders {
            order.sort();
            assert!(order.iter().copied().eq(0..36), "{order:?}");
        }
    }
}
