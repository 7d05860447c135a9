//! What every series of games has in common, in the arena and in Python.

use quayholm_rules::Secret;
use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The turns after which a game with no winner is counted as unfinished. Random games last about a sixth of it.
pub const TURN_LIMIT: u32 = 2000;

/// Returns the secret of the game with this `number`, and the seed of its bots.
pub fn luck_of_game(seed: u64, number: u64) -> (Secret, u64) {
    let mut keys = ChaCha8Rng::seed_from_u64(seed);
    keys.set_stream(number);
    (Secret::random(&mut keys), keys.next_u64())
}

/// Returns the 95% Wilson score interval, which unlike the normal one stays honest near 0% and 100%.
pub fn wilson_interval(wins: u64, games: u64) -> (f64, f64) {
    const Z: f64 = 1.959_964;
    let (wins, games) = (wins as f64, games as f64);
    let centre = wins + Z * Z / 2.0;
    let margin = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    let scale = games + Z * Z;
    (((centre - margin) / scale).max(0.0), ((centre + margin) / scale).min(1.0))
}

#[cfg(test)]
mod tests {
    use super::wilson_interval;

    #[test]
    fn intervals_match_the_textbook() {
        for (wins, games, low, high) in [(50, 100, 0.4038, 0.5962), (0, 10, 0.0, 0.2775), (10, 10, 0.7225, 1.0)] {
            let (found_low, found_high) = wilson_interval(wins, games);
            assert!((found_low - low).abs() < 1e-4 && (found_high - high).abs() < 1e-4, "{wins} of {games}");
        }
    }
}
