//! Ratings on Elo's scale, fitted to all results at once by the Bradley-Terry model.

/// The wins that each bot is given over each rival, on top of its own.
/// Each pair is taken to have drawn one more game, which keeps a clean sweep's rating finite.
const HALF_WIN: f64 = 0.5;
const ROUNDS: usize = 100_000;

/// Fits a rating to each bot.
/// `wins[a][b]` is how often `a` beat `b`. The first is rated 0, and 400 points stand for odds of ten to one.
pub fn fit(wins: &[Vec<u64>]) -> Vec<f64> {
    let rivals = |one| (0..wins.len()).filter(move |&other| other != one);
    let won = |one: usize, other: usize| wins[one][other] as f64 + HALF_WIN;
    let mut strengths = vec![1.0; wins.len()];
    // Zermelo's iteration.
    for one in (0..wins.len()).cycle().take(ROUNDS * wins.len()) {
        let exposure = |other| (won(one, other) + won(other, one)) / (strengths[one] + strengths[other]);
        strengths[one] = rivals(one).map(|other| won(one, other)).sum::<f64>() / rivals(one).map(exposure).sum::<f64>();
    }
    strengths.iter().map(|strength| 400.0 * (strength / strengths[0]).log10()).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn odds_of_ten_to_one_are_400_points() {
        let ratings = super::fit(&[vec![0, 1000, 100], vec![10_000, 0, 1000], vec![10_000, 10_000, 0]]);
        for (rating, expected) in ratings.into_iter().zip([0.0, 400.0, 800.0]) {
            assert!((rating - expected).abs() < 1.0, "{rating}");
        }
    }
}
